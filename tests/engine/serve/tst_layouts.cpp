#include "crowd.h"
#include "serving.h"

#include "support/fakekeys.h"
#include "support/testing.h"

#include "engine/base/secrets.h"
#include "engine/library/locallibrary.h"

using namespace cairn;
using namespace cairn::testing;

/// Each machine is a home folder of its own, and shares nothing with the others but TLS on
/// loopback.
class TestLayouts : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    TlsFiles m_tls;
    Program m_a;
    Program m_b;
    Program m_c;

    Program machine(const QString &name) const
    {
        const QString home = m_folder->filePath(name);
        QDir().mkpath(home + "/work");
        return {.folder = home + "/work", .environment = {{"HOME", home}, {"USERPROFILE", home}}};
    }

    QString sources() const { return m_a.folder + "/handbook"; }
    void setFare(int fare) const
    {
        plant(sources() + "/fares.md", "A crossing costs " + QByteArray::number(fare) + ".\n");
    }

    static Finished run(const Program &program, const QStringList &words)
    {
        const Finished finished = program(words);
        if (finished.exitCode != 0)
            QTest::qFail(qPrintable(words.join(' ') + ": " + QString::fromUtf8(finished.err)),
                         __FILE__, __LINE__);
        return finished;
    }

    static QString key(const Program &store, const QStringList &flags)
    {
        return run(store, QStringList{"keys", "create", "--json", "--name", "key"} + flags)
            .json()["token"]
            .toString();
    }
    static QString readerKey(const Program &store)
    {
        return key(store, {"--scope", "read", "--scope", "status"});
    }
    static QString writerKey(const Program &store)
    {
        return key(store, {"--scope", "submit,read", "--prefix", "local-files/handbook"});
    }

    QStringList tlsFlags(int port = 0) const
    {
        return {"--tls-cert", m_tls.certificate, "--tls-key",
                m_tls.key,    "--port",          QString::number(port)};
    }

    void connectTo(Program &client, const QUrl &store, const QString &token) const
    {
        run(client, {"endpoint", "set", store.toString(), "--ca-file", m_tls.certificate});
        client.environment.insert("CAIRN_API_KEY", token);
    }

    void publish() const
    {
        run(m_a, {"folders", "add", sources(), "--name", "handbook"});
        run(m_a, {"tracker", "sync"});
    }

    static QByteArray fareRequest() { return toolRequest("grep", {{"pattern", "costs"}}); }

    /// What an agent learns, with the revision that it is told: "A crossing costs 5. (1)".
    static QString fareIn(const QJsonObject &reply)
    {
        const QJsonValue found = reply["result"]["structuredContent"];
        if (found["items"].toArray().size() != 1)
            return toolText(reply);
        return QString("%1 (%2)")
            .arg(found["items"][0]["line"].toString())
            .arg(found["revision"].toInt());
    }
    static QString fareOverStdio(const Program &agent)
    {
        return fareIn(askOverStdio(agent, fareRequest()));
    }
    QString fareOverTls(const QUrl &store, const QString &token) const
    {
        Wire wire(store, m_tls.certificate);
        wire.token = token.toLatin1();
        return fareIn(wire.post("/mcp", fareRequest()).json());
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_tls = makeCertificate(m_folder->filePath("tls"));
        m_a = machine("a");
        m_b = machine("b");
        m_c = machine("c");
        setFare(5);
        plant(m_a.folder + "/private/salaries.md", "The captain costs 9000.\n");
        plant(sources() + "/.drafts/fares.md", "A crossing costs 99.\n");
    }

    void everythingTogether()
    {
        publish();
        QCOMPARE(fareOverStdio(m_a), "A crossing costs 5. (1)");
        QVERIFY(toolText(askOverStdio(m_a, toolRequest("select_context", {{"task", "captain"}}),
                                      {"--scope", "read"}))
                    .startsWith("error: unknown tool"));

        ServerProcess server(m_a, tlsFlags() << "--verbose");
        const QString token = readerKey(m_a);
        setFare(6);
        run(m_a, {"tracker", "sync"});
        QCOMPARE(fareOverTls(server.url(), token), "A crossing costs 6. (2)");
#ifdef Q_OS_UNIX
        const Finished stopped = server.stop();
        QCOMPARE(stopped.exitCode, 0);
        QVERIFY(stopped.err.contains("tools/call grep") && !stopped.err.contains(token.toLatin1()));
#endif
    }

    void localAgentAndCentralContext()
    {
        const ServerProcess store(m_b, tlsFlags());
        connectTo(m_a, store.url(), writerKey(m_b));
        publish();
        QCOMPARE(fareOverStdio(m_a), "A crossing costs 5. (1)");
        connectTo(m_c, store.url(), readerKey(m_b));
        QCOMPARE(run(m_c, {"files", "tree", "--json"}).out,
                 run(m_a, {"files", "tree", "--json"}).out);
        QCOMPARE(fareOverStdio(m_c), "A crossing costs 5. (1)");
    }

    void agentRemoteFromSources()
    {
        publish();
        ServerProcess store(m_a, tlsFlags());
        connectTo(m_b, store.url(), readerKey(m_a));
        QCOMPARE(fareOverStdio(m_b), "A crossing costs 5. (1)");

        run(m_c, {"endpoint", "set", store.url().toString()});
        m_c.environment.insert("CAIRN_API_KEY", readerKey(m_a));
        QVERIFY2(fareOverStdio(m_c).contains("certificate"), qPrintable(fareOverStdio(m_c)));

        store.kill();
        QVERIFY2(fareOverStdio(m_b).contains("is unavailable"), qPrintable(fareOverStdio(m_b)));
        const Finished outage = m_b({"files", "grep", "costs"});
        QCOMPARE(outage.exitCode, 1);
        QCOMPARE(outage.out, "");
    }

    void contextBesideTheRemoteAgent()
    {
        const ServerProcess store(m_b, tlsFlags());
        connectTo(m_a, store.url(), writerKey(m_b));
        publish();

        // The sources go offline: first under a tracker that still runs, and then with it.
        QVERIFY(QDir().rename(sources(), sources() + "-away"));
        QCOMPARE(m_a({"tracker", "sync", "--json"}).json()["folders"][0]["health"]["last_result"],
                 "incomplete");
        QCOMPARE(fareOverStdio(m_b), "A crossing costs 5. (1)");
        QVERIFY(QDir(m_a.environment["HOME"]).removeRecursively());
        QCOMPARE(fareOverStdio(m_b), "A crossing costs 5. (1)");
    }

    void allSeparate()
    {
        std::optional<ServerProcess> store(std::in_place, m_b, tlsFlags());
        const QUrl url = store->url();
        connectTo(m_a, url, writerKey(m_b));
        publish();
        connectTo(m_c, url, readerKey(m_b));
        QCOMPARE(fareOverStdio(m_c), "A crossing costs 5. (1)");

        Program replacement = machine("d");
        connectTo(replacement, url, readerKey(m_b));
        run(m_b, {"keys", "revoke", m_c.environment["CAIRN_API_KEY"].section('.', 1, 1)});
        QVERIFY(fareOverStdio(m_c).contains("revoked"));
        QCOMPARE(fareOverStdio(replacement), "A crossing costs 5. (1)");

        store.reset();
        setFare(7);
        QCOMPARE(m_a({"tracker", "sync"}).exitCode, 1);
        QVERIFY(fareOverStdio(replacement).startsWith("error: "));
        store.emplace(m_b, tlsFlags(url.port()));
        QCOMPARE(fareOverStdio(replacement), "A crossing costs 5. (1)");
        run(m_a, {"tracker", "sync"});
        QCOMPARE(fareOverStdio(replacement), "A crossing costs 7. (2)");
    }

    void aLibraryOfNoProjectKeepsItsOwnAllowances()
    {
        const QTemporaryDir shelf;
        const QString root = "--root=" + shelf.filePath("library");
        const QByteArray example = fakeKey("ghp_", 36);
        const QString fingerprint = secrets::scan(example).first().fingerprint;
        plant(shelf.filePath("docs/tokens.md"), example);
        QVERIFY(m_a({"folders", "add", shelf.filePath("docs"), root})
                    .out.contains(QByteArray("allow " + fingerprint.toLatin1() + " --root")));
        const QStringList reading{"files", "read", "local-files/docs/tokens.md", root};
        run(m_a, {"folders", "allow", fingerprint});
        run(m_a, {"tracker", "sync", root});
        QCOMPARE(m_a(reading).exitCode, 1);

        run(m_a, {"folders", "allow", fingerprint, root});
        run(m_b, {"tracker", "sync", root});
        QCOMPARE(m_b(reading).out, example);

        QCOMPARE(m_a({"folders", "allow", fingerprint, root + "-typo"}).exitCode, 1);
        QVERIFY(m_a({"folders", "allow", fingerprint, "--undo", root}).out.contains("--prune"));
        QVERIFY(
            m_a({"folders", "allow", fingerprint, "--undo", root}).out.contains("was not allowed"));
    }

    void aStoreTakesWhatTheTrackersUserAllowed()
    {
        const ServerProcess store(m_b, tlsFlags());
        connectTo(m_a, store.url(), writerKey(m_b));
        const QByteArray example = fakeKey("ghp_", 36);
        plant(sources() + "/tokens.md", example);
        publish();
        const QStringList reading{"files", "read", "handbook/tokens.md"};
        QCOMPARE(m_a(reading).exitCode, 1);
        run(m_a, {"folders", "allow", secrets::scan(example).first().fingerprint});
        run(m_a, {"tracker", "sync"});
        QCOMPARE(m_a(reading).out, example);

        // Only the store can end its revisions, and the tracker's machine must not seem to.
        QCOMPARE(m_a({"files", "revisions", "--prune"}).exitCode, 1);
        run(m_a, {"files", "revisions", "--prune", "--endpoint", "local"});
        QCOMPARE(m_a({"files", "ls", "handbook", "--revision", "1"}).exitCode, 0);
        run(m_b, {"files", "revisions", "--prune"});
        QCOMPARE(m_a({"files", "ls", "handbook", "--revision", "1"}).exitCode, 1);
    }

    void grepGivesTheLinesThatRipgrepDoes()
    {
        plant(sources() + "/piers/north.go",
              "// Ação: no fare\nfunc fare() int { return 5 } // FARE\n\nfares");
        publish();
        const ServerProcess store(m_a);
        Wire wire(store.url());
        wire.token = readerKey(m_a).toLatin1();
        for (const QString pattern : {"costs", "(?i)fare\\b", "^func|ação|s$", "\\d"}) {
            const QJsonArray items =
                wire.post("/mcp",
                          toolRequest("grep", {{"pattern", pattern}, {"timeout_seconds", 60}}))
                    .json()["result"]["structuredContent"]["items"]
                    .toArray();
            QString served;
            for (const QJsonValue item : items) {
                served += "./" + item["path"].toString().section('/', 2) + ':'
                          + QString::number(item["line_number"].toInt()) + ':'
                          + item["line"].toString() + '\n';
            }
            QProcess ripgrep;
            ripgrep.setWorkingDirectory(sources());
            ripgrep.start("rg",
                          {"--line-number", "--sort=path", "--path-separator=/", pattern, "."});
            QVERIFY(!served.isEmpty());
            QCOMPARE(served, QString::fromUtf8(Program::finish(ripgrep).out));
        }
    }

    void aKilledStoreHoldsAllOfASubmissionOrNone()
    {
        if (!Program::canInjectFaults())
            QSKIP("Faults can be injected only on Linux");
        const auto edition = [](const QByteArray &text) {
            QMap<QString, QByteArray> texts;
            for (const QString name : {"a", "b", "c"})
                texts.insert(name, text + ' ' + name.toUtf8());
            return submissionOf("docs", texts);
        };
        const QString seed = m_folder->filePath("seed");
        QVERIFY_OK(library::LocalLibrary(seed).submit(edition("old")));
        const QByteArray token = key(m_b, {"--root", seed, "--scope", "admin"}).toLatin1();

        QSet<qsizetype> outcomes;
        for (int change = 1, status = 0; status != 200; ++change) {
            QVERIFY(change < 1000);
            const QString root = m_folder->filePath(QString::number(change));
            copyFolder(seed, root);
            if (const ServerProcess store(m_b.killedAt(change), {"--root", root});
                !store.url().isEmpty()) {
                Wire wire(store.url());
                wire.token = token;
                status = wire.post("/api/ctxfs/submissions", edition("new").toJson()).status;
            }
            const library::LocalLibrary after(root);
            const qsizetype renewed = after.grep("new")->items.size();
            QCOMPARE(after.grep("old")->items.size(), 3 - renewed);
            QVERIFY(renewed == 3 || (renewed == 0 && status != 200));
            outcomes += renewed;
        }
        QCOMPARE(outcomes, (QSet<qsizetype>{0, 3}));
    }

    void readersSeeNoTornViewDuringSyncs()
    {
        constexpr int files = 20;
        constexpr int patienceMs = 120'000;
        const auto write = [this](int generation) {
            for (int i = 0; i < files; ++i)
                plant(QString("%1/%2.md").arg(sources()).arg(i),
                      Crowd::mark(generation) + QByteArray(generation, 'x'));
        };
        write(0);
        publish();
        const ServerProcess store(m_a);
        Crowd crowd(32, store.url(), readerKey(m_a).toLatin1(), files);
        for (int generation = 1; generation <= 3; ++generation) {
            QTRY_VERIFY_WITH_TIMEOUT(crowd.hasSeen(generation - 1), patienceMs);
            write(generation);
            run(m_a, {"tracker", "sync"});
        }
        QTRY_VERIFY_WITH_TIMEOUT(crowd.hasSeen(3), patienceMs);
        const Crowd::Tally tally = crowd.stop();
        QCOMPARE(tally.errors, 0);
        QCOMPARE(tally.tornViews, 0);
    }
};

CAIRN_TEST(TestLayouts);
#include "tst_layouts.moc"
