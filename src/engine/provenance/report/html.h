#pragma once

#include "report.h"

/// Markup that is safe by construction: a QString is always text, and only literals are tags.
namespace cairn::html {

class Html
{
public:
    Html() = default;
    Html(const QString &text);
    Html(std::initializer_list<Html> parts);

    Html &operator+=(const Html &more);
    bool isEmpty() const { return m_markup.isEmpty(); }
    const QString &markup() const { return m_markup; }

private:
    friend Html tag(const char *, const QMap<QString, QString> &, const Html &);
    QString m_markup;
};

/// `opening` is a name and maybe classes: "td.number.dim". The attributes' values are escaped.
Html tag(const char *opening, const QMap<QString, QString> &attributes, const Html &content);
Html tag(const char *opening, const Html &content = {});

// The parts that several sections use.

enum class Mark : quint8 { Good, Open, Warning, Bad };
/// A word with a shape and a colour.
Html badge(Mark mark, const QString &word);
Html number(qint64 value);
/// Never rounded to none or to all.
QString percentage(qint64 part, qint64 whole);
/// A bar from `from` to `to`, both parts of 1.
Html bar(double from, double to);
/// In UTC, to the minute.
Html moment(const Timestamp &time);
/// `head` holds th elements.
Html table(const char *opening, const Html &head, const Html &rows);
/// Closed on screen until it is asked for, and open in print.
Html fold(const Html &summary, const Html &content);
Html diffFold(const Html &summary, const ShownDiff &diff);
QString anchorOf(const ObjectId &pack);
/// Its short hash, which leads to its run if the report has that.
Html packLink(const Report &report, const ObjectId &pack);

// The sections. Each is empty if it has nothing to say.

Html gapsSection(const Report &report);
Html verdictsSection(const Report &report);
Html signersSection(const Report &report);
Html shareSection(const Report &report);
Html timelineSection(const Report &report);
Html promptsSection(const Report &report);
Html changesSection(const Report &report);

} // namespace cairn::html
