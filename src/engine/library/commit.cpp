#include "commit.h"

#include "grepindex.h"
#include "paths.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/shareddatabase.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace cairn::library {
namespace {

std::optional<QString> storedOrigin(const Origin &origin)
{
    if (origin.isNull())
        return {};
    return QString::fromUtf8(canonicalJson(origin.toJson()));
}

/// The revision that is being made, within a transaction.
class NewRevision
{
public:
    NewRevision(Database &database, QString prefix, qint64 number)
        : m_database(database), m_prefix(std::move(prefix)), m_number(number)
    {}

    Result<void> apply(const Submission &submission);
    Result<void> finish(const Submission &last, const QString &writer);
    qint64 operationCount() const { return m_operationCount; }

private:
    /// The row of a source key as it was before it ended here.
    struct Ended
    {
        qint64 row = 0;
        qint64 created = 0;
        ObjectId hash;
    };

    Result<Ended> end(const Change &change);
    Result<void> claim(const QString &path);
    Result<void> move(const Change &change, const Ended &ended, const Origin &origin);
    Result<void> put(const Change &change, const Ended &ended, const Origin &origin);
    Result<qint64> storeText(const QByteArray &text);

    Database &m_database;
    QString m_prefix;
    qint64 m_number;
    qint64 m_now = QDateTime::currentMSecsSinceEpoch();
    qint64 m_operationCount = 0;
};

Result<void> NewRevision::apply(const Submission &submission)
{
    using enum Change::Kind;
    m_operationCount += submission.changes.size();
    const auto each = [&submission](Change::Kind kind, const auto &work) -> Result<void> {
        for (const Change &change : submission.changes) {
            if (change.kind == kind)
                CAIRN_TRY(work(change));
        }
        return {};
    };
    const auto originOf = [&](const Change &change) {
        return change.origin.isNull()
                   ? submission.origin.below(change.path.mid(m_prefix.size() + 1))
                   : change.origin;
    };

    CAIRN_TRY(each(Delete, [this](const Change &change) { return end(change); }));
    // All files leave their places before any takes a new one, so that two can swap.
    QHash<const Change *, Ended> moving;
    CAIRN_TRY(each(Move, [&](const Change &change) -> Result<void> {
        CAIRN_ASSIGN(moving[&change], end(change));
        return {};
    }));
    CAIRN_TRY(each(Move, [&](const Change &change) {
        return move(change, moving.value(&change), originOf(change));
    }));
    CAIRN_TRY(each(Put, [&](const Change &change) -> Result<void> {
        CAIRN_ASSIGN(const Ended ended, end(change));
        return put(change, ended, originOf(change));
    }));
    return each(Decision, [this](const Change &change) {
        return m_database.run("REPLACE INTO decisions VALUES(?, ?, ?, ?, ?, ?, ?, ?)", m_prefix,
                              change.sourceKey, change.sourceVersion, change.state, change.path,
                              change.failureCode, change.failureMessage, change.retryAfterSeconds);
    });
}

Result<NewRevision::Ended> NewRevision::end(const Change &change)
{
    Ended ended;
    CAIRN_TRY(m_database.query(
        "SELECT files.id, created, hash FROM files JOIN texts ON texts.id = text "
        "WHERE prefix = ? AND source_key = ? AND until IS NULL",
        [&ended](const SqlRow &row) { ended = {row.integer(0), row.integer(1), row.id(2)}; },
        m_prefix, change.sourceKey));
    if (ended.row != 0)
        CAIRN_TRY(m_database.run("UPDATE files SET until = ? WHERE id = ?", m_number, ended.row));
    return ended;
}

Result<void> NewRevision::claim(const QString &path)
{
    CAIRN_ASSIGN(
        const qint64 below,
        m_database.integer("SELECT 1 FROM files WHERE path > ?1 || '/' AND path < ?1 || '0' "
                           "AND until IS NULL LIMIT 1",
                           path));
    if (below != 0)
        return Error{ErrorCode::Conflict, Tr::tr("\"%1\" is a folder in the library").arg(path)};
    for (qsizetype size = path.size(); size > 0; size = path.lastIndexOf('/', size - 1)) {
        const QString place = path.first(size);
        CAIRN_ASSIGN(
            const qint64 held,
            m_database.integer("SELECT 1 FROM files WHERE path = ? AND until IS NULL", place));
        if (held != 0)
            return Error{ErrorCode::Conflict,
                         Tr::tr("another file is already at \"%1\"").arg(place)};
    }
    return {};
}

Result<void> NewRevision::move(const Change &change, const Ended &ended, const Origin &origin)
{
    if (ended.row == 0 || ended.hash != ObjectId::fromRef(change.expectedHash.toLatin1())) {
        return Error{ErrorCode::Conflict,
                     Tr::tr("\"%1\" cannot be moved: it is not stored with the expected hash")
                         .arg(singleLine(change.sourceKey))};
    }
    CAIRN_TRY(claim(change.path));
    return m_database.run("INSERT INTO files SELECT NULL, ?, ?, NULL, text, prefix, source_key, ?, "
                          "doc_class, file_format, provenance, coalesce(?, origin), created, ? "
                          "FROM files WHERE id = ?",
                          change.path, m_number, change.sourceVersion, storedOrigin(origin), m_now,
                          ended.row);
}

Result<void> NewRevision::put(const Change &change, const Ended &ended, const Origin &origin)
{
    CAIRN_TRY(claim(change.path));
    CAIRN_ASSIGN(const qint64 text, storeText(withLineFeeds(change.text)));
    return m_database.run(
        "INSERT INTO files VALUES(NULL, ?, ?, NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", change.path,
        m_number, text, m_prefix, change.sourceKey, change.sourceVersion, change.docClass,
        change.fileFormat, SqlUtf8{canonicalJson(change.producer.toJson())}, storedOrigin(origin),
        ended.row != 0 ? ended.created : m_now, m_now);
}

Result<qint64> NewRevision::storeText(const QByteArray &text)
{
    const ObjectId hash = ObjectId::of(text);
    CAIRN_ASSIGN(qint64 id, m_database.integer("SELECT id FROM texts WHERE hash = ?", hash));
    if (id != 0) { // Putting a text again mends it if it was damaged.
        CAIRN_TRY(
            m_database.run("UPDATE bodies SET body = ?1 WHERE text = ?2 AND body != ?1", text, id));
        return id;
    }
    CAIRN_TRY(m_database.run("INSERT INTO texts VALUES(NULL, ?, ?, ?)", hash, text.size(),
                             countLines(text)));
    id = m_database.lastInsertId();
    CAIRN_TRY(m_database.run("INSERT INTO bodies VALUES(?, ?)", id, text));
    CAIRN_TRY(m_database.run("INSERT INTO trigrams VALUES(?, ?)", id, trigramFilter(text)));
    return id;
}

Result<void> NewRevision::finish(const Submission &last, const QString &writer)
{
    if (last.isFullScan && !last.origin.isNull()) {
        CAIRN_TRY(m_database.run("UPDATE origins SET until = ? WHERE prefix = ? AND until IS NULL",
                                 m_number, m_prefix));
        CAIRN_TRY(m_database.run("INSERT INTO origins VALUES(?, ?, NULL, ?)", m_prefix, m_number,
                                 storedOrigin(last.origin)));
    }
    return m_database.run("INSERT INTO revisions VALUES(?, ?, ?, ?, ?)", m_number, m_now, writer,
                          m_prefix, m_operationCount);
}

Result<void> checkEarlierParts(Database &database, const Submission &submission)
{
    CAIRN_ASSIGN(
        const qint64 queued,
        database.integer("SELECT count(*) FROM parts WHERE prefix = ? AND run_id = ? AND part < ?",
                         submission.prefix, submission.runId, submission.part));
    if (queued == submission.part)
        return {};
    return Error{ErrorCode::Conflict,
                 Tr::tr("the earlier parts of this submission are missing; send it again")};
}

Result<void> queuePart(Database &database, const Submission &submission)
{
    const QByteArray body = submission.toJson();
    CAIRN_TRY(database.run("DELETE FROM parts WHERE prefix = ? AND part >= ?", submission.prefix,
                           submission.part));
    return database.run("INSERT INTO parts VALUES(?, ?, ?, ?, ?)", submission.prefix,
                        submission.part, submission.runId, QDateTime::currentMSecsSinceEpoch(),
                        body);
}

/// Returns the number of operations.
Result<qint64> makeRevision(Database &database, const Submission &last, const QString &writer)
{
    CAIRN_ASSIGN(const qint64 newest, database.integer("SELECT max(number) FROM revisions"));
    NewRevision revision(database, last.prefix, newest + 1);
    for (int part = 0; part < last.part; ++part) {
        Result<Submission> queued = Submission();
        CAIRN_TRY(database.query(
            "SELECT body FROM parts WHERE prefix = ? AND part = ?",
            [&queued](const SqlRow &row) { queued = Submission::parse(row.bytes(0)); }, last.prefix,
            part));
        CAIRN_TRY(queued);
        CAIRN_TRY(revision.apply(*queued));
    }
    CAIRN_TRY(database.run("DELETE FROM parts WHERE prefix = ?", last.prefix));
    CAIRN_TRY(revision.apply(last));
    CAIRN_TRY(revision.finish(last, writer));
    return revision.operationCount();
}

Result<bool> changesSomething(Database &database, const Submission &submission)
{
    if (!submission.changes.isEmpty() || submission.part > 0 || submission.hasMore)
        return true;
    if (!submission.isFullScan || submission.origin.isNull())
        return false;
    CAIRN_ASSIGN(
        const qint64 same,
        database.integer("SELECT 1 FROM origins WHERE prefix = ? AND until IS NULL AND origin = ?",
                         submission.prefix, storedOrigin(submission.origin)));
    return same == 0;
}

Result<void> fillReceipt(Database &database, const Submission &submission, Receipt &receipt)
{
    CAIRN_TRY(database.query("SELECT id, (SELECT max(number) FROM revisions) FROM store",
                             [&receipt](const SqlRow &row) {
                                 receipt.revision = row.integer(1);
                                 receipt.id = row.text(0) + '-' + QString::number(receipt.revision);
                             }));
    if (!submission.wantsInventory)
        return {};
    QHash<QString, QString> &inventory = receipt.inventory.emplace();
    return database.query(
        "SELECT source_key, source_version FROM files WHERE prefix = ? AND until IS NULL",
        [&inventory](const SqlRow &row) {
            inventory.insert(fromValidUtf8(row.bytes(0)), row.text(1));
        },
        submission.prefix);
}

} // namespace

Result<Receipt> commit(const SharedDatabase &store, const Submission &submission,
                       const QString &writer, const Retention &retention)
{
    Receipt receipt{.isQueued = submission.hasMore, .operationCount = submission.changes.size()};
    bool writes = false;
    CAIRN_TRY(store.read([&](Database &database) -> Result<void> {
        CAIRN_ASSIGN(writes, changesSomething(database, submission));
        return writes ? Result<void>() : fillReceipt(database, submission, receipt);
    }));
    if (!writes)
        return receipt;

    CAIRN_TRY(store.write([&](Database &database) -> Result<void> {
        CAIRN_TRY(checkEarlierParts(database, submission));
        if (submission.hasMore) {
            CAIRN_TRY(queuePart(database, submission));
        } else {
            CAIRN_ASSIGN(receipt.operationCount, makeRevision(database, submission, writer));
            CAIRN_TRY(dropExpired(database, retention));
        }
        return fillReceipt(database, submission, receipt);
    }));
    return receipt;
}

} // namespace cairn::library
