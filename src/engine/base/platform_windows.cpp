#include "platform.h"

#include "files.h"

#include <QDir>

#include <atomic>
#include <fcntl.h>
#include <io.h>
#include <openssl/crypto.h>
#include <qt_windows.h>

namespace cairn::platform {
namespace {

std::atomic<bool> interrupted = false;

BOOL WINAPI onConsoleEvent(DWORD)
{
    return !interrupted.exchange(true);
}

std::wstring nativePath(const QString &path)
{
    return QDir::toNativeSeparators(path).toStdWString();
}

} // namespace

FileStatus statusOf(const QString &path)
{
    WIN32_FILE_ATTRIBUTE_DATA data = {};
    if (!GetFileAttributesExW(nativePath(path).c_str(), GetFileExInfoStandard, &data))
        return {};
    // Cloud placeholders are reparse points too, but lead nowhere else.
    const bool isLink = (data.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT)
                        && (QFileInfo(path).isSymbolicLink() || QFileInfo(path).isJunction());
    const FileKind kind = isLink                                               ? FileKind::Link
                          : (data.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) ? FileKind::Folder
                                                                               : FileKind::Regular;
    const auto join = [](DWORD high, DWORD low) { return qint64(high) << 32 | low; };
    constexpr qint64 ticksBefore1970 = 116'444'736'000'000'000;
    const FILETIME modified = data.ftLastWriteTime;
    return {kind, join(data.nFileSizeHigh, data.nFileSizeLow),
            (join(modified.dwHighDateTime, modified.dwLowDateTime) - ticksBefore1970) * 100};
}

bool isOpenToOthers(const QString &)
{
    return false;
}

Result<void> replaceFile(const QString &from, const QString &to)
{
    // A read-only file cannot be replaced.
    SetFileAttributesW(nativePath(to).c_str(), FILE_ATTRIBUTE_NORMAL);
    if (!MoveFileExW(nativePath(from).c_str(), nativePath(to).c_str(),
                     MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH))
        return writeError(to, qt_error_string());
    return {};
}

Result<void> removeFile(const QString &path)
{
    SetFileAttributesW(nativePath(path).c_str(), FILE_ATTRIBUTE_NORMAL);
    if (!DeleteFileW(nativePath(path).c_str()))
        return writeError(path, qt_error_string());
    return {};
}

Result<void> syncToDisk(qsizetype count, const std::function<QString(qsizetype)> &pathAt)
{
    // Folders need no flush: replaceFile() writes through.
    for (qsizetype i = 0; i < count; ++i) {
        const QString path = pathAt(i);
        if (statusOf(path).kind != FileKind::Regular)
            continue;
        const std::wstring name = nativePath(path);
        const DWORD attributes = GetFileAttributesW(name.c_str());
        SetFileAttributesW(name.c_str(), FILE_ATTRIBUTE_NORMAL);
        const HANDLE file =
            CreateFileW(name.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, nullptr,
                        OPEN_EXISTING, 0, nullptr);
        const bool flushed = file != INVALID_HANDLE_VALUE && FlushFileBuffers(file);
        const QString cause = flushed ? QString() : qt_error_string();
        if (file != INVALID_HANDLE_VALUE)
            CloseHandle(file);
        SetFileAttributesW(name.c_str(), attributes);
        if (!flushed)
            return writeError(path, cause);
    }
    return {};
}

void catchInterrupt()
{
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

bool wasInterrupted()
{
    return interrupted;
}

bool isProcessAlive(qint64 pid)
{
    const HANDLE process = OpenProcess(SYNCHRONIZE, FALSE, DWORD(pid));
    if (!process)
        return GetLastError() == ERROR_ACCESS_DENIED;
    const bool isRunning = WaitForSingleObject(process, 0) == WAIT_TIMEOUT;
    CloseHandle(process);
    return isRunning;
}

// Windows has neither sessions of this kind nor a request to end for a program without a window.
void detachFromTerminal(QProcess &) {}

bool askToEnd(const QProcess &, bool)
{
    return false;
}

void keepFromChildren(qintptr socket)
{
    SetHandleInformation(reinterpret_cast<HANDLE>(socket), HANDLE_FLAG_INHERIT, 0);
}

// Windows does so unasked; its SO_REUSEADDR would let two servers share the port.
void allowQuickRebind(qintptr) {}

bool isTerminal(std::FILE *stream)
{
    return _isatty(_fileno(stream)) != 0;
}

void setEcho(bool echoes)
{
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(input, &mode))
        SetConsoleMode(input, echoes ? mode | ENABLE_ECHO_INPUT : mode & ~ENABLE_ECHO_INPUT);
}

void prepareProcess()
{
    // Qt's threads may still be ending, with OpenSSL's state in them, when the process exits.
    OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE *stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

} // namespace cairn::platform
