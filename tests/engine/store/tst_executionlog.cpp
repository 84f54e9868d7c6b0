#include "support/testing.h"

#include "engine/store/manifestreader.h"

using namespace cairn;

class TestExecutionLog : public QObject
{
    Q_OBJECT

private slots:
    void listsEveryMissingField()
    {
        const auto read =
            readExecutionLog(json("{'steps': [null], 'outputs': [{'content': 'x'}]}"));
        QVERIFY_ERROR(read, ErrorCode::Invalid);
        QCOMPARE(read.error().message,
                 "invalid execution log: missing required fields: [model.identifier system_prompt "
                 "environment.os environment.runtime steps[0].tool steps[0].type outputs[0].name]");
    }

    void refuses_data()
    {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("cause");
        QTest::newRow("unknown field") << "'usage': 1" << "json: unknown field \"usage\" (line 1";
        QTest::newRow("a manifest's field") << "'cairn': {}" << "unknown field";
        QTest::newRow("reference") << "'prompts': [{'content_ref': ''}]" << "unknown field";
        QTest::newRow("fraction") << "'steps': [{'index': 1.0}]" << "whole number";
        QTest::newRow("unloadable index")
            << "'steps': [{'index': 9223372036854775807}]" << "too large";
        QTest::newRow("time") << "'steps': [{'timestamp': 'noon'}]" << "\"noon\" is not a time";
        QTest::newRow("parameters") << "'steps': [{'parameters': [1]}]" << "expected an object";
    }

    void refuses()
    {
        QFETCH(QString, members);
        QFETCH(QString, cause);
        const auto read = readExecutionLog(logWith(members));
        QVERIFY_ERROR(read, ErrorCode::Invalid);
        QVERIFY2(read.error().message.contains(cause), qPrintable(read.error().message));
    }

    void warnsOfWhatItChanges()
    {
        QCOMPARE(readExecutionLog(logWith("'prompts': []") + "\r\n\r\n")->warnings, QStringList());
        const auto read = readExecutionLog(
            logWith("'model': {'parameters': {'seed': 1111111111111111111, 'x': '\\ud800'}}")
            + "\n{}");
        QCOMPARE(read->warnings.size(), 3);
        QVERIFY(read->warnings.last().contains("line 2"));
    }

    void mergesRepeatedKeys()
    {
        const auto read = readExecutionLog(
            logWith("'steps': [{'type': 't', 'tool': 'a', 'parameters': {'x': 1, 'y': 1}}, {}], "
                    "'STEPS': [{'tool': 'b', 'type': null, 'parameters': {'y': 2}}]"));
        QVERIFY_OK(read);
        QCOMPARE(read->manifest.steps.size(), 1);
        QCOMPARE(read->manifest.steps[0].type + read->manifest.steps[0].tool, "tb");
        QCOMPARE(read->manifest.steps[0].parameters, json("{'x':1,'y':2}"));
    }

    void letsUnknownKeysPassOnlyInStoredManifests()
    {
        const QByteArray manifest = json("{'later': [1], 'model': {'identifier': 'm'}}");
        QCOMPARE(readManifest(manifest)->model, "m");
        QVERIFY_ERROR(readDraft(manifest), ErrorCode::Invalid);
    }

private:
    static QByteArray json(QString text) { return text.replace('\'', '"').toUtf8(); }

    static QByteArray logWith(const QString &members)
    {
        return json(
            "{'model': {'identifier': 'm'}, 'system_prompt': 's', 'environment': {'os': 'o', 'runtime': 'r'}, "
            + members + '}');
    }
};

CAIRN_TEST(TestExecutionLog);
#include "tst_executionlog.moc"
