#include "serving.h"

#include "support/fakekeys.h"
#include "support/madeupsession.h"
#include "support/testing.h"

using namespace cairn;
using namespace cairn::testing;

class TestRunTools : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;
    const QByteArray m_key = fakeKey("ghp_", 36);
    const QString m_longOutput = QString("tide 😀 ").repeated(6000);

    Program cairn() const { return {.folder = m_folder.filePath("project")}; }
    const QJsonObject call(const QString &tool, const QJsonObject &arguments) const
    {
        return askOverStdio(cairn(), toolRequest(tool, arguments));
    }
    QJsonValue data(const QString &tool, const QJsonObject &arguments) const
    {
        return call(tool, arguments)["result"]["structuredContent"];
    }

private slots:
    void initTestCase()
    {
        const QString code = "def moor(boat):\n    return boat.tie_to_the_north_pier()\n";
        const QString file =
            plant(cairn().folder + "/moor.py", code.toUtf8() + "# added in an editor\n");
        QVERIFY(toolText(call("search_runs", {{"query", "moor"}})).contains("cairn import"));

        // The key lies across the place where a title is cut.
        MadeUpSession session("harbour", cairn().folder);
        QByteArray transcript = session.prompt("Moor the boat " + QString(90, 'o') + ' ' + m_key);
        transcript += session.call("Write", {{"file_path", file}, {"content", code}});
        transcript += session.result("File created successfully");
        transcript += session.call("Bash", {{"command", "tides"}});
        transcript += session.result(m_longOutput);
        QCOMPARE(cairn()({"import", plant(m_folder.filePath("run.jsonl"), transcript)}).exitCode,
                 0);
    }

    void leadsFromALineToItsPrompt()
    {
        const QJsonValue explained =
            data("explain_line", {{"path", "moor.py"}, {"line", 2}, {"end_line", 9}});
        QCOMPARE(explained["lines"],
                 (QJsonArray{QJsonObject{{"line", 2}, {"origin", 0}},
                             QJsonObject{{"line", 3}, {"origin", QJsonValue()}}}));
        QCOMPARE(explained["origins"][0]["tool"], "Write");
        QVERIFY(explained["origins"][0]["prompt_text"].toString().startsWith("Moor the boat"));
        for (const QString &outside : {QString("../run.jsonl"), m_folder.filePath("run.jsonl")})
            QVERIFY(toolText(call("explain_line", {{"path", outside}, {"line", 1}}))
                        .contains("outside"));
        QVERIFY(
            toolText(call("explain_line", {{"path", "moor.py"}, {"line", 1}, {"end_line", 201}}))
                .startsWith("error: "));
    }

    void saysWhenASearchIsCut()
    {
        const QJsonValue all = data("search_runs", {{"query", "boat"}, {"limit", 3}});
        QCOMPARE(all["total"], 3); // The prompt, the step, and the file as it was left.
        QCOMPARE(all["complete"], true);
        const QJsonValue cut = data("search_runs", {{"query", "boat"}, {"limit", 1}});
        QCOMPARE(cut["matches"].toArray().size(), 1);
        QCOMPARE(cut["complete"], false);
    }

    void refusesToGiveMoreThanItsLimits()
    {
        const auto refusal = [this](const QString &tool, const QJsonObject &arguments) {
            const QString text = toolText(call(tool, arguments));
            return text.startsWith("error: ") ? text : QString();
        };
        QVERIFY(refusal("search_runs", {{"query", "boat"}, {"limit", 101}}).contains("100"));
        QVERIFY(refusal("select_context", {{"task", "boat"}, {"max_tokens", 200'001}})
                    .contains("200000"));
    }

    void readsALongStepInPagesThatJoin()
    {
        const QJsonValue match = data("search_runs", {{"query", "tides"}})["matches"][0];
        QStringList pages;
        for (QJsonValue offset = 0; offset.isDouble() && pages.size() < 10;) {
            const QJsonValue page = data(
                "read_run",
                {{"pack", match["pack"]}, {"position", match["position"]}, {"offset", offset}});
            pages += page["text"].toString();
            offset = page["next_offset"];
        }
        QCOMPARE(pages.size(), 3);
        // One less if the cut would split a character.
        QVERIFY(pages.first().size() == 20'000 || pages.first().size() == 19'999);
        QVERIFY(pages.join(QString()).contains(m_longOutput));
    }

    void letsOutNoPartOfAKey()
    {
        const QJsonObject found = call("search_runs", {{"query", "moor"}});
        const QJsonValue pack = found["result"]["structuredContent"]["matches"][0]["pack"];
        for (const QJsonObject &reply :
             {found, call("explain_line", {{"path", "moor.py"}, {"line", 1}}),
              call("read_run", {{"pack", pack}, {"part", "prompt"}, {"position", 0}})})
            QVERIFY2(toolText(reply).contains("[masked")
                         && !toolText(reply).contains(m_key.left(8)),
                     qPrintable(toolText(reply)));
    }
};

CAIRN_TEST(TestRunTools);
#include "tst_runtools.moc"
