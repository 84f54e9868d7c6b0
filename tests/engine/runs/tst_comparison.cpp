#include "madeuprun.h"
#include "support/testing.h"

#include "engine/runs/positionaldiff.h"

#include <QRandomGenerator>

using namespace cairn;
using namespace cairn::testing;

class TestComparison : public QObject
{
    Q_OBJECT

private slots:
    void oneInsertedStepIsOneDifference()
    {
        MadeUpRun a("a");
        MadeUpRun b = MadeUpRun("b").call("look", "around");
        for (int i = 0; i < 10'000; ++i) {
            a.call("pick", QString::number(i % 7));
            b.call("pick", QString::number(i % 7));
        }
        QCOMPARE(driftOf(a, b), QStringList{"tool_drift -/0"});
    }

    void namesEachKindOfDrift()
    {
        const MadeUpRun a = MadeUpRun("a")
                                .prompt("pick")
                                .call("ls", "row 1", "ripe")
                                .call("pick", "apple", "3")
                                .call("weigh", "box");
        MadeUpRun b = MadeUpRun("b")
                          .prompt("pick all")
                          .call("ls", "row 1", "green")
                          .call("pick", "pear", "3")
                          .call("count", "box");
        b.run.model = "other";
        b.run.environment.os = "darwin";
        b.run.inputs += {"map", b.content->keep("rows")};
        b.run.outputs += {"tally", b.content->keep("3")};
        QCOMPARE(driftOf(a, b),
                 (QStringList{"model_drift model.identifier", "environment_drift environment.os",
                              "input_drift -/0", "prompt_drift 0/0", "reasoning_drift 0/0",
                              "param_drift 1/1", "tool_drift 2/2", "output_drift -/0"}));
    }

    void differentEditsToOneFileAreOutputDrift()
    {
        const auto editing = [](const QByteArray &change) {
            MadeUpRun made = MadeUpRun("r").call("edit", "a.txt");
            made.run.steps[0].effects = {
                {.kind = FileEffect::Kind::Edit, .path = "a.txt", .change = ObjectId::of(change)}};
            return made;
        };
        QCOMPARE(driftOf(editing("one"), editing("two")), QStringList{"output_drift a.txt"});
        QCOMPARE(driftOf(editing("one"), editing("one")), QStringList());
    }

    void diffsLongParametersByLine()
    {
        const OpenRun a = MadeUpRun("a").call("write", "one\ntwo\n").opened();
        const OpenRun b = MadeUpRun("b").call("write", "one\n2\n").opened();
        const TextDiff diff =
            *diffOf(compareRuns(*a.run, *b.run)->rows[0], DriftKind::Parameter, a, b);
        QVERIFY(unifiedDiff(diff).contains("   one\n-  two\n+  2\n"));
    }

    void everyPlaceAppearsOnceAndInOrder()
    {
        QRandomGenerator random(11);
        const auto randomRun = [&random] {
            MadeUpRun made("r");
            const auto letter = [&random] { return QByteArray(1, char('a' + random.bounded(3))); };
            for (int i = random.bounded(25); i > 0; --i)
                random.bounded(5) == 0 ? made.prompt(letter())
                                       : made.call(letter(), letter(), letter());
            return made.run;
        };
        for (int turn = 0; turn < 200; ++turn) {
            const Run a = randomRun();
            const Run b = randomRun();
            QList<Place> inA;
            QList<Place> inB;
            for (const Comparison comparison = *compareRuns(a, b);
                 const Comparison::Row &row : comparison.rows) {
                QVERIFY(!row.a || !row.b || row.a->part == row.b->part);
                if (row.a)
                    inA += *row.a;
                if (row.b)
                    inB += *row.b;
            }
            QVERIFY(inA == a.places() && inB == b.places());
            QVERIFY(!compareRuns(a, a)->hasDrift());
        }
    }

    void comparesParametersByValue()
    {
        QVERIFY(isSameJson("{\"a\":[-0]}", "{\"a\":[0]}"));
        QVERIFY(!isSameJson("{\"a\":-0.5}", "{\"a\":0.5}"));
        QVERIFY(!isSameJson("{\"a\":\"-0\"}", "{\"a\":\"0\"}"));
        QVERIFY(!isSameJson("", "{}"));
    }

    void quotesNamesAsCtxDoes()
    {
        Run named;
        named.outputs += {"é\a\x7f\u00a0\U000E0041", ObjectId::of("")};
        QCOMPARE(positionalDiff({}, named)[0].description,
                 "Output \"é\\a\\x7f\\u00a0\\U000e0041\" added in pack B");
    }

private:
    static QStringList driftOf(const MadeUpRun &a, const MadeUpRun &b)
    {
        const auto position = [](std::optional<Place> place) {
            return place ? QString::number(place->position) : "-";
        };
        const Comparison comparison = *compareRuns(a.run, b.run);
        QStringList drift;
        for (const Comparison::Setting &setting : comparison.settings)
            drift += nameOf(setting.kind) + (' ' + setting.name);
        for (const Comparison::Row &row : comparison.rows) {
            for (const DriftKind kind : row.drift)
                drift += nameOf(kind) + (' ' + position(row.a) + '/' + position(row.b));
        }
        return drift;
    }
};

CAIRN_TEST(TestComparison);
#include "tst_comparison.moc"
