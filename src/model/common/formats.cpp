#include "formats.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/runs/catalog.h"

#include <QDir>
#include <QLocale>

namespace cairn::formats {

QString relativeTime(const QDateTime &time, const QDateTime &now)
{
    if (!time.isValid())
        return {};
    const QDate date = time.toLocalTime().date();
    const QDate today = now.toLocalTime().date();
    const qint64 minutes = time.secsTo(now) / 60;
    const qint64 days = date.daysTo(today);
    if (minutes == 0)
        return Tr::tr("just now");
    if (minutes > 0 && minutes < 60)
        return Tr::tr("%1 min ago").arg(minutes);
    if (minutes > 0 && (days == 0 || minutes < 6 * 60))
        return Tr::tr("%1 h ago").arg(minutes / 60);
    if (days == 1)
        return Tr::tr("yesterday");
    if (days > 1 && days < 7)
        return Tr::tr("%1 days ago").arg(days);
    //: Date formats, in the notation of QDate::toString
    const QString format = date.year() == today.year() ? Tr::tr("MMM d") : Tr::tr("MMM d, yyyy");
    return QLocale().toString(date, format);
}

QString fullTime(const QDateTime &time)
{
    //: In the notation of QDateTime::toString
    return QLocale().toString(time.toLocalTime(), Tr::tr("MMM d, yyyy, HH:mm:ss"));
}

QString compactCount(qint64 count)
{
    if (count < 1000)
        return QLocale().toString(count);
    //: Thousands, millions and billions, as short as they can be written
    const QStringList units{Tr::tr("%1k"), Tr::tr("%1M"), Tr::tr("%1B")};
    double value = double(count) / 1000;
    qsizetype unit = 0;
    for (; value >= 999.5 && unit + 1 < units.size(); ++unit)
        value /= 1000;
    return units[unit].arg(QLocale().toString(value, 'f', value < 99.95 ? 1 : 0));
}

QString duration(qint64 milliseconds)
{
    const qint64 seconds = milliseconds / 1000;
    if (seconds < 1)
        return QString("%1 ms").arg(milliseconds);
    if (seconds < 60)
        return QString("%1 s").arg(seconds);
    if (seconds < 3600)
        return QString("%1 min %2 s").arg(seconds / 60).arg(seconds % 60);
    return QString("%1 h %2 min").arg(seconds / 3600).arg(seconds / 60 % 60);
}

QString displayPath(const QString &path)
{
    const QString home = QDir::homePath();
    const bool inHome = path == home || path.startsWith(home + '/');
    return QDir::toNativeSeparators(inHome ? '~' + path.mid(home.size()) : path);
}

QString packChoice(const PackSummary &pack)
{
    return pack.pack.shortHex() + " · " + fullTime(pack.created.toDateTime()) + " · "
           + singleLine(pack.title + pack.damage, 80);
}

QString sentence(const Error &error)
{
    const QString text = error.message.left(1).toUpper() + error.message.mid(1);
    return text.endsWith('.') ? text : text + '.';
}

QString plainToolTip(const QString &text)
{
    constexpr qsizetype maxLength = 1500;
    constexpr int maxLines = 30;
    constexpr qsizetype widestUnwrapped = 100;
    if (text.isEmpty())
        return {};
    const QString start = text.left(maxLength).section('\n', 0, maxLines - 1);
    const QString shown = visibleText(start) + (start.size() < text.size() ? "…" : "");
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(shown.size() > widestUnwrapped ? "pre-wrap" : "pre", shown.toHtmlEscaped());
}

QString menuText(const QString &text)
{
    return singleLine(text, 100).replace('&', "&&");
}

} // namespace cairn::formats
