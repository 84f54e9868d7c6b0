#include "turnbody.h"

#include "engine/base/jsonreader.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"
#include "engine/runs/filechange.h"

namespace cairn {
namespace {

using SectionKind = BodySection::Kind;

/// A parameter that is longer than this, or has several lines, gets a section of its own.
constexpr qsizetype longestField = 200;
constexpr qsizetype shownCharacters = 14'000;
constexpr qsizetype shownLines = 300;
constexpr qsizetype shownSections = 24;

BodySection damageSection(const Error &error)
{
    return {.kind = SectionKind::Damage, .text = error.message};
}

/// `blank` with the text of an object, or the damage that keeps it from being read.
BodySection readInto(BodySection blank, const ContentSource &content, const ObjectId &id)
{
    const Result<QByteArray> bytes = content.read(id);
    if (!bytes)
        return damageSection(bytes.error());
    blank.text = QString::fromUtf8(*bytes);
    return blank;
}

QString headingOf(const FileEffect &effect, const Run &run)
{
    const QString path = singleLine(run.relativePath(effect.path));
    if (!effect.movedTo.isEmpty())
        return path + " → " + singleLine(run.relativePath(effect.movedTo));
    switch (effect.kind) {
    case FileEffect::Kind::Create:
        return Tr::tr("%1 (new)").arg(path);
    case FileEffect::Kind::Delete:
        return Tr::tr("%1 (deleted)").arg(path);
    case FileEffect::Kind::Outside:
        return Tr::tr("%1 (changed outside the agent's edits)").arg(path);
    default:
        return path;
    }
}

/// True if any of the effects has lines to show.
bool addChanges(TurnBody &body, const Step &step, const Conversation &conversation)
{
    const OpenRun &open = conversation.open();
    const QString &only = conversation.onlyFile();
    bool hasLines = false;
    for (const FileEffect &effect : step.effects) {
        if (effect.kind == FileEffect::Kind::Read)
            continue;
        if (!only.isEmpty() && effect.path != only && effect.movedTo != only)
            continue;
        const Result<TextDiff> diff = diffOf(effect, *open.content);
        if (!diff) {
            body.sections << damageSection(diff.error());
            continue;
        }
        for (const DiffHunk &hunk : *diff) {
            using std::ranges::count;
            body.addedLines += int(count(hunk.lines, DiffLine::Kind::Added, &DiffLine::kind));
            body.removedLines += int(count(hunk.lines, DiffLine::Kind::Removed, &DiffLine::kind));
        }
        hasLines |= !diff->isEmpty();
        if (diff->isEmpty() && effect.kind == FileEffect::Kind::Outside)
            continue;
        body.sections << BodySection{.kind = SectionKind::Diff,
                                     .heading = headingOf(effect, *open.run),
                                     .fileName = effect.finalPath(),
                                     .diff = *diff};
    }
    return hasLines;
}

/// Short parameters share one section, a line each. `shown` is a text that need not be repeated.
void addParameters(TurnBody &body, const QByteArray &parameters, Action action,
                   const QString &shown)
{
    if (parameters.isEmpty())
        return;
    QStringList fields;
    QList<BodySection> longValues;
    JsonReader json(parameters);
    json.enterObject();
    for (QByteArray key; json.nextMember(key);) {
        const bool isText = json.peek() == '"';
        const QString value = isText ? json.readString() : QString::fromUtf8(json.readRaw());
        const QString name = singleLine(QString::fromUtf8(key), 80);
        if (!shown.isEmpty() && value.trimmed() == shown.trimmed())
            continue;
        if (value.size() <= longestField && !value.contains('\n'))
            fields << name + ": " + value;
        else if (isText && action == Action::Agent)
            longValues << BodySection{SectionKind::Markdown, name, value};
        else if (isText)
            longValues << BodySection{SectionKind::Code, name, value};
        else
            longValues << BodySection{SectionKind::Code, name,
                                      QString::fromUtf8(indentJson(value.toUtf8())), "value.json"};
    }
    if (!fields.isEmpty())
        body.sections << BodySection{SectionKind::Code, Tr::tr("Parameters"), fields.join('\n')};
    body.sections << longValues;
}

void addAnswer(TurnBody &body, const Step &step, const ContentSource &content)
{
    BodySection answer{.heading =
                           step.outcome == Outcome::Failed ? Tr::tr("Error") : Tr::tr("Output")};
    if (step.action == Action::Agent)
        answer.kind = SectionKind::Markdown;
    if (step.action == Action::Read && step.outcome != Outcome::Failed && step.effects.size() == 1)
        answer.fileName = step.effects.first().path;
    if (!step.output.isNull())
        body.sections << readInto(answer, content, step.output);

    QString note;
    if (step.outcome == Outcome::Unanswered)
        note = Tr::tr("The transcript holds no answer to this call.");
    else if (step.outputCut)
        note = Tr::tr("The agent kept only part of this output.");
    else if (step.output.isNull())
        note = step.outcome == Outcome::NotRecorded ? Tr::tr("No output was recorded.")
                                                    : Tr::tr("The output is empty.");
    if (!note.isEmpty())
        body.sections << BodySection{.kind = SectionKind::Note, .text = note};
}

TurnBody readToolCall(const Step &step, const Conversation &conversation)
{
    const OpenRun &open = conversation.open();
    TurnBody body;
    QString command;
    if (step.action == Action::Command) {
        BodySection section{SectionKind::Code, Tr::tr("Command"), step.subject, "command.sh"};
        if (!step.command.isNull())
            section = readInto(section, *open.content, step.command);
        command = section.text;
        body.sections << section;
    }
    // The parameters of an edit say again what its diff shows.
    if (!addChanges(body, step, conversation) || step.action != Action::Write) {
        if (const Result<QByteArray> parameters = open.content->parameters(step))
            addParameters(body, *parameters, step.action, command);
        else
            body.sections << damageSection(parameters.error());
    }
    addAnswer(body, step, *open.content);
    // The line above names the file already.
    if (body.sections.first().heading == open.run->relativePath(step.subject))
        body.sections.first().heading.clear();
    return body;
}

/// These return whether they cut anything off.
bool cutText(QString &text, qsizetype characters, qsizetype lines)
{
    qsizetype end = 0;
    for (; end < text.size() && end < characters && lines > 0; ++end)
        lines -= text.at(end) == '\n' ? 1 : 0;
    if (end == text.size())
        return false;
    text = text.left(text.at(end).isLowSurrogate() ? end - 1 : end);
    return true;
}

bool cutDiff(TextDiff &diff, qsizetype characters, qsizetype lines)
{
    for (qsizetype hunk = 0; hunk < diff.size(); ++hunk) {
        QList<DiffLine> &kept = diff[hunk].lines;
        for (qsizetype line = 0; line < kept.size(); ++line) {
            if (lines-- == 0 || cutText(kept[line].text, characters, 1)) {
                kept.resize(line + 1);
                diff.resize(hunk + 1);
                return true;
            }
            characters -= kept.at(line).text.size();
        }
    }
    return false;
}

} // namespace

void TurnBody::shorten(const SearchQuery &query)
{
    const bool tooMany = sections.size() > shownSections;
    if (tooMany)
        sections.resize(shownSections);
    qsizetype characters = shownCharacters;
    qsizetype lines = shownLines;
    for (qsizetype left = sections.size(); BodySection & section : sections) {
        // Each takes at most an equal share of what those before it have left.
        const BodySection whole = section;
        section.shortened = cutText(section.text, characters / left, lines / left)
                            || cutDiff(section.diff, characters / left, lines / left);
        const QString shown = section.plainText();
        characters -= std::min(shown.size(), characters / left);
        lines -= std::min(shown.count('\n'), lines / left);
        --left;
        if (!section.shortened || query.isEmpty())
            continue;
        const QString rest = whole.plainText().mid(shown.size());
        if (!query.spansIn(rest).isEmpty())
            section.laterMatch = query.snippetOf(rest);
    }
    if (tooMany)
        sections.last().shortened = true;
}

QString TurnBody::toPlainText() const
{
    QStringList parts;
    for (const BodySection &section : sections)
        parts << section.heading + (section.heading.isEmpty() ? "" : "\n") + section.plainText();
    return parts.join("\n\n");
}

TurnBody readTurnBody(const Conversation &conversation, int row)
{
    const Turn turn = conversation.turnAt(row);
    const OpenRun &open = conversation.open();
    const Step *step =
        turn.place.part == Place::Part::Step ? &open.run->steps.at(turn.place.position) : nullptr;
    if (turn.kind == Turn::Kind::ToolCall)
        return readToolCall(*step, conversation);

    // People paste logs and code into prompts, which Markdown would reflow.
    BodySection section{.kind = SectionKind::Markdown};
    if (turn.place.part == Place::Part::Input || turn.place.part == Place::Part::Output)
        section = {.kind = SectionKind::Code, .fileName = turn.subject};
    else if (turn.kind == Turn::Kind::Prompt || turn.kind == Turn::Kind::Notice)
        section.kind = SectionKind::Prose;
    if (step && step->effects.size() == 1)
        section = {.kind = SectionKind::Code, .fileName = step->effects.first().path};
    section = readInto(section, *open.content, open.run->contentAt(turn.place));
    if (section.text.isEmpty())
        section = {.kind = SectionKind::Note, .text = Tr::tr("No text was recorded.")};

    TurnBody body{.sections = {section}};
    if (step)
        addChanges(body, *step, conversation);
    return body;
}

} // namespace cairn
