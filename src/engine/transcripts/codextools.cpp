#include "codextools.h"

#include "messagetext.h"
#include "recordedpath.h"

#include "engine/base/json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace cairn {
namespace {

constexpr QStringView patchSuccess = u"Success. Updated the following files";

QJsonObject inputOfCodexCall(const QJsonObject &item)
{
    for (const QStringView key : {u"arguments", u"action", u"input"}) {
        const QJsonValue value = item[key];
        if (value.isObject())
            return value.toObject();
        if (!value.isString())
            continue;
        const QJsonDocument parsed =
            key == u"arguments" ? parseJson(value.toString().toUtf8()) : QJsonDocument();
        return parsed.isObject() ? parsed.object() : QJsonObject{{"input", value}};
    }
    return {};
}

bool isCodexShell(const QString &tool)
{
    static const QSet<QString> tools = {"shell", "shell_command", "exec_command", "local_shell",
                                        "container.exec"};
    return tools.contains(tool);
}

/// The step that a plan is at.
QString currentPlanStep(const QJsonArray &plan)
{
    for (const QJsonValue item : plan) {
        if (item[u"status"] != "completed")
            return item[u"step"].toString();
    }
    return plan.last()[u"step"].toString();
}

} // namespace

void CodexTools::readCall(const QJsonObject &item)
{
    const QString type = item[u"type"].toString();
    const QJsonObject input = inputOfCodexCall(item);
    const QString tool = item[u"name"].toString(type.chopped(QStringView(u"_call").size()));
    const std::optional<int> position = m_builder.addCall(item[u"call_id"].toString(), tool, input);
    if (!position)
        return;
    describe(*position, input);

    // The model's host runs these itself, and no output follows.
    if (type == u"web_search_call" || type == u"image_generation_call") {
        const QString status = item[u"status"].toString();
        m_builder.step(*position).outcome = status == u"completed" ? Outcome::Succeeded
                                            : status == u"failed"  ? Outcome::Failed
                                                                   : Outcome::NotRecorded;
    }
}

void CodexTools::describe(int position, const QJsonObject &input)
{
    Step &call = m_builder.step(position);
    if (isCodexShell(call.tool))
        return describeShell(position, input);
    if (call.tool == u"exec")
        return describeScript(position, input[u"input"].toString());
    if (call.tool == u"apply_patch") {
        call.action = Action::Write;
        const QString patch = input[u"input"].toString(input[u"patch"].toString());
        return addPatch(position, parseCodexPatch(patch), m_builder.context().cwd);
    }

    const auto command = m_commandOfProcess.constFind(input[u"session_id"].toInt(-1));
    if (call.tool == u"write_stdin" && command != m_commandOfProcess.cend()) {
        m_commandOfWait.insert(position, *command);
        call.subject = m_builder.step(*command).subject;
        return;
    }
    if (call.tool == u"web_search")
        call.action = Action::Web;
    else if (call.tool == u"spawn_agent")
        call.action = Action::Agent;
    const QJsonArray plan = input[u"plan"].toArray();
    m_builder.setSubject(position, plan.isEmpty() ? tellingValueOf(input) : currentPlanStep(plan));
}

void CodexTools::describeShell(int position, const QJsonObject &input)
{
    Step &call = m_builder.step(position);
    QString cwd = m_builder.context().cwd;
    const QString folder = input[u"workdir"].toString(input[u"working_directory"].toString());
    if (!folder.isEmpty()) {
        cwd = m_builder.shared(recordedPath(folder, cwd));
        call.cwd = cwd == m_builder.details().cwd ? QString() : cwd;
    }

    const QJsonValue given = input.contains(u"cmd") ? input[u"cmd"] : input[u"command"];
    if (given[0] == "apply_patch" || given[0] == "applypatch") {
        call.action = Action::Write;
        return addPatch(position, parseCodexPatch(given[1].toString()), cwd);
    }
    const QString command = shellCommandOf(given);
    m_builder.setCommand(position, command);
    if (const std::optional<QString> target = patchFolderOf(command)) {
        addPatch(position, parseCodexPatch(command),
                 target->isEmpty() ? cwd : recordedPath(*target, cwd));
    } else if (std::optional<ShellRead> read = ShellRead::of(command)) {
        read->path = recordedPath(read->path, cwd);
        m_openReads.insert(position, *read);
    }
}

/// A script is JavaScript that calls the other tools, so it is no command that a shell could run.
void CodexTools::describeScript(int position, const QString &script)
{
    static const QRegularExpression command(R"re(\bcmd"?:\s*("(?:[^"\\]++|\\.)*+"))re");
    m_lastScript = position;
    const QByteArray json = '[' + command.match(script).capturedView(1).toUtf8() + ']';
    m_builder.setSubject(position, parseJson(json)[0].toString(script));
    addPatch(position, patchesInScript(script), m_builder.context().cwd);
}

void CodexTools::addPatch(int position, const QList<PatchedFile> &files, const QString &cwd)
{
    if (files.isEmpty())
        return;
    for (const PatchedFile &file : files) {
        FileEffect &effect = m_builder.addEffect(position, file.kind, recordedPath(file.path, cwd));
        effect.movedTo = recordedPath(file.movedTo, cwd);
        if (file.wholeText) {
            (file.kind == FileEffect::Kind::Delete ? effect.before : effect.after) =
                m_builder.keep(*file.wholeText);
        }
        if (file.kind != FileEffect::Kind::Edit)
            continue;
        FileChange change;
        change.patch = file.hunks;
        if (!file.hunks.isEmpty() && file.hunks.first().oldStart + file.hunks.first().newStart > 0)
            change.landed = file.hunks;
        m_builder.setChange(position, int(m_builder.step(position).effects.size() - 1), change);
    }

    Step &step = m_builder.step(position);
    step.action = Action::Write;
    step.deterministic = true;
    QStringList names;
    for (const FileEffect &effect :
         step.effects.first(std::min<qsizetype>(step.effects.size(), 50)))
        names += m_builder.run().relativePath(effect.finalPath());
    names.removeDuplicates();
    m_builder.setSubject(position, names.join(", "));
}

/// Adds what the event knows to the effects that the call asked for. False if it names others.
bool CodexTools::addLanding(int position, const QList<PatchedFile> &files)
{
    QList<FileEffect> &effects = m_builder.step(position).effects;
    QMultiHash<QString, int> effectsOn;
    for (int i = 0; i < effects.size(); ++i)
        effectsOn.insert(effects[i].path, i);

    for (const PatchedFile &file : files) {
        const QList<int> found = effectsOn.values(recordedPath(file.path, m_builder.context().cwd));
        if (found.isEmpty())
            return false;
        // Of several sections on one file, the event describes only one.
        if (found.size() > 1)
            continue;
        if (file.kind == FileEffect::Kind::Delete && file.wholeText)
            effects[found.first()].before = m_builder.keep(*file.wholeText);
        if (std::optional<FileChange> change = m_builder.takeChange(position, found.first())) {
            change->landed = file.hunks;
            m_builder.setChange(position, found.first(), *std::move(change));
        }
    }
    return true;
}

void CodexTools::readAppliedPatch(const QString &callId, bool succeeded, const QJsonObject &changes)
{
    if (!succeeded || changes.isEmpty())
        return;
    const QList<PatchedFile> files = parsePatchChanges(changes);
    std::optional<int> position = m_builder.findCall(callId);
    if (!position)
        position = m_lastScript;
    if (!position)
        position = m_builder.addMessage(steptype::notice, "A patch was applied");

    // A script may apply any number of patches, and not the ones that its text suggests.
    const bool isFirst = !m_patched.contains(*position);
    const bool isScript = m_builder.step(*position).tool == u"exec";
    if (isScript || !addLanding(*position, files)) {
        if (isFirst)
            m_builder.clearEffects(*position);
        addPatch(*position, files, m_builder.context().cwd);
    }
    m_patched += *position;
    if (m_builder.step(*position).isToolCall())
        m_builder.step(*position).outcome = Outcome::Succeeded;
}

void CodexTools::readExit(const QString &callId, const QJsonValue &exitCode)
{
    const std::optional<int> position = m_builder.findCall(callId);
    if (position && exitCode.isDouble() && m_builder.step(*position).action == Action::Command)
        setExit(*position, exitCode.toInt());
}

void CodexTools::setExit(int position, int exitCode)
{
    m_builder.step(position).exitCode = exitCode;
    m_builder.step(position).outcome = exitCode == 0 ? Outcome::Succeeded : Outcome::Failed;
}

void CodexTools::readOutput(const QJsonObject &item)
{
    const std::optional<int> position = m_builder.findCall(item[u"call_id"].toString());
    if (!position)
        return m_builder.countUnknown(item[u"type"].toString() + " without a call");
    if (m_answered.contains(*position))
        return;
    m_answered += *position;

    const CodexOutput output = CodexOutput::of(item[u"output"]);
    m_builder.setOutput(*position, output.text);
    Step &call = m_builder.step(*position);
    call.outputCut = output.cut;
    if (call.action == Action::Write)
        answerPatch(*position, output);
    else if (call.action == Action::Command)
        answerCommand(*position, output);
    else
        answerOther(*position, output);
}

void CodexTools::answerPatch(int position, const CodexOutput &output)
{
    Step &call = m_builder.step(position);
    const bool applied = m_patched.contains(position) || output.text.contains(patchSuccess);
    call.exitCode = output.exitCode;
    call.outcome = applied ? Outcome::Succeeded : Outcome::Failed;
    if (!applied && call.tool == u"exec" && !output.failed) {
        // The script ran, and nothing says that it used the patch in its text.
        m_builder.clearEffects(position);
        call.action = Action::Other;
        call.deterministic = false;
        call.outcome = Outcome::Succeeded;
    }
}

void CodexTools::answerCommand(int position, const CodexOutput &output)
{
    if (output.exitCode)
        setExit(position, *output.exitCode);
    else if (Step &call = m_builder.step(position); !call.exitCode)
        call.outcome = output.failed ? Outcome::Failed : Outcome::Succeeded;
    if (output.runningAs)
        m_commandOfProcess.insert(*output.runningAs, position);
    m_builder.findCommit(position, output.text);
    if (const ShellRead read = m_openReads.take(position); !read.path.isEmpty())
        answerRead(position, read, output);
}

void CodexTools::answerRead(int position, const ShellRead &read, const CodexOutput &output)
{
    if (output.exitCode != 0 || output.cut)
        return;
    const std::optional<QString> text = read.textIn(output.text);
    if (!text)
        return;
    FileEffect &effect = m_builder.addEffect(position, FileEffect::Kind::Read, read.path);
    effect.after = m_builder.keep(*text);
    effect.firstLine = read.firstLine;
    effect.lineCount = int(text->count('\n')) + (text->endsWith('\n') ? 0 : 1);
    // Fewer lines than were asked for show where the file ends; nl hides how it does.
    const int lastShown = read.firstLine + effect.lineCount - 1;
    if (!read.numbered && (read.lastLine == 0 || lastShown < read.lastLine))
        effect.totalLines = lastShown;
    m_builder.step(position).action = Action::Read;
    m_builder.step(position).deterministic = true;
}

void CodexTools::answerOther(int position, const CodexOutput &output)
{
    Step &call = m_builder.step(position);
    const bool failed = output.failed || output.exitCode.value_or(0) != 0;
    call.exitCode = output.exitCode;
    call.outcome = failed ? Outcome::Failed : Outcome::Succeeded;

    if (const auto wait = m_commandOfWait.constFind(position); wait != m_commandOfWait.cend()) {
        if (output.exitCode)
            setExit(*wait, *output.exitCode);
        m_builder.findCommit(*wait, output.text);
        m_commandOfWait.erase(wait);
    }
    if (call.action == Action::Agent) {
        const QString agent = parseJson(output.text.toUtf8())[u"agent_id"].toString();
        if (!agent.isEmpty())
            call.childRun = RunDetails::idFor(m_builder.details().format, agent);
    }
}

} // namespace cairn
