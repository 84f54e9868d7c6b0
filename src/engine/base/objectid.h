#pragma once

#include <QByteArray>
#include <QHashFunctions>
#include <QMetaType>
#include <QString>

#include <array>
#include <compare>
#include <memory>
#include <optional>

struct evp_md_ctx_st;

namespace cairn {

/// A SHA-256. The default one is null and stands for "nothing"; it prints as an empty string.
class ObjectId
{
public:
    static constexpr qsizetype Size = 32;

    static ObjectId of(QByteArrayView bytes);
    /// 64 hex digits in either case.
    static std::optional<ObjectId> fromHex(QByteArrayView hex);
    /// "sha256:" and 64 hex digits.
    static std::optional<ObjectId> fromRef(QByteArrayView ref);
    /// The 32 bytes of raw(); anything else gives the null id.
    static ObjectId fromRaw(QByteArrayView raw);

    bool isNull() const { return *this == ObjectId(); }
    QByteArrayView raw() const { return {m_digest.data(), Size}; }
    QString hex() const;
    QString shortHex() const { return hex().left(12); }
    QString ref() const;

    auto operator<=>(const ObjectId &) const = default;
    friend size_t qHash(const ObjectId &id, size_t seed = 0) { return qHash(id.raw(), seed); }

private:
    friend class Sha256;
    std::array<uchar, Size> m_digest{};
};

/// Hashes bytes that arrive in parts.
class Sha256
{
public:
    Sha256();

    void add(QByteArrayView bytes);
    /// The hash of everything added so far; more can be added afterwards.
    ObjectId result() const;

private:
    std::unique_ptr<evp_md_ctx_st, void (*)(evp_md_ctx_st *)> m_context;
};

} // namespace cairn

Q_DECLARE_TYPEINFO(cairn::ObjectId, Q_RELOCATABLE_TYPE);
