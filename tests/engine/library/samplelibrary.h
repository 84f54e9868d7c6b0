#pragma once

#include "support/testing.h"

#include "engine/library/locallibrary.h"

namespace cairn::testing {

inline library::Change putOf(const QString &path, const QByteArray &text)
{
    return {.sourceKey = path, .path = path, .text = text, .producer = {.name = "test"}};
}

inline library::Change deleteOf(const QString &path)
{
    return {.kind = library::Change::Kind::Delete, .sourceKey = path};
}

/// The paths of a listing or a search; the error's message if it failed.
template <typename Found>
QStringList pathsIn(const Result<Found> &found)
{
    if (!found)
        return {found.error().message};
    QStringList paths;
    for (const auto &item : found->items)
        paths += item.path;
    return paths;
}

inline QString textIn(const Result<library::Document> &document)
{
    return document ? document->text : document.error().message;
}

/// A real store in a temporary folder.
struct SampleLibrary
{
    QTemporaryDir folder;
    library::LocalLibrary store{folder.path()};

    /// One submission, to the first segment of the first source key.
    Result<library::Receipt> submit(const QList<library::Change> &changes) const
    {
        return store.submit(
            {.prefix = changes.first().sourceKey.section('/', 0, 0), .changes = changes});
    }

    /// The result; {"error": its code} if it failed.
    const QJsonObject call(const char *name, const QJsonObject &arguments,
                           const library::CallOptions &options = {}) const
    {
        const Result<QJsonObject> result =
            store.call(*library::findOperation(name), arguments, options);
        return result ? *result : QJsonObject{{"error", nameOf(result.error().code)}};
    }
};

} // namespace cairn::testing
