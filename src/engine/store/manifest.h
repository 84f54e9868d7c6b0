#pragma once

#include "engine/base/objectid.h"
#include "engine/base/timestamp.h"

#include <QList>
#include <QMap>

#include <optional>

namespace cairn {

// What ctx records of a run. Texts are objects, named by id; parameters are canonical JSON, and
// empty for null.

struct ManifestPrompt
{
    QString role;
    ObjectId content;
};

/// An input or an output. Only inputs record their size.
struct ManifestFile
{
    QString name;
    ObjectId content;
    qint64 size = 0;
};

struct ManifestStep
{
    qint64 index = 0;
    QString type;
    QString tool;
    QByteArray parameters;
    ObjectId output; ///< Null if the output is empty.
    Timestamp time;
    bool deterministic = false;
};

struct Environment
{
    QString os;
    QString runtime;
    std::optional<QMap<QString, QString>> toolVersions; ///< ctx tells none from an empty map.
};

/// A manifest, but for its prompts and steps.
struct ManifestHeader
{
    QString version = QStringLiteral("0.1");
    Timestamp created;
    QString model;
    QByteArray modelParameters;
    ObjectId systemPrompt;
    QList<ManifestFile> inputs;
    QList<ManifestFile> outputs;
    Environment environment;
    ObjectId parent; ///< The pack that this one was forked from.
};

struct Manifest : ManifestHeader
{
    QList<ManifestPrompt> prompts;
    QList<ManifestStep> steps;
    QByteArray extension; ///< The JSON under the key `cairn`, if any.
};

} // namespace cairn
