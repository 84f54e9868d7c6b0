#include "commandreplay.h"

#include "fileaction.h"
#include "sandbox.h"
#include "workspace.h"

#include "engine/base/limits.h"

#include <QLocale>
#include <QRegularExpression>

namespace cairn {
namespace {

/// An output without what agents put around it, and without white space at the ends of lines.
QString bareOutput(const QByteArray &output)
{
    static const QRegularExpression wrapping(
        R"(\AExit code \d+\n?|\A\(\w+ completed with no output\)\z)");
    QStringList lines = QString::fromUtf8(output).remove(wrapping).trimmed().split('\n');
    for (QString &line : lines) {
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
    }
    return lines.join('\n');
}

/// Whether a command ends in a search or comparison that prints what it finds. Some agents count
/// its exit code 1 as a success, and the same output then means the same code.
bool outputTellsExit(QString command)
{
    static const QRegularExpression noise(R"('[^']*'|"(?:[^"\\]|\\.)*+"|\\.|2>&?\s*[\w/]+)");
    static const QRegularExpression separator(R"([|;&\n])");
    static const QRegularExpression search(R"(\A\s*(git\s+)?([ef]?grep|rg|diff)\s)");
    static const QRegularExpression silenced(R"(>|\s(-[a-zA-Z]*q|--quiet|--silent))");
    const QString last = command.replace(noise, "_").trimmed().section(separator, -1);
    return last.contains(search) && !last.contains(silenced);
}

/// Whether an output complains of a program, repository, installed package or network. A module
/// that is named by a relative path is the project's own, so its absence is a real difference.
bool missesWhatTheSandboxLacks(const QByteArray &output)
{
    static const QRegularExpression complaint(
        R"(: command not found|[Nn]ot a git repository|No module named )"
        R"(|Cannot find (module|package) '[^./]|cannot load such file -- [^./])"
        R"(|Could not resolve host|Temporary failure in name resolution|EAI_AGAIN)"
        R"(|[Nn]etwork is unreachable|dial (tcp|udp).*: lookup )");
    return QString::fromUtf8(output).contains(complaint);
}

Reason judgeCommand(const Step &step, const QString &command, const QByteArray &recorded,
                    const CommandResult &result)
{
    if (!result.exitCode)
        return result.output.size() >= limits::commandOutputBytes ? Reason::OutputTooLong
                                                                  : Reason::TimedOut;
    const bool succeeds =
        result.exitCode == 0 || (result.exitCode == 1 && outputTellsExit(command));
    const bool exitAgrees = step.exitCode ? step.exitCode == result.exitCode
                                          : step.outcome != Outcome::Succeeded || succeeds;
    if (exitAgrees && !step.outputCut && bareOutput(recorded) == bareOutput(result.output))
        return Reason::SameOutput;

    constexpr int commandNotFound = 127;
    if ((result.exitCode == commandNotFound && step.exitCode != commandNotFound)
        || (missesWhatTheSandboxLacks(result.output) && !missesWhatTheSandboxLacks(recorded)))
        return Reason::ToolMissing;
    return exitAgrees && step.outputCut ? Reason::OutputTooLong : Reason::OtherOutput;
}

/// Keeps a folder on disk in step with the reconstruction.
class CommandStage
{
public:
    CommandStage(const FileStates &states, const PathMap &paths, const CodeBase &code,
                 bool isOtherCode)
        : m_states(states), m_code(code), m_isOtherCode(isOtherCode)
    {
        const std::optional<RunDetails> &details = states.run().run->details;
        m_root = details ? details->cwd : QString();
        const QString probe = m_root + "/x";
        const QString inProject = paths.projectPath(probe);
        m_holdsProject =
            m_root.isEmpty() || (!inProject.isEmpty() && probe.endsWith('/' + inProject));
        if (m_holdsProject && !m_root.isEmpty())
            m_root = probe.chopped(inProject.size() + 1);
    }

    const QString &recordedRoot() const { return m_root; }

    /// A recorded path as one in the workspace, if it lies there.
    std::optional<QString> placeOf(const QString &recorded) const
    {
        if (recorded == m_root)
            return QString();
        const QString path = !m_root.isEmpty() && recorded.startsWith(m_root + '/')
                                 ? recorded.sliced(m_root.size() + 1)
                                 : recorded;
        return staysInside(path) ? std::optional(path) : std::nullopt;
    }

    /// The workspace as it should be just before `step`.
    Result<const ScratchWorkspace *> before(int step, const Progress &progress)
    {
        if (!m_isLaidOut)
            CAIRN_TRY(layOut(progress));
        QMap<int, int> texts;
        for (const QList<FileTouch> &touches = m_states.touches();
             m_nextTouch < touches.size() && touches[m_nextTouch].step < step; ++m_nextTouch) {
            if (const FileTouch &touch = touches[m_nextTouch]; touch.after != touch.previous)
                texts[touch.file] = touch.after;
        }
        for (const auto &[file, text] : texts.asKeyValueRange())
            put(file, text);
        return m_workspaces.back().get();
    }

    /// What a stopped command started may take a moment to die, so its folder is not used again.
    void abandon() { m_isLaidOut = false; }

private:
    Result<void> layOut(const Progress &progress)
    {
        const ScratchWorkspace &workspace =
            *m_workspaces.emplace_back(std::make_unique<ScratchWorkspace>());
        CAIRN_TRY(workspace.makeFolder({}));
        m_isLaidOut = true;
        m_nextTouch = 0;
        if (m_holdsProject)
            CAIRN_TRY(copyCode(workspace, progress));
        const OpenRun &run = m_states.run();
        for (const ManifestFile &input :
             run.run->details || m_isOtherCode ? QList<ManifestFile>() : run.run->inputs) {
            if (const Result<QByteArray> text = run.content->read(input.content))
                std::ignore = workspace.write(normalPath(*run.run, input.name), *text);
        }
        for (int file = 0; file < m_states.files().size(); ++file)
            put(file, m_states.fileAt(file, -1).text);
        return {};
    }

    Result<void> copyCode(const ScratchWorkspace &workspace, const Progress &progress) const
    {
        CAIRN_ASSIGN(const QList<CodeBase::File> files, m_code.list(progress));
        constexpr qint64 smallestFile = 4 * limits::KiB;
        qint64 bytes = 0;
        for (const CodeBase::File &file : files)
            bytes += qMax(file.bytes, smallestFile);
        if (bytes > limits::workspaceBytes) {
            return Error{
                ErrorCode::TooLarge,
                Tr::tr("the project is too large to copy for running commands: the limit is %1")
                    .arg(QLocale().formattedDataSize(limits::workspaceBytes, 0))};
        }
        for (const CodeBase::File &file : files) {
            CAIRN_TRY(progress.check());
            if (const std::optional<QByteArray> text =
                    staysInside(file.path) ? m_code.read(file.path) : std::nullopt)
                CAIRN_TRY(workspace.write(file.path, *text, file.isExecutable));
        }
        return {};
    }

    /// A recorded name may be one that this system refuses; the command then finds no such file.
    void put(int file, int text) const
    {
        const std::optional<QString> path = placeOf(m_states.files()[file].recordedPath);
        const ScratchWorkspace &workspace = *m_workspaces.back();
        if (!path)
            return;
        if (const Result<QByteArray> bytes = m_states.text(text))
            std::ignore = workspace.write(*path, *bytes);
        else if (text == FileTouch::absent && QFileInfo::exists(workspace.path() + '/' + *path))
            std::ignore = workspace.remove(*path);
    }

    const FileStates &m_states;
    const CodeBase &m_code;
    bool m_isOtherCode; ///< The code outranks the recorded inputs.
    QString m_root;
    bool m_holdsProject = false;
    std::vector<std::unique_ptr<ScratchWorkspace>> m_workspaces;
    bool m_isLaidOut = false;
    qsizetype m_nextTouch = 0;
};

} // namespace

Result<void> replayCommands(Replay &replay, const ReplayOptions &options, const PathMap &paths,
                            const CodeBase &code, const Progress &progress)
{
    const OpenRun &run = replay.states->run();
    QList<ShellCommand> commands = shellCommandsOf(run);
    commands.removeIf([&](const ShellCommand &command) {
        return !options.approvedCommands.contains(command.step)
               || replay.steps[command.step].reason != Reason::CommandNotRun;
    });
    const bool hasSandbox = !commands.isEmpty() && checkSandbox();
    CommandStage stage(*replay.states, paths, code, !options.against.isEmpty());
    for (qint64 done = 0; const ShellCommand &command : std::as_const(commands)) {
        progress.advance(done++, commands.size());
        Reason &reason = replay.steps[command.step].reason;
        const std::optional<QString> folder = stage.placeOf(command.cwd);
        if (!hasSandbox || !folder) {
            reason = hasSandbox ? Reason::OutsideProject : Reason::NoSandbox;
            continue;
        }
        CAIRN_ASSIGN(const ScratchWorkspace *workspace, stage.before(command.step, progress));
        CAIRN_TRY(workspace->makeFolder(*folder));
        CAIRN_ASSIGN(const CommandResult result,
                     runSandboxed({command.text, workspace->path(), stage.recordedRoot(), *folder,
                                   options.commandTimeLimit},
                                  progress));
        if (!result.exitCode)
            stage.abandon();
        const Step &step = run.run->steps[command.step];
        reason =
            judgeCommand(step, command.text, run.content->read(step.output).valueOr({}), result);
        replay.commands.insert(command.step, result);
    }
    return {};
}

} // namespace cairn
