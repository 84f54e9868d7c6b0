#pragma once

#include "operations.h"
#include "submission.h"

#include "engine/base/secrets.h"

#include <QDateTime>

namespace cairn::library {

/// The folder that holds a project's library, its keys and its tracker, unless --root names one.
QString rootOf(const QString &projectRoot);

/// Below this folder are the secrets that a library may publish. A project's library shares the
/// project's choices, and any other has its own.
QString choicesFolderOf(const QString &root);
secrets::Allowed allowedSecretsOf(const QString &root);

/// What every result says of itself.
struct Answer
{
    qint64 revision = 0;
    QString stoppedBy; ///< Empty if it is complete.
};

struct Item
{
    QString path;
    bool isDirectory = false;
    qint64 sizeBytes = 0;
    qint64 lineCount = 0;
    QString contentHash; ///< "sha256:…", always of the whole file.
};

struct Listing : Answer
{
    QList<Item> items;
};

/// A file's description and, from read() or readLines(), its text.
struct Document : Answer
{
    Item file;
    Origin origin;
    QDateTime updated; ///< Only from stat().
    QString text;      ///< Only from read().
    QStringList lines; ///< Only from readLines().
};

struct Match
{
    QString path;
    qint64 lineNumber = 0;
    QString line;
    qint64 start = 0; ///< In code points, not QString's units.
    qint64 end = 0;
    QString contentHash;
};

struct Matches : Answer
{
    QList<Match> items;
};

/// What the typed calls may leave out.
struct Reading
{
    std::optional<qint64> revision; ///< The newest, unless pinned.
    std::optional<int> limit;       ///< For listings and grep.
    Progress progress;
};

/// Published text, on this machine (LocalLibrary) or behind a server (RemoteLibrary). Every call
/// blocks, and is safe on any thread.
///
/// Errors: NotFound, no such file; Invalid or TooLarge, a bad request; Unsafe, not allowed;
/// Conflict, a revision that is no longer kept or a submission that does not fit what is stored;
/// Busy, the store cannot be reached; Damaged or Io, the store is at fault.
class Library
{
public:
    virtual ~Library() = default;

    /// The result is what MCP, REST and --json give.
    virtual Result<QJsonObject> call(const Operation &operation, const QJsonObject &arguments,
                                     const CallOptions &options) const = 0;
    virtual Result<Receipt> submit(const Submission &submission) const = 0;
    /// The body of GET /health: {ok, revision, oldest_revision}. Needs Scope::Status.
    virtual Result<QJsonObject> health() const = 0;

    Result<Listing> ls(const QString &path, const Reading &reading = {}) const;
    Result<Listing> tree(const QString &prefix, std::optional<int> depth = {},
                         const Reading &reading = {}) const;
    Result<Listing> glob(const QString &pattern, const QString &prefix = {},
                         const Reading &reading = {}) const;
    Result<Document> stat(const QString &path, const Reading &reading = {}) const;
    /// The whole file.
    Result<Document> read(const QString &path, const Reading &reading = {}) const;
    Result<Document> readLines(const QString &path, qint64 first, qint64 last,
                               const Reading &reading = {}) const;
    Result<Matches> grep(const QString &pattern, const QString &prefix = {},
                         const Reading &reading = {}) const;

private:
    Result<QJsonObject> ask(const char *name, QJsonObject arguments, const Reading &reading) const;
};

} // namespace cairn::library
