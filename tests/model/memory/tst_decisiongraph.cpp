#include "model/memory/decisiongraph.h"
#include "model/memory/memoryrowmodel.h"
#include "support/testing.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QSignalSpy>

using namespace cairn;

namespace {

QString decisionId(int number)
{
    return QString("DEC-%1").arg(number, 3, 10, QChar('0'));
}

memory::Decision madeUpDecision(int number, int successor = 0, const QStringList &satisfies = {})
{
    return {.path = "decisions/" + decisionId(number) + ".md",
            .id = decisionId(number),
            .title = number % 2 ? "Divisão" : "Other",
            .status = successor ? "superseded" : "active",
            .satisfies = satisfies,
            .supersededBy = successor ? decisionId(successor) : QString()};
}

QStringList labelsIn(const DecisionGraph &graph)
{
    QStringList labels;
    for (const MemoryRow &row : graph.rows)
        labels += row.label;
    return labels;
}

} // namespace

class TestDecisionGraph : public QObject
{
    Q_OBJECT

private slots:
    void putsWhatWasSupersededBelowItsSuccessor()
    {
        const DecisionGraph graph = DecisionGraph::of(
            {.decisions = {madeUpDecision(1, 3), madeUpDecision(2), madeUpDecision(3, 1000),
                           madeUpDecision(4, 1000), madeUpDecision(1000)}});
        QCOMPARE(labelsIn(graph),
                 QStringList({"DEC-1000", "DEC-004", "DEC-003", "DEC-001", "DEC-002"}));
        QCOMPARE(graph.nodes[1].lane, 1);
        QCOMPARE(graph.nodes[2].lane, 0);
        QCOMPARE(graph.nodes[3].successor, 2);
        QCOMPARE(graph.nodes[4].successor, -1);
    }

    void linksRequirementsFromEitherSide()
    {
        const DecisionGraph graph = DecisionGraph::of(
            {.requirements = {{.id = "REQ-001", .satisfiedBy = {"DEC-001"}}},
             .decisions = {madeUpDecision(1), madeUpDecision(2, 0, {"REQ-001", "REQ-404"})}});
        QCOMPARE(graph.nodes[0].targets, QList({0, 1}));
        QCOMPARE(graph.nodes[1].targets, QList({0}));
        QCOMPARE(graph.nodes[1].slot, 2);
        QCOMPARE(graph.targets[1].requirement.state, MemoryRow::State::Broken);
    }

    void filtersWithoutRegardToCaseOrAccents()
    {
        const memory::Memory memory{.decisions = {madeUpDecision(1, 2), madeUpDecision(2)}};
        const DecisionGraph graph = DecisionGraph::of(memory, "DIVISAO dec");
        QCOMPARE(labelsIn(graph), QStringList("DEC-001"));
        QCOMPARE(graph.nodes[0].successor, -1);
    }

    void staysLegibleWhateverTheLinks()
    {
        QRandomGenerator random(7);
        for (int round = 0; round < 30; ++round) {
            const int count = round == 0 ? 500 : random.bounded(1, 60);
            memory::Memory memory;
            for (int i = 1; i <= count; ++i) // with cycles, self-links and missing successors
                memory.decisions += madeUpDecision(i, random.bounded(count + 3),
                                                   {QString("REQ-00%1").arg(random.bounded(5))});
            const DecisionGraph graph = DecisionGraph::of(memory);

            QStringList labels = labelsIn(graph);
            QCOMPARE(labels.removeDuplicates(), 0);
            QCOMPARE(labels.size(), count);
            QVERIFY(graph.lanes <= std::log2(count) + 1);
            for (int row = 0; row < count; ++row) {
                const DecisionGraph::Node &node = graph.nodes[row];
                const QString successor = memory.decision(labels[row])->supersededBy;
                QCOMPARE(node.successor, labels.indexOf(successor));
                QVERIFY(std::abs(graph.targets[node.targets.first()].slot - node.slot) <= 6);
                for (int passed = node.successor + 1; node.successor >= 0 && passed < row; ++passed)
                    QVERIFY2(graph.nodes[passed].lane > graph.nodes[node.successor].lane,
                             "a rail runs through a dot");
            }
        }
    }

    void modelResetsOnlyWhenItsKeysChange()
    {
        MemoryRowModel model;
        const QAbstractItemModelTester tester(&model);
        model.setRows({{.key = "a", .label = "DEC-001", .title = "One"}, {.key = "b"}});
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);
        model.setRows({{.key = "a", .label = "DEC-001", .title = "<b>\x1b"}, {.key = "b"}});
        QCOMPARE(resets.size(), 0);
        QCOMPARE(model.index(0).data().toString(), "DEC-001 <b>␛");
        QVERIFY(model.index(0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
        QCOMPARE(model.rowOf("dec-001"), 0);
        model.setRows({});
        QCOMPARE(resets.size(), 1);
    }
};

CAIRN_TEST(TestDecisionGraph);
#include "tst_decisiongraph.moc"
