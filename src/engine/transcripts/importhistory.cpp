#include "importhistory.h"

#include "formats.h"

#include "engine/base/userfolders.h"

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
        const ImportedRun run{.pack = row.id(1),
                              .status = ImportedRun::Status::Unchanged,
                              .run = row.text(2),
                              .format = row.text(3),
                              .title = row.text(4),
                              .toolCalls = int(row.integer(5)),
                              .filesWritten = int(row.integer(6)),
                              .unknownRecords = row.integer(7),
                              .unreadableLines = row.integer(8)};
        if (row.integer(0) == readerVersionOf(run.format) && m_store.hasPack(run.pack))
            entry = {stamp, run, row.bytes(10).toByteArray(), row.integer(9)};
    };
    const Result<void> asked = m_cache.use([&](Database &database) {
        return database.query(R"(
            SELECT reader, pack, run, format, title, calls, files, unknown, unreadable, object_stamp,
                objects
            FROM imports WHERE path = ? AND size = ? AND modified = ?)",
                              onRow, stamp.path, stamp.status.size, stamp.status.modifiedNs);
    });
    return asked ? entry : std::nullopt;
}

void ImportHistory::remember(const QList<Entry> &entries)
{
    const auto insertAll = [&entries](Database &database) -> Result<void> {
        for (const auto &[stamp, run, objects, objectStamp] : entries) {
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
