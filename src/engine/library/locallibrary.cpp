#include "locallibrary.h"

#include "commit.h"
#include "grepindex.h"
#include "view.h"

#include "engine/base/shareddatabase.h"

#include <array>

namespace cairn::library {
namespace {

// A row of `files` or `origins` holds from revision `since` up to, but not in, `until`, and is
// otherwise never changed. Times are Unix milliseconds. Bodies lie apart from `texts` so that
// listings and the grep index do not page through them.
constexpr std::array libraryMigrations{R"(
    CREATE TABLE store(id TEXT NOT NULL);
    INSERT INTO store VALUES(lower(hex(randomblob(8))));

    CREATE TABLE revisions(number INTEGER PRIMARY KEY, created INTEGER NOT NULL,
        writer TEXT NOT NULL, prefix TEXT NOT NULL, operations INTEGER NOT NULL);
    INSERT INTO revisions VALUES(0, 0, '', '', 0);

    CREATE TABLE texts(id INTEGER PRIMARY KEY AUTOINCREMENT, hash BLOB NOT NULL UNIQUE,
        size INTEGER NOT NULL, lines INTEGER NOT NULL);
    CREATE TABLE bodies(text INTEGER PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE trigrams(text INTEGER PRIMARY KEY, filter BLOB NOT NULL);

    CREATE TABLE files(id INTEGER PRIMARY KEY, path TEXT NOT NULL,
        since INTEGER NOT NULL, until INTEGER, text INTEGER NOT NULL,
        prefix TEXT NOT NULL, source_key TEXT NOT NULL, source_version TEXT NOT NULL,
        doc_class TEXT NOT NULL, file_format TEXT NOT NULL, provenance TEXT NOT NULL, origin TEXT,
        created INTEGER NOT NULL, updated INTEGER NOT NULL);
    CREATE INDEX files_by_path ON files(path, until, since, text);
    CREATE UNIQUE INDEX files_by_key ON files(prefix, source_key) WHERE until IS NULL;
    CREATE INDEX files_by_end ON files(until) WHERE until IS NOT NULL;
    CREATE INDEX files_by_text ON files(text);
    CREATE TRIGGER drop_unused_text AFTER DELETE ON files
    WHEN NOT EXISTS(SELECT 1 FROM files WHERE text = old.text) BEGIN
        DELETE FROM texts WHERE id = old.text;
        DELETE FROM bodies WHERE text = old.text;
        DELETE FROM trigrams WHERE text = old.text;
    END;

    CREATE TABLE origins(prefix TEXT NOT NULL, since INTEGER NOT NULL, until INTEGER,
        origin TEXT NOT NULL, PRIMARY KEY(prefix, since));
    CREATE TABLE decisions(prefix TEXT NOT NULL, source_key TEXT NOT NULL,
        source_version TEXT NOT NULL, state TEXT NOT NULL, path TEXT, failure_code TEXT,
        failure_message TEXT, retry_after_seconds REAL, PRIMARY KEY(prefix, source_key));
    CREATE TABLE parts(prefix TEXT NOT NULL, part INTEGER NOT NULL, run_id TEXT NOT NULL,
        created INTEGER NOT NULL, body BLOB NOT NULL, PRIMARY KEY(prefix, part));
)"};

} // namespace

struct LocalLibrary::Shared
{
    Shared(const QString &root, const Retention &kept)
        : database(root + "/library.sqlite", libraryMigrations), retention(kept)
    {}

    SharedDatabase database;
    Retention retention;
    GrepIndexes indexes;
};

LocalLibrary::LocalLibrary(const QString &root, const Retention &retention)
    : m_shared(std::make_shared<Shared>(root, retention))
{}

LocalLibrary LocalLibrary::as(const Grant &grant) const
{
    LocalLibrary limited = *this;
    limited.m_grant = grant;
    return limited;
}

Result<QJsonObject> LocalLibrary::call(const Operation &operation, const QJsonObject &arguments,
                                       const CallOptions &options) const
{
    CAIRN_TRY(m_grant.require(Scope::Read));
    CAIRN_ASSIGN(const QJsonObject checked, operation.check(arguments, options.withCursors));
    QJsonObject result;
    CAIRN_TRY(m_shared->database.read([&](Database &database) -> Result<void> {
        CAIRN_ASSIGN(const KeptRevisions kept, keptRevisions(database, m_shared->retention));
        View view(database, m_shared->indexes, m_grant, options, kept);
        CAIRN_TRY(view.pin(checked["revision"].toInteger(kept.newest)));
        CAIRN_ASSIGN(result, operation.run(view, checked));
        result["revision"] = view.revision();
        return {};
    }));
    return result;
}

Result<Receipt> LocalLibrary::submit(const Submission &submission) const
{
    CAIRN_TRY(m_grant.requireWriting(submission.prefix));
    CAIRN_TRY(submission.check());
    return commit(m_shared->database, submission, m_grant.name, m_shared->retention);
}

Result<QJsonObject> LocalLibrary::health() const
{
    CAIRN_TRY(m_grant.require(Scope::Status));
    KeptRevisions kept;
    CAIRN_TRY(m_shared->database.read([&](Database &database) -> Result<void> {
        CAIRN_ASSIGN(kept, keptRevisions(database, m_shared->retention));
        return {};
    }));
    return QJsonObject{{"ok", true}, {"revision", kept.newest}, {"oldest_revision", kept.oldest}};
}

Result<QList<Revision>> LocalLibrary::revisions() const
{
    CAIRN_TRY(m_grant.require(Scope::Admin));
    QList<Revision> found;
    CAIRN_TRY(m_shared->database.read([&](Database &database) -> Result<void> {
        CAIRN_ASSIGN(const KeptRevisions kept, keptRevisions(database, m_shared->retention));
        return database.query(
            "SELECT * FROM revisions WHERE number >= max(?, 1) ORDER BY number DESC",
            [&found](const SqlRow &row) {
                found += {row.integer(0), QDateTime::fromMSecsSinceEpoch(row.integer(1), Qt::UTC),
                          row.text(2), row.text(3), row.integer(4)};
            },
            kept.oldest);
    }));
    return found;
}

Result<void> LocalLibrary::dropHistory() const
{
    CAIRN_TRY(m_grant.require(Scope::Admin));
    return m_shared->database.write(
        [](Database &database) { return dropExpired(database, {.revisions = 1}); });
}

} // namespace cairn::library
