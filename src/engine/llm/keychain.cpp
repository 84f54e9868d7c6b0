#include "keychain.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QProcess>
#include <QStandardPaths>

#include <chrono>

namespace cairn::llm::keychain {
namespace {

QString keychainProgram()
{
    const QString folder = QCoreApplication::applicationDirPath();
    return qEnvironmentVariable(
        "CAIRN_KEYCHAIN_PROGRAM",
        QStandardPaths::findExecutable("cairn-keychain", {folder, folder + "/../libexec/cairn"}));
}

Result<QByteArray> callKeychain(const QString &verb, const QString &entry, const QByteArray &input,
                                const Progress &progress)
{
    constexpr int pollMs = 50;
    const QDeadlineTimer timeToUnlock(std::chrono::minutes(2));
    QProcess child;
    child.setStandardErrorFile(QProcess::nullDevice());
    child.start(keychainProgram(), {verb, entry});
    const bool started = child.waitForStarted();
    if (started) {
        child.write(input);
        child.closeWriteChannel();
    }
    while (child.state() != QProcess::NotRunning && !child.waitForFinished(pollMs)) {
        if (!progress.check() || timeToUnlock.hasExpired())
            child.kill();
    }
    const int exit = started && child.exitStatus() == QProcess::NormalExit ? child.exitCode() : -1;
    if (exit == 0)
        return child.readAllStandardOutput();
    CAIRN_TRY(progress.check());
    if (exit == notFoundExit)
        return Error{ErrorCode::NotFound, Tr::tr("the keychain has no such key")};
    return Error{ErrorCode::Io, Tr::tr("the system keychain is missing or locked")};
}

} // namespace

Result<QByteArray> read(const QString &entry, const Progress &progress)
{
    return callKeychain("get", entry, {}, progress);
}

Result<void> write(const QString &entry, const QByteArray &secret, const Progress &progress)
{
    CAIRN_TRY(callKeychain("set", entry, secret, progress));
    return {};
}

Result<void> remove(const QString &entry, const Progress &progress)
{
    const Result<QByteArray> removed = callKeychain("delete", entry, {}, progress);
    if (!removed && removed.error().code != ErrorCode::NotFound)
        return removed.error();
    return {};
}

} // namespace cairn::llm::keychain
