#include "timestamp.h"

#include <QRegularExpression>

#include <chrono>
#include <cstdio>

namespace cairn {

std::optional<Timestamp> Timestamp::parse(QByteArrayView text)
{
    // As lenient as ctx: a comma before the fraction, a one-digit hour, an offset minute of 60.
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern(
        R"((\d{4})-(\d\d)-(\d\d)T(\d\d?):(\d\d):(\d\d)(?:[.,](\d{1,9})\d*)?(?:Z|([+-])(\d\d):(\d\d)))"));
    const QString subject = QString::fromLatin1(text);
    const QRegularExpressionMatch match = pattern.match(subject);
    if (!match.hasMatch())
        return std::nullopt;
    const auto field = [&match](int group) { return match.capturedView(group).toInt(); };

    using namespace std::chrono;
    const year_month_day date{year(field(1)), month(uint(field(2))), day(uint(field(3)))};
    const int offset = field(9) * 60 + field(10);
    if (!date.ok() || !QTime::isValid(field(4), field(5), field(6)) || field(10) > 60
        || offset >= 24 * 60)
        return std::nullopt;

    Timestamp time;
    time.m_offsetMinutes = match.capturedView(8) == u"-" ? -offset : offset;
    const auto instant = sys_days(date) + hours(field(4)) + minutes(field(5) - time.m_offsetMinutes)
                         + seconds(field(6));
    time.m_seconds = instant.time_since_epoch().count();
    time.m_nanoseconds = field(7);
    for (qsizetype digits = match.capturedLength(7); digits < 9; ++digits)
        time.m_nanoseconds *= 10;
    return time;
}

Timestamp Timestamp::fromUnix(qint64 seconds, int nanoseconds)
{
    Timestamp time;
    time.m_seconds = seconds;
    time.m_nanoseconds = nanoseconds;
    return time;
}

Timestamp Timestamp::now()
{
    const auto elapsed = std::chrono::system_clock::now().time_since_epoch();
    const qint64 nanoseconds = std::chrono::nanoseconds(elapsed).count();
    return fromUnix(nanoseconds / 1'000'000'000, int(nanoseconds % 1'000'000'000));
}

QByteArray Timestamp::toText() const
{
    using namespace std::chrono;
    const sys_seconds wallClock{seconds(m_seconds) + minutes(m_offsetMinutes)};
    const sys_days midnight = floor<days>(wallClock);
    const year_month_day date(midnight);
    const hh_mm_ss clock(wallClock - midnight);

    std::array<char, 96> buffer{};
    std::snprintf(buffer.data(), buffer.size(), "%04d-%02u-%02uT%02d:%02d:%02d.%09d",
                  int(date.year()), uint(date.month()), uint(date.day()),
                  int(clock.hours().count()), int(clock.minutes().count()),
                  int(clock.seconds().count()), m_nanoseconds);
    QByteArray text(buffer.data());
    while (text.endsWith('0'))
        text.chop(1);
    if (text.endsWith('.'))
        text.chop(1);

    if (m_offsetMinutes == 0)
        return text + 'Z';
    std::snprintf(buffer.data(), buffer.size(), "%c%02d:%02d", m_offsetMinutes < 0 ? '-' : '+',
                  qAbs(m_offsetMinutes) / 60, qAbs(m_offsetMinutes) % 60);
    return text + buffer.data();
}

QDateTime Timestamp::toDateTime() const
{
    if (isNull())
        return {};
    return QDateTime::fromMSecsSinceEpoch(m_seconds * 1000 + m_nanoseconds / 1'000'000, Qt::UTC);
}

} // namespace cairn
