#include "statefile.h"

#include "markdown.h"
#include "prose.h"

#include "engine/base/language.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <array>

namespace cairn::memory {
namespace {

enum Part { GoalPart, CompletedPart, FactsPart, RejectedPart, NextActionPart, PartCount };

/// These words belong to the format, and the file decides their language, so they bypass tr().
struct Wording
{
    QString heading;
    QStringList prefixes;
    QString placeholder;
};

const Wording &wordingOf(int part, bool isPortuguese)
{
    static const std::array<Wording, PartCount> english = {{
        {"Current Goal", {"current goal", "goal"}, "(Define goal)"},
        {"Recently Completed", {"recently completed", "completed"}, "(No items)"},
        {"Facts & Discoveries", {"facts"}, "(None)"},
        {"Rejected Hypotheses / Known Errors (DO NOT RETRY)",
         {"rejected hypotheses", "hypotheses"},
         "(None)"},
        {"Immediate Next Action", {"immediate next action", "next action"}, "(Define next action)"},
    }};
    static const std::array<Wording, PartCount> portuguese = {{
        {"Objetivo Atual", {"objetivo"}, "(Definir objetivo)"},
        {"O que foi feito recentemente", {"o que foi feito"}, "(Nenhum item)"},
        {"Fatos & Descobertas", {"fatos"}, "(Nenhum)"},
        {"Hipóteses Descartadas / Erros Conhecidos (NÃO REPETIR)",
         {"hipoteses descartadas"},
         "(Nenhuma)"},
        {"Próxima Ação Imediata", {"proxima acao"}, "(Definir próxima ação)"},
    }};
    return (isPortuguese ? portuguese : english).at(size_t(part));
}

/// Other text in parentheses may be a person's own, and is never replaced.
bool isStockPlaceholder(const QString &text)
{
    for (int part = 0; part < PartCount; ++part) {
        for (const bool isPortuguese : {false, true}) {
            if (text.compare(wordingOf(part, isPortuguese).placeholder, Qt::CaseInsensitive) == 0)
                return true;
        }
    }
    return false;
}

Part partFor(Item::Kind kind)
{
    return kind == Item::Kind::Completed  ? CompletedPart
           : kind == Item::Kind::Fact     ? FactsPart
           : kind == Item::Kind::Rejected ? RejectedPart
                                          : NextActionPart;
}

struct Section
{
    int part = PartCount; ///< PartCount for a section of the person's own.
    bool isPortuguese = false;
    const Line *heading = nullptr;
    Lines lines;
};

Section sectionStartingAt(const Line &heading)
{
    const auto start =
        std::ranges::find_if(heading.text, [](QChar at) { return at.isLetterOrNumber(); });
    const QString title = folded(QStringView(start, heading.text.end()).toString()).simplified();
    const auto startsTitle = [&title](const QString &prefix) { return title.startsWith(prefix); };
    for (int part = 0; part < PartCount; ++part) {
        for (const bool isPortuguese : {false, true}) {
            if (std::ranges::any_of(wordingOf(part, isPortuguese).prefixes, startsTitle))
                return {part, isPortuguese, &heading, {}};
        }
    }
    return {.heading = &heading};
}

/// Whether `line`, after a blank one, still belongs to the text that `previous` is part of.
bool carriesOn(const Line &previous, const Line &line)
{
    const auto isItem = [](const Line &at) { return !listItems({&at, 1}).isEmpty(); };
    return isBlank(line.text.front()) || trim(previous.text).endsWith(':')
           || (isItem(previous) && isItem(line));
}

/// The next action ends the file, where people add notes. So it is only the first paragraph of its
/// section, with what plainly continues that.
Lines nextActionIn(Lines lines)
{
    static const QRegularExpression rule(R"(^[-*_]{3,}\h*$)");
    const Line *previous = nullptr;
    bool followsBlank = false;
    for (const Line &line : lines) {
        if (line.kind == Line::Kind::Comment)
            continue;
        if (trim(line.text).isEmpty()) {
            followsBlank = true;
            continue;
        }
        const bool isApart = previous && followsBlank && !carriesOn(*previous, line);
        if (line.kind == Line::Kind::Text && (isApart || line.text.contains(rule)))
            return {lines.data(), &line};
        previous = &line;
        followsBlank = false;
    }
    return lines;
}

/// Further paragraphs of a next action are indented, which tells them from notes below it.
QString withParagraphIndents(QString text, const QString &from, const QString &to)
{
    return text.replace(QRegularExpression(R"((\n\h*+\n))" + from + R"((?=\h*+\S))"), "\\1" + to);
}

class Outline
{
public:
    explicit Outline(const Document &document) : m_lines(bodyLines(document))
    {
        for (const Line &line : m_lines) {
            if (line.headingLevel() > 0)
                m_sections += sectionStartingAt(line);
            else if (!m_sections.isEmpty())
                m_sections.last().lines = Lines(m_sections.last().heading + 1, &line + 1);
        }
        for (Section &found : m_sections) {
            if (found.part == NextActionPart)
                found.lines = nextActionIn(found.lines);
        }
    }

    Q_DISABLE_COPY_MOVE(Outline)

    /// Of several for one part, the first with the most important heading.
    const Section *section(int part) const
    {
        const Section *best = nullptr;
        for (const Section &candidate : m_sections) {
            if (candidate.part == part
                && (!best || candidate.heading->headingLevel() < best->heading->headingLevel()))
                best = &candidate;
        }
        return best;
    }

    /// The first section among the parts from `part` on.
    const Section *firstFrom(int part) const
    {
        const Section *found = nullptr;
        while (!found && part < PartCount)
            found = section(part++);
        return found;
    }

    QString text(Part part) const
    {
        const Section *found = section(part);
        return found ? textOf(found->lines) : QString();
    }

    QList<ListItem> items(Part part) const
    {
        QList<ListItem> all;
        for (const Section &candidate : m_sections) {
            if (candidate.part == part)
                all += listItems(candidate.lines);
        }
        return all;
    }

private:
    std::vector<Line> m_lines;
    QList<Section> m_sections;
};

QString unlessPlaceholder(const QString &text)
{
    return isPlaceholder(text) ? QString() : text;
}

QStringList contentOf(const Outline &outline, Part part)
{
    QStringList texts;
    for (const ListItem &item : outline.items(part)) {
        if (!isPlaceholder(item.text))
            texts += item.text;
    }
    return texts;
}

void addSection(Document &document, const Outline &outline, Part part, const QString &content)
{
    const Section *model = outline.firstFrom(GoalPart);
    const bool isPortuguese =
        model ? model->isPortuguese : currentLanguage() == Language::BrazilianPortuguese;
    const QString section = QString(model ? model->heading->headingLevel() : 1, '#') + ' '
                            + wordingOf(part, isPortuguese).heading + '\n' + content;
    const Section *next = outline.firstFrom(part + 1);
    if (!next) {
        document.appendLines('\n' + section);
        return;
    }
    const qsizetype at = next->heading->start;
    const QStringView above = QStringView(document.text()).first(at);
    const bool isSpaced = above.endsWith(u"\n\n") || above.endsWith(u"\n\r\n");
    document.replace(at, at, section + (isSpaced ? "\n\n" : "\n"));
}

const Line &lastFilledLine(const Section &section)
{
    const auto last = std::find_if(section.lines.rbegin(), section.lines.rend(),
                                   [](const Line &line) { return !trim(line.text).isEmpty(); });
    return last == section.lines.rend() ? *section.heading : *last;
}

void addToList(Document &document, const Outline &outline, Part part, const QStringList &texts)
{
    QHash<QString, qsizetype> openBoxes;
    for (const ListItem &item : outline.items(part)) {
        if (part == CompletedPart && item.openBox >= 0)
            openBoxes.insert(comparableText(item.text), item.openBox);
    }
    QStringList added;
    for (const QString &text : texts) {
        if (const qsizetype box = openBoxes.value(comparableText(text), -1); box >= 0)
            document.replace(box, box + 1, "x");
        else
            added += listItemText(part == CompletedPart ? "- [x] " : "- ", text);
    }
    if (added.isEmpty())
        return;

    const Section *section = outline.section(part);
    const QList<ListItem> items = section ? listItems(section->lines) : QList<ListItem>();
    if (!section)
        addSection(document, outline, part, added.join('\n'));
    else if (items.isEmpty())
        document.insertAfterLine(lastFilledLine(*section).start, added.join('\n'));
    else if (isStockPlaceholder(items.last().text))
        document.replace(items.last().start, items.last().end, added.join('\n'));
    else
        document.insertAfterLine(items.last().end, added.join('\n'));
}

/// Comments stay, and so does a note in parentheses, which the review does not show as replaced.
void replaceNextAction(Document &document, const Outline &outline, const QString &text)
{
    const Section *section = outline.section(NextActionPart);
    if (!section)
        return addSection(document, outline, NextActionPart, text);
    const QString present = textOf(section->lines);
    if (present.isEmpty() || (isPlaceholder(present) && !isStockPlaceholder(present)))
        return document.insertAfterLine(lastFilledLine(*section).start, text);

    QList<std::pair<qsizetype, qsizetype>> runs;
    bool isInRun = false;
    for (const Line &line : section->lines) {
        if (line.kind == Line::Kind::Comment)
            isInRun = false;
        else if (trim(line.text).isEmpty())
            continue;
        else if (std::exchange(isInRun, true))
            runs.last().second = line.end();
        else
            runs.append({line.start, line.end()});
    }
    for (const auto &[start, end] : std::as_const(runs))
        document.replace(start, end, start == runs.first().first ? text : QString());
}

} // namespace

State readState(const Document &document)
{
    const Outline outline(document);
    const yaml::Node &fields = document.fields();
    const QString goal = unlessPlaceholder(outline.text(GoalPart));
    const QString task = fields[u"active_task"].toText();
    return {.sprint = fields[u"sprint"].toText(),
            .activeTask = task.isEmpty() ? goal : task,
            .status = fields[u"status"].toText(),
            .recommendedModel = fields[u"recommended_model"].toText(),
            .goal = goal,
            .completed = contentOf(outline, CompletedPart),
            .facts = contentOf(outline, FactsPart),
            .rejected = contentOf(outline, RejectedPart),
            .nextAction =
                withParagraphIndents(unlessPlaceholder(outline.text(NextActionPart)), "  ", "")};
}

QSet<QString> listedInState(const Document &document, Item::Kind kind)
{
    QSet<QString> texts;
    for (const ListItem &item : Outline(document).items(partFor(kind))) {
        if (kind != Item::Kind::Completed || item.openBox < 0)
            texts += comparableText(item.text);
    }
    return texts;
}

QList<ListItem> stateItemsByWorth(const Document &document)
{
    const Outline outline(document);
    return outline.items(CompletedPart) + outline.items(FactsPart) + outline.items(RejectedPart);
}

void editState(Document &document, const QList<Item> &items)
{
    using enum Item::Kind;
    const auto textsOf = [&items](Item::Kind kind) {
        QStringList texts;
        for (const Item &item : items) {
            if (item.kind == kind)
                texts += item.text;
        }
        return texts;
    };
    for (const auto &[kind, key] :
         {std::pair(Task, "active_task"), std::pair(Model, "recommended_model"),
          std::pair(Status, "status")}) {
        if (const QStringList texts = textsOf(kind); !texts.isEmpty())
            document.setText(document.fields(), key, texts.last());
    }

    // New sections go last, since one may start where another section's new items end.
    const Outline outline(document);
    for (const bool isNew : {false, true}) {
        for (const Item::Kind kind : {Completed, Fact, Rejected, NextAction}) {
            const QStringList texts = textsOf(kind);
            if (texts.isEmpty() || isNew != !outline.section(partFor(kind)))
                continue;
            if (kind == NextAction)
                replaceNextAction(document, outline, withParagraphIndents(texts.last(), "", "  "));
            else
                addToList(document, outline, partFor(kind), texts);
        }
    }
}

QByteArray newStateFile(const State &state)
{
    const bool isPortuguese = currentLanguage() == Language::BrazilianPortuguese;
    const auto section = [isPortuguese](Part part, const QString &marker, const QString &content) {
        const Wording &wording = wordingOf(part, isPortuguese);
        return "# " + wording.heading + '\n'
               + (content.isEmpty() ? marker + wording.placeholder : content) + '\n';
    };
    const QString completed =
        state.completed.isEmpty() ? "" : "- [x] " + state.completed.join("\n- [x] ");
    const QStringList sections = {
        section(GoalPart, {}, state.goal), section(CompletedPart, "- ", completed),
        section(RejectedPart, "- ", {}), section(NextActionPart, {}, state.nextAction)};
    return QString("---\nspec_version: \"1.0\"\nsprint: %1\nactive_task: %2\n"
                   "recommended_model: \"Medium\"\nstatus: \"IN_PROGRESS\"\n---\n%3")
        .arg(yaml::quoted(state.sprint), yaml::quoted(state.activeTask), sections.join('\n'))
        .toUtf8();
}

} // namespace cairn::memory
