#pragma once

#include <QByteArray>
#include <QDateTime>

#include <compare>
#include <optional>

namespace cairn {

/// An RFC 3339 time with nanoseconds and its offset, both of which are part of a pack's hash and
/// neither of which QDateTime keeps. The default is ctx's "no time", 0001-01-01T00:00:00Z.
class Timestamp
{
public:
    static std::optional<Timestamp> parse(QByteArrayView text);
    static Timestamp fromUnix(qint64 seconds, int nanoseconds = 0);
    static Timestamp now();

    bool isNull() const { return *this == Timestamp(); }
    qint64 unixSeconds() const { return m_seconds; }
    int nanoseconds() const { return m_nanoseconds; }
    Timestamp toUtc() const { return fromUnix(m_seconds, m_nanoseconds); }

    /// The canonical form: same wall clock and offset, no trailing zeros in the fraction.
    QByteArray toText() const;
    /// In UTC; invalid if this is null.
    QDateTime toDateTime() const;

    /// Instants compare; their offsets do not.
    bool operator==(const Timestamp &other) const { return (*this <=> other) == 0; }
    std::strong_ordering operator<=>(const Timestamp &other) const
    {
        return std::pair(m_seconds, m_nanoseconds)
               <=> std::pair(other.m_seconds, other.m_nanoseconds);
    }

private:
    qint64 m_seconds = -62'135'596'800;
    int m_nanoseconds = 0;
    int m_offsetMinutes = 0;
};

} // namespace cairn
