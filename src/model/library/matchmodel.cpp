#include "matchmodel.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

namespace cairn {

QString patternForText(const QString &text)
{
    QString pattern = "(?i)";
    for (const QChar c : text) {
        if (QLatin1String(R"(\.+*?()|[]{}^$)").contains(c))
            pattern += '\\';
        pattern += c;
    }
    return pattern;
}

std::pair<int, int> spanOf(const library::Match &match)
{
    const auto unitsOf = [&line = match.line](qint64 codePoints) {
        int units = 0;
        for (; codePoints > 0 && units < line.size(); --codePoints)
            units += line[units].isHighSurrogate() && units + 1 < line.size() ? 2 : 1;
        return units;
    };
    const int start = unitsOf(match.start);
    return {start, qMax(0, unitsOf(match.end) - start)};
}

void MatchModel::setMatches(const QList<library::Match> &matches)
{
    beginResetModel();
    m_matches = matches;
    endResetModel();
}

MatchModel::Excerpt MatchModel::excerptAt(const QModelIndex &index) const
{
    constexpr int lead = 14;
    constexpr int longest = 160;
    const library::Match &match = matchAt(index);
    const auto [start, length] = spanOf(match);
    const auto shown = [](QStringView text) { return visibleText(text).replace('\t', ' '); };
    QStringView before = QStringView(match.line).first(start);
    while (!before.isEmpty() && before.front().isSpace())
        before = before.sliced(1);
    return {(before.size() > lead ? "…" : "") + shown(before.right(lead)),
            shown(QStringView(match.line).mid(start, qMin(length, longest))),
            shown(QStringView(match.line).mid(start + length, longest))};
}

int MatchModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_matches.size());
}

QVariant MatchModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const library::Match &match = matchAt(index);
    const QString text = singleLine(match.path) + ':' + QString::number(match.lineNumber) + ": "
                         + singleLine(match.line);
    return role == Qt::DisplayRole ? text : formats::plainToolTip(text);
}

} // namespace cairn
