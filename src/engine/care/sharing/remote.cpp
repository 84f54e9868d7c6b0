#include "remote.h"

#include "engine/base/text.h"
#include "engine/git/worktrees.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace cairn {
namespace {

struct ScopedSetting : GitSetting
{
    bool isUsers = false; ///< As opposed to the project's.
};

/// Listing runs nothing that the configuration names.
Result<QList<ScopedSetting>> gitSettingsIn(const QString &folder)
{
    CAIRN_ASSIGN(const QByteArray listed,
                 runGit({folder, {"config", "--list", "--show-scope", "--null"}}));
    const QStringList fields = QString::fromUtf8(listed).split(QChar(0));
    QList<ScopedSetting> settings;
    for (qsizetype i = 0; i + 1 < fields.size(); i += 2) {
        const QString &entry = fields[i + 1];
        settings += {{entry.section('\n', 0, 0),
                      entry.contains('\n') ? entry.section('\n', 1) : QString("true")},
                     fields[i] == "global" || fields[i] == "system" || fields[i] == "command"};
    }
    return settings;
}

QStringList remoteNamesAmong(const QList<ScopedSetting> &settings)
{
    QStringList names;
    for (const ScopedSetting &setting : settings) {
        if (setting.key.startsWith("remote.") && setting.key.endsWith(".url"))
            names += setting.key.section('.', 1, -2);
    }
    names.removeDuplicates();
    if (names.removeOne("origin"))
        names.prepend("origin");
    return names;
}

/// What git would use in the project but does not see elsewhere: the user's `includeIf` sections,
/// the token that a CI checkout leaves, and who the user is.
Result<QList<GitSetting>> settingsToCarry(const QList<ScopedSetting> &inProject)
{
    static const QRegularExpression harmless(
        R"(\A(http\.(.+\.)?extraheader|credential\.(.+\.)?(username|usehttppath)|user\.(name|email))\z)");
    CAIRN_ASSIGN(QList<ScopedSetting> elsewhere, gitSettingsIn(QDir::rootPath()));
    QList<GitSetting> carried;
    for (const ScopedSetting &setting : inProject) {
        const bool isAuthor = setting.key.startsWith("user.");
        if (setting.isUsers
                ? (isAuthor || !elsewhere.removeOne(setting)) && !setting.key.startsWith("include")
                : setting.key.contains(harmless))
            carried += setting;
    }
    return carried;
}

/// The path that git would open for an address; empty if it goes through a network.
QString localPathOf(const QString &address)
{
    static const QRegularExpression network(R"(\A[^/\\]{2,}:|\A[^/\\]:[^/\\])");
    if (address.startsWith("file://"))
        return QUrl::fromPercentEncoding(address.sliced(7).toUtf8())
            .remove(QRegularExpression(R"(\A[^/]*(/(?=[A-Za-z]:))?)"));
    return address.contains(network) ? QString() : address;
}

/// git also tries a path with ".git" after it, so the path itself need not exist.
bool leadsInto(const QString &folder, const QString &path)
{
    const QString inside = QFileInfo(folder).canonicalFilePath() + '/';
    return std::ranges::any_of(QStringList{path, path + ".git"}, [&inside](const QString &tried) {
        return (QFileInfo(tried).canonicalFilePath() + '/').startsWith(inside);
    });
}

Result<QString> configuredAddress(const QString &projectRoot, const QString &name, Remote::Use use,
                                  const QList<ScopedSetting> &settings)
{
    const auto first = [&](const QString &field) {
        const auto found =
            std::ranges::find(settings, "remote." + name + '.' + field, &GitSetting::key);
        return found == settings.end() ? QString() : found->value;
    };
    const QString forPush = use == Remote::Use::Push ? first("pushurl") : QString();
    const QString address = forPush.isEmpty() ? first("url") : forPush;
    const QString local = localPathOf(address);
    if (local.isEmpty())
        return address;
    const QString gitTop = gitTopLevel(projectRoot);
    const QString top = gitTop.isEmpty() ? projectRoot : gitTop;
    const QString path = local.startsWith("~/") ? QDir::homePath() + local.sliced(1)
                                                : QDir(top).absoluteFilePath(local);
    // A push runs the hooks of the repository that it goes to.
    if (leadsInto(top, path))
        return Error{
            ErrorCode::Unsafe,
            Tr::tr(
                "the remote \"%1\" lies inside this project, which could run programs through it; give its path instead if you trust it")
                .arg(singleLine(name))};
    return path;
}

Result<QString> typedAddress(const QString &typed)
{
    const QString local = localPathOf(typed);
    if (local.isEmpty())
        return typed;
    if (QFileInfo(local).isDir() || QFileInfo(local + ".git").isDir())
        return QFileInfo(local).absoluteFilePath();
    return Error{ErrorCode::NotFound,
                 Tr::tr("\"%1\" is neither a git remote of this project nor a repository's address")
                     .arg(singleLine(typed))};
}

} // namespace

QString Remote::description() const
{
    static const QRegularExpression credentials(R"((?<=://)[^/]*@)");
    const QString shown = singleLine(QString(address).remove(credentials));
    return name.isEmpty() ? shown : singleLine(name) + " (" + shown + ')';
}

QStringList remoteNames(const QString &projectRoot)
{
    return remoteNamesAmong(gitSettingsIn(projectRoot).valueOr({}));
}

Result<Remote> findRemote(const QString &projectRoot, const QString &typed, Remote::Use use,
                          Prompts prompts)
{
    CAIRN_ASSIGN(const QList<ScopedSetting> settings, gitSettingsIn(projectRoot));
    const QStringList names = remoteNamesAmong(settings);
    const QString wanted = typed.trimmed().isEmpty() ? names.value(0) : typed.trimmed();
    if (wanted.isEmpty())
        return Error{ErrorCode::NotFound,
                     Tr::tr("this project has no git remote; give a repository's address")};

    Remote remote{.name = names.contains(wanted) ? wanted : QString(), .prompts = prompts};
    CAIRN_ASSIGN(remote.address, remote.name.isEmpty()
                                     ? typedAddress(wanted)
                                     : configuredAddress(projectRoot, wanted, use, settings));
    static const QRegularExpression unsafe(R"(\A(-|ext::|fd::|\z)|[\x00-\x1f])");
    if (remote.address.contains(unsafe))
        return Error{ErrorCode::Unsafe,
                     Tr::tr("%1 is not an address that is safe to use").arg(remote.description())};
    CAIRN_ASSIGN(remote.settings, settingsToCarry(settings));
    return remote;
}

} // namespace cairn
