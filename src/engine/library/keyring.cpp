#include "keyring.h"

#include "librarylimits.h"
#include "paths.h"

#include "engine/base/shareddatabase.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QJsonArray>
#include <QRandomGenerator>

#include <openssl/crypto.h>

#include <algorithm>
#include <array>

namespace cairn::library {
namespace {

// A file apart from the library's, so that revoking never waits for a submission.
constexpr std::array keyMigrations{R"(
    CREATE TABLE keys(
        id TEXT PRIMARY KEY, name TEXT NOT NULL, scopes TEXT NOT NULL, prefixes TEXT NOT NULL,
        created INTEGER NOT NULL, expires INTEGER, rotated INTEGER, revoked INTEGER,
        verifier BLOB NOT NULL);
)"};

constexpr qsizetype keyNameLength = 100;

template <size_t Words>
QByteArray randomBytes()
{
    std::array<quint32, Words> words{};
    QRandomGenerator::system()->fillRange(words.data(), Words);
    return {reinterpret_cast<const char *>(words.data()), sizeof words};
}

// The secret is 256 random bits, which nobody can guess however quick the hash. A slow one would
// only let a stranger spend the server's time.
ObjectId verifierOf(QByteArrayView token)
{
    return ObjectId::of(token);
}

QString newToken(const QString &id)
{
    return "ctxfs." + id + '.'
           + QString::fromLatin1(randomBytes<8>().toBase64(QByteArray::Base64UrlEncoding
                                                           | QByteArray::OmitTrailingEquals));
}

std::optional<qint64> storedTime(const QDateTime &time)
{
    return time.isValid() ? std::optional(time.toMSecsSinceEpoch()) : std::nullopt;
}

QStringList namesOf(const QList<Scope> &scopes)
{
    QStringList names;
    std::ranges::transform(scopes, std::back_inserter(names), scopeName);
    return names;
}

AccessKey keyInRow(const SqlRow &row)
{
    const auto timeAt = [&row](int column) {
        return row.isNull(column) ? QDateTime()
                                  : QDateTime::fromMSecsSinceEpoch(row.integer(column), Qt::UTC);
    };
    AccessKey key{
        .id = row.text(0),
        .grant = {.name = row.text(1),
                  .prefixes = fromValidUtf8(row.bytes(3)).split('\n', Qt::SkipEmptyParts)},
        .created = timeAt(4),
        .expires = timeAt(5),
        .rotated = timeAt(6),
        .revoked = timeAt(7)};
    for (const QString &name : row.text(2).split(' ')) {
        if (const Result<Scope> scope = parseScope(name))
            key.grant.scopes += *scope;
    }
    return key;
}

Result<QList<AccessKey>> allKeys(Database &database)
{
    QList<AccessKey> keys;
    CAIRN_TRY(database.query("SELECT * FROM keys ORDER BY rowid",
                             [&keys](const SqlRow &row) { keys += keyInRow(row); }));
    return keys;
}

Result<AccessKey> findKey(Database &database, const QString &which)
{
    CAIRN_ASSIGN(QList<AccessKey> keys, allKeys(database));
    keys.removeIf([&which](const AccessKey &key) {
        return key.id != which && (key.grant.name != which || key.revoked.isValid());
    });
    if (keys.size() == 1)
        return keys.first();
    if (keys.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("there is no key \"%1\"").arg(singleLine(which))};
    return Error{ErrorCode::Ambiguous,
                 Tr::tr("several keys are called \"%1\"; give the id").arg(singleLine(which))};
}

Result<void> checkGrant(const Grant &grant)
{
    const auto refuse = [](const QString &message) { return Error{ErrorCode::Invalid, message}; };
    if (grant.name.isEmpty() || singleLine(grant.name, keyNameLength) != grant.name)
        return refuse(
            Tr::tr("a key needs a name of one line, up to %1 characters").arg(keyNameLength));
    if (grant.scopes.isEmpty())
        return refuse(Tr::tr("a key needs at least one scope: %1").arg(scopeNames().join(", ")));
    if (grant.has(Scope::Admin))
        return grant.scopes.size() == 1 && grant.prefixes.isEmpty()
                   ? Result<void>()
                   : refuse(Tr::tr(
                         "\"admin\" allows everything, so it takes no other scope and no prefix"));
    if (grant.has(Scope::Submit) && grant.prefixes.isEmpty())
        return refuse(Tr::tr("a key that submits needs a prefix"));
    if (!grant.prefixes.isEmpty() && !grant.has(Scope::Read) && !grant.has(Scope::Submit))
        return refuse(Tr::tr("prefixes limit only the scopes \"read\" and \"submit\""));
    if (grant.prefixes.size() > limits::keyPrefixes)
        return Error{ErrorCode::TooLarge,
                     Tr::tr("a key takes at most %1 prefixes").arg(limits::keyPrefixes)};
    for (const QString &prefix : grant.prefixes)
        CAIRN_TRY(checkPath(prefix));
    return {};
}

/// Whether `key` may be active beside the others.
Result<void> checkActivation(Database &database, const AccessKey &key)
{
    if (key.hasExpired())
        return Error{ErrorCode::Invalid, Tr::tr("the key's expiry must lie in the future")};
    if (!key.grant.scopes.contains(Scope::Submit))
        return {};
    CAIRN_ASSIGN(const QList<AccessKey> others, allKeys(database));
    for (const AccessKey &other : others) {
        if (other.id == key.id || !other.isActive() || !other.grant.scopes.contains(Scope::Submit))
            continue;
        for (const QString &theirs : other.grant.prefixes) {
            if (std::ranges::any_of(key.grant.prefixes, [&theirs](const QString &ours) {
                    return covers(ours, theirs) || covers(theirs, ours);
                })) {
                return Error{
                    ErrorCode::Conflict,
                    Tr::tr("the key \"%1\" already writes to \"%2\"; writers may not overlap")
                        .arg(other.grant.name, theirs)};
            }
        }
    }
    return {};
}

} // namespace

bool AccessKey::hasExpired() const
{
    return expires.isValid() && expires <= QDateTime::currentDateTimeUtc();
}

QJsonObject AccessKey::toJson() const
{
    const auto text = [](const QDateTime &time) {
        return time.isValid() ? QJsonValue(time.toUTC().toString(Qt::ISODate)) : QJsonValue();
    };
    return {{"id", id},
            {"name", grant.name},
            {"scopes", QJsonArray::fromStringList(namesOf(grant.scopes))},
            {"prefixes", QJsonArray::fromStringList(grant.prefixes)},
            {"state", revoked.isValid() ? "revoked"
                      : hasExpired()    ? "expired"
                                        : "active"},
            {"created_at", text(created)},
            {"expires_at", text(expires)},
            {"rotated_at", text(rotated)},
            {"revoked_at", text(revoked)}};
}

KeyRing::KeyRing(const QString &root)
    : m_database(std::make_shared<SharedDatabase>(root + "/keys.sqlite", keyMigrations))
{}

Result<IssuedKey> KeyRing::create(const Grant &grant, const QDateTime &expires) const
{
    AccessKey key{.id = QString::fromLatin1(randomBytes<2>().toHex()),
                  .grant = grant,
                  .created = QDateTime::currentDateTimeUtc(),
                  .expires = expires};
    QList<Scope> &scopes = key.grant.scopes;
    std::ranges::sort(scopes);
    scopes.erase(std::unique(scopes.begin(), scopes.end()), scopes.end());
    key.grant.prefixes.removeDuplicates();
    CAIRN_TRY(checkGrant(key.grant));

    const QString token = newToken(key.id);
    CAIRN_TRY(m_database->write([&](Database &database) -> Result<void> {
        CAIRN_TRY(checkActivation(database, key));
        return database.run("INSERT INTO keys VALUES(?, ?, ?, ?, ?, ?, NULL, NULL, ?)", key.id,
                            grant.name, namesOf(scopes).join(' '), key.grant.prefixes.join('\n'),
                            storedTime(key.created), storedTime(expires),
                            verifierOf(token.toLatin1()));
    }));
    return IssuedKey{key, token};
}

Result<QList<AccessKey>> KeyRing::list() const
{
    QList<AccessKey> keys;
    CAIRN_TRY(m_database->read([&keys](Database &database) -> Result<void> {
        CAIRN_ASSIGN(keys, allKeys(database));
        return {};
    }));
    return keys;
}

Result<IssuedKey> KeyRing::rotate(const QString &which, const QDateTime &expires) const
{
    IssuedKey issued;
    CAIRN_TRY(m_database->write([&](Database &database) -> Result<void> {
        AccessKey &key = issued.key;
        CAIRN_ASSIGN(key, findKey(database, which));
        if (key.revoked.isValid())
            return Error{ErrorCode::Invalid, Tr::tr("a revoked key cannot be rotated")};
        if (expires.isValid())
            key.expires = expires;
        CAIRN_TRY(checkActivation(database, key));
        key.rotated = QDateTime::currentDateTimeUtc();
        issued.token = newToken(key.id);
        return database.run("UPDATE keys SET verifier = ?, rotated = ?, expires = ? WHERE id = ?",
                            verifierOf(issued.token.toLatin1()), storedTime(key.rotated),
                            storedTime(key.expires), key.id);
    }));
    return issued;
}

Result<AccessKey> KeyRing::revoke(const QString &which) const
{
    AccessKey key;
    CAIRN_TRY(m_database->write([&](Database &database) -> Result<void> {
        CAIRN_ASSIGN(key, findKey(database, which));
        if (!key.revoked.isValid())
            key.revoked = QDateTime::currentDateTimeUtc();
        return database.run("UPDATE keys SET revoked = ? WHERE id = ?", storedTime(key.revoked),
                            key.id);
    }));
    return key;
}

Result<AccessKey> KeyRing::verify(QByteArrayView token) const
{
    const QString id = QString::fromLatin1(token).section('.', 1, 1);
    const ObjectId offered = verifierOf(token);
    std::optional<AccessKey> key;
    CAIRN_TRY(m_database->read([&](Database &database) {
        return database.query(
            "SELECT * FROM keys WHERE id = ?",
            [&](const SqlRow &row) {
                const ObjectId stored = row.id(8);
                if (CRYPTO_memcmp(stored.raw().data(), offered.raw().data(), ObjectId::Size) == 0)
                    key = keyInRow(row);
            },
            id);
    }));
    if (!key)
        return Error{ErrorCode::Unsafe, Tr::tr("the key is not valid")};
    if (key->revoked.isValid())
        return Error{ErrorCode::Unsafe, Tr::tr("the key has been revoked")};
    if (key->hasExpired())
        return Error{ErrorCode::Unsafe, Tr::tr("the key has expired")};
    return *key;
}

} // namespace cairn::library
