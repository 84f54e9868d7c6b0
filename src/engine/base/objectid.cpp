#include "objectid.h"

#include <openssl/evp.h>

#include <algorithm>
#include <cctype>

namespace cairn {
namespace {

constexpr QByteArrayView refPrefix = "sha256:";

// Fetched once: OpenSSL 3 otherwise looks the algorithm up, under a lock, for every hash.
const EVP_MD *sha256Algorithm()
{
    static const EVP_MD *const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    if (!algorithm)
        qFatal("OpenSSL offers no SHA-256");
    return algorithm;
}

} // namespace

ObjectId ObjectId::of(QByteArrayView bytes)
{
    ObjectId id;
    EVP_Digest(bytes.data(), size_t(bytes.size()), id.m_digest.data(), nullptr, sha256Algorithm(),
               nullptr);
    return id;
}

std::optional<ObjectId> ObjectId::fromHex(QByteArrayView hex)
{
    const auto isDigit = [](char c) { return std::isxdigit(uchar(c)) != 0; };
    if (hex.size() != 2 * Size || !std::ranges::all_of(hex, isDigit))
        return std::nullopt;
    return fromRaw(QByteArray::fromHex(hex.toByteArray()));
}

std::optional<ObjectId> ObjectId::fromRef(QByteArrayView ref)
{
    return ref.startsWith(refPrefix) ? fromHex(ref.sliced(refPrefix.size())) : std::nullopt;
}

ObjectId ObjectId::fromRaw(QByteArrayView raw)
{
    ObjectId id;
    if (raw.size() == Size)
        std::ranges::copy(raw, id.m_digest.begin());
    return id;
}

QString ObjectId::hex() const
{
    return isNull() ? QString() : QString::fromLatin1(raw().toByteArray().toHex());
}

QString ObjectId::ref() const
{
    return isNull() ? QString() : QLatin1String(refPrefix) + hex();
}

Sha256::Sha256() : m_context(EVP_MD_CTX_new(), EVP_MD_CTX_free)
{
    EVP_DigestInit_ex(m_context.get(), sha256Algorithm(), nullptr);
}

void Sha256::add(QByteArrayView bytes)
{
    EVP_DigestUpdate(m_context.get(), bytes.data(), size_t(bytes.size()));
}

ObjectId Sha256::result() const
{
    const Sha256 copy;
    EVP_MD_CTX_copy_ex(copy.m_context.get(), m_context.get());
    ObjectId id;
    EVP_DigestFinal_ex(copy.m_context.get(), id.m_digest.data(), nullptr);
    return id;
}

} // namespace cairn
