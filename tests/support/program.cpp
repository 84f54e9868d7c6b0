#include "program.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>

namespace cairn::testing {
namespace {

QString faultLibrary()
{
    return QCoreApplication::applicationDirPath() + "/libcairn_faults.so";
}

Program withFault(Program program, const QString &fault, int change)
{
    program.environment.insert("LD_PRELOAD", faultLibrary());
    program.environment.insert(fault, QString::number(change));
    return program;
}

} // namespace

const QJsonObject Finished::json() const
{
    return QJsonDocument::fromJson(out).object();
}

std::unique_ptr<QProcess> Program::start(const QStringList &arguments) const
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (auto entry = environment.begin(); entry != environment.end(); ++entry)
        variables.insert(entry.key(), entry.value());
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(variables);
    process->setWorkingDirectory(folder);
    process->start(QCoreApplication::applicationDirPath() + '/' + name, arguments);
    process->write(input);
    process->closeWriteChannel();
    return process;
}

Finished Program::finish(QProcess &process)
{
    constexpr int timeoutMs = 900'000;
    if (process.state() != QProcess::NotRunning && !process.waitForFinished(timeoutMs))
        return {.err = process.errorString().toUtf8()};
    const bool killed = process.exitStatus() == QProcess::CrashExit;
    const bool started = process.error() != QProcess::FailedToStart;
    return {killed || !started ? -1 : process.exitCode(), killed, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

bool Program::canInjectFaults()
{
    return QFile::exists(faultLibrary());
}

Program Program::killedAt(int change) const
{
    return withFault(*this, "CAIRN_KILL_AT", change);
}

Program Program::diskFullAt(int change) const
{
    return withFault(*this, "CAIRN_FULL_AT", change);
}

} // namespace cairn::testing
