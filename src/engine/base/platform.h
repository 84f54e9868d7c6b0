#pragma once

#include "engine/base/result.h"

#include <QStringList>

#include <cstdio>
#include <functional>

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

bool isTerminal(std::FILE *stream);
/// Whether a terminal on standard input shows what is typed.
void setEcho(bool echoes);

/// Makes the standard streams carry bytes unchanged, and makes a file size limit show as a failed
/// write instead of ending the process. Call it once, at start-up.
void prepareProcess();

} // namespace cairn::platform
