#include "samplelibrary.h"

#include "support/program.h"

#include "engine/library/keyring.h"

#include <QScopeGuard>

using namespace cairn;
using namespace cairn::library;
using namespace cairn::testing;

class TestLibraryCommands : public QObject
{
    Q_OBJECT

private slots:
    void publishesAndReadsAFolder()
    {
        const QTemporaryDir project;
        const Program cairn{project.path()};
        plant(project.filePath("docs/guide/start.md"), "# Start\r\nRun it.\r\n");
        plant(project.filePath("docs/.draft"), "");
        QCOMPARE(
            cairn({"folders", "add", "docs", "--json"}).json()["skipped"][0]["reason"].toString(),
            "hidden");
        QCOMPARE(cairn({"tracker", "sync", "--json"}).json()["folders"][0]["added"].toInt(), 1);
        QCOMPARE(cairn({"files", "ls", "docs/"}).out, "local-files/docs/guide/\n");
        QCOMPARE(cairn({"files", "glob", "docs/**/*.md"}).out, "local-files/docs/guide/start.md\n");
        QCOMPARE(cairn({"files", "grep", "(?i)run", "--prefix", "docs"}).out,
                 "local-files/docs/guide/start.md:2:Run it.\n");
        QCOMPARE(
            cairn({"files", "read-lines", "docs/guide/start.md", "--start", "2", "--end", "9"}).out,
            "Run it.\n");
        QVERIFY(cairn({"files", "tree", "--limit", "1"}).err.contains("limit"));

        plant(project.filePath("docs/guide/start.md"), "changed");
        QCOMPARE(cairn({"tracker", "sync"}).exitCode, 0);
        QCOMPARE(cairn({"files", "read", "docs/guide/start.md", "--revision", "1"}).out,
                 "# Start\nRun it.\n");
        QCOMPARE(cairn({"files", "stat", "docs/none"}).exitCode, 1);
        QCOMPARE(cairn({"files", "ls", "--limit", "many"}).exitCode, 2);
        QCOMPARE(cairn({"files", "read"}).exitCode, 2);
        QVERIFY(QDir(project.filePath("docs")).removeRecursively());
        QCOMPARE(cairn({"tracker", "sync"}).exitCode, 1);
        QCOMPARE(cairn({"folders", "list", "--json"})
                     .json()["folders"][0]["health"]["last_result"]
                     .toString(),
                 "incomplete");
    }

    void followsChangesInTheBackground()
    {
        const QTemporaryDir project;
        const Program cairn{project.path()};
        plant(project.filePath("docs/a"), "first");
        QCOMPARE(cairn({"folders", "add", "docs"}).exitCode, 0);
        const auto stop = qScopeGuard([&cairn] { cairn({"tracker", "stop"}); });
        const QJsonObject started =
            cairn({"tracker", "start", "--interval", "0.1", "--json"}).json();
        QVERIFY(started["running"].toBool());
        QCOMPARE(cairn({"tracker", "start", "--json"}).json(), started);
        QCOMPARE(cairn({"tracker", "start", "--foreground"}).exitCode, 1);
        const LocalLibrary store(rootOf(project.path()));
        QTRY_COMPARE_WITH_TIMEOUT(textIn(store.read("local-files/docs/a")), QString("first"),
                                  60'000);
        plant(project.filePath("docs/a"), "later");
        QTRY_COMPARE_WITH_TIMEOUT(textIn(store.read("local-files/docs/a")), QString("later"),
                                  60'000);
        QCOMPARE(cairn({"tracker", "stop"}).exitCode, 0);
        QVERIFY(!cairn({"tracker", "status", "--json"}).json()["running"].toBool(true));
    }

    void managesKeys()
    {
        const QTemporaryDir root;
        const Program cairn{root.path()};
        const Finished made = cairn({"keys", "--root", ".", "create", "--name", "agent", "--scope",
                                     "read,status", "--prefix", "docs", "--expires-at", "90d"});
        const Result<AccessKey> key = KeyRing(root.path()).verify(made.out.trimmed());
        QVERIFY_OK(key);
        QCOMPARE(key->grant.scopes, QList({Scope::Status, Scope::Read}));
        QVERIFY(key->expires > QDateTime::currentDateTime().addDays(89));
        QCOMPARE(cairn({"keys", "create", "--name", "x", "--scope", "all"}).exitCode, 2);
        QCOMPARE(
            cairn({"keys", "revoke", "agent", "--root", ".", "--json"}).json()["state"].toString(),
            "revoked");
    }

    void aStoreThatIsKilledHoldsAllOfASubmissionOrNone()
    {
        if (!Program::canInjectFaults())
            QSKIP("faults cannot be injected here");
        const QTemporaryDir project;
        const Program cairn{project.path()};
        const auto writeAll = [&project](const QByteArray &word) {
            for (const char *name : {"a", "b", "c"})
                plant(project.filePath("docs/") + name, word + ' ' + name);
        };
        writeAll("old");
        QCOMPARE(cairn({"folders", "add", "docs", "--root", "before"}).exitCode, 0);
        QCOMPARE(cairn({"tracker", "sync", "--root", "before"}).exitCode, 0);
        writeAll("new");

        QSet<qint64> revisionsSeen;
        for (int change = 1;; change += 2) {
            const QString root = project.filePath("killed" + QString::number(change));
            copyFolder(project.filePath("before"), root);
            if (!cairn.killedAt(change)({"tracker", "sync", "--root", root}).killed)
                break;
            const LocalLibrary store(root);
            const Result<Matches> renewed = store.grep("new");
            QVERIFY_OK(renewed);
            QCOMPARE(renewed->items.size(), renewed->revision == 2 ? 3 : 0);
            QCOMPARE(pathsIn(store.grep("old")).size(), renewed->revision == 2 ? 0 : 3);
            revisionsSeen += renewed->revision;
        }
        QCOMPARE(revisionsSeen, QSet<qint64>({1, 2}));
    }
};

CAIRN_TEST(TestLibraryCommands);
#include "tst_librarycommands.moc"
