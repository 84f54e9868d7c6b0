#include "keys.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <openssl/evp.h>
#include <openssl/rand.h>

namespace cairn {
namespace {

constexpr qsizetype keyBytes = 32;
constexpr qsizetype signatureBytes = 64;

// RFC 8410 leaves one DER spelling for each key: these bytes, then the key's own.
const QByteArray publicKeyHeader = QByteArray::fromHex("302a300506032b6570032100");
const QByteArray privateKeyHeader = QByteArray::fromHex("302e020100300506032b657004220420");

using KeyHandle = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using DigestHandle = std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)>;

const uchar *unsignedBytes(QByteArrayView bytes)
{
    return reinterpret_cast<const uchar *>(bytes.data());
}

uchar *writableBytes(QByteArray &bytes)
{
    return reinterpret_cast<uchar *>(bytes.data());
}

KeyHandle privateHandle(const QByteArray &seed)
{
    return {
        EVP_PKEY_new_raw_private_key(EVP_PKEY_ED25519, nullptr, unsignedBytes(seed), seed.size()),
        EVP_PKEY_free};
}

Error noEd25519()
{
    return {ErrorCode::Unsupported, Tr::tr("this system's OpenSSL cannot use Ed25519 keys")};
}

Error brokenPem(qsizetype line)
{
    return {ErrorCode::Invalid,
            Tr::tr("the key that starts on line %1 is cut short or altered").arg(line)};
}

} // namespace

std::optional<PublicKey> PublicKey::fromDer(QByteArrayView der)
{
    if (der.size() != publicKeyHeader.size() + keyBytes || !der.startsWith(publicKeyHeader))
        return {};
    PublicKey key;
    key.m_raw = der.last(keyBytes).toByteArray();
    return key;
}

QByteArray PublicKey::der() const
{
    return publicKeyHeader + m_raw;
}

bool PublicKey::verifies(QByteArrayView message, QByteArrayView signature) const
{
    if (isNull() || signature.size() != signatureBytes)
        return false;
    const KeyHandle key(
        EVP_PKEY_new_raw_public_key(EVP_PKEY_ED25519, nullptr, unsignedBytes(m_raw), m_raw.size()),
        EVP_PKEY_free);
    const DigestHandle context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    return key && context
           && EVP_DigestVerifyInit(context.get(), nullptr, nullptr, nullptr, key.get()) == 1
           && EVP_DigestVerify(context.get(), unsignedBytes(signature), signature.size(),
                               unsignedBytes(message), message.size())
                  == 1;
}

Result<PrivateKey> PrivateKey::generate()
{
    QByteArray seed(keyBytes, 0);
    if (RAND_priv_bytes(writableBytes(seed), keyBytes) != 1)
        return Error{ErrorCode::Io, Tr::tr("the system gave no random bytes for a key")};
    return fromDer(privateKeyHeader + seed);
}

Result<PrivateKey> PrivateKey::fromDer(QByteArrayView der)
{
    if (der.size() != privateKeyHeader.size() + keyBytes || !der.startsWith(privateKeyHeader))
        return Error{ErrorCode::Unsupported, Tr::tr("it is not an Ed25519 private key")};
    PrivateKey key;
    key.m_seed = der.last(keyBytes).toByteArray();
    key.m_public.m_raw.resize(keyBytes);
    size_t size = keyBytes;
    const KeyHandle handle = privateHandle(key.m_seed);
    if (!handle
        || EVP_PKEY_get_raw_public_key(handle.get(), writableBytes(key.m_public.m_raw), &size) != 1)
        return noEd25519();
    return key;
}

QByteArray PrivateKey::der() const
{
    return privateKeyHeader + m_seed;
}

Result<QByteArray> PrivateKey::sign(QByteArrayView message) const
{
    const KeyHandle key = privateHandle(m_seed);
    const DigestHandle context(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    QByteArray signature(signatureBytes, 0);
    size_t size = signatureBytes;
    if (!key || !context
        || EVP_DigestSignInit(context.get(), nullptr, nullptr, nullptr, key.get()) != 1
        || EVP_DigestSign(context.get(), writableBytes(signature), &size, unsignedBytes(message),
                          message.size())
               != 1)
        return noEd25519();
    return signature;
}

QByteArray NamedPem::text() const
{
    // An Ed25519 key fits PEM's line of 64 characters.
    return (name.isEmpty() ? QByteArray() : "Name: " + singleLine(name).toUtf8() + '\n')
           + "-----BEGIN " + label + "-----\n" + der.toBase64() + "\n-----END " + label + "-----\n";
}

Result<QList<NamedPem>> NamedPem::readAll(QByteArrayView text)
{
    QStringDecoder decode(QStringDecoder::encodingForData(text).value_or(QStringDecoder::Utf8));
    const QStringList lines = QString(decode(text)).split('\n');
    QList<NamedPem> blocks;
    NamedPem block;
    qsizetype begunAt = 0;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const QString line = lines[i].trimmed();
        if (begunAt == 0) {
            if (line.startsWith("Name:", Qt::CaseInsensitive)) {
                block.name = line.section(':', 1).trimmed();
            } else if (line.startsWith("-----BEGIN ")) {
                block.label = line.section(' ', 1).remove('-').toLatin1();
                begunAt = i + 1;
            }
        } else if (line.startsWith("-----END ")) {
            const auto decoded =
                QByteArray::fromBase64Encoding(block.der, QByteArray::AbortOnBase64DecodingErrors);
            if (!decoded)
                return brokenPem(begunAt);
            block.der = *decoded;
            blocks += std::exchange(block, {});
            begunAt = 0;
        } else {
            block.der += line.toLatin1();
        }
    }
    if (begunAt != 0)
        return brokenPem(begunAt);
    return blocks;
}

QString spacedFingerprint(const ObjectId &fingerprint)
{
    const QString digits = fingerprint.hex();
    QStringList groups;
    for (qsizetype at = 0; at < digits.size(); at += 4)
        groups += digits.mid(at, 4);
    return groups.join(' ');
}

QString fingerprintDigits(const QString &typed)
{
    static const QRegularExpression decoration(R"(sha256:|[\s:])");
    return typed.toLower().remove(decoration);
}

} // namespace cairn
