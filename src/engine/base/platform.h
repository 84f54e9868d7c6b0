#pragma once

#include "engine/base/result.h"

#include <QStringList>

#include <cstdio>
#include <functional>

class QProcess;

/// What the engine needs from the operating system and Qt does not offer.
namespace cairn::platform {

enum class FileKind { Missing, Regular, Folder, Link, Other };

struct FileStatus
{
    FileKind kind = FileKind::Missing;
    qint64 size = 0;
    qint64 modifiedNs = 0;
};

/// One system call that does not follow a final link.
FileStatus statusOf(const QString &path);

/// Whether the file's mode lets other users read or write it. False where files have no modes.
bool isOpenToOthers(const QString &path);

/// Moves a file onto `to` in one step, replacing what is there.
Result<void> replaceFile(const QString &from, const QString &to);

/// Removes a file, even one that is read-only.
Result<void> removeFile(const QString &path);

/// Returns once these files and folders, all on one file system, would survive a power cut.
/// Many cost little more than one where the system can flush a whole file system.
Result<void> syncToDisk(qsizetype count, const std::function<QString(qsizetype)> &pathAt);

inline Result<void> syncToDisk(const QStringList &paths)
{
    return syncToDisk(paths.size(), [&paths](qsizetype i) { return paths[i]; });
}

/// From now on the first Ctrl+C or request to terminate only makes wasInterrupted() true.
void catchInterrupt();
bool wasInterrupted();

/// True also for a process that this one may not signal.
bool isProcessAlive(qint64 pid);

/// Before it starts: gives the child a session of its own, with no terminal to ask on.
void detachFromTerminal(QProcess &child);
/// Asks the child to clean up and end, with all of its session if it has one of its own. False
/// where the system has no such request.
bool askToEnd(const QProcess &child, bool hasOwnSession);

/// A child process that inherited a socket would keep it open after this one has closed it.
void keepFromChildren(qintptr socket);
/// Lets the socket take a port that was closed a moment ago, but never one that is in use.
void allowQuickRebind(qintptr socket);

bool isTerminal(std::FILE *stream);
/// Whether a terminal on standard input shows what is typed.
void setEcho(bool echoes);

/// Makes the standard streams carry bytes unchanged, and makes a file size limit show as a failed
/// write instead of ending the process. Call it once, at start-up.
void prepareProcess();

} // namespace cairn::platform
