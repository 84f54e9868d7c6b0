#include "teammate.h"

#include "engine/care/sharing/mirror.h"
#include "engine/care/sharing/pull.h"
#include "engine/care/sharing/push.h"
#include "engine/store/holds.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <deque>
#include <future>

using namespace cairn;
using namespace cairn::testing;

class TestTransfer : public QObject
{
    Q_OBJECT

    static QByteArray toolScript(const QString &path, const QByteArray &script)
    {
        QFile file(plant(path, "#!/bin/sh\n" + script + '\n'));
        file.setPermissions(file.permissions() | QFile::ExeOwner);
        return path.toUtf8();
    }

    static QString mirrorOf(const Teammate &person)
    {
        const QDir mirrors(mirrorsFolder(person.root()));
        return mirrors.filePath(mirrors.entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0));
    }

    static QByteArray blobsIn(const QString &repository)
    {
        return gitIn(repository,
                     {"cat-file", "--batch-all-objects", "--batch-check=%(objecttype)"});
    }

private slots:
    void packsArriveWhole_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char *kind : {"filtering server", "plain server", "folder"})
            QTest::newRow(kind) << kind;
    }

    void packsArriveWhole()
    {
        QFETCH(QString, kind);
        const GitServer server(kind == "filtering server" ? GitServer::Filters::Yes
                                                          : GitServer::Filters::No);
        const QString address = kind == "folder" ? server.repository() : server.url();
        const Teammate first(address);
        const Teammate second(address);
        QCOMPARE(second.cairn({"pull"}).out, "No new packs.\n");
        const ObjectId one = first.importRun("one");
        const ObjectId two = second.importRun("two");
        QVERIFY_EXIT(first.cairn({"push", "--all"}), 0);
        QVERIFY_EXIT(second.cairn({"push", address, two.shortHex()}), 0);
        for (const Teammate *person : {&first, &second}) {
            QCOMPARE(person->cairn({"pull"}).out, "Received 1 pack.\n");
            QCOMPARE(person->wholePacks(), Teammate::sorted({one, two}));
            QCOMPARE(person->cairn({"pull", "--json"}).json()["unchanged"].toInt(), 2);
            QVERIFY(person->cairn({"push", "--all"}).out.startsWith("Nothing new"));
        }
        QCOMPARE(readHolds(first.store())->value(one), QList{Hold::Pushed});
        QCOMPARE(readHolds(first.store())->value(two), QList{Hold::Pulled});
    }

    void nothingLeavesUnlessChosen()
    {
        const GitServer server;
        const Teammate person(server.url());
        const ObjectId chosen = person.importRun("chosen");
        const ObjectId kept = person.importRun("kept");
        QVERIFY_EXIT(person.cairn({"push", "origin"}), 1);
        const Finished preview = person.cairn({"push", "origin", "--all", "--dry-run"});
        QVERIFY(preview.out.contains(kept.shortHex().toLatin1()));
        QCOMPARE(server.everyObject(), "");

        QVERIFY_EXIT(person.cairn({"push", "origin", chosen.hex()}), 0);
        QVERIFY(server.everyObject().contains(chosen.hex().toLatin1()));
        QVERIFY(!server.everyObject().contains(kept.hex().toLatin1()));
    }

    void theSourceStaysHomeUnlessChosen()
    {
        const GitServer server;
        const Teammate sender(server.url());
        const Teammate reader(server.url());
        const QByteArray transcript = MadeUpSession("one").conversation(3, 400);
        const QString pack = sender.import(transcript).hex();
        QVERIFY_EXIT(sender.cairn({"push", "--all"}), 0);
        QVERIFY(!server.everyObject().contains(transcript));
        QVERIFY_EXIT(reader.cairn({"pull"}), 0);
        QVERIFY_EXIT(reader.cairn({"show", pack}), 0);
        QVERIFY(
            reader.cairn({"cat", pack, "--source"}).err.contains("without its kept transcript"));
        QVERIFY(reader.cairn({"push", "--all", "--with-source"}).out.startsWith("Nothing new"));

        QVERIFY_EXIT(sender.cairn({"push", "--all", "--with-source"}), 0);
        QCOMPARE(reader.cairn({"pull", "--json"}).json()["completed"][0].toString(), pack);
        QCOMPARE(reader.cairn({"cat", pack, "--source"}).out, transcript);
    }

    void onlyMissingObjectsMove()
    {
        const GitServer server;
        server.git({"config", "receive.unpackLimit", "1"});
        const Teammate first(server.url());
        const Teammate second(server.url());
        MadeUpSession session("growing");
        const QByteArray start = session.conversation(30, 400);
        first.import(start);
        first.importRun("unrelated", 30);
        QVERIFY_EXIT(first.cairn({"push", "--all"}), 0);
        const auto objectsSent = [&server] {
            return QString(server.git({"count-objects", "-v"}))
                .section("in-pack: ", 1)
                .section('\n', 0, 0)
                .toInt();
        };
        const int before = objectsSent();

        // One who has never pulled sends a commit, four trees, a manifest and the new prompt.
        const ObjectId grown = second.import(start + session.prompt("And one more thing"));
        QVERIFY_EXIT(second.cairn({"push", "--all"}), 0);
        QCOMPARE(objectsSent() - before, 7);
        QCOMPARE(blobsIn(mirrorOf(second)).count("blob"),
                 openPack(second.store(), grown)->run->objects().size() + 1);

        QDir(mirrorsFolder(first.root())).removeRecursively();
        QCOMPARE(first.cairn({"pull"}).out, "Received 1 pack.\n");
        QCOMPARE(blobsIn(mirrorOf(first)).count("blob"), 2);
    }

    void peoplePushingAtOnceAllSucceed()
    {
        const GitServer server;
        constexpr int people = 3;
        // Nobody's first try goes on until all have built theirs on the same tip.
        server.setHook("pre-receive", "echo >> arrived\nwhile [ $(wc -l < arrived) -lt "
                                          + QByteArray::number(people) + " ]; do sleep 0.05; done");
        std::deque<Teammate> team;
        QList<ObjectId> packs;
        for (int i = 0; i < people; ++i)
            packs += team.emplace_back(server.url()).importRun(QString("run%1").arg(i));
        std::deque<std::unique_ptr<QProcess>> pushes;
        for (const Teammate &person : team)
            pushes.push_back(person.program().start({"push", "--all"}));
        for (const std::unique_ptr<QProcess> &each : pushes)
            QVERIFY_EXIT(Program::finish(*each), 0);
        QVERIFY(contentsOf(server.repository() + "/arrived").size() > people);

        const Teammate reader(server.url());
        QVERIFY_EXIT(reader.cairn({"pull"}), 0);
        QCOMPARE(reader.wholePacks(), Teammate::sorted(packs));
    }

    void aPushThatIsCutOffResumes_data()
    {
        QTest::addColumn<QString>("hook");
        QTest::newRow("before the ref moves") << "pre-receive";
        QTest::newRow("after the ref moves") << "post-receive";
    }

    void aPushThatIsCutOffResumes()
    {
        QFETCH(QString, hook);
        const GitServer server;
        const Teammate sender(server.url());
        const ObjectId pack = sender.importRun("one");
        server.setHook(hook, "touch arrived\nwhile [ ! -e gone ]; do sleep 0.05; done\nexit 1");
        const std::unique_ptr<QProcess> pushing = sender.program().start({"push", "--all"});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(server.repository() + "/arrived"), 120'000);
        pushing->kill();
        QVERIFY(Program::finish(*pushing).killed);
        plant(server.repository() + "/gone", "");
        QVERIFY(QFile::remove(server.repository() + "/hooks/" + hook));

        QVERIFY_EXIT(sender.cairn({"push", "--all"}), 0);
        const Teammate reader(server.url());
        QVERIFY_EXIT(reader.cairn({"pull"}), 0);
        QCOMPARE(reader.wholePacks(), QList{pack});
    }

    void aTransferKilledAtAnyPointResumes()
    {
        if (!Program::canInjectFaults())
            QSKIP("Faults cannot be injected on this system");
        // The fault reaches git and its children too, each at its own Nth change.
        int kills = 0;
        for (int change = 1;; change += 1 + change / 3) {
            const GitServer server;
            const Teammate sender(server.url());
            const Teammate reader(server.url());
            const ObjectId pack = sender.importRun("one");
            const bool pushed = sender.program().killedAt(change)({"push", "--all"}).exitCode == 0;
            QVERIFY_EXIT(sender.cairn({"push", "--all"}), 0);
            const bool pulled = reader.program().killedAt(change)({"pull"}).exitCode == 0;
            QVERIFY(!reader.wholePacks().contains(ObjectId()));
            QVERIFY_EXIT(reader.cairn({"pull"}), 0);
            QCOMPARE(reader.wholePacks(), QList{pack});
            if (pushed && pulled)
                break;
            ++kills;
        }
        QVERIFY(kills >= 5);
    }

    void aCancelledPullKeepsWhatItChecked()
    {
        const GitServer server;
        const Teammate sender(server.url());
        const Teammate reader(server.url());
        const QList<ObjectId> packs = {sender.importRun("one"), sender.importRun("two")};
        QVERIFY_EXIT(sender.cairn({"push", "--all"}), 0);
        bool stops = false;
        const Progress progress{[&stops](qint64 done, qint64) { stops = done == 1; },
                                [&stops] { return stops; }};
        QVERIFY_ERROR(pullFrom(reader.root(), "origin", {}, Prompts::Never, progress),
                      ErrorCode::Cancelled);
        QCOMPARE(reader.wholePacks(), Teammate::sorted(packs).first(1));
        QCOMPARE(reader.cairn({"pull"}).out, "Received 1 pack.\n");
    }

    void aDamagedMirrorIsRebuilt()
    {
        const GitServer server;
        const Teammate person(server.url());
        person.importRun("one");
        QVERIFY_EXIT(person.cairn({"push", "--all"}), 0);
        const QString objects = mirrorOf(person) + "/objects/";
        for (const QString &file : filesUnder(objects).keys())
            plant(objects + file, "junk");
        person.importRun("two");
        QVERIFY_EXIT(person.cairn({"push", "--all"}), 0);
    }

    void oneBadPackDoesNotStopTheOthers()
    {
        const GitServer server;
        const Teammate sender(server.url());
        const Teammate reader(server.url());
        const ObjectId small = sender.importRun("small");
        const ObjectId large = sender.import(MadeUpSession("large").conversation(3, 600'000));
        const ObjectId forgotten = sender.importRun("forgotten");
        QVERIFY_EXIT(sender.cairn({"push", "--all"}), 0);
        const ObjectId notManifest = ObjectId::of("[1]");
        server.putInPacks(GitServer::pathOf(notManifest) + '/' + notManifest.hex(), "[1]");
        server.putInPacks("packs/zz/\x1b[2Jnot-a-hash/file", "x");
        server.putInPacks(GitServer::pathOf(small) + '/' + ObjectId::of("stowaway").hex(),
                          "stowaway");
        QVERIFY_OK(recordForgotten(
            reader.store(),
            {forgottenKey(openPack(sender.store(), forgotten)->run->details->id())}));

        const Finished pulled = reader.cairn({"pull", "--max-size", "1", "--json"});
        QVERIFY_EXIT(pulled, 1);
        QMap<QString, QString> refusals;
        for (const QJsonValue each : pulled.json()["refused"].toArray())
            refusals[each["name"].toString()] = each["code"].toString();
        QCOMPARE(refusals, (QMap<QString, QString>{{large.hex(), "too_large"},
                                                   {notManifest.hex(), "invalid"},
                                                   {"\x1b[2Jnot-a-hash", "invalid"}}));
        QVERIFY(!pulled.err.contains('\x1b'));
        QCOMPARE(pulled.json()["forgotten"][0].toString(), forgotten.hex());
        QCOMPARE(reader.wholePacks(), QList{small});
        QCOMPARE(filesUnder(reader.root() + "/.ctx/objects").size(),
                 openPack(reader.store(), small)->run->objects().size() + 1);
    }

    void theProjectsConfigurationRunsNothing()
    {
        const GitServer server;
        const Teammate person(server.repository());
        person.importRun("one");
        const QString marker = person.outside("ran");
        const QByteArray script = "touch '" + marker.toUtf8() + "'";
        const QString program = toolScript(person.outside("hooks/pre-push"), script);
        for (const char *key : {"remote.origin.uploadpack", "remote.origin.receivepack",
                                "core.fsmonitor", "core.sshCommand", "credential.helper"})
            gitIn(person.root(), {"config", key, program});
        gitIn(person.root(), {"config", "core.hooksPath", person.outside("hooks")});
        QVERIFY_EXIT(person.cairn({"push", "--all"}), 0);
        QVERIFY_EXIT(person.cairn({"pull"}), 0);

        gitIn(person.root(), {"init", "--bare", "planted.git"});
        toolScript(person.root() + "/planted.git/hooks/pre-receive", script);
        for (const QString &address :
             QStringList{"ext::" + program, "--upload-pack=touch:x", "planted", "./planted.git",
                         "file://" + person.root() + "/%70lanted.git"}) {
            gitIn(person.root(), {"config", "--", "remote.origin.url", address});
            QVERIFY_ERROR(findRemote(person.root(), "origin", Remote::Use::Push),
                          ErrorCode::Unsafe);
        }
        QVERIFY(!QFile::exists(marker));
    }

    void theUsersCredentialsAreUsedAndNothingPrompts()
    {
        QTcpServer host;
        QVERIFY(host.listen(QHostAddress::LocalHost));
        QByteArray requests;
        connect(&host, &QTcpServer::newConnection, &host, [&] {
            QTcpSocket *client = host.nextPendingConnection();
            connect(client, &QTcpSocket::readyRead, client, [&requests, client] {
                requests += client->readAll();
                client->write(
                    "HTTP/1.1 401 Unauthorized\r\nWWW-Authenticate: Basic realm=\"git\"\r\n"
                    "Content-Length: 0\r\nConnection: close\r\n\r\n");
                client->disconnectFromHost();
            });
        });
        const Teammate person(QString("http://127.0.0.1:%1/team.git").arg(host.serverPort()));
        gitIn(person.root(), {"config", "http.extraheader", "X-Checkout: yes"});
        const auto tryToPull = [root = person.root()] {
            auto pulling =
                std::async(std::launch::async, [root] { return pullFrom(root, "origin"); });
            while (pulling.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready)
                QCoreApplication::processEvents();
            return pulling.get();
        };
        const Result<PullReport> refused = tryToPull();
        QVERIFY_ERROR(refused, ErrorCode::Io);
        QVERIFY2(refused.error().message.contains("terminal prompts disabled"),
                 qPrintable(refused.error().message));
        QCOMPARE(requests.count("X-Checkout: yes"), 1);

        // A helper that the user set up for this project alone.
        const QByteArray helper =
            toolScript(person.outside("helper"), "echo username=dev; echo password=open-sesame");
        const QString work =
            plant(person.outside("work"), "[credential]\nhelper = " + helper + '\n');
        QFile settings(plant(QDir::home().filePath(".gitconfig"),
                             "[includeIf \"gitdir:orchard/\"]\npath = " + work.toUtf8() + '\n'));
        const bool wasPulled = bool(tryToPull());
        settings.remove();
        QVERIFY(!wasPulled);
        QVERIFY2(requests.contains(QByteArray("dev:open-sesame").toBase64()), requests);
    }

    void aSilentServerCanBeCancelled()
    {
        QTcpServer host;
        QVERIFY(host.listen(QHostAddress::LocalHost));
        const Teammate person(QString("git://127.0.0.1:%1/team.git").arg(host.serverPort()));
        const Progress progress{.isCancelled = [&host] {
            return host.hasPendingConnections() || host.waitForNewConnection();
        }};
        QVERIFY_ERROR(pullFrom(person.root(), "origin", {}, Prompts::Never, progress),
                      ErrorCode::Cancelled);
    }

    void aPasswordInAnAddressIsNotShown()
    {
        const Remote remote{"origin", "https://dev:p@ss@git.example.org/team/app.git"};
        QCOMPARE(remote.description(), "origin (https://git.example.org/team/app.git)");
    }
};

CAIRN_TEST(TestTransfer);
#include "tst_transfer.moc"
