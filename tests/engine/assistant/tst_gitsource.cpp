#include "engine/library/samplelibrary.h"
#include "support/program.h"

#include "engine/git/gitprogram.h"
#include "engine/library/tracker/gitsource.h"
#include "engine/library/tracker/tracker.h"

using namespace cairn;
using namespace cairn::testing;

class TestGitSource : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_remote;
    std::optional<SampleLibrary> m_shelf;
    QString m_first;

    QString git(const QStringList &arguments) const
    {
        const Result<QByteArray> said =
            runGit({m_remote->path(),
                    arguments,
                    {{"user.name", "Test"}, {"user.email", "t@example.com"}}});
        return said ? QString::fromUtf8(said->trimmed()) : said.error().message;
    }
    QString commit(const QString &path, const QByteArray &text) const
    {
        plant(m_remote->filePath(path), text);
        git({"add", "--all"});
        git({"commit", "--message", path});
        return git({"rev-parse", "HEAD"});
    }
    Finished run(const QStringList &arguments) const
    {
        const QString root = m_shelf->folder.path();
        return Program{root}(arguments + QStringList{"--root", root});
    }
    Finished add(const QStringList &flags) const
    {
        return run(QStringList{"folders", "add", "--git",
                               QUrl::fromLocalFile(m_remote->path()).toString(), "--name", "r"}
                   + flags);
    }
    QStringList published() const { return pathsIn(m_shelf->store.glob("**/*")); }
    QString citedCommit() const
    {
        return run({"ask", "quince", "--json"}).json()["evidence"][0]["commit"].toString();
    }

private slots:
    void init()
    {
        m_remote.emplace();
        m_shelf.emplace();
        git({"init", "--initial-branch=main"});
        plant(m_remote->filePath("README.md"), "outside\n");
        m_first = commit("docs/quince.md", "Prune a quince in winter.\n");
    }

    void followsABranchAndNamesItsCommit()
    {
        plant(m_remote->filePath("docs/.cairnignore"), "drafts/\n");
        plant(m_remote->filePath("docs/drafts/a.md"), "a\n");
        plant(m_remote->filePath("docs/b.csv"), "b\n");
        const QString second = commit("docs/old.md", "old\n");
        plant(m_remote->filePath("docs/uncommitted.md"), "no\n");
        QCOMPARE(add({"--path", "./docs/", "--exclude", "*.csv"}).exitCode, 0);
        QCOMPARE(run({"tracker", "sync"}).exitCode, 0);
        QCOMPARE(published(), (QStringList{"repositories/r/old.md", "repositories/r/quince.md"}));
        QCOMPARE(citedCommit(), second);
        QCOMPARE(m_shelf->store.stat("repositories/r/quince.md")->origin.path, "docs/quince.md");

        git({"reset", "--hard", m_first}); // As after a forced push.
        git({"clean", "--force"});
        QCOMPARE(run({"tracker", "sync"}).exitCode, 0);
        QCOMPARE(published(), QStringList{"repositories/r/quince.md"});
        QCOMPARE(citedCommit(), m_first);

        run({"folders", "remove", "r"});
        QCOMPARE(run({"tracker", "sync"}).exitCode, 0);
        QVERIFY(published().isEmpty() && QDir(m_shelf->folder.filePath("mirrors")).isEmpty());
    }

    void staysAtAPinnedCommitEvenOffline()
    {
        commit("docs/quince.md", "Never prune a quince.\n");
        QCOMPARE(add({"--ref", m_first}).exitCode, 0);
        m_remote.reset();
        QCOMPARE(run({"tracker", "sync"}).exitCode, 0);
        QCOMPARE(citedCommit(), m_first);
        QCOMPARE(textIn(m_shelf->store.read("repositories/r/docs/quince.md")),
                 "Prune a quince in winter.\n");
    }

    void keepsTheLastGoodCommitWhenAFetchFails()
    {
        git({"tag", "--annotate", "--message", "v1", "v1"});
        QCOMPARE(add({"--ref", "v1"}).exitCode, 0);
        QCOMPARE(run({"tracker", "sync"}).exitCode, 0);
        m_remote.reset();
        const Finished failed = run({"tracker", "sync"});
        QCOMPARE(failed.exitCode, 1);
        QVERIFY(failed.out.contains("sync failed: git:"));
        QCOMPARE(citedCommit(), m_first);
    }

    void fetchesOnlyWhenDue()
    {
        QCOMPARE(add({"--every", "600"}).exitCode, 0);
        library::Tracker tracker(m_shelf->folder.path());
        const auto syncedFolders = [&] {
            return tracker.sync(m_shelf->store, {}, library::Tracker::Which::Due)
                .valueOr({})
                .size();
        };
        QCOMPARE(syncedFolders(), 1);
        const QString second = commit("docs/new.md", "new\n");
        QCOMPARE(syncedFolders(), 0);

        const library::FolderList folders(m_shelf->folder.path());
        library::TrackedFolder folder = *folders.find("r");
        folder.health.lastAttempt = folder.health.lastAttempt.addSecs(-600);
        QVERIFY_OK(folders.record(folder));
        QCOMPARE(syncedFolders(), 1);
        QCOMPARE(citedCommit(), second);
    }

    void tracksNothingThatItCannotUse()
    {
        QCOMPARE(add({"--ref", "absent"}).exitCode, 1);
        QCOMPARE(add({"--path", "absent"}).exitCode, 2);
        QCOMPARE(add({"--path", "../up"}).exitCode, 2);
        QCOMPARE(add({"--every", "59"}).exitCode, 2);
        QCOMPARE(add({"--ref", "a:b"}).exitCode, 2);
        QCOMPARE(run({"folders", "list", "--json"}).json()["folders"].toArray().size(), 0);

        // These are judged by their text alone.
        const auto folderAt = [](const QString &address) {
            return library::GitChoice{address}.toFolder();
        };
        QVERIFY_ERROR(folderAt("--upload-pack=x"), ErrorCode::Invalid);
        QVERIFY_ERROR(folderAt("ext::x"), ErrorCode::Invalid);
        QVERIFY_ERROR(folderAt("https://token@host.invalid/r"), ErrorCode::Unsafe);
        QCOMPARE(folderAt("git@host.invalid:team/handbook.git").valueOr({}).name, "handbook");
    }
};

CAIRN_TEST(TestGitSource);
#include "tst_gitsource.moc"
