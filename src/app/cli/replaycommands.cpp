#include "replaycommands.h"

#include "packaccess.h"
#include "packjson.h"
#include "replayreport.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"
#include "engine/base/text.h"

#include <QDir>

namespace cairn::cli {
namespace {

/// The position that --step names, or else the last one.
Result<int> chosenStep(const Call &call, const Run &run)
{
    if (!call.has("step"))
        return int(run.steps.size()) - 1;
    CAIRN_ASSIGN(const int step, call.number("step"));
    if (!run.has({Place::Part::Step, step}))
        return Error{ErrorCode::NotFound, Tr::tr("the pack has no step %1").arg(step)};
    return step;
}

Result<QList<ShellCommand>> chosenCommands(const Call &call, const OpenRun &run)
{
    QList<ShellCommand> commands = shellCommandsOf(run);
    if (!call.has("only"))
        return commands;
    QSet<int> wanted;
    for (const QString &word : call.value("only").split(',')) {
        bool isNumber = false;
        const int step = word.trimmed().toInt(&isNumber);
        if (!isNumber || std::ranges::count(commands, step, &ShellCommand::step) == 0)
            return Error{ErrorCode::Invalid,
                         Tr::tr("step %1 is not a shell command that can be run").arg(word)};
        wanted += step;
    }
    commands.removeIf(
        [&wanted](const ShellCommand &command) { return !wanted.contains(command.step); });
    return commands;
}

/// Each further line is indented, so that none can pass for another command or for our own words.
QString commandListing(const QList<ShellCommand> &commands)
{
    QStringList lines;
    for (const ShellCommand &command : commands)
        lines += QString("  [%1] ").arg(command.step)
                 + visibleText(command.text).replace('\n', "\n      | ");
    return lines.join('\n');
}

void listShellCommands(const Call &call, const QList<ShellCommand> &commands)
{
    if (!call.has("json")) {
        call.console.line(commands.isEmpty() ? Tr::tr("The run has no shell commands.")
                                             : commandListing(commands));
        return;
    }
    JsonWriter json;
    json.beginObject().key("commands").beginArray();
    for (const ShellCommand &command : commands) {
        json.beginObject().member("step", command.step).member("command", command.text);
        writeOrNull(json, "cwd", command.cwd);
        json.endObject();
    }
    call.console.json(json.endArray().endObject().take());
}

Result<QSet<int>> askForCommands(const Call &call, const QList<ShellCommand> &commands)
{
    QSet<int> approved;
    if (commands.isEmpty())
        return approved;
    if (const Result<void> sandbox = checkSandbox(); !sandbox) {
        call.console.notice(Tr::tr("no command will run: %1").arg(sandbox.error().message));
    } else {
        call.console.notice(
            Tr::tr("%n command(s) to run in a sandbox with no network and no home folder:", nullptr,
                   int(commands.size()))
            + '\n' + commandListing(commands));
        if (!call.has("yes") && !platform::isTerminal(stdin))
            return Error{ErrorCode::Invalid,
                         Tr::tr("read the commands, then add --yes to run them")};
        if (!call.has("yes")
            && !call.console.ask(Tr::tr("Run them? [y/N]"))
                    .value_or(QString())
                    .trimmed()
                    .startsWith(Tr::tr("y", "yes"), Qt::CaseInsensitive))
            return approved;
    }
    for (const ShellCommand &command : commands)
        approved += command.step;
    return approved;
}

Result<ReplayOptions> replayOptionsOf(const Call &call, const OpenRun &run)
{
    ReplayOptions options{call.value("against")};
    if (call.has("against") && options.against.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("unknown revision: %1").arg("\"\"")};
    CAIRN_ASSIGN(const int seconds, call.number("timeout"));
    if (seconds < 1)
        return Error{ErrorCode::Invalid, Tr::tr("--timeout must be at least 1")};
    options.commandTimeLimit = std::chrono::seconds(seconds);
    if (call.has("run-commands")) {
        CAIRN_ASSIGN(const QList<ShellCommand> commands, chosenCommands(call, run));
        CAIRN_ASSIGN(options.approvedCommands, askForCommands(call, commands));
    } else if (call.has("only")) {
        return Error{ErrorCode::Invalid, Tr::tr("--only needs --run-commands or --list-commands")};
    }
    return options;
}

Result<int> runReplay(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const OpenRun run, openNamedPack(store, call.arguments[0]));
    CAIRN_ASSIGN(const int step, chosenStep(call, *run.run));
    if (call.has("list-commands")) {
        CAIRN_ASSIGN(const QList<ShellCommand> commands, chosenCommands(call, run));
        listShellCommands(call, commands);
        return 0;
    }
    CAIRN_ASSIGN(const ReplayOptions options, replayOptionsOf(call, run));

    // So that Ctrl+C still removes the scratch folder.
    platform::catchInterrupt();
    Progress progress = call.console.progress(Tr::tr("Replaying"));
    progress.isCancelled = platform::wasInterrupted;
    Reconstructor project(store);
    CAIRN_ASSIGN(const Replay replay, replayRun(project, run, options, progress));

    if (call.has("json")) {
        CAIRN_ASSIGN(const QByteArray json,
                     call.has("step") ? replayedStepJson(replay, step) : replayJson(replay));
        call.console.json(json);
    } else if (call.has("step")) {
        CAIRN_TRY(printReplayedStep(call.console, replay, step));
    } else {
        printReplay(call.console, replay, call.has("all"));
    }
    return int(replay.fidelity);
}

void listFilesAt(const Call &call, const FileStates &states, int step)
{
    constexpr std::array changeNames = {"untouched", "read", "created", "modified", "deleted"};
    JsonWriter json;
    json.beginObject().member("step", step).key("files").beginArray();
    for (const FileMoment &moment : states.filesAt(step)) {
        const RunFile &file = states.files()[moment.file];
        const char *change = changeNames.at(size_t(moment.change));
        json.beginObject()
            .member("path", file.name)
            .member("recorded_path", file.recordedPath)
            .member("in_project", !file.projectPath.isEmpty());
        json.member("change", change)
            .member("last_step", moment.lastStep)
            .member("has_text", moment.hasText())
            .endObject();
        if (!call.has("json")) {
            call.console.line(QString("%1 %2  %3")
                                  .arg(change, -8)
                                  .arg(moment.lastStep, 6)
                                  .arg(singleLine(file.name, 4096))
                              + (moment.text == FileTouch::unknown
                                     ? "  " + Tr::tr("(text not known)")
                                     : QString()));
        }
    }
    if (call.has("json"))
        call.console.json(json.endArray().endObject().take());
}

Result<void> giveFileAt(const Call &call, const Store &store, const FileStates &states, int step)
{
    const QString typed = call.arguments[1];
    int file = states.find(
        QDir(store.projectRoot()).relativeFilePath(QDir::current().absoluteFilePath(typed)));
    if (file < 0)
        file = states.find(typed);
    if (file < 0)
        return Error{ErrorCode::NotFound, Tr::tr("the run never touched %1").arg(typed)};
    CAIRN_ASSIGN(const QByteArray text, states.text(states.fileAt(file, step).text));

    if (const QString output = call.value("output"); call.has("output")) {
        if (!call.has("force") && platform::statusOf(output).kind != platform::FileKind::Missing)
            return Error{ErrorCode::AlreadyExists,
                         Tr::tr("%1 already exists; add --force to replace it").arg(output)};
        return writeFile(output, text);
    }
    if (call.has("json"))
        call.console.json(QJsonObject{{"path", states.files()[file].name},
                                      {"step", step},
                                      {"text", QString::fromUtf8(text)}});
    else
        call.console.bytes(text);
    return {};
}

Result<int> runState(const Call &call)
{
    if (call.has("output") && call.arguments.size() < 2)
        return Error{ErrorCode::Invalid, Tr::tr("name the file to save")};
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const OpenRun run, openNamedPack(store, call.arguments[0]));
    CAIRN_ASSIGN(const int step, chosenStep(call, *run.run));
    CAIRN_ASSIGN(const auto states,
                 Reconstructor(store).reconstruct(run, call.console.progress(Tr::tr("Replaying"))));
    if (call.arguments.size() > 1)
        CAIRN_TRY(giveFileAt(call, store, *states, step));
    else
        listFilesAt(call, *states, step);
    return 0;
}

} // namespace

Command replayCommand()
{
    return {
        .name = "replay",
        .usage = "<id>",
        .summary = Tr::tr("Execute a run again in a scratch workspace"),
        .description = Tr::tr(
            "Exits with 0 if the replay is exact, 1 if it is degraded, 2 if it failed, and 3 on an error."),
        .minArguments = 1,
        .maxArguments = 1,
        .completes = Command::Completes::Packs,
        .options =
            {{"against",
              Tr::tr("Ask whether the run still applies to a git revision, or to \"worktree\""),
              "revision"},
             {"step", Tr::tr("Show one step, recorded beside replayed"), "n"},
             {"all", Tr::tr("List the messages too")},
             {"list-commands", Tr::tr("Show the shell commands, and replay nothing")},
             {"run-commands", Tr::tr("Show the shell commands, ask, and run them in a sandbox")},
             {"only", Tr::tr("Only the commands of these steps, such as 4,9"), "steps"},
             {"yes", Tr::tr("Run the commands without asking")},
             {"timeout", Tr::tr("Stop a command after this many seconds"), "seconds",
              QString::number(ReplayOptions().commandTimeLimit.count())},
             jsonOption()},
        .run = runReplay,
        .errorExit = 3};
}

Command stateCommand()
{
    return {.name = "state",
            .usage = "<id> [file]",
            .summary = Tr::tr("List a run's files at a step, or print or save one"),
            .minArguments = 1,
            .maxArguments = 2,
            .completes = Command::Completes::Packs,
            .options = {{"step", Tr::tr("As they stood after this step, instead of the last"), "n"},
                        {{"o", "output"}, Tr::tr("Save the file here"), "file"},
                        {"force", Tr::tr("Replace the output file if it exists")},
                        jsonOption()},
            .run = runState};
}

} // namespace cairn::cli
