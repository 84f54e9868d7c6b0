#include "disk.h"

#include "ledger.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"
#include "engine/base/tr.h"
#include "engine/memory/rewrite.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace cairn::memory {
namespace {

Result<std::optional<QByteArray>> readRegularFile(const QString &path, qint64 maxBytes)
{
    const platform::FileKind kind = platform::statusOf(path).kind;
    if (kind == platform::FileKind::Missing)
        return std::optional<QByteArray>();
    if (kind != platform::FileKind::Regular) {
        CAIRN_TRY(refuseLink(path));
        return readError(path, Tr::tr("it is not a regular file"));
    }
    const Result<QByteArray> bytes = readFile(path, maxBytes);
    if (bytes)
        return std::optional(*bytes);
    if (bytes.error().code == ErrorCode::NotFound)
        return std::optional<QByteArray>();
    return bytes.error();
}

/// Named as pactx names its own, so that either tool can clear away the other's.
QString temporaryNameFor(const QString &target)
{
    const QFileInfo file(target);
    const QString random =
        QString::number(QRandomGenerator::global()->bounded(0x100000, 0xFFFFFF), 16);
    return file.path() + "/."
           + QStringList{file.fileName(), QString::number(QCoreApplication::applicationPid()),
                         QString::number(QDateTime::currentMSecsSinceEpoch()), random, "tmp"}
                 .join('.');
}

} // namespace

bool isMemoryFile(const QString &path)
{
    return path == projectFile || path == requirementsFile || path == stateFile
           || path == glossaryFile
           || (path.section('/', 0, -2) == decisionsFolder && path.endsWith(".md"));
}

QStringList listIn(const Folder &folder, const QString &subfolder, const QString &suffix)
{
    const Result<QString> place = subfolder.isEmpty() ? folder.path() : folder.locate(subfolder);
    if (!place)
        return {};
    QStringList paths;
    for (QDirIterator entry(*place, QDir::AllEntries | QDir::Hidden | QDir::System);
         entry.hasNext();) {
        entry.next();
        if (const QString name = entry.fileName(); name.endsWith(suffix))
            paths += subfolder.isEmpty() ? name : subfolder + '/' + name;
    }
    paths.sort();
    return paths;
}

Result<std::optional<QByteArray>> readIn(const Folder &folder, const QString &path, qint64 maxBytes)
{
    CAIRN_ASSIGN(const QString place, folder.locate(path));
    return readRegularFile(place, maxBytes);
}

Files readMemoryFiles(const Folder &folder, QList<Problem> &problems)
{
    Files files;
    const auto take = [&](const QString &path, const Result<std::optional<QByteArray>> &bytes) {
        if (!bytes)
            problems.append({Problem::Kind::Unreadable, path, bytes.error()});
        else if (*bytes)
            files.insert(path, **bytes);
    };
    for (const QString &path :
         {projectFile, requirementsFile, stateFile, glossaryFile, ledgerFile, oldLedgerFile})
        take(path, readIn(folder, path));
    if (const Result<QString> decisions = folder.locate(decisionsFolder); !decisions)
        take(decisionsFolder, decisions.error());
    for (const QString &path : listIn(folder, decisionsFolder, ".md")) {
        // Editors and macOS leave "._DEC-001.md" and ".#DEC-001.md" beside the real file.
        if (!path.contains("/."))
            take(path, readRegularFile(folder.path() + '/' + path, limits::memoryFileBytes));
    }
    return files;
}

QList<FileChange> differences(const Files &before, const Files &after)
{
    Files all = before;
    all.insert(after);
    QList<FileChange> changes;
    for (const QString &path : all.keys()) {
        if (const FileChange change{path, bytesAt(before, path), bytesAt(after, path)};
            change.before != change.after)
            changes += change;
    }
    return changes;
}

Staging::~Staging()
{
    for (const Staged &staged : std::as_const(m_waiting)) {
        if (!staged.temporary.isEmpty())
            QFile::remove(staged.temporary);
    }
}

Result<void> Staging::makeFoldersFor(const QString &target)
{
    const QString parent = QFileInfo(target).path();
    if (platform::statusOf(parent).kind == platform::FileKind::Folder)
        return {};
    CAIRN_TRY(makeFoldersFor(parent));
    if (!QDir().mkdir(parent))
        return writeError(parent, qt_error_string());
    m_unflushed += QFileInfo(parent).path();
    return {};
}

Result<void> Staging::add(const QString &path, const std::optional<QByteArray> &bytes)
{
    CAIRN_ASSIGN(const QString target, m_folder.locate(path));
    if (!bytes) {
        m_waiting.append({target, {}});
        return {};
    }
    CAIRN_TRY(makeFoldersFor(target));
    QFile file(temporaryNameFor(target));
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered))
        return writeError(target, file.errorString());
    m_waiting.append({target, file.fileName()});
    if (const QFileInfo present(target); present.exists())
        file.setPermissions(present.permissions());
    if (file.write(*bytes) != bytes->size())
        return writeError(target, file.errorString());
    m_unflushed += file.fileName();
    return {};
}

Result<void> Staging::publish(qsizetype count)
{
    CAIRN_TRY(flush());
    for (; count > 0; --count) {
        const Staged &next = m_waiting.first();
        if (!next.temporary.isEmpty())
            CAIRN_TRY(platform::replaceFile(next.temporary, next.target));
        else if (QFile file(next.target); !file.remove() && file.exists())
            return writeError(next.target, file.errorString());
        m_unflushed += QFileInfo(next.target).path();
        m_waiting.removeFirst();
    }
    return {};
}

Result<void> Staging::flush()
{
    m_unflushed.removeDuplicates();
    return platform::syncToDisk(std::exchange(m_unflushed, {}));
}

Result<void> writeIn(const Folder &folder, const QList<FileChange> &changes)
{
    Staging staging(folder);
    for (const FileChange &change : changes)
        CAIRN_TRY(staging.add(change.path, change.after));
    CAIRN_TRY(staging.publish(changes.size()));
    return staging.flush();
}

Result<QString> keepAside(const Folder &folder, const QString &path, const QByteArray &bytes)
{
    const QString kept = quarantineFolder + '/' + path.section('/', -1) + '.'
                         + ObjectId::of(bytes).shortHex() + ".kept";
    CAIRN_TRY(writeIn(folder, {{kept, {}, bytes}}));
    return kept;
}

int removeLeftovers(const Folder &folder)
{
    static const QRegularExpression owner(R"(\.(\d+)\.\d+\.\w+\.tmp$)");
    int removed = 0;
    for (const QString &subfolder :
         {QString(), decisionsFolder, workFolder, logFolder, quarantineFolder, originsFolder}) {
        for (const QString &path : listIn(folder, subfolder, ".tmp")) {
            const QString pid = owner.match(path).captured(1);
            if (!pid.isEmpty() && !platform::isProcessAlive(pid.toLongLong()))
                removed += QFile::remove(folder.path() + '/' + path) ? 1 : 0;
        }
    }
    return removed;
}

} // namespace cairn::memory
