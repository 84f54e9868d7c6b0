#include "importhistory.h"

#include "formats.h"

#include "engine/base/userfolders.h"
#include "engine/store/holds.h"

#include <QFileInfo>
#include <QtEndian>

namespace cairn {
namespace {

constexpr auto importsSchema = R"(
    CREATE TABLE imports (
        path TEXT PRIMARY KEY, size INTEGER, modified INTEGER, reader INTEGER, pack BLOB, run TEXT,
        format TEXT, title TEXT, calls INTEGER, files INTEGER, unknown INTEGER, unreadable INTEGER,
        object_stamp INTEGER, objects BLOB))";

int readerVersionOf(const QString &formatName)
{
    const TranscriptFormat *format = formatNamed(formatName);
    return format ? format->readerVersion : 0;
}

bool isCurrent(const SqlRow &row)
{
    return row.integer(3) == readerVersionOf(row.text(6));
}

ImportHistory::Entry entryIn(const SqlRow &row)
{
    return {{row.text(0), {platform::FileKind::Regular, row.integer(1), row.integer(2)}},
            {.pack = row.id(4),
             .status = ImportedRun::Status::Unchanged,
             .run = row.text(5),
             .format = row.text(6),
             .title = row.text(7),
             .toolCalls = int(row.integer(8)),
             .filesWritten = int(row.integer(9)),
             .unknownRecords = row.integer(10),
             .unreadableLines = row.integer(11)},
            row.bytes(13).toByteArray(),
            row.integer(12)};
}

} // namespace

TranscriptStamp TranscriptStamp::of(const QString &file)
{
    const QString path = QFileInfo(file).canonicalFilePath();
    return {path, platform::statusOf(path)};
}

ImportHistory::ImportHistory(const Store &store)
    : m_store(store),
      m_cache(userfolders::projectCache(store.projectRoot()) + "/imports-1.sqlite", importsSchema)
{}

std::optional<ImportHistory::Entry> ImportHistory::recall(const TranscriptStamp &stamp)
{
    std::optional<Entry> entry;
    const auto onRow = [&](const SqlRow &row) {
        if (const Entry found = entryIn(row); isCurrent(row) && m_store.hasPack(found.run.pack))
            entry = found;
    };
    const Result<void> asked = m_cache.use([&](Database &database) {
        return database.query("SELECT * FROM imports WHERE path = ? AND size = ? AND modified = ?",
                              onRow, stamp.path, stamp.status.size, stamp.status.modifiedNs);
    });
    return asked ? entry : std::nullopt;
}

bool ImportHistory::holdsForgottenRun(const TranscriptStamp &stamp)
{
    ObjectId key;
    std::ignore = m_cache.use([&](Database &database) {
        return database.query(
            "SELECT run FROM imports WHERE path = ?",
            [&key](const SqlRow &row) { key = forgottenKey(row.text(0)); }, stamp.path);
    });
    return isForgotten(m_store, key);
}

QList<ImportHistory::Entry> ImportHistory::entriesToKeep()
{
    QList<Entry> entries;
    const auto onRow = [&](const SqlRow &row) {
        if (isCurrent(row) || isForgotten(m_store, forgottenKey(row.text(5))))
            entries += entryIn(row);
    };
    std::ignore = m_cache.use(
        [&](Database &database) { return database.query("SELECT * FROM imports", onRow); });
    return entries;
}

void ImportHistory::remember(const QList<Entry> &entries)
{
    const auto insertAll = [&](Database &database) -> Result<void> {
        for (Entry entry : entries) {
            if (isForgotten(m_store, forgottenKey(entry.run.run)))
                entry = {entry.stamp, {.run = entry.run.run}};
            const auto &[stamp, run, objects, objectStamp] = entry;
            // A pipe has no size or time to know it by.
            if (stamp.status.kind != platform::FileKind::Regular)
                continue;
            CAIRN_TRY(database.run("REPLACE INTO imports VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                                   stamp.path, stamp.status.size, stamp.status.modifiedNs,
                                   readerVersionOf(run.format), run.pack, run.run, run.format,
                                   run.title, run.toolCalls, run.filesWritten, run.unknownRecords,
                                   run.unreadableLines, objectStamp, objects));
        }
        return {};
    };
    if (!entries.isEmpty()) {
        std::ignore = m_cache.use([&](Database &database) {
            return database.transaction([&] { return insertAll(database); });
        });
    }
}

qint64 ImportHistory::stampObjects(const Store &store, const QByteArray &objects)
{
    QList<qint64> numbers;
    for (qsizetype at = 0; at + ObjectId::Size <= objects.size(); at += ObjectId::Size) {
        const ObjectId id = ObjectId::fromRaw(QByteArrayView(objects).sliced(at, ObjectId::Size));
        const platform::FileStatus status = platform::statusOf(store.objectPath(id));
        numbers << status.size << status.modifiedNs;
    }
    const QByteArrayView bytes(reinterpret_cast<const char *>(numbers.constData()),
                               numbers.size() * qsizetype(sizeof(qint64)));
    return qFromLittleEndian<qint64>(ObjectId::of(bytes).raw().data());
}

} // namespace cairn
