#include "support/program.h"
#include "support/testing.h"

#include "engine/store/store.h"

#include <QRegularExpression>

using namespace cairn;
using namespace cairn::testing;

class TestPackCommands : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_project.emplace();
        m_cairn = {m_project->path()};
        QCOMPARE(m_cairn({"init"}).exitCode, 0);
    }

    void initializesOnlyOnce()
    {
        const Finished again = m_cairn({"init"});
        QCOMPARE(again.exitCode, 1);
        QVERIFY(again.err.contains("already initialized"));
    }

    void printsEachText()
    {
        const QString id = pack("Feed the starter.", "ready in 4h");
        QCOMPARE(m_cairn({"cat", id, "--prompt", "0"}).out, "Feed the starter.");
        QCOMPARE(m_cairn({"cat", id, "--step=0"}).out, "ready in 4h");
        QCOMPARE(m_cairn({"cat", id, "--system"}).out, "You bake.");
        QCOMPARE(m_cairn({"cat", id, "--input", "flour.txt"}).out, "rye");
        QCOMPARE(m_cairn({"cat", id, "--parameters", "0"}).json()["grams"].toInt(), 50);
        QCOMPARE(ObjectId::of(m_cairn({"cat", id}).out).hex(), id);
        QCOMPARE(m_cairn({"cat", ObjectId::of("rye").shortHex()}).out, "rye");
        QCOMPARE(m_cairn({"cat", id, "--step", "1"}).exitCode, 1);
        QCOMPARE(m_cairn({"cat", id, "--source"}).exitCode, 1);
        QCOMPARE(m_cairn({"show", id, "--json", "--full"}).json()["steps"][0]["output"].toString(),
                 "ready in 4h");
    }

    void worksFromASubfolder()
    {
        const QString id = pack("Feed the starter.");
        QVERIFY(QDir(m_project->path()).mkpath("a/b"));
        QVERIFY(
            Program{m_project->filePath("a/b")}({"log"}).out.startsWith(id.left(12).toLatin1()));
    }

    void pointsOutADuplicate()
    {
        const QString first = pack("Feed the starter.");
        const Finished second = m_cairn({"pack", "log.json"});
        QCOMPARE(second.exitCode, 0);
        QVERIFY(second.err.contains(first.left(12).toLatin1()));
    }

    void pagesAndFiltersTheLog()
    {
        QStringList newestFirst;
        for (int i = 1; i <= 3; ++i)
            newestFirst.prepend(
                pack(QString::number(i), "ok", QString("2026-05-01T10:00:00.00000000%1Z").arg(i)));
        const auto listed = [this](const QStringList &flags) {
            QStringList ids;
            for (const QJsonArray packs =
                     m_cairn(QStringList{"log", "--json"} + flags).json()["packs"].toArray();
                 const QJsonValue entry : packs)
                ids += entry["pack"].toString();
            return ids;
        };
        QCOMPARE(listed({}), newestFirst);
        QCOMPARE(listed({"--skip", "1", "-n", "1"}), newestFirst.mid(1, 1));
        QCOMPARE(listed({"--until", "2026-05-01", "--model", "BAKER"}), newestFirst);
        QCOMPARE(listed({"--since", "2026-05-02"}), QStringList());
        QVERIFY(m_cairn({"log", "-n", "1"}).err.contains("2 more packs"));
    }

    void searchesToTheStep()
    {
        pack("Feed the starter.");
        const QString id = pack("Shape the loaf.", "the crumb is open");
        const QJsonObject found = m_cairn({"search", "CRUM", "--json"}).json();
        QCOMPARE(found["total"].toInt(), 1);
        QCOMPARE(found["matches"][0]["pack"].toString(), id);
        QCOMPARE(found["matches"][0]["step"].toInt(-1), 0);
        QCOMPARE(found["matches"][0]["snippet"].toString(), "the crumb is open");
        QCOMPARE(m_cairn({"search", "bake", "--pack", id, "--json"}).json()["total"].toInt(), 1);
        QCOMPARE(m_cairn({"search", "bagel"}).out, "No matches.\n");
    }

    void finalizesAnEditedDraft()
    {
        const QString original = pack("Feed the starter.");
        const QString draft = m_cairn({"fork", original, "--json"}).json()["draft"].toString();
        const QByteArray reference =
            "\"content_ref\": \"" + ObjectId::of("Feed the starter.").ref().toLatin1() + '"';
        plant(draft, contentsOf(draft).replace(reference, "\"content\": \"Discard half.\""));

        const QString fork = m_cairn({"finalize", draft, "--json"}).json()["pack"].toString();
        QCOMPARE(m_cairn({"cat", fork, "--prompt", "0"}).out, "Discard half.");
        QVERIFY(
            m_cairn({"log"}).out.contains("(forked from " + original.left(12).toLatin1() + ')'));
        QCOMPARE(m_cairn({"drafts"}).out, "No drafts.\n");
        QVERIFY(m_cairn({"fork", original}).out.contains("'cairn finalize "));

        const Finished diff = m_cairn({"diff", "--aligned", "--exit-code", original, fork});
        QVERIFY(diff.out.contains("-Feed the starter.") && diff.out.contains("+Discard half."));
        QCOMPARE(diff.exitCode, 1);
        QCOMPARE(m_cairn({"diff", "--exit-code", fork, fork}).exitCode, 0);
        QCOMPARE(m_cairn({"diff", "--exit-code", fork, "ffff"}).exitCode, 2);
    }

    void reportsDamageAndRepairsIt_data()
    {
        QTest::addColumn<bool>("inManifest");
        QTest::newRow("manifest") << true;
        QTest::newRow("text") << false;
    }

    void reportsDamageAndRepairsIt()
    {
        QFETCH(bool, inManifest);
        const QString id = pack("Feed the starter.", "ok", "2026-05-01T10:00:00Z");
        const ObjectId object = inManifest ? *ObjectId::fromHex(id.toLatin1()) : ObjectId::of("ok");
        plant(Store::open(m_project->path())->objectPath(object), "no");

        const Finished shown = m_cairn({"show", id});
        QCOMPARE(shown.exitCode, 1);
        QVERIFY(shown.err.contains("damaged"));
        QCOMPARE(m_cairn({"log"}).err.contains("damaged"), inManifest);

        QCOMPARE(pack("Feed the starter.", "ok", "2026-05-01T10:00:00Z"), id);
        QCOMPARE(m_cairn({"show", id}).exitCode, 0);
        QCOMPARE(m_cairn({"log"}).err, "");
    }

    void keepsControlCharactersOutOfTheTerminal()
    {
        const QString hostile = R"(wipe\u001b[2J\u009b\u0007\r\u202e)";
        const QString plain = pack("plain");
        const QString id = pack(hostile, hostile, {}, hostile + "\\nforged line");
        const QList<QStringList> commands = {{"log"},
                                             {"show", id, "--full"},
                                             {"search", "wipe"},
                                             {"diff", "--aligned", plain, id},
                                             {"__complete", "--", "show", "="}};
        for (const QStringList &arguments : commands) {
            const QString printed = m_cairn(arguments).out;
            QVERIFY2(printed.contains("wipe␛[2J"), qPrintable(printed));
            QVERIFY(!printed.contains(QRegularExpression(R"([\x1b\x9b\a\r\x{202e}]|\nforged)")));
        }
    }

private:
    QString pack(const QString &prompt, const QString &output = "ok", const QString &created = {},
                 const QString &model = "baker-1")
    {
        const QString log = R"({"model": {"identifier": "%3"}, "system_prompt": "You bake.",
            "prompts": [{"role": "user", "content": "%1"}], "inputs": [{"name": "flour.txt", "content": "rye"}],
            "steps": [{"type": "tool_call", "tool": "weigh", "parameters": {"grams": 50}, "output": "%2"}],
            "environment": {"os": "linux", "runtime": "oven"}})";
        plant(m_project->filePath("log.json"), log.arg(prompt, output, model).toUtf8());
        const QStringList flags =
            created.isEmpty() ? QStringList() : QStringList{"--created", created};
        return m_cairn(QStringList{"pack", "log.json", "--json"} + flags).json()["pack"].toString();
    }

    std::optional<QTemporaryDir> m_project;
    Program m_cairn;
};

CAIRN_TEST(TestPackCommands);
#include "tst_packcommands.moc"
