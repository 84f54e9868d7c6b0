#pragma once

#include "importer.h"

#include "engine/base/cachedatabase.h"
#include "engine/base/platform.h"

namespace cairn {

/// A transcript's file as it stood just before it was read.
struct TranscriptStamp
{
    QString path; ///< Canonical.
    platform::FileStatus status;

    static TranscriptStamp of(const QString &file);
};

/// Remembers what each transcript gave, so that one which has not changed need not be read again.
/// It is only a cache: when it fails, it has forgotten. For one thread.
class ImportHistory
{
public:
    struct Entry
    {
        TranscriptStamp stamp;
        ImportedRun run;
        QByteArray objects;     ///< The raw ids of the manifest and all that it names, joined.
        qint64 objectStamp = 0; ///< From stampObjects(), when they were known to be intact.
    };

    explicit ImportHistory(const Store &store);

    /// What the file gave, if it stands as it did and its pack is still registered.
    std::optional<Entry> recall(const TranscriptStamp &stamp);
    /// Of a forgotten run, it keeps only the file and the id.
    void remember(const QList<Entry> &entries);

    /// Whether the file held a run that the user has forgotten, however it has grown since.
    bool holdsForgottenRun(const TranscriptStamp &stamp);
    /// What is worth remembering in a new history.
    QList<Entry> entriesToKeep();

    /// Changes when any of the objects is rewritten, cut short or removed. Safe on any thread.
    static qint64 stampObjects(const Store &store, const QByteArray &objects);

private:
    Store m_store;
    CacheDatabase m_cache;
};

} // namespace cairn
