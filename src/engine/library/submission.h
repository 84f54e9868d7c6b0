#pragma once

#include "engine/base/result.h"

#include <QHash>
#include <QJsonObject>
#include <QSet>
#include <QStringList>

namespace cairn::library {

/// The commit that a text was taken from, as its writer says.
struct Origin
{
    QString remote;
    QString commit;
    /// In the repository: of the file, or for a submission of the folder that its prefix mirrors.
    QString path;

    bool isNull() const { return commit.isEmpty(); }
    /// The origin of a file below this folder.
    Origin below(const QString &relativePath) const;
    /// Null if this is.
    QJsonValue toJson() const;
    static Origin fromJson(const QJsonValue &json);
    bool operator==(const Origin &) const = default;
};

struct Producer
{
    QString name;
    QString version;
    std::optional<double> confidence;
    QStringList warnings;

    /// ctxfs's "provenance".
    QJsonObject toJson() const;
};

/// One operation of a submission. Each kind uses only its own fields.
struct Change
{
    enum class Kind { Delete, Move, Put, Decision }; ///< In the order in which they are applied.

    Kind kind = Kind::Put;
    QString sourceKey; ///< The writer's own name for the file, which outlasts a move.
    QString sourceVersion;
    QString path; ///< In full, with the writer's prefix.

    QByteArray text; ///< UTF-8.
    QString docClass = QStringLiteral("editable");
    QString fileFormat;
    Producer producer;
    Origin origin;                ///< Overrides the submission's.
    QSet<QString> allowedSecrets; ///< Fingerprints of the findings that its writer lets through.

    QString expectedHash;

    QString state;
    QString failureCode;
    QString failureMessage;
    std::optional<double> retryAfterSeconds;
};

/// Changes below one prefix, which are applied all or not at all. Files belong to the prefix, not
/// to the key that wrote them. Without changes it only asks for a receipt.
struct Submission
{
    QString writerId; ///< A label; identity comes from the key.
    QString prefix;
    QString runId;
    qint64 sequence = 0;
    /// Never deletes. With an origin, it says that every file of the prefix is now as it is there.
    bool isFullScan = false;
    QList<Change> changes;

    Origin origin;
    /// For changes too many for one request: which part this is, from 0, and whether more follow.
    /// The parts share `runId`, and wait unseen until the last makes one revision of them all.
    int part = 0;
    bool hasMore = false;
    bool wantsInventory = false;

    /// Reads the body of POST /api/ctxfs/submissions. Fails with Invalid or TooLarge.
    static Result<Submission> parse(QByteArrayView body);
    QByteArray toJson() const;
    /// Whether it keeps the rules that hold whatever is in the store.
    Result<void> check() const;
    /// Fails with Invalid if a text holds the known shape of a key that its writer has not allowed.
    Result<void> checkSecrets() const;
};

struct Receipt
{
    QString id; ///< Names the store and its revision, so it is the same while nothing changes.
    bool isQueued = false; ///< A part that waits for the last one.
    qint64 operationCount = 0;
    qint64 revision = 0;
    /// If asked for: the source version of each source key that the prefix now holds.
    std::optional<QHash<QString, QString>> inventory;

    QJsonObject toJson() const;
    /// Fails unless the state is "applied" or "queued".
    static Result<Receipt> fromJson(const QJsonObject &json);
};

} // namespace cairn::library
