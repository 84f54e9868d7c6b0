#include "support/testing.h"

#include "engine/git/status.h"

#include <QProcess>

using namespace cairn;

class TestGitStatus : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QStringList git(const QString &command) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder->path());
        process.start("git",
                      QProcess::splitCommand("-c user.name=Test -c user.email=test@example.org "
                                             "-c core.quotePath=false "
                                             + command));
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
    }

    void write(const QString &path, const QByteArray &text) const
    {
        testing::plant(m_folder->filePath(path), text);
    }

    void commit(const QString &subject) const
    {
        git("add -A");
        git("commit -m \"" + subject + '"');
    }

    template <typename T>
    static QStringList linesOf(const QList<T> &entries)
    {
        QStringList lines;
        for (const T &entry : entries)
            lines += entry.line();
        return lines;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        git("init -b trunk");
    }

    void isNotFoundOutsideGit()
    {
        QVERIFY_ERROR(gitStatus(QTemporaryDir().path()), ErrorCode::NotFound);
    }

    void namesTheBranchBeforeTheFirstCommit()
    {
        const auto status = gitStatus(m_folder->path());
        QVERIFY_OK(status);
        QCOMPARE(status->branch, "trunk");
        QVERIFY(status->commits.isEmpty());
    }

    void agreesWithGit()
    {
        for (const QString name : {"edited", "staged", "moved", "src/deleted", "forgotten"}) {
            write(name, name.toUtf8());
            commit("Add " + name);
        }
        write("edited", "new");
        write("staged", "new");
        write("added", "added");
        git("add staged added");
        write("staged", "newer");
        git("mv moved zebra");
        git("rm --cached forgotten");
        QFile::remove(m_folder->filePath("src/deleted"));
        write("ação/a", "a");
        write(".gitignore", "*.log");
        write("noise.log", "a");

        const auto status = gitStatus(m_folder->filePath("src"));
        QVERIFY_OK(status);
        QCOMPARE(status->changes.size(), 9);
        QCOMPARE(linesOf(status->changes), git("status --short"));
        QCOMPARE(linesOf(status->commits), git("log --oneline -3"));
    }

    void showsConflictsOnADetachedHead()
    {
        write("both", "base");
        write("gone", "base");
        commit("Base");
        write("both", "theirs");
        write("twin", "theirs");
        git("rm gone");
        commit("Theirs");
        git("checkout HEAD~1");
        for (const char *name : {"both", "twin", "gone"})
            write(name, "ours");
        commit("Ours");
        git("merge trunk");

        const auto status = gitStatus(m_folder->path());
        QVERIFY_OK(status);
        QCOMPARE(status->branch, "");
        QCOMPARE(linesOf(status->changes), QStringList({"UU both", "UD gone", "AA twin"}));
    }

    void staysInsideTheProject()
    {
        const QTemporaryDir elsewhere;
        testing::plant(elsewhere.filePath("private"), "a");
        write("inside", "a");
        git("config core.worktree \"" + elsewhere.path() + '"');

        const auto status = gitStatus(m_folder->path());
        QVERIFY_OK(status);
        QCOMPARE(linesOf(status->changes), QStringList("?? inside"));
    }
};

CAIRN_TEST(TestGitStatus);
#include "tst_gitstatus.moc"
