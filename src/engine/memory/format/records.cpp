#include "records.h"

#include "markdown.h"
#include "prose.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

namespace cairn::memory {
namespace {

QHash<QString, QString> statementsIn(const Document &document)
{
    static const QRegularExpression heading(R"(^#+\h+\[(REQ-\d+)\])",
                                            QRegularExpression::CaseInsensitiveOption);
    const std::vector<Line> lines = bodyLines(document);
    QHash<QString, QString> statements;
    size_t end = lines.size();
    for (size_t i = end; i-- > 0;) {
        const QString id =
            lines[i].headingLevel() > 0 ? heading.match(lines[i].text.toString()).captured(1) : "";
        if (id.isEmpty())
            continue;
        const QString text = textOf(Lines(lines).first(end).subspan(i + 1));
        statements.insert(id.toUpper(), text.endsWith("\n---") ? text.chopped(4).trimmed() : text);
        end = i;
    }
    return statements;
}

const std::vector<yaml::Node> &requirementEntries(const Document &document)
{
    static const std::vector<yaml::Node> none;
    const yaml::Node &list = document.fields()[u"requirements"];
    return list.isList() ? list.values : none;
}

QString lowerOr(const yaml::Node &value, const QString &fallback)
{
    const QString text = value.toText();
    return text.isEmpty() ? fallback : text.toLower();
}

std::optional<Term> termIn(const ListItem &item)
{
    static const QRegularExpression entry(R"(\A\*\*(.+?):?\*\*\h*+[:—–-]?[\s\h]*+)");
    const QRegularExpressionMatch match = entry.match(item.text);
    if (!match.hasMatch())
        return std::nullopt;
    return Term{match.captured(1), item.text.sliced(match.capturedEnd())};
}

} // namespace

QList<Requirement> readRequirements(const Document &document)
{
    const QHash<QString, QString> statements = statementsIn(document);
    QList<Requirement> requirements;
    for (const yaml::Node &entry : requirementEntries(document)) {
        const QString id = entry[u"id"].toText().toUpper();
        if (id.isEmpty())
            continue;
        requirements.append({.id = id,
                             .status = lowerOr(entry[u"status"], "active"),
                             .type = lowerOr(entry[u"type"], requirementTypes.first()),
                             .title = entry[u"title"].toText(),
                             .statement = statements.value(id),
                             .satisfiedBy = idsIn(entry[u"satisfied_by"])});
    }
    return requirements;
}

QStringList requirementHeadings(const Document &document)
{
    return statementsIn(document).keys();
}

void editRequirements(Document &document, const QList<Item> &added, const QList<LinkChange> &links)
{
    QHash<QString, LinkChange> linksOf;
    for (const LinkChange &link : links)
        linksOf.insert(link.requirement, link);
    for (const yaml::Node &entry : requirementEntries(document)) {
        const LinkChange link = linksOf.take(entry[u"id"].toText().toUpper());
        if (!link.requirement.isEmpty())
            document.editIds(entry, "satisfied_by", link.added, link.removed);
    }

    QList<QStringList> entries;
    for (const Item &item : added) {
        entries += QStringList{"id: " + yaml::quoted(item.id), "status: active",
                               "type: " + item.type, "title: " + yaml::quoted(item.title)};
        if (linksOf.contains(item.id))
            entries.last() += "satisfied_by: " + yaml::flowList(linksOf.value(item.id).added);
        document.appendLines("\n### [" + item.id + "] " + item.title
                             + (item.text.isEmpty() ? "" : '\n' + item.text));
    }
    if (!entries.isEmpty())
        document.appendEntries("requirements", entries);
}

QByteArray newRequirementsFile()
{
    return ("---\nspec_version: \"1.0\"\nrequirements: []\n---\n# "
            + Tr::tr("Requirements & Business Rules") + '\n')
        .toUtf8();
}

Decision readDecision(const QString &path, const Document &document)
{
    const yaml::Node &fields = document.fields();
    const QString id = fields[u"id"].toText();
    const QStringView body = QStringView(document.text()).sliced(document.bodyStart());
    // Frontmatter that cannot be read may well say "superseded".
    const bool isUnknown = document.error() && !fields.isMap();
    return {.path = path,
            .id = (id.isEmpty() ? path.section('/', -1).chopped(3) : id).toUpper(),
            .title = fields[u"title"].toText(),
            .status = lowerOr(fields[u"status"], isUnknown ? "unknown" : "active"),
            .date = fields[u"date"].toText(),
            .body = withLineFeeds(trim(body).toString()),
            .satisfies = idsIn(fields[u"satisfies"]),
            .supersededBy = fields[u"superseded_by"].toText().toUpper(),
            .supersededDate = fields[u"superseded_date"].toText(),
            .supersededReason = fields[u"superseded_reason"].toText()};
}

QString decisionPath(const QString &id)
{
    return decisionsFolder + '/' + id + ".md";
}

QByteArray newDecisionFile(const Item &decision, const QString &date)
{
    QStringList lines = {"---", "spec_version: \"1.0\"", "id: " + yaml::quoted(decision.id),
                         "title: " + yaml::quoted(decision.title), "status: \"active\""};
    if (!decision.satisfies.isEmpty())
        lines += "satisfies: " + yaml::flowList(decision.satisfies);
    lines += {"date: " + yaml::quoted(date), "---"};
    lines +=
        {"# " + Tr::tr("Decision"), decision.text, "", "# " + Tr::tr("Reason"), decision.reason};
    return toValidUtf8(lines.join('\n') + '\n');
}

void markSuperseded(Document &document, const Item &supersession, const QString &date)
{
    const yaml::Node &fields = document.fields();
    document.setText(fields, "status", "superseded");
    document.setText(fields, "superseded_by", supersession.by);
    document.setText(fields, "superseded_date", date);
    if (!supersession.reason.isEmpty())
        document.setText(fields, "superseded_reason", supersession.reason);
}

QList<Term> readGlossary(const Document &document)
{
    QList<Term> terms;
    for (const ListItem &item : listItems(bodyLines(document))) {
        if (const std::optional<Term> term = termIn(item))
            terms += *term;
    }
    return terms;
}

void addTerms(Document &document, const QList<Item> &terms)
{
    QStringList entries;
    for (const Item &term : terms)
        entries += listItemText("- **" + term.title + "**: ", term.text);
    QList<ListItem> present = listItems(bodyLines(document));
    present.removeIf([](const ListItem &item) { return !termIn(item); });
    if (present.isEmpty())
        document.appendLines(entries.join('\n'));
    else
        document.insertAfterLine(present.last().end, entries.join('\n'));
}

QByteArray newGlossaryFile()
{
    return ("# " + Tr::tr("Glossary & Contracts") + '\n').toUtf8();
}

QString today()
{
    return QDateTime::currentDateTimeUtc().date().toString(Qt::ISODate);
}

} // namespace cairn::memory
