#include "gitprogram.h"

#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/base/secrets.h"
#include "engine/base/text.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace cairn {
namespace {

constexpr int gitPollMs = 50;

QProcessEnvironment gitEnvironment(const GitCall &call)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // In a git hook these name the project's repository, which is not the one to work in.
    for (const char *name :
         {"GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY",
          "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_QUARANTINE_PATH", "GIT_NAMESPACE",
          "GIT_SHALLOW_FILE", "GIT_GRAFT_FILE", "GIT_PREFIX", "GIT_CONFIG"})
        environment.remove(name);
    int count = environment.value("GIT_CONFIG_COUNT").toInt();
    for (const GitSetting &setting : call.settings) {
        environment.insert(QString("GIT_CONFIG_KEY_%1").arg(count), setting.key);
        environment.insert(QString("GIT_CONFIG_VALUE_%1").arg(count++), setting.value);
    }
    environment.insert("GIT_CONFIG_COUNT", QString::number(count));
    if (call.prompts == Prompts::Never)
        environment.insert("GIT_TERMINAL_PROMPT", "0");
    return environment;
}

/// The last few things that git said, without its meters and hints.
QString gistOfGitOutput(const QByteArray &output)
{
    static const QRegularExpression lineEnd("[\r\n]+");
    static const QRegularExpression noise(
        R"(\d+% \(\d+/\d+\)|: \d+, \S+$|^hint:|^(remote: )?Total \d|^Delta compression|^warning: filtering)");
    constexpr qsizetype mostLines = 5;
    QStringList lines = QString::fromUtf8(output).split(lineEnd, Qt::SkipEmptyParts);
    lines.removeIf([](const QString &line) { return line.trimmed().contains(noise); });
    return singleLine(secrets::screen(lines.mid(lines.size() - mostLines).join(' ')).text, 800);
}

} // namespace

GitProcess::GitProcess(const GitCall &call, Progress progress)
    : m_progress(std::move(progress)), m_prompts(call.prompts), m_patience(call.patience)
{
    m_process.setProcessEnvironment(gitEnvironment(call));
    m_process.setWorkingDirectory(call.folder);
    // ssh asks on the controlling terminal whatever it is told, so it is left without one.
    if (m_prompts == Prompts::Never)
        platform::detachFromTerminal(m_process);
    // By its full path, since Windows would look in the current folder first.
    m_process.start(QStandardPaths::findExecutable("git"), call.arguments);
    m_process.waitForStarted(-1);
    m_silence.start();
}

GitProcess::~GitProcess()
{
    if (m_process.state() == QProcess::NotRunning)
        return;
    // When asked, git removes its lock files; its own session holds ssh and helpers too.
    if (platform::askToEnd(m_process, m_prompts == Prompts::Never))
        m_process.waitForFinished(1000);
    m_process.kill();
    m_process.waitForFinished();
}

Result<void> GitProcess::checkOnGit()
{
    if (const QByteArray said = m_process.readAllStandardError(); !said.isEmpty()) {
        m_lastWords = (m_lastWords + said).right(8 * limits::KiB);
        m_silence.start();
    }
    const std::chrono::milliseconds silence(m_silence.elapsed());
    if (m_prompts == Prompts::Never && silence > m_patience)
        return Error{ErrorCode::Io,
                     Tr::tr("git made no progress for %n minute(s)", nullptr,
                            int(std::chrono::ceil<std::chrono::minutes>(m_patience).count()))};
    return m_progress.check();
}

Error GitProcess::failure()
{
    if (m_process.program().isEmpty())
        return {ErrorCode::Unsupported, Tr::tr("the git program is not installed")};
    const QString said = gistOfGitOutput(m_lastWords + m_process.readAllStandardError());
    return {ErrorCode::Io, Tr::tr("git: %1").arg(said.isEmpty() ? m_process.errorString() : said)};
}

Result<void> GitProcess::write(QByteArrayView bytes)
{
    if (m_process.state() == QProcess::NotRunning)
        return failure();
    m_process.write(bytes.data(), bytes.size());
    while (m_process.bytesToWrite() > limits::MiB && m_process.state() != QProcess::NotRunning) {
        if (m_process.waitForBytesWritten(gitPollMs))
            m_silence.start();
        CAIRN_TRY(checkOnGit());
    }
    return {};
}

Result<QByteArray> GitProcess::finish()
{
    m_process.closeWriteChannel();
    while (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(gitPollMs))
        CAIRN_TRY(checkOnGit());
    if (m_process.error() == QProcess::FailedToStart
        || m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0)
        return failure();
    return m_process.readAllStandardOutput();
}

Result<QByteArray> runGit(const GitCall &call, const Progress &progress, QByteArrayView input)
{
    GitProcess git(call, progress);
    if (!input.isEmpty())
        CAIRN_TRY(git.write(input));
    return git.finish();
}

} // namespace cairn
