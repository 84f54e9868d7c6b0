#pragma once

#include "manifest.h"

#include "engine/base/jsonwriter.h"

namespace cairn {

// A canonical manifest is written in three parts, so that its steps can be streamed. The caller
// opens the object first, and writes the key `cairn`, which sorts before all others, if it has one.

void writeManifestStart(JsonWriter &json, const ManifestHeader &header,
                        const QList<ManifestPrompt> &prompts);
void writeManifestStep(JsonWriter &json, const ManifestStep &step);
void writeManifestEnd(JsonWriter &json, const ManifestHeader &header);

/// A draft, laid out as `ctx fork` lays it out. What `texts` holds is spelt out, not referred to.
QByteArray draftText(const Manifest &manifest, const QHash<ObjectId, QByteArray> &texts);

} // namespace cairn
