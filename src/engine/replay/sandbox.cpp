#include "sandbox.h"

#include "projectfiles.h"
#include "sandboxlimits.h"
#include "workspace.h"

#include "engine/base/text.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace cairn {
namespace {

const QStringList systemFolders = {"usr", "bin", "sbin", "lib", "lib32", "lib64"};

/// A relative entry of PATH would let the project supply the sandbox itself.
QString findBubblewrap()
{
    QStringList folders = qEnvironmentVariable("PATH").split(QDir::listSeparator());
    folders.removeIf([](const QString &folder) { return !QDir::isAbsolutePath(folder); });
    return folders.isEmpty() ? QString() : QStandardPaths::findExecutable("bwrap", folders);
}

QString mountPointFor(const QString &recordedRoot)
{
    const QString top = recordedRoot.section('/', 1, 1);
    const bool isFree = recordedRoot.startsWith('/') && staysInside(recordedRoot.sliced(1))
                        && !systemFolders.contains(top) && top != u"etc" && top != u"proc"
                        && top != u"dev";
    return isFree ? recordedRoot : "/workspace";
}

QStringList bubblewrapArguments(const SandboxedCommand &command)
{
    // As process 1, the shell takes whatever it started with it when it ends.
    QStringList arguments = {"--unshare-all",
                             "--as-pid-1",
                             "--die-with-parent",
                             "--new-session",
                             "--cap-drop",
                             "ALL",
                             "--hostname",
                             "replay",
                             "--proc",
                             "/proc",
                             "--dev",
                             "/dev",
                             "--size",
                             QString::number(limits::sandboxTemporaryBytes),
                             "--tmpfs",
                             "/tmp"};
    for (const QString &folder : systemFolders + QStringList{"etc/alternatives", "etc/ld.so.cache"})
        arguments << "--ro-bind-try" << '/' + folder << '/' + folder;
    const QString mountPoint = mountPointFor(command.recordedRoot);
    arguments << "--bind" << command.workspace << mountPoint << "--remount-ro" << "/" << "--chdir"
              << mountPoint + '/' + command.folder;

    // The command arrives on standard input, since an argument's length is limited.
    constexpr qint64 ulimitBlock = 512;
    const QString launcher =
        QString("ulimit -f %1; ulimit -d %2; { ulimit -u %3 || ulimit -p %3; } 2>/dev/null; "
                R"sh("$(command -v bash || echo sh)" -c 'eval "$(cat)"'; exit $?)sh")
            .arg(limits::workspaceBytes / ulimitBlock)
            .arg(limits::sandboxProcessBytes / limits::KiB)
            .arg(limits::sandboxProcesses);
    return arguments << "/bin/sh" << "-c" << launcher;
}

} // namespace

Result<CommandResult> runSandboxed(const SandboxedCommand &command, const Progress &progress)
{
    QProcess process;
    process.setProgram(findBubblewrap());
    if (process.program().isEmpty())
        return Error{ErrorCode::Unsupported, Tr::tr("bubblewrap (bwrap) is not installed")};
    QProcessEnvironment environment;
    environment.insert("PATH", "/usr/local/bin:/usr/bin:/bin");
    environment.insert("HOME", "/tmp");
    environment.insert("LANG", "C.UTF-8");
    process.setProcessEnvironment(environment);
    process.setArguments(bubblewrapArguments(command));
    process.setWorkingDirectory(QDir::rootPath());
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start();
    if (!process.waitForStarted())
        return Error{ErrorCode::Unsupported,
                     Tr::tr("bubblewrap does not work here: %1").arg(process.errorString())};
    process.write(command.text.toUtf8());
    process.closeWriteChannel();

    constexpr int pollMs = 50;
    const QDeadlineTimer deadline(command.timeLimit);
    while (process.state() != QProcess::NotRunning && !deadline.hasExpired()
           && process.bytesAvailable() <= limits::commandOutputBytes && progress.check())
        process.waitForReadyRead(pollMs);

    CommandResult result;
    if (process.state() == QProcess::NotRunning
        && process.bytesAvailable() <= limits::commandOutputBytes)
        result.exitCode = process.exitCode();
    result.output = process.read(limits::commandOutputBytes);
    process.kill();
    process.waitForFinished();
    CAIRN_TRY(progress.check());
    return result;
}

Result<void> checkSandbox()
{
    const ScratchWorkspace workspace;
    CAIRN_TRY(workspace.makeFolder({}));
    CAIRN_ASSIGN(const CommandResult result, runSandboxed({.text = "true",
                                                           .workspace = workspace.path(),
                                                           .timeLimit = std::chrono::seconds(20)},
                                                          {}));
    if (result.exitCode != 0)
        return Error{ErrorCode::Unsupported,
                     Tr::tr("bubblewrap does not work here: %1")
                         .arg(singleLine(QString::fromUtf8(result.output)))};
    return {};
}

} // namespace cairn
