#pragma once

#include <QJsonObject>

#include <algorithm>

namespace cairn {

/// The text of a message's content: a string, or blocks of which those without text show as
/// "[image]" and the like.
QString textOfContent(const QJsonValue &content);

/// The value of the first of these keys that has one, or has a string; null if none does.
QJsonValue firstValueOf(const QJsonObject &object, std::initializer_list<QStringView> keys);
QJsonValue firstStringOf(const QJsonObject &object, std::initializer_list<QStringView> keys);

/// What stands between <tag> and </tag>, trimmed; empty if the tag is not there.
QString textInTag(QStringView text, QStringView tag);
QString withoutTag(QString text, QStringView tag);
/// The name of the tag that `text` opens with, if any.
QStringView openingTagOf(QStringView text);

/// The first line that has words in it, without Markdown's marks, as a subject or title. One that
/// ends in a colon takes the next with it.
QString headlineOf(QStringView text);
/// The most telling value in a tool's input, for tools that we know nothing else about.
QString tellingValueOf(const QJsonObject &input);

/// A recorded count, kept within bounds where sums of counts cannot overflow.
inline qint64 tokenCountOf(const QJsonValue &value)
{
    return std::clamp<qint64>(value.toInteger(), 0, 100'000'000'000);
}

} // namespace cairn
