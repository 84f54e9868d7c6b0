#pragma once

#include "engine/base/jsonwriter.h"
#include "engine/runs/catalog.h"

namespace cairn::cli {

// The shapes that --json gives packs. A value that is not recorded is null.

void writeOrNull(JsonWriter &json, QByteArrayView key, const QString &text);
/// The members of a summary, into an object that is open.
void writeSummary(JsonWriter &json, const PackSummary &pack);
/// The whole run; with `withTexts`, each text stands beside its reference.
Result<QByteArray> runJson(const OpenRun &open, bool withTexts);

} // namespace cairn::cli
