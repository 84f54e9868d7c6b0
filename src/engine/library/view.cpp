#include "view.h"

#include "grepindex.h"
#include "paths.h"
#include "submission.h"

#include "engine/base/json.h"
#include "engine/base/sqlite.h"
#include "engine/base/text.h"

#include <algorithm>

namespace cairn::library {
namespace {

/// Few, because a listing may skip the folder that they are in.
constexpr int filesPerQuery = 32;

/// The stretches of paths that the prefixes cover, in order. Each starts at its first and ends
/// before its second. A prefix has two, since "a.txt" sorts between "a" and "a/b".
QList<std::pair<QByteArray, QByteArray>> stretchesOf(const QByteArrayList &prefixes)
{
    QList<std::pair<QByteArray, QByteArray>> stretches;
    for (const QByteArray &prefix : prefixes) {
        if (prefix.isEmpty())
            return {{"", "\xff"}};
        stretches.emplaceBack(prefix, prefix + '\1');
        stretches.emplaceBack(prefix + '/', prefix + '0');
    }
    std::ranges::sort(stretches);
    return stretches;
}

QJsonObject storedObject(QByteArrayView json)
{
    return parseJson(json.toByteArray()).object();
}

} // namespace

Result<void> View::pin(qint64 revision)
{
    if (revision > m_kept.newest) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr("there is no revision %1; the newest is %2").arg(revision).arg(m_kept.newest)};
    }
    if (revision < m_kept.oldest) {
        return Error{ErrorCode::Conflict,
                     Tr::tr("revision %1 is no longer kept; the oldest is %2 and the newest %3")
                         .arg(revision)
                         .arg(m_kept.oldest)
                         .arg(m_kept.newest)};
    }
    m_revision = revision;
    return {};
}

Result<QByteArrayList> View::readableUnder(const QString &prefix) const
{
    if (!prefix.isEmpty())
        CAIRN_TRY(checkPath(prefix));
    CAIRN_ASSIGN(const QStringList readable, m_grant.readableUnder(prefix));
    QByteArrayList prefixes;
    for (const QString &each : readable)
        prefixes += each.toUtf8();
    return prefixes;
}

Result<QList<StoredFile>> View::filesBetween(const QByteArray &from, const QByteArray &to,
                                             int count)
{
    QList<StoredFile> files;
    CAIRN_TRY(m_database.query(
        "SELECT path, files.id, text, hash, size, lines FROM files CROSS JOIN texts ON texts.id = text "
        "WHERE path >= ?1 AND path < ?2 AND since <= ?3 AND coalesce(until > ?3, 1) "
        "ORDER BY path LIMIT ?4",
        [&files](const SqlRow &row) {
            files += {row.bytes(0).toByteArray(),
                      row.integer(1),
                      row.integer(2),
                      row.id(3),
                      row.integer(4),
                      row.integer(5)};
        },
        SqlUtf8{from}, SqlUtf8{to}, m_revision, count));
    return files;
}

Result<void> View::scan(const QString &prefix, const Visitor &visit)
{
    CAIRN_ASSIGN(const QByteArrayList prefixes, readableUnder(prefix));
    QByteArray from;
    for (const auto &[start, end] : stretchesOf(prefixes)) {
        from = std::max(from, start);
        for (bool hasMore = true; hasMore;) {
            CAIRN_TRY(m_options.progress.check());
            CAIRN_ASSIGN(const QList<StoredFile> files, filesBetween(from, end, filesPerQuery));
            hasMore = files.size() == filesPerQuery;
            for (const StoredFile &file : files) {
                if (file.path < from)
                    continue;
                CAIRN_ASSIGN(const Next next, visit(file));
                if (next.stop)
                    return {};
                from = next.skippedFolder.isEmpty() ? QByteArray(file.path + '\1')
                                                    : QByteArray(next.skippedFolder + '0');
            }
        }
    }
    return {};
}

Result<void> View::scanCandidates(const QString &prefix, const QByteArray &from,
                                  const std::function<bool(QByteArrayView filter)> &mayMatch,
                                  const Visitor &visit)
{
    CAIRN_ASSIGN(const QByteArrayList prefixes, readableUnder(prefix));
    CAIRN_ASSIGN(
        const std::shared_ptr<const GrepIndex> index,
        m_indexes.of(m_database, m_revision, [this] { return filesBetween("", "\xff", -1); }));
    const auto firstFrom = [&index](const QByteArray &path) {
        return std::ranges::partition_point(
            *index, [&path](const IndexedFile &indexed) { return indexed.file.path < path; });
    };
    for (const auto &[start, end] : stretchesOf(prefixes)) {
        const auto last = firstFrom(end);
        for (auto indexed = firstFrom(std::max(from, start)); indexed < last; ++indexed) {
            if (!mayMatch(indexed->filter))
                continue;
            CAIRN_TRY(m_options.progress.check());
            CAIRN_ASSIGN(const Next next, visit(indexed->file));
            if (next.stop)
                return {};
        }
    }
    return {};
}

Result<StoredFile> View::find(const QString &path)
{
    CAIRN_TRY(checkPath(path));
    CAIRN_TRY(m_grant.requireReading(path));
    const QByteArray bytes = path.toUtf8();
    CAIRN_ASSIGN(const QList<StoredFile> files, filesBetween(bytes, bytes + '\1', 1));
    if (files.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("the library has no file \"%1\"").arg(path)};
    return files.first();
}

Result<QByteArray> View::bodyOf(const StoredFile &file)
{
    QByteArray body;
    CAIRN_TRY(m_database.query(
        "SELECT body FROM bodies WHERE text = ?",
        [&body](const SqlRow &row) { body = row.bytes(0).toByteArray(); }, file.textId));
    return body;
}

Result<QJsonObject> View::entryOf(const StoredFile &file)
{
    const QString path = fromValidUtf8(file.path);
    QJsonObject entry;
    // A later full scan vouches for the file at its own commit.
    CAIRN_TRY(m_database.query(
        "SELECT source_key, source_version, doc_class, file_format, provenance, created, updated, "
        "prefix, origin, (SELECT origin FROM origins WHERE prefix = files.prefix "
        "AND since > files.since AND since <= ?2 AND coalesce(until > ?2, 1)) "
        "FROM files WHERE id = ?1",
        [&](const SqlRow &row) {
            const Origin origin =
                row.isNull(9) ? Origin::fromJson(storedObject(row.bytes(8)))
                              : Origin::fromJson(storedObject(row.bytes(9)))
                                    .below(fromValidUtf8(file.path.mid(row.bytes(7).size() + 1)));
            entry = {{"path", path},
                     {"source_key", fromValidUtf8(row.bytes(0))},
                     {"source_version", row.text(1)},
                     {"doc_class", row.text(2)},
                     {"file_format", row.text(3)},
                     {"content_hash", file.hash.ref()},
                     {"size_bytes", file.size},
                     {"line_count", file.lines},
                     {"object_id", file.hash.hex()},
                     {"provenance", storedObject(row.bytes(4))},
                     {"created_at", double(row.integer(5)) / 1000},
                     {"updated_at", double(row.integer(6)) / 1000},
                     {"origin", origin.toJson()}};
        },
        file.row, m_revision));
    return entry;
}

QJsonObject withEnding(QJsonObject result, const char *stoppedBy)
{
    result["complete"] = stoppedBy == nullptr;
    result["stopped_by"] = stoppedBy ? QJsonValue(stoppedBy) : QJsonValue();
    return result;
}

} // namespace cairn::library
