#pragma once

#include <QString>

/// Rules for text that the format shares with pactx.
namespace cairn::memory {

/// White space as JavaScript has it, on which hashes and revisions depend.
bool isBlank(QChar character);
QStringView trim(QStringView text);

/// CRLF and lone CR become LF.
QString withLineFeeds(QString text);
QString withoutLineBreaks(const QString &text);

/// Text as it is stored: it cannot forge a heading, a rule, a code fence or a comment.
QString safeText(const QString &text);
/// Text as pactx stores it, which also replaces tags and URL schemes.
QString sanitisedLikePactx(const QString &text);

/// Equal for two list items that say the same.
QString comparableText(const QString &text);
/// Lower case without accents.
QString folded(const QString &text);

/// Wholly inside one pair of parentheses.
bool isPlaceholder(QStringView text);

/// "DEC-007" for ("DEC", 7).
QString numberedId(const QString &prefix, int number);
/// The prefix, a dash and three or four digits that are not all zero, in upper case.
bool isId(const QString &prefix, const QString &id);

} // namespace cairn::memory
