#pragma once

#include "engine/base/limits.h"
#include "engine/memory/folder.h"
#include "engine/memory/plan.h"

/// The only code that touches files inside the folder. It follows no link.
namespace cairn::memory {

inline const QString workFolder = QStringLiteral(".pactx");
inline const QString logFolder = QStringLiteral(".pactx/transactions");
inline const QString quarantineFolder = QStringLiteral(".pactx/quarantine");
inline const QString originsFolder = QStringLiteral(".cairn/origins");

/// One of the four files at the top, or a decision.
bool isMemoryFile(const QString &path);

/// The paths of what is in `subfolder`, sorted. None if it is missing or unsafe.
QStringList listIn(const Folder &folder, const QString &subfolder, const QString &suffix);

/// No bytes if it is missing.
Result<std::optional<QByteArray>> readIn(const Folder &folder, const QString &path,
                                         qint64 maxBytes = limits::memoryFileBytes);

/// The memory files and the ledgers. Those that cannot be read go to `problems`.
Files readMemoryFiles(const Folder &folder, QList<Problem> &problems);

/// The files in which `before` and `after` differ.
QList<FileChange> differences(const Files &before, const Files &after);

/// New contents that wait in temporary files, so that a full disk shows before anything changes.
class Staging
{
public:
    explicit Staging(Folder folder) : m_folder(std::move(folder)) {}
    ~Staging();
    Q_DISABLE_COPY_MOVE(Staging)

    /// No bytes means that the file is to be deleted.
    Result<void> add(const QString &path, const std::optional<QByteArray> &bytes);
    /// Puts the next `count` files in place, each in one step. They are durable after flush().
    Result<void> publish(qsizetype count);
    Result<void> flush();

private:
    struct Staged
    {
        QString target;
        QString temporary; ///< Empty for a deletion.
    };

    Result<void> makeFoldersFor(const QString &target);

    Folder m_folder;
    QList<Staged> m_waiting;
    QStringList m_unflushed;
};

/// Durable, but not all or nothing.
Result<void> writeIn(const Folder &folder, const QList<FileChange> &changes);

/// Keeps `bytes` in the quarantine under a name that starts like `path`'s, and returns its path.
Result<QString> keepAside(const Folder &folder, const QString &path, const QByteArray &bytes);

/// Deletes the temporary files of processes that have died, and returns how many.
int removeLeftovers(const Folder &folder);

} // namespace cairn::memory
