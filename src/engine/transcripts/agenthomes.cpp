#include "agenthomes.h"

#include "projectfolders.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/limits.h"
#include "engine/base/objectid.h"

#include <QDir>
#include <QJsonObject>
#include <QRegularExpression>

namespace cairn {

QStringList sessionHomes()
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

QString geminiHome()
{
    const QString chosen = qEnvironmentVariable("GEMINI_CLI_HOME");
    return QDir(chosen.isEmpty() ? QDir::homePath() : chosen).absoluteFilePath(".gemini/tmp");
}

QString cursorHome()
{
    return QDir::home().absoluteFilePath(".cursor/projects");
}

/// Older versions name a project's folder by the hash of its path; newer ones write the path down.
QStringList geminiFoldersOf(ProjectFolders &project)
{
    QStringList names;
    for (const QString &folder : project.folders())
        names += ObjectId::of(QDir::toNativeSeparators(folder).toUtf8()).hex();
    const QDir home(geminiHome());
    const QByteArray registry =
        readFile(home.filePath("../projects.json"), limits::MiB).valueOr({});
    const QJsonObject registered = parseJson(registry)[u"projects"].toObject();
    for (auto entry = registered.begin(); entry != registered.end(); ++entry) {
        if (project.contain(entry.key()))
            names += entry->toString();
    }

    QStringList folders;
    for (const QString &name : home.entryList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot)) {
        const Result<QByteArray> root =
            readFile(home.filePath(name + "/.project_root"), limits::MiB);
        if (root ? project.contain(QString::fromUtf8(*root).trimmed()) : names.contains(name))
            folders += home.filePath(name + "/chats");
    }
    return folders;
}

/// A folder's name is its project's path with dashes, so that of a subfolder could be a sibling's.
QStringList cursorFoldersOf(const ProjectFolders &project)
{
    const auto slugOf = [](const QString &path) {
        static const QRegularExpression separator("[^A-Za-z0-9]+");
        return path.split(separator, Qt::SkipEmptyParts).join('-');
    };
    QStringList slugs;
    for (const QString &folder : project.folders())
        slugs += slugOf(folder);
    const QDir home(cursorHome());
    QStringList folders;
    for (const QString &name : home.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (slugs.contains(slugOf(name), Qt::CaseInsensitive))
            folders += home.filePath(name + "/agent-transcripts");
    }
    return folders;
}

QFileInfoList aiderHistoriesOf(const ProjectFolders &project)
{
    QFileInfoList histories;
    for (const QString &folder : project.folders()) {
        // A link in a project could lead to any of the user's files.
        const QFileInfo history(folder + "/.aider.chat.history.md");
        if (history.isFile() && !history.isSymLink() && !histories.contains(history))
            histories += history;
    }
    return histories;
}

} // namespace cairn
