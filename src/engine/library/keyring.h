#pragma once

#include "grant.h"

#include <QDateTime>
#include <QJsonObject>

#include <memory>

namespace cairn {
class SharedDatabase;
}

namespace cairn::library {

/// A key to a server, without its secret.
struct AccessKey
{
    QString id; ///< The middle part of its token. Rotation keeps it.
    Grant grant;
    QDateTime created;
    QDateTime expires; ///< This and the next two are invalid for "never".
    QDateTime rotated;
    QDateTime revoked;

    bool hasExpired() const;
    bool isActive() const { return !revoked.isValid() && !hasExpired(); }
    QJsonObject toJson() const;
};

struct IssuedKey
{
    AccessKey key;
    QString token; ///< "ctxfs.<id>.<secret>". It is not stored, and so can be shown only now.
};

/// The keys of the server whose library is in `root`. Safe on any thread; what another process
/// changes counts at once. Nothing is opened before the first call.
class KeyRing
{
public:
    explicit KeyRing(const QString &root);

    /// Fails with Invalid, or with Conflict if another active writer's prefixes overlap.
    Result<IssuedKey> create(const Grant &grant, const QDateTime &expires = {}) const;
    /// Oldest first, with those that are revoked or expired.
    Result<QList<AccessKey>> list() const;
    /// Gives the key a new secret, which ends the old one, and a new expiry if that is valid.
    /// `which` is an id, or the name of one key that is not revoked.
    Result<IssuedKey> rotate(const QString &which, const QDateTime &expires = {}) const;
    Result<AccessKey> revoke(const QString &which) const;

    /// The active key that `token` belongs to, in microseconds. Fails with Unsafe if there is none;
    /// any other error is the store's.
    Result<AccessKey> verify(QByteArrayView token) const;

private:
    std::shared_ptr<SharedDatabase> m_database;
};

} // namespace cairn::library
