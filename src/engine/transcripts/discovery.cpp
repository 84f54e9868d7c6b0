#include "discovery.h"

#include "agenthomes.h"
#include "formats.h"
#include "projectfolders.h"
#include "transcriptstart.h"

#include "engine/base/limits.h"
#include "engine/base/tr.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace cairn {
namespace {

bool isNamedLikeTranscript(const QString &name)
{
    return name.endsWith(u".jsonl", Qt::CaseInsensitive)
           || name.endsWith(u".jsonl.zst", Qt::CaseInsensitive);
}

bool isLeftOutFolder(const QString &name)
{
    return name == u".git" || name == u".ctx" || name == u"node_modules" || name == u"tool-results";
}

/// Lists the files in and below folders, each folder once however many links lead to it.
class FolderWalk
{
public:
    /// By name, a folder's own files before those of its subfolders.
    QFileInfoList filesUnder(const QString &folder)
    {
        const QDir directory(folder);
        const QString real = directory.canonicalPath();
        if (real.isEmpty() || m_visited.contains(real))
            return {};
        m_visited += real;
        if (!directory.isReadable())
            m_unreadable += {folder, {ErrorCode::Io, Tr::tr("the folder cannot be read")}};

        constexpr QDir::Filters everything =
            QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot;
        QFileInfoList files;
        for (const QFileInfo &entry :
             directory.entryInfoList(everything, QDir::Name | QDir::DirsLast)) {
            if (!entry.isDir())
                files += entry;
            else if (!isLeftOutFolder(entry.fileName()))
                files += filesUnder(entry.filePath());
        }
        return files;
    }

    const QList<SkippedSource> &unreadable() const { return m_unreadable; }

private:
    QSet<QString> m_visited;
    QList<SkippedSource> m_unreadable;
};

/// Claude Code keeps a session's sub-agents in a folder that is named like its file.
QString subAgentFolderOf(const QFileInfo &session)
{
    return session.path() + '/' + session.baseName() + "/subagents";
}

/// Gemini CLI's folder is named by the session's id. Empty for any other file.
QString geminiSubAgentFolderOf(const QFileInfo &session)
{
    if (!session.fileName().startsWith(u"session-"))
        return {};
    const TranscriptStart start = startOfTranscript(session.filePath());
    static const QRegularExpression plainName(R"(\A[\w-]+\z)");
    return start.format == &geminiFormat() && start.session.contains(plainName)
               ? session.path() + '/' + start.session
               : QString();
}

bool isSubAgentFile(const QFileInfo &file)
{
    return file.fileName().startsWith(u"agent-") && isNamedLikeTranscript(file.fileName());
}

/// Any notes may have lines like a chat's, so a chat is taken only by name.
bool startsLikeTranscript(const QString &path)
{
    constexpr qint64 bytesToTellOtherNames = 256 * limits::KiB;
    const TranscriptStart start = startOfTranscript(path, bytesToTellOtherNames);
    return start.fault || (start.format && start.format != &chatTextFormat());
}

QStringList transcriptsInFolder(const QString &folder, QList<SkippedSource> &unreadable)
{
    QStringList paths;
    FolderWalk walk;
    for (const QFileInfo &file : walk.filesUnder(folder)) {
        // macOS leaves a "._" twin of every file on foreign disks and in archives.
        if (file.fileName().startsWith(u"._"))
            continue;
        if (isNamedLikeTranscript(file.fileName()) || startsLikeTranscript(file.filePath()))
            paths += file.filePath();
    }
    unreadable += walk.unreadable();
    return paths;
}

/// The sub-agents' files of sessions. Those that lie beside their session are listed once for all.
class SubAgentFiles
{
public:
    QStringList of(const QFileInfo &session)
    {
        QStringList paths;
        if (isSubAgentFile(session))
            return paths;
        for (const QFileInfo &file : FolderWalk().filesUnder(subAgentFolderOf(session))) {
            if (isSubAgentFile(file))
                paths += file.filePath();
        }
        if (const QString folder = geminiSubAgentFolderOf(session); !folder.isEmpty()) {
            for (const QFileInfo &file : FolderWalk().filesUnder(folder))
                paths += file.filePath();
        }
        return paths + besideIn(session.path()).value(session.baseName());
    }

private:
    using BySession = QHash<QString, QStringList>;

    const BySession &besideIn(const QString &folder)
    {
        if (m_beside.contains(folder))
            return m_beside[folder];
        BySession &files = m_beside[folder];
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({"agent-*"}, QDir::Files, QDir::Name)) {
            if (isSubAgentFile(file))
                files[startOfTranscript(file.filePath()).session] += file.filePath();
        }
        return files;
    }

    QHash<QString, BySession> m_beside;
};

} // namespace

QStringList transcriptHomes()
{
    return sessionHomes() << geminiHome() << cursorHome();
}

Discovery findTranscripts(const QString &projectRoot, const Progress &progress)
{
    ProjectFolders project(projectRoot);
    FolderWalk walk;
    QFileInfoList files;
    for (const QString &home : sessionHomes())
        files += walk.filesUnder(home);
    files.removeIf([](const QFileInfo &file) { return !isNamedLikeTranscript(file.fileName()); });
    std::ranges::stable_partition(files, std::not_fn(isSubAgentFile));

    // From here on, the place of a file says that it is the project's.
    const qsizetype firstPlaced = files.size();
    for (const QString &folder : geminiFoldersOf(project) + cursorFoldersOf(project))
        files += walk.filesUnder(folder);
    files += aiderHistoriesOf(project);

    Discovery discovery{.unreadable = walk.unreadable()};
    QSet<QString> sessions;
    for (qsizetype i = 0; i < files.size() && progress.check(); ++i) {
        const QFileInfo &file = files[i];
        const TranscriptStart start = startOfTranscript(file.filePath());
        // A sub-agent belongs with its session, wherever it was sent to work.
        const bool belongs = i >= firstPlaced || project.contain(start.cwd)
                             || (isSubAgentFile(file) && sessions.contains(start.session));
        if (start.format && belongs) {
            discovery.found +=
                {file.filePath(), start.format->name, file.size(), file.lastModified()};
            if (!start.session.isEmpty() && !isSubAgentFile(file))
                sessions += start.session;
        } else if (start.fault) {
            discovery.unreadable += {file.filePath(), *start.fault};
        }
        progress.advance(i + 1, files.size());
    }
    std::ranges::sort(discovery.found, {}, &FoundTranscript::path);
    return discovery;
}

QList<FoundTranscript> discoverTranscripts(const QString &projectRoot, const Progress &progress)
{
    return findTranscripts(projectRoot, progress).found;
}

ExpandedSources expandSources(const QStringList &paths)
{
    ExpandedSources sources;
    SubAgentFiles subAgents;
    for (const QString &path : paths) {
        const QFileInfo named(QFileInfo(path).absoluteFilePath());
        if (path.isEmpty() || !named.exists()) {
            sources.skipped +=
                {path, {ErrorCode::NotFound, Tr::tr("there is no such file or folder")}};
        } else if (!named.isDir()) {
            sources.files << named.filePath() << subAgents.of(named);
        } else if (const QStringList inside =
                       transcriptsInFolder(named.filePath(), sources.skipped);
                   !inside.isEmpty()) {
            sources.files += inside;
        } else {
            sources.skipped +=
                {path, {ErrorCode::NotFound, Tr::tr("the folder holds no transcripts")}};
        }
    }
    sources.files.removeDuplicates();
    return sources;
}

} // namespace cairn
