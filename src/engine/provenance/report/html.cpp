#include "html.h"

#include "engine/base/text.h"

#include <QLocale>

namespace cairn::html {
namespace {

Html diffRow(const DiffLine &line)
{
    const auto place = [](int at) {
        return tag("td.place", at > 0 ? QString::number(at) : QString());
    };
    const bool isAdded = line.kind == DiffLine::Kind::Added;
    const bool isRemoved = line.kind == DiffLine::Kind::Removed;
    const QString sign = isAdded ? "+" : isRemoved ? "−" : "";
    return tag(
        isAdded     ? "tr.added"
        : isRemoved ? "tr.removed"
                    : "tr",
        {place(line.oldNumber), place(line.newNumber), tag("td.sign", sign), tag("td", line.text)});
}

} // namespace

Html::Html(const QString &text) : m_markup(visibleText(text).toHtmlEscaped()) {}

Html::Html(std::initializer_list<Html> parts)
{
    for (const Html &part : parts)
        *this += part;
}

Html &Html::operator+=(const Html &more)
{
    m_markup += more.m_markup;
    return *this;
}

Html tag(const char *opening, const QMap<QString, QString> &attributes, const Html &content)
{
    const QStringList words = QString(opening).split('.');
    Html element;
    element.m_markup = '<' + words.first();
    if (words.size() > 1)
        element.m_markup += " class=\"" + words.sliced(1).join(' ') + '"';
    for (const auto &[name, value] : attributes.asKeyValueRange())
        element.m_markup += ' ' + name + "=\"" + Html(value).markup() + '"';
    element.m_markup += '>' + content.markup() + "</" + words.first() + '>';
    if (words.first() == "tr" || words.first() == "section")
        element.m_markup += '\n';
    return element;
}

Html tag(const char *opening, const Html &content)
{
    return tag(opening, {}, content);
}

Html badge(Mark mark, const QString &word)
{
    constexpr std::array openings = {"span.badge.good", "span.badge.open", "span.badge.warning",
                                     "span.badge.bad"};
    return tag(openings.at(size_t(mark)), word);
}

Html number(qint64 value)
{
    return QLocale().toString(value);
}

QString percentage(qint64 part, qint64 whole)
{
    if (whole == 0)
        return "–";
    constexpr double least = 0.1;
    const double exact = 100.0 * double(part) / double(whole);
    const bool isExtreme = part == 0 || part == whole;
    return QLocale().toString(isExtreme ? exact : qBound(least, exact, 100 - least), 'f',
                              isExtreme ? 0 : 1)
           + '%';
}

Html bar(double from, double to)
{
    const QString style = QString("margin-left:min(%1%,100% - 4px);width:%2%")
                              .arg(100 * from, 0, 'f', 2)
                              .arg(100 * (to - from), 0, 'f', 2);
    return tag("span.bar", tag("span", {{"style", style}}, {}));
}

Html moment(const Timestamp &time)
{
    if (time.isNull())
        return tag("span.dim", Tr::tr("not recorded"));
    return tag("time", time.toDateTime().toString("yyyy-MM-dd HH:mm"));
}

Html table(const char *opening, const Html &head, const Html &rows)
{
    if (rows.isEmpty())
        return {};
    return tag("div.scroll", tag(opening, {tag("thead", tag("tr", head)), tag("tbody", rows)}));
}

Html fold(const Html &summary, const Html &content)
{
    return tag("details", {tag("summary", summary), content});
}

Html diffFold(const Html &summary, const ShownDiff &diff)
{
    const Html heading{
        summary,
        tag("span.counts", {tag("span.plus", {QString("+"), number(diff.added)}), QString(" "),
                            tag("span.minus", {QString("−"), number(diff.removed)})})};
    if (diff.hunks.isEmpty())
        return tag("div.change", tag("p.heading", heading));
    Html hunks;
    for (const DiffHunk &hunk : diff.hunks) {
        Html rows;
        for (const DiffLine &line : hunk.lines)
            rows += diffRow(line);
        hunks += tag("tbody", rows);
    }
    Html content = tag("table.diff", hunks);
    if (diff.linesLeftOut > 0)
        content +=
            tag("p.dim.rest", Tr::tr("%n more line(s) are not shown.", nullptr, diff.linesLeftOut));
    return tag("div.change", fold(heading, content));
}

QString anchorOf(const ObjectId &pack)
{
    return "pack-" + pack.hex();
}

Html packLink(const Report &report, const ObjectId &pack)
{
    const Html hash = tag("code.hash", pack.shortHex());
    if (std::ranges::count(report.runs, pack, &ReportedRun::pack) == 0)
        return hash;
    return tag("a", {{"href", '#' + anchorOf(pack)}}, hash);
}

} // namespace cairn::html
