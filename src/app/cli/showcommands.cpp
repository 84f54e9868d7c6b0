#include "packcommands.h"

#include "packaccess.h"
#include "packjson.h"

#include "engine/base/text.h"
#include "engine/runs/filechange.h"
#include "engine/runs/pack.h"
#include "engine/runs/redactedfrom.h"
#include "engine/runs/runtext.h"
#include "engine/store/holds.h"
#include "engine/transcripts/formats.h"

namespace cairn::cli {
namespace {

/// Scripts read what ctx prints here, so names are only kept on their line, never shortened.
QString onOneLine(const QString &text)
{
    return visibleText(text).replace('\n', u'␊');
}

void printRunDetails(Console &console, const OpenRun &open)
{
    const RunDetails &details = *open.run->details;
    const auto field = [&console](const QString &label, const QString &value) {
        if (!value.isEmpty())
            console.line(label.leftJustified(9) + onOneLine(value));
    };
    field("Title:", titleOf(*open.run, *open.content));
    field("Agent:", (details.agent + ' ' + details.agentVersion).trimmed());
    field("Run:", details.id() + (details.edited ? " (edited)" : ""));
    field("Sub-agent of: ", details.parentRun);
    field("Continues: ", details.forkedFrom);
    field("Redacted from: ", redactedFrom(*open.run).hex());
    field("Folder:", details.cwd);
    field("Branch:", details.branch);
    field("Commit:", details.commit);
    const std::optional<TokenUsage> usage = open.run->usage();
    field("Tokens:", !usage ? "not recorded"
                            : QString("%1 input, %2 cache read, %3 cache write, %4 output")
                                  .arg(usage->input)
                                  .arg(usage->cacheRead)
                                  .arg(usage->cacheWrite)
                                  .arg(usage->output));

    QStringList passedOver;
    for (const auto &[kind, count] : details.source.unknownRecords.asKeyValueRange())
        passedOver += QString::number(count) + " × " + kind;
    if (details.source.unreadableLines > 0)
        passedOver += QString::number(details.source.unreadableLines) + " × unreadable line";
    field("Unknown:", passedOver.join(", "));
    field("Note:", gapsOfFormat(details.format));
}

QString stepLine(const Run &run, const Step &step)
{
    QString line = QString("  [%1] %2 %3 (%4)")
                       .arg(QString::number(step.index), onOneLine(step.type), onOneLine(step.tool),
                            step.deterministic ? "deterministic" : "non-deterministic");
    if (!run.details)
        return line;
    if (step.outcome == Outcome::Failed || step.outcome == Outcome::Unanswered)
        line += QString(" [%1]").arg(nameOf(step.outcome));
    if (const QString subject = singleLine(run.relativePath(subjectOf(step)), 80);
        !subject.isEmpty())
        line += "  " + subject;
    return step.childRun.isEmpty() ? line : line + " → " + onOneLine(step.childRun);
}

template <typename Item, typename LineOf>
void printBlock(Console &console, const QString &heading, const QList<Item> &items,
                const LineOf &lineOf)
{
    if (items.isEmpty())
        return;
    console.line(QString("\n%1 (%2):").arg(heading).arg(items.size()));
    for (const Item &item : items)
        console.line(lineOf(item));
}

void printOverview(Console &console, const OpenRun &open)
{
    const Run &run = *open.run;
    const auto orNotRecorded = [&run](const QString &text) {
        return text.isEmpty() && run.details ? "not recorded" : onOneLine(text);
    };
    console.line("Pack:    " + open.pack.shortHex());
    console.line("Created: "
                 + (run.details && run.created.isNull() ? QString("not recorded")
                                                        : ctxTime(run.created) + " UTC"));
    console.line("Model:   " + orNotRecorded(run.model));
    if (!run.parent.isNull())
        console.line("Parent:  " + run.parent.shortHex());
    if (run.details)
        printRunDetails(console, open);
    console.line("\nSystem Prompt: " + orNotRecorded(run.systemPrompt.shortHex()));

    printBlock(console, "Inputs", run.inputs, [](const ManifestFile &input) {
        return "  " + onOneLine(input.name) + QString(" (%1 bytes)").arg(input.size);
    });
    printBlock(console, "Steps", run.steps,
               [&run](const Step &step) { return stepLine(run, step); });
    printBlock(console, "Outputs", run.outputs,
               [](const ManifestFile &output) { return "  " + onOneLine(output.name); });
    printBlock(console, "Files", run.touchedFiles(), [&run](const TouchedFile &file) {
        const QString state = file.deleted            ? "deleted"
                              : file.written          ? "changed"
                              : file.readAt.isEmpty() ? "failed"
                                                      : "read";
        return "  " + state.leftJustified(9) + onOneLine(run.relativePath(file.path));
    });

    console.line("\nEnvironment: " + orNotRecorded(run.environment.os) + " / "
                 + orNotRecorded(run.environment.runtime));
    const QMap<QString, QString> versions =
        run.environment.toolVersions.value_or(QMap<QString, QString>());
    if (!versions.isEmpty())
        console.line("Tool Versions:");
    for (const auto &[tool, version] : versions.asKeyValueRange())
        console.line("  " + onOneLine(tool) + ": " + onOneLine(version));
}

Result<QString> editsOf(const OpenRun &open, const Step &step)
{
    QString text;
    for (const FileEffect &effect : step.effects) {
        CAIRN_ASSIGN(const TextDiff diff, diffOf(effect, *open.content));
        if (!diff.isEmpty()) {
            text += "--- " + onOneLine(open.run->relativePath(effect.path)) + "\n+++ "
                    + onOneLine(open.run->relativePath(effect.finalPath())) + '\n'
                    + unifiedDiff(diff);
        }
    }
    return text;
}

/// Texts are set off by a bar, so that none can pass for a heading of ours.
Result<void> printConversation(Console &console, const OpenRun &open)
{
    const auto quote = [&console](QString text) {
        text.chop(text.endsWith('\n') ? 1 : 0);
        if (!text.isEmpty())
            console.line("  │ " + text.replace('\n', "\n  │ "));
    };
    for (const Place place : open.run->places()) {
        if (place.part == Place::Part::Step) {
            const Step &step = open.run->steps[place.position];
            console.line('\n' + stepLine(*open.run, step).trimmed());
            CAIRN_ASSIGN(const QString edits, editsOf(open, step));
            quote(!edits.isEmpty()             ? edits
                  : step.parameters.size() > 2 ? QString::fromUtf8(indentJson(step.parameters))
                                               : QString());
        } else {
            console.line("\n[" + placeLabel(*open.run, place) + ']');
        }
        CAIRN_ASSIGN(const QByteArray text, open.content->read(open.run->contentAt(place)));
        quote(QString::fromUtf8(text));
    }
    return {};
}

/// Such a pack's source usually stayed with whoever pushed it.
bool wasPulled(const Store &store, const ObjectId &pack)
{
    return readHolds(store).valueOr({}).value(pack).contains(Hold::Pulled);
}

Result<int> runShow(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const OpenRun open, openNamedPack(store, call.arguments.first()));
    if (call.has("json")) {
        CAIRN_ASSIGN(const QByteArray json, runJson(open, call.has("full")));
        call.console.json(json);
    } else {
        printOverview(call.console, open);
        if (call.has("full"))
            CAIRN_TRY(printConversation(call.console, open));
    }
    if (hasUnreadDetails(store, open))
        call.console.notice(Tr::tr("the pack holds details that this version cannot read"));
    Result<void> checked = checkObjects(store, *open.run);
    if (checked && !checkSource(store, *open.run) && !wasPulled(store, open.pack))
        checked = checkSource(store, *open.run);
    if (checked)
        return 0;
    return Error{checked.error().code,
                 Tr::tr("%1; 'import --force', or packing the log again, repairs it")
                     .arg(checked.error().message)};
}

Result<Place> numberedPlace(const Call &call, const Run &run, const QString &flag, Place::Part part)
{
    CAIRN_ASSIGN(const int position, call.number(flag));
    if (const Place place{part, position}; run.has(place))
        return place;
    return Error{
        ErrorCode::NotFound,
        Tr::tr("the pack has no %1; they count from 0").arg(placeLabel(run, {part, position}))};
}

Result<ObjectId> namedContent(const QList<ManifestFile> &files, const QString &name)
{
    const auto found =
        std::find_if(files.rbegin(), files.rend(),
                     [&name](const ManifestFile &file) { return file.name == name; });
    if (found == files.rend())
        return Error{ErrorCode::NotFound,
                     Tr::tr("the pack holds no file named \"%1\" there").arg(name)};
    return found->content;
}

/// The objects whose bytes, joined, are what `selector` asks for.
Result<QList<ObjectId>> selectedObjects(const Call &call, const Run &run, const QString &selector)
{
    if (selector == "step" || selector == "prompt") {
        CAIRN_ASSIGN(const Place place,
                     numberedPlace(call, run, selector,
                                   selector == "step" ? Place::Part::Step : Place::Part::Prompt));
        return QList{run.contentAt(place)};
    }
    if (selector == "input" || selector == "output") {
        CAIRN_ASSIGN(
            const ObjectId file,
            namedContent(selector == "input" ? run.inputs : run.outputs, call.value(selector)));
        return QList{file};
    }
    if (selector == "system" && !run.systemPrompt.isNull())
        return QList{run.systemPrompt};
    if (selector == "source" && run.details && !run.details->source.chunks.isEmpty())
        return run.details->source.chunks;
    return Error{ErrorCode::NotFound, Tr::tr("the pack does not record that")};
}

Result<int> runCat(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    QStringList selectors = {"step", "parameters", "prompt", "system", "input", "output", "source"};
    selectors.removeIf([&call](const QString &flag) { return !call.has(flag); });
    if (selectors.size() > 1)
        return Error{
            ErrorCode::Invalid,
            Tr::tr("--%1 and --%2 cannot be used together").arg(selectors[0], selectors[1])};
    if (selectors.isEmpty()) {
        const QString typed = call.arguments.first();
        CAIRN_ASSIGN(const ObjectId id,
                     namesRun(typed) ? resolvePack(store, typed) : store.resolveObject(typed));
        CAIRN_ASSIGN(const QByteArray bytes, store.read(id));
        call.console.bytes(bytes);
        return 0;
    }

    CAIRN_ASSIGN(const OpenRun open, openNamedPack(store, call.arguments.first()));
    if (call.has("parameters")) {
        CAIRN_ASSIGN(const Place place,
                     numberedPlace(call, *open.run, "parameters", Place::Part::Step));
        call.console.json(JsonWriter().raw(open.run->steps[place.position].parameters).take());
        return 0;
    }
    CAIRN_ASSIGN(const QList<ObjectId> objects,
                 selectedObjects(call, *open.run, selectors.first()));
    if (call.has("source") && wasPulled(store, open.pack) && !checkSource(store, *open.run))
        return Error{ErrorCode::NotFound, Tr::tr("the pack was sent without its kept transcript")};
    for (const ObjectId &id : objects) {
        CAIRN_ASSIGN(const QByteArray bytes, open.content->read(id));
        call.console.bytes(bytes);
    }
    return 0;
}

} // namespace

Command showCommand()
{
    return {.name = "show",
            .usage = "<id>",
            .summary = Tr::tr("Describe a pack, and check that its objects are intact"),
            .minArguments = 1,
            .maxArguments = 1,
            .completes = Command::Completes::Packs,
            .options = {{"full", Tr::tr("Also print every prompt, parameter, edit and output")},
                        jsonOption()},
            .run = runShow};
}

Command catCommand()
{
    return {
        .name = "cat",
        .usage = "<id>",
        .summary = Tr::tr("Print an object, or one text of a pack"),
        .description = Tr::tr(
            "With no flag, prints the object with that hash; for a pack, that is its manifest."),
        .minArguments = 1,
        .maxArguments = 1,
        .completes = Command::Completes::Packs,
        .options = {{"step", Tr::tr("The output of step N, counted from 0"), "N"},
                    {"parameters", Tr::tr("The parameters of step N"), "N"},
                    {"prompt", Tr::tr("Prompt N, counted from 0"), "N"},
                    {"system", Tr::tr("The system prompt")},
                    {"input", Tr::tr("The input of this name"), "NAME"},
                    {"output", Tr::tr("The output of this name"), "NAME"},
                    {"source", Tr::tr("The transcript that the run was imported from")}},
        .run = runCat};
}

} // namespace cairn::cli
