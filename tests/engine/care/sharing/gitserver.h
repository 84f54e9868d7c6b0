#pragma once

#include "support/program.h"
#include "support/testing.h"

namespace cairn::testing {

/// Runs git, and ends the tests if it fails.
QByteArray gitIn(const QString &folder, const QStringList &arguments, const QByteArray &input = {});

/// `git daemon` on a loopback port, with one empty repository that anyone may push to.
class GitServer
{
public:
    /// The large hosts can leave blobs out of a fetch; a plain server cannot.
    enum class Filters { Yes, No };

    explicit GitServer(Filters filters = Filters::Yes);
    ~GitServer();
    Q_DISABLE_COPY_MOVE(GitServer)

    QString url() const { return QString("git://127.0.0.1:%1/team.git").arg(m_port); }
    QString repository() const { return m_folder.filePath("team.git"); }
    QByteArray git(const QStringList &arguments) const { return gitIn(repository(), arguments); }

    /// Every object that it holds, reachable or not.
    QByteArray everyObject() const { return git({"cat-file", "--batch-all-objects", "--batch"}); }
    /// Installs a shell script as a hook.
    void setHook(const QString &name, const QByteArray &script) const;
    /// Commits a change to the packs' tree, in the commands of `git fast-import`.
    void alterPacks(const QByteArray &commands) const;
    void putInPacks(const QString &path, const QByteArray &bytes) const;

    static QString pathOf(const ObjectId &pack, const QString &shelf = "packs");

private:
    QTemporaryDir m_folder;
    quint16 m_port = 0;
    QProcess m_daemon;
};

} // namespace cairn::testing
