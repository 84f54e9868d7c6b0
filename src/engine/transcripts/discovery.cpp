#include "discovery.h"

#include "formats.h"
#include "jsonlines.h"
#include "recordedpath.h"
#include "transcriptfile.h"

#include "engine/base/limits.h"
#include "engine/base/tr.h"
#include "engine/git/worktrees.h"

#include <QDir>
#include <QSet>

namespace cairn {
namespace {

struct TranscriptStart
{
    const TranscriptFormat *format = nullptr;
    QString cwd;
    QString session; ///< Only where sub-agents share it.
};

/// Reads up to the first record that names a working directory.
TranscriptStart startOfTranscript(const QString &path,
                                  qint64 maxBytes = limits::transcriptPreambleBytes)
{
    constexpr qint64 bytesPerLook = 8 * limits::KiB;
    TranscriptStart start;
    const auto look = [&start](const QJsonObject &record) {
        if (!start.format)
            start.format = formatOfRecord(record);
        if (start.format && start.cwd.isEmpty()) {
            start.cwd = start.format->cwdOf(record);
            start.session = record[u"sessionId"].toString();
        }
    };
    JsonLines lines({look, [](const QJsonObject &) {}, [](QByteArrayView) {}});
    TranscriptFile file(path);
    for (qint64 seen = 0; start.cwd.isEmpty() && seen < maxBytes;) {
        const QByteArray bytes = file.read(bytesPerLook).valueOr({});
        if (bytes.isEmpty() || !lines.add(bytes)) {
            lines.flush();
            break;
        }
        seen += bytes.size();
    }
    return start;
}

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

private:
    QSet<QString> m_visited;
};

/// Claude Code keeps a session's sub-agents in a folder that is named like its file.
QString subAgentFolderOf(const QFileInfo &session)
{
    return session.path() + '/' + session.baseName() + "/subagents";
}

bool isSubAgentFile(const QFileInfo &file)
{
    return file.fileName().startsWith(u"agent-") && isNamedLikeTranscript(file.fileName());
}

/// The folders that count as the project, under every name that an agent may have recorded.
class ProjectFolders
{
public:
    explicit ProjectFolders(const QString &projectRoot)
    {
        const QString root = QDir(projectRoot).absolutePath();
        add(root);
        // A project inside a larger repository is the same subfolder of each working tree.
        const QString inside = QDir(gitTopLevel(root)).relativeFilePath(root);
        for (const QString &worktree : gitWorktrees(root))
            add(worktree + '/' + inside);
    }

    bool contain(const QString &cwd)
    {
        auto known = m_answers.constFind(cwd);
        if (known == m_answers.cend()) {
            const bool isHere = QDir::isAbsolutePath(cwd)
                                && (holds(cwd) || holds(QFileInfo(cwd).canonicalFilePath()));
            known = m_answers.insert(cwd, isHere);
        }
        return *known;
    }

private:
    static QString prefixOf(const QString &folder)
    {
        const QString path = recordedPath(folder);
        return path.endsWith('/') ? path : path + '/';
    }

    void add(const QString &folder)
    {
        m_prefixes += prefixOf(folder);
        if (const QString real = QFileInfo(folder).canonicalFilePath(); !real.isEmpty())
            m_prefixes += prefixOf(real);
    }

    bool holds(const QString &folder) const
    {
        const QString path = prefixOf(folder);
        return std::ranges::any_of(m_prefixes, [&path](const QString &prefix) {
            return path.startsWith(prefix, systemOfPath(prefix) == u"windows" ? Qt::CaseInsensitive
                                                                              : Qt::CaseSensitive);
        });
    }

    QStringList m_prefixes;
    QHash<QString, bool> m_answers;
};

QStringList transcriptsInFolder(const QString &folder)
{
    constexpr qint64 bytesToTellOtherNames = 256 * limits::KiB;
    QStringList paths;
    for (const QFileInfo &file : FolderWalk().filesUnder(folder)) {
        // macOS leaves a "._" twin of every file on foreign disks and in archives.
        if (file.fileName().startsWith(u"._"))
            continue;
        if (isNamedLikeTranscript(file.fileName())
            || startOfTranscript(file.filePath(), bytesToTellOtherNames).format)
            paths += file.filePath();
    }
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
    const QString home = QDir::homePath();
    QStringList homes;
    const QString configuration = qEnvironmentVariable("XDG_CONFIG_HOME", home + "/.config");
    for (const QString &claude : {qEnvironmentVariable("CLAUDE_CONFIG_DIR"),
                                  QString(home + "/.claude"), QString(configuration + "/claude")}) {
        if (!claude.isEmpty())
            homes += QDir(claude + "/projects").absolutePath();
    }
    for (const QString &codex : {qEnvironmentVariable("CODEX_HOME"), QString(home + "/.codex")}) {
        if (!codex.isEmpty())
            homes << QDir(codex + "/sessions").absolutePath()
                  << QDir(codex + "/archived_sessions").absolutePath();
    }
    homes.removeDuplicates();
    return homes;
}

QList<FoundTranscript> discoverTranscripts(const QString &projectRoot, const Progress &progress)
{
    FolderWalk walk;
    QFileInfoList files;
    for (const QString &home : transcriptHomes())
        files += walk.filesUnder(home);
    files.removeIf([](const QFileInfo &file) { return !isNamedLikeTranscript(file.fileName()); });

    std::ranges::stable_partition(files, std::not_fn(isSubAgentFile));

    ProjectFolders project(projectRoot);
    QSet<QString> sessions;
    QList<FoundTranscript> found;
    for (qsizetype i = 0; i < files.size() && progress.check(); ++i) {
        const QFileInfo &file = files[i];
        const TranscriptStart start = startOfTranscript(file.filePath());
        // A sub-agent belongs with its session, wherever it was sent to work.
        const bool belongs = project.contain(start.cwd)
                             || (isSubAgentFile(file) && sessions.contains(start.session));
        if (start.format && belongs) {
            found += {file.filePath(), start.format->name, file.size(), file.lastModified()};
            if (!start.session.isEmpty() && !isSubAgentFile(file))
                sessions += start.session;
        }
        progress.advance(i + 1, files.size());
    }
    std::ranges::sort(found, {}, &FoundTranscript::path);
    return found;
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
        } else if (const QStringList inside = transcriptsInFolder(named.filePath());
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
