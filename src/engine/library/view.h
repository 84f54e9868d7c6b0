#pragma once

#include "grant.h"
#include "operations.h"
#include "revisions.h"

#include "engine/base/objectid.h"

#include <QByteArrayList>

namespace cairn::library {

class GrepIndexes;

struct StoredFile
{
    QByteArray path; ///< UTF-8, whose order is the store's.
    qint64 row = 0;
    qint64 textId = 0;
    ObjectId hash;
    qint64 size = 0;
    qint64 lines = 0;
};

/// One revision as one grant may see it, for the length of one call. The operations reach files
/// only through this, which is what keeps them all within the grant.
class View
{
public:
    /// What a scan does after a file: go on, stop, or leave out the rest of a folder.
    struct Next
    {
        bool stop = false;
        QByteArray skippedFolder;
    };
    using Visitor = std::function<Result<Next>(const StoredFile &)>;

    View(Database &database, GrepIndexes &indexes, const Grant &grant, const CallOptions &options,
         const KeptRevisions &kept)
        : m_database(database), m_indexes(indexes), m_grant(grant), m_options(options), m_kept(kept)
    {}

    /// Fails with Conflict if the revision has expired, and with Invalid if it is yet to come.
    Result<void> pin(qint64 revision);
    qint64 revision() const { return m_revision; }
    const CallOptions &options() const { return m_options; }

    /// The files at or below `prefix`, in the order of their paths.
    Result<void> scan(const QString &prefix, const Visitor &visit);
    /// The same from the path `from` on, but only those whose trigram filter `mayMatch` accepts.
    Result<void> scanCandidates(const QString &prefix, const QByteArray &from,
                                const std::function<bool(QByteArrayView filter)> &mayMatch,
                                const Visitor &visit);
    /// Fails with NotFound.
    Result<StoredFile> find(const QString &path);

    /// Its bytes as they are stored, not yet compared with its hash.
    Result<QByteArray> bodyOf(const StoredFile &file);
    /// ctxfs's entry, with the origin.
    Result<QJsonObject> entryOf(const StoredFile &file);

private:
    Result<QByteArrayList> readableUnder(const QString &prefix) const;
    Result<QList<StoredFile>> filesBetween(const QByteArray &from, const QByteArray &to, int count);

    Database &m_database;
    GrepIndexes &m_indexes;
    const Grant &m_grant;
    const CallOptions &m_options;
    KeptRevisions m_kept;
    qint64 m_revision = 0;
};

/// Adds `complete` and `stopped_by`, which is null if nothing was left out.
QJsonObject withEnding(QJsonObject result, const char *stoppedBy);

// The operations, which take arguments that Operation::check() has passed.
Result<QJsonObject> runLs(View &view, const QJsonObject &arguments);
Result<QJsonObject> runTree(View &view, const QJsonObject &arguments);
Result<QJsonObject> runGlob(View &view, const QJsonObject &arguments);
Result<QJsonObject> runStat(View &view, const QJsonObject &arguments);
Result<QJsonObject> runRead(View &view, const QJsonObject &arguments);
Result<QJsonObject> runReadLines(View &view, const QJsonObject &arguments);
Result<QJsonObject> runGrep(View &view, const QJsonObject &arguments);

} // namespace cairn::library
