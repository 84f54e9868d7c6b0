#include "gitserver.h"

#include <QTcpServer>

namespace cairn::testing {

QByteArray gitIn(const QString &folder, const QStringList &arguments, const QByteArray &input)
{
    QProcess git;
    git.setWorkingDirectory(folder);
    git.start("git",
              QStringList{"-c", "user.name=Test", "-c", "user.email=test@example.org"} + arguments);
    git.write(input);
    git.closeWriteChannel();
    const Finished finished = Program::finish(git);
    if (finished.exitCode != 0)
        qFatal("git %s: %s", qPrintable(arguments.join(' ')), finished.err.constData());
    return finished.out;
}

GitServer::GitServer(Filters filters)
{
    gitIn(m_folder.path(), {"init", "--bare", "--initial-branch=main", "team.git"});
    git({"config", "uploadpack.allowFilter", filters == Filters::Yes ? "true" : "false"});
    git({"config", "receive.fsckObjects", "true"});
    git({"config", "receive.autogc", "false"});
    // Not through `git`, which would leave the daemon running when it is stopped.
    const QString daemon = QString::fromLocal8Bit(git({"--exec-path"}).trimmed()) + "/git-daemon";

    // Another program may take the port between the two uses.
    for (int tries = 0; tries < 10; ++tries) {
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        m_port = probe.serverPort();
        probe.close();
        const QString log = m_folder.filePath("log");
        m_daemon.setStandardErrorFile(log);
        m_daemon.start(daemon,
                       {"--listen=127.0.0.1", QString("--port=%1").arg(m_port), "--verbose",
                        "--export-all", "--enable=receive-pack", "--base-path=" + m_folder.path()});
        while (m_daemon.state() != QProcess::NotRunning && !m_daemon.waitForFinished(5)) {
            if (contentsOf(log).contains("Ready to rumble"))
                return;
        }
    }
    qFatal("git daemon does not start: %s", qPrintable(m_daemon.errorString()));
}

GitServer::~GitServer()
{
    m_daemon.kill();
    m_daemon.waitForFinished();
}

void GitServer::setHook(const QString &name, const QByteArray &script) const
{
    QFile hook(plant(repository() + "/hooks/" + name, "#!/bin/sh\n" + script + '\n'));
    hook.setPermissions(hook.permissions() | QFile::ExeOwner);
}

void GitServer::alterPacks(const QByteArray &commands) const
{
    gitIn(repository(), {"fast-import", "--quiet"},
          "commit refs/cairn/v1\ncommitter Test <test@example.org> 0 +0000\ndata 0\n"
          "from refs/cairn/v1^0\n"
              + commands + '\n');
}

void GitServer::putInPacks(const QString &path, const QByteArray &bytes) const
{
    alterPacks("M 100644 inline " + path.toUtf8() + "\ndata " + QByteArray::number(bytes.size())
               + '\n' + bytes);
}

QString GitServer::pathOf(const ObjectId &pack, const QString &shelf)
{
    return shelf + '/' + pack.hex().first(2) + '/' + pack.hex();
}

} // namespace cairn::testing
