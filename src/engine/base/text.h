#pragma once

#include <QByteArray>
#include <QString>

namespace cairn {

/// UTF-8 in which each unpaired surrogate is U+FFFD, as ctx stores it. Qt would write "?".
QByteArray toValidUtf8(QString text);
/// The inverse. Qt would take a leading U+FEFF for a byte order mark and drop it.
QString fromValidUtf8(QByteArrayView bytes);

/// True for characters that act instead of showing: controls other than tab and line feed,
/// bidirectional overrides, line separators, and invisible characters that can hide text.
bool isHiddenCharacter(char32_t code);

/// Untrusted text made safe to show in a terminal or widget. CRLF becomes LF; a hidden character
/// becomes its control picture (␛) or its code (‹U+202E›).
QString visibleText(QStringView text);

/// visibleText() on one line: white space is folded, and text past `maxLength` becomes "…".
QString singleLine(QStringView text, qsizetype maxLength = 200);

} // namespace cairn
