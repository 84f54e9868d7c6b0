#pragma once

#include "engine/base/result.h"

#include <QDateTime>

namespace cairn {
struct PackSummary;
}

/// Values as people read them, in the current language.
namespace cairn::formats {

/// "5 min ago", "yesterday", then the date. Empty for an invalid time.
QString relativeTime(const QDateTime &time, const QDateTime &now = QDateTime::currentDateTime());
/// The local date and time.
QString fullTime(const QDateTime &time);
/// "950", "12.3k", "1.2M".
QString compactCount(qint64 count);
/// "350 ms", "12 s", "4 min 5 s", "2 h 10 min".
QString duration(qint64 milliseconds);
/// With the system's separators, and "~" for the home folder.
QString displayPath(const QString &path);
/// A pack as one line of a list to choose from.
QString packChoice(const PackSummary &pack);
/// An engine error as a sentence of its own.
QString sentence(const Error &error);

/// A tooltip that shows `text` as it is, shortened if huge. Qt would take plain text for HTML.
QString plainToolTip(const QString &text);
/// Text for a menu, tab or button, which would take "&" for a mnemonic.
QString menuText(const QString &text);

} // namespace cairn::formats
