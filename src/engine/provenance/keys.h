#pragma once

#include "engine/base/objectid.h"
#include "engine/base/result.h"

#include <QList>

namespace cairn {

/// An Ed25519 public key. The default one is null and verifies nothing.
class PublicKey
{
public:
    /// From a SubjectPublicKeyInfo (RFC 8410); nothing for a key of any other kind.
    static std::optional<PublicKey> fromDer(QByteArrayView der);

    bool isNull() const { return m_raw.isEmpty(); }
    QByteArray der() const;
    /// The SHA-256 of der().
    ObjectId fingerprint() const { return isNull() ? ObjectId() : ObjectId::of(der()); }
    bool verifies(QByteArrayView message, QByteArrayView signature) const;

    bool operator==(const PublicKey &) const = default;

private:
    friend class PrivateKey;
    QByteArray m_raw;
};

/// An Ed25519 private key.
class PrivateKey
{
public:
    static Result<PrivateKey> generate();
    /// From unencrypted PKCS #8, as `openssl genpkey -algorithm ed25519` writes it.
    static Result<PrivateKey> fromDer(QByteArrayView der);

    QByteArray der() const;
    const PublicKey &publicKey() const { return m_public; }
    Result<QByteArray> sign(QByteArrayView message) const;

private:
    PrivateKey() = default;

    QByteArray m_seed;
    PublicKey m_public;
};

/// A key, and what someone calls it. Only the key proves anything.
struct Signer
{
    QString name;
    PublicKey key;
    bool operator==(const Signer &) const = default;
};

/// A PEM block, and the "Name:" line above it, which OpenSSL passes over.
struct NamedPem
{
    QString name;
    QByteArray label; ///< "PUBLIC KEY"
    QByteArray der;

    QByteArray text() const;
    /// Other text around the blocks is ignored. Fails with Invalid, naming the line.
    static Result<QList<NamedPem>> readAll(QByteArrayView text);
};

/// A fingerprint in groups of four digits, for people to compare.
QString spacedFingerprint(const ObjectId &fingerprint);
/// The bare lower-case digits of a fingerprint, however it was typed or pasted.
QString fingerprintDigits(const QString &typed);

} // namespace cairn
