#include "citations.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace cairn::assistant {
namespace {

Citation checkedCitation(const Place &place, const Evidence &evidence)
{
    Citation citation{place};
    if (place.firstLine < 1 || place.lastLine < place.firstLine)
        return citation;
    citation.check = Citation::Check::NotSupplied;
    // Two passages that meet may be cited as one.
    for (qint64 line = place.firstLine; line <= place.lastLine;) {
        const auto holder = std::ranges::find_if(evidence.passages, [&](const Passage &passage) {
            return passage.place.path == place.path && passage.place.firstLine <= line
                   && line <= passage.place.lastLine;
        });
        if (holder == evidence.passages.end())
            return citation;
        citation.place.origin = holder->place.origin;
        line = holder->place.lastLine + 1;
    }
    citation.check = Citation::Check::Holds;
    return citation;
}

/// Tells a citation, however badly written, from `items[0]` or `[optional]`.
bool meansToCite(const QString &inside, const Evidence &evidence)
{
    static const QRegularExpression lines(R"((?:\A|[:#]\s?)L\d|\.\p{L}\w*:\d)");
    return inside.contains(lines)
           || std::ranges::any_of(evidence.passages, [&inside](const Passage &passage) {
                  return inside.contains(passage.place.path);
              });
}

/// Models also write "[a.md:L1-L2, L7; b.md:L4]".
QList<Part> citationsIn(const QString &inside, const Evidence &evidence)
{
    static const QRegularExpression one(
        R"(\G\s*(?:(.{1,1024}?):\s?)??L(\d{1,9})(?:\s?[-\x{2013}]\s?L?(\d{1,9}))?\s*(?:[,;]|\z))");
    QList<Part> parts;
    QString path;
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : one.globalMatch(inside)) {
        if (match.hasCaptured(1))
            path = match.captured(1);
        const qint64 first = match.captured(2).toLongLong();
        const qint64 last = match.hasCaptured(3) ? match.captured(3).toLongLong() : first;
        parts += Part{match.captured(), checkedCitation({path, first, last}, evidence)};
        end = match.capturedEnd();
    }
    if (end < inside.size())
        parts += Part{inside.mid(end), Citation()};
    parts.first().text.prepend('[');
    parts.last().text.append(']');
    return parts;
}

} // namespace

QString Citation::verdict() const
{
    switch (check) {
    case Check::Holds:
        return Tr::tr("within the evidence");
    case Check::NotSupplied:
        return Tr::tr("these lines were not in the evidence");
    case Check::Unconfirmed:
        return Tr::tr("the file's hash could not be confirmed afterwards");
    case Check::Malformed:
        break;
    }
    return Tr::tr("it names no file and lines");
}

QJsonObject Citation::toJson() const
{
    static constexpr std::array names{"holds", "malformed", "not_supplied", "unconfirmed"};
    QJsonObject json = place.toJson();
    json["check"] = names.at(size_t(check));
    return json;
}

QList<Part> partsOf(const QString &text, const Evidence &evidence)
{
    // A path may have brackets of its own.
    static const QRegularExpression brackets(R"(\[((?:[^\[\]\n]++|\[[^\[\]\n]*+\](?![\],]))++)\])");
    QList<Part> parts;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : brackets.globalMatch(text)) {
        if (!meansToCite(match.captured(1), evidence))
            continue;
        if (match.capturedStart() > done)
            parts += Part{text.mid(done, match.capturedStart() - done)};
        parts += citationsIn(match.captured(1), evidence);
        done = match.capturedEnd();
    }
    if (done < text.size())
        parts += Part{text.mid(done)};
    return parts;
}

} // namespace cairn::assistant
