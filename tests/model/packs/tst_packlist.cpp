#include "support/testing.h"

#include "model/packs/packfiltermodel.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QTextDocumentFragment>

using namespace cairn;

namespace {

PackEntry entryOf(const QString &name, int steps = 1, const QString &parentRun = {})
{
    return {{.pack = ObjectId::of((name + QString::number(steps)).toUtf8()),
             .run = name,
             .title = name,
             .agent = "Agent",
             .created = Timestamp::fromUnix(1'780'000'000 + steps),
             .steps = steps,
             .parentRun = parentRun}};
}

/// "a(b c) d": titles from top to bottom, with children in brackets.
QString outlineOf(const QAbstractItemModel &model, const QModelIndex &parent = {})
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        const QString children = outlineOf(model, index);
        rows << index.data().toString() + (children.isEmpty() ? "" : '(' + children + ')');
    }
    return rows.join(' ');
}

struct TestedList
{
    PackListModel all;
    PackFilterModel shown{&all};
    QAbstractItemModelTester allTester{&all};
    QAbstractItemModelTester shownTester{&shown};
};

} // namespace

class TestPackList : public QObject
{
    Q_OBJECT

private slots:
    void nestsSubAgentsUnderTheRunThatAPersonStarted()
    {
        TestedList list;
        list.all.setEntries({entryOf("child", 2, "main"), entryOf("main", 5),
                             entryOf("grandchild", 3, "child"), entryOf("orphan", 1, "gone")});
        QCOMPARE(outlineOf(list.shown), "main(grandchild child) orphan");
    }

    void listsRunsThatNameEachOtherAsParents()
    {
        TestedList list;
        list.all.setEntries({entryOf("a", 3, "b"), entryOf("b", 2, "a"), entryOf("c", 1, "c")});
        QCOMPARE(outlineOf(list.shown), "a b c");
    }

    void keepsARowWhileItsRunGrows()
    {
        TestedList list;
        list.all.setEntries({entryOf("a", 1), entryOf("b", 2)});
        const QPersistentModelIndex row = list.shown.index(1, PackListModel::Steps);
        PackEntry older = entryOf("a", 1);
        older.summary.superseded = true;
        list.all.setEntries({entryOf("a", 9), entryOf("b", 2), older});
        QCOMPARE(row.data().toString(), "9");
        QCOMPARE(outlineOf(list.shown), "a b");
        list.shown.setFilter({.olderPacks = true});
        QCOMPARE(outlineOf(list.shown), "a(a) b");
    }

    void endsUpTheSameHoweverItGotThere()
    {
        QRandomGenerator random(7);
        TestedList merged;
        for (int round = 0; round < 40; ++round) {
            QList<PackEntry> entries;
            for (int run = 0; run < 10; ++run) {
                if (random.bounded(3) > 0) {
                    entries << entryOf(QString::number(run), random.bounded(50) * 10 + run,
                                       QString::number(random.bounded(25)));
                }
            }
            TestedList fresh;
            fresh.all.setEntries(entries);
            merged.all.setEntries(entries);
            QCOMPARE(outlineOf(merged.shown), outlineOf(fresh.shown));
        }
    }

    void tellsNotRecordedFromZero()
    {
        TestedList list;
        PackEntry zero = entryOf("zero", 1);
        zero.summary.usage = TokenUsage();
        list.all.setEntries({zero, entryOf("unknown", 2)});
        list.shown.sort(PackListModel::Tokens, Qt::DescendingOrder);
        QCOMPARE(list.shown.index(0, PackListModel::Tokens).data().toString(), "0");
        QCOMPARE(list.shown.index(1, PackListModel::Tokens).data().toString(), "not recorded");
    }

    void keepsDamageOnTopInEitherOrder()
    {
        TestedList list;
        list.all.setEntries({entryOf("a"), {{.pack = ObjectId::of("x"), .damage = "altered"}}});
        for (const Qt::SortOrder order : {Qt::AscendingOrder, Qt::DescendingOrder}) {
            list.shown.sort(PackListModel::Steps, order);
            QCOMPARE(list.shown.entryAt(list.shown.index(0, 0)).mark(), "Damaged");
        }
    }

    void filters()
    {
        TestedList list;
        PackEntry failing = entryOf("failing", 3, "main");
        failing.summary.failedCalls = 1;
        PackEntry recent = entryOf("recent", 2);
        recent.summary.agent = "Other";
        recent.summary.filesWritten = 1;
        recent.summary.created = Timestamp::now();
        list.all.setEntries({entryOf("main"), failing, recent});

        list.shown.setFilter({.withErrors = true});
        QCOMPARE(outlineOf(list.shown), "main(failing)");
        for (const ListFilter &filter : {ListFilter{.agent = "Other"},
                                         {.time = {.lastDays = 1}},
                                         {.time = {.day = recent.day()}},
                                         {.changedFiles = true}}) {
            list.shown.setFilter(filter);
            QCOMPARE(outlineOf(list.shown), "recent");
        }
        QCOMPARE(list.all.days(),
                 (QList{recent.summary.created.toDateTime().toLocalTime().date(), failing.day()}));
        list.shown.setFilter({});
        list.shown.setHits(SearchHits{{failing.summary.pack, {Place()}}});
        QCOMPARE(outlineOf(list.shown), "main(failing)");
        QCOMPARE(list.shown.rowsWithHits().size(), 1);
    }

    void findsALongRunOnEachOfItsDays()
    {
        const QDate first(2026, 5, 18);
        const auto noonOf = [](QDate day) {
            return Timestamp::fromUnix(QDateTime(day, QTime(12, 0)).toSecsSinceEpoch());
        };
        PackEntry run = entryOf("long");
        run.summary.started = noonOf(first);
        run.summary.created = noonOf(first.addDays(2));
        TestedList list;
        list.all.setEntries({run});
        QCOMPARE(list.all.days(), (QList{first.addDays(2), first.addDays(1), first}));
        for (int offset = -1; offset <= 3; ++offset) {
            list.shown.setFilter({.time = {.day = first.addDays(offset)}});
            QCOMPARE(list.shown.rowCount(), offset >= 0 && offset <= 2 ? 1 : 0);
        }
    }

    void keepsMarkupAsText()
    {
        TestedList list;
        list.all.setEntries({entryOf("<b>bold</b>\x1b[2J")});
        const QModelIndex row = list.all.index(0, 0);
        QCOMPARE(row.data().toString(), "<b>bold</b>␛[2J");
        const QString tip = row.data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith("<b>bold</b>␛[2J"));
    }
};

CAIRN_TEST(TestPackList);
#include "tst_packlist.moc"
