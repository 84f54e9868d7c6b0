#include "platform.h"

#include "files.h"

#include <QFile>
#include <QProcess>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <openssl/crypto.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

namespace cairn::platform {
namespace {

std::atomic<bool> interrupted = false;

Result<void> flushPath(const QString &path, int (*flush)(int))
{
    const int file = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    // Some network file systems cannot flush a folder, and say so with EINVAL.
    const bool failed = file < 0 || (flush(file) != 0 && errno != EINVAL);
    const int cause = errno;
    if (file >= 0)
        ::close(file);
    if (failed)
        return writeError(path, qt_error_string(cause));
    return {};
}

} // namespace

FileStatus statusOf(const QString &path)
{
    struct stat status = {};
    if (::lstat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
#ifdef Q_OS_DARWIN
    const timespec modified = status.st_mtimespec;
#else
    const timespec modified = status.st_mtim;
#endif
    const FileKind kind = S_ISREG(status.st_mode)   ? FileKind::Regular
                          : S_ISDIR(status.st_mode) ? FileKind::Folder
                          : S_ISLNK(status.st_mode) ? FileKind::Link
                                                    : FileKind::Other;
    return {kind, status.st_size,
            qint64(quint64(modified.tv_sec) * 1'000'000'000 + modified.tv_nsec)};
}

bool isOpenToOthers(const QString &path)
{
    return QFile::permissions(path)
           & (QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther);
}

Result<void> replaceFile(const QString &from, const QString &to)
{
    if (::rename(QFile::encodeName(from).constData(), QFile::encodeName(to).constData()) != 0)
        return writeError(to, qt_error_string(errno));
    return {};
}

Result<void> removeFile(const QString &path)
{
    if (QFile file(path); !file.remove())
        return writeError(path, file.errorString());
    return {};
}

Result<void> syncToDisk(qsizetype count, const std::function<QString(qsizetype)> &pathAt)
{
#ifdef Q_OS_LINUX
    // syncfs() also waits for other programs' writes, so a few files are flushed one by one.
    constexpr qsizetype fewFiles = 24;
    if (count > fewFiles)
        return flushPath(pathAt(0), ::syncfs);
#endif
    for (qsizetype i = 0; i < count; ++i)
        CAIRN_TRY(flushPath(pathAt(i), ::fsync));
#ifdef Q_OS_DARWIN
    // There fsync() only hands the data to the drive; this empties the drive's cache.
    if (count > 0)
        return flushPath(pathAt(0), [](int file) {
            return ::fcntl(file, F_FULLFSYNC) == 0 ? 0 : ::fsync(file);
        });
#endif
    return {};
}

void catchInterrupt()
{
    struct sigaction action = {};
    action.sa_handler = [](int) { interrupted = true; };
    action.sa_flags = SA_RESETHAND | SA_RESTART;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        ::sigaction(signal, &action, nullptr);
}

bool wasInterrupted()
{
    return interrupted;
}

bool isProcessAlive(qint64 pid)
{
    return pid > 0 && pid == pid_t(pid) && (::kill(pid_t(pid), 0) == 0 || errno == EPERM);
}

void detachFromTerminal(QProcess &child)
{
    child.setChildProcessModifier([] { ::setsid(); });
}

bool askToEnd(const QProcess &child, bool hasOwnSession)
{
    const auto id = pid_t(child.processId());
    return id > 0 && ::kill(hasOwnSession ? -id : id, SIGTERM) == 0;
}

void keepFromChildren(qintptr socket)
{
    ::fcntl(int(socket), F_SETFD, FD_CLOEXEC);
}

void allowQuickRebind(qintptr socket)
{
    const int on = 1;
    ::setsockopt(int(socket), SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
}

bool isTerminal(std::FILE *stream)
{
    return ::isatty(::fileno(stream)) != 0;
}

void setEcho(bool echoes)
{
    termios modes{};
    if (::tcgetattr(STDIN_FILENO, &modes) != 0)
        return;
    modes.c_lflag = echoes ? modes.c_lflag | ECHO : (modes.c_lflag & ~tcflag_t(ECHO)) | ECHONL;
    ::tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

void prepareProcess()
{
    // Qt's threads may still be ending, with OpenSSL's state in them, when the process exits.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace cairn::platform
