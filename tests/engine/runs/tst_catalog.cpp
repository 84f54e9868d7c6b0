#include "madeuprun.h"
#include "support/testing.h"

#include "engine/base/userfolders.h"
#include "engine/runs/catalog.h"

using namespace cairn;
using namespace cairn::testing;

class TestCatalog : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_project.emplace();
        m_store = *Store::create(m_project->path());
    }

    void listsTheNewestPackOfEachRun()
    {
        MadeUpRun run = MadeUpRun("a").prompt("Graft the  apple\ntree");
        const MadeUpRun shorter = run;
        const ObjectId newest = run.call("cut", "branch").storeIn(*m_store);
        QCOMPARE(list().size(), 1);
        shorter.storeIn(*m_store);

        QCOMPARE(list().size(), 1);
        QCOMPARE(list()[0].pack, newest);
        QCOMPARE(list()[0].title, "Graft the apple tree");
        QCOMPARE(*catalog().newestPackOf("made-up:a"), newest);
        QCOMPARE(std::ranges::count_if(catalog().list({.withSuperseded = true})->packs,
                                       &PackSummary::superseded),
                 1);
    }

    void findsARunByAnyPartOfItsTime()
    {
        MadeUpRun run = MadeUpRun("a", 1000).prompt("apple");
        run.run.created = Timestamp::fromUnix(5000);
        run.storeIn(*m_store);
        const auto countBetween = [this](qint64 since, qint64 until) {
            return catalog()
                .list({.since = Timestamp::fromUnix(since), .until = Timestamp::fromUnix(until)})
                ->total;
        };
        QCOMPARE(countBetween(2000, 3000), 1);
        QCOMPARE(countBetween(1, 999), 0);
        QCOMPARE(countBetween(5001, 6000), 0);
    }

    void noticesPacksThatGo()
    {
        MadeUpRun run = MadeUpRun("a").prompt("apple");
        const ObjectId earlier = run.storeIn(*m_store);
        const ObjectId later = run.prompt("cherry").storeIn(*m_store);
        QCOMPARE(found("cherry").size(), 1);
        QVERIFY(QFile::remove(m_store->packPath(later)));
        QCOMPARE(list()[0].pack, earlier);
        QCOMPARE(found("cherry").size(), 0);
        QCOMPARE(found("apple").size(), 1);
    }

    void countsCopiedHistoryOnce_data()
    {
        QTest::addColumn<bool>("originalFirst");
        QTest::newRow("original first") << true;
        QTest::newRow("copy first") << false;
    }

    void countsCopiedHistoryOnce()
    {
        QFETCH(bool, originalFirst);
        const MadeUpRun original =
            MadeUpRun("original", 1000).call("cut", "one").call("cut", "two");
        MadeUpRun copy =
            MadeUpRun("copy", 2000).call("cut", "one").call("cut", "two").call("cut", "three");
        (originalFirst ? original : copy).storeIn(*m_store);
        QCOMPARE(list()[0].copiedCalls, 0);
        (originalFirst ? copy : original).storeIn(*m_store);
        QCOMPARE(list()[0].usage->total(), 110);
        copy.call("cut", "four").storeIn(*m_store);
        // The same call ids, but other calls.
        MadeUpRun("unrelated", 3000).call("dig", "hole").storeIn(*m_store);

        const QList<PackSummary> packs = list();
        QCOMPARE(packs[0].copiedCalls, 0);
        QCOMPARE(packs[1].copiedCalls, 2);
        QCOMPARE(packs[1].usage->total(), 220);
        QCOMPARE(packs[2].copiedCalls, 0);
        QCOMPARE(packs[2].usage->total(), 220);
    }

    void findsWords_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QList<int>>("steps");
        QTest::newRow("prefix") << "irrig" << QList{0, 1};
        QTest::newRow("not the middle") << "rigation" << QList<int>();
        QTest::newRow("parameter and output") << "pump PRESSAO" << QList{0};
        QTest::newRow("identifier") << "open_valve(" << QList{1};
        QTest::newRow("phrase") << "\"is off\"" << QList{1};
        QTest::newRow("phrase out of order") << "\"off is\"" << QList<int>();
        QTest::newRow("no key") << "argument" << QList<int>();
        QTest::newRow("no syntax") << "pump* -- ^irrigation:( \"" << QList{0};
        QTest::newRow("no operator") << "pump OR valve" << QList<int>();
    }

    void findsWords()
    {
        QFETCH(QString, query);
        MadeUpRun("a")
            .call("run", "irrigation\npump", "pressão baixa")
            .call("run", "open_valve(2)", "irrigator is off")
            .storeIn(*m_store);
        QVERIFY_OK(catalog().search(SearchQuery(query)));
        QList<int> steps;
        for (const Place place : found(query))
            steps += place.position;
        QTEST(steps, "steps");
    }

    void showsWhereWordsStand()
    {
        const SearchQuery query("acao");
        const QList<SearchQuery::Span> spans = query.spansIn("reação, Ações e AÇÃO");
        QCOMPARE(spans.size(), 1);
        QCOMPARE(spans[0].start, 16);
        QCOMPARE(query.snippetOf("first line\na ação\x1b here"), "a ação␛ here");
        QCOMPARE(query.snippetOf(QString("word ").repeated(50) + "ação", 30), "…word ação");
    }

    void reindexesWhatGrowthChanges()
    {
        MadeUpRun("a").call("run", "sow", "seedling").call("run", "water").storeIn(*m_store);
        QCOMPARE(found("seedling").size(), 1);
        MadeUpRun("a")
            .call("run", "sow", "sapling")
            .call("run", "water", "wet")
            .prompt("more")
            .storeIn(*m_store);
        QCOMPARE(found("seedling").size(), 0);
        for (const char *query : {"sow sapling", "water wet", "more"})
            QCOMPARE(found(query).size(), 1);
    }

    void indexesARepairedText()
    {
        const MadeUpRun run = MadeUpRun("a").prompt("apple").prompt("cherry");
        const ObjectId pack = run.storeIn(*m_store);
        Catalog opened = catalog();
        plant(m_store->objectPath(ObjectId::of("cherry")), "rot");
        QCOMPARE(found("apple").size() + found("cherry").size(), 1);
        QVERIFY_OK(opened.search(SearchQuery("cherry")));
        QCOMPARE(opened.unsearched(), QList{pack});
        run.storeIn(*m_store);
        QCOMPARE(opened.search(SearchQuery("cherry"))->value(0).pack, pack);
        QVERIFY(opened.unsearched().isEmpty());
    }

    void outlivesItsCache_data()
    {
        QTest::addColumn<bool>("isWritable");
        QTest::newRow("corrupt") << true;
        QTest::newRow("cannot be written") << false;
    }

    void outlivesItsCache()
    {
        QFETCH(bool, isWritable);
        MadeUpRun("a").prompt("apple").storeIn(*m_store);
        QCOMPARE(found("apple").size(), 1);
        const QString cache = userfolders::projectCache(m_project->path());
        const QStringList files = filesUnder(cache).keys();
        QVERIFY(!files.isEmpty());
        for (const QString &file : files)
            plant(cache + '/' + file, QByteArray(8192, 'x'));
        if (!isWritable && QDir(cache).removeRecursively())
            plant(cache, "a file where the folder should be");
        QCOMPARE(found("apple").size(), 1);
    }

    void stopsWhenCancelled()
    {
        MadeUpRun("a").storeIn(*m_store);
        QVERIFY_ERROR(catalog().list({}, {.isCancelled = [] { return true; }}),
                      ErrorCode::Cancelled);
        QCOMPARE(list().size(), 1);
    }

private:
    Catalog catalog() { return *Catalog::open(*m_store); }
    QList<PackSummary> list() { return catalog().list()->packs; }
    QList<Place> found(const QString &query)
    {
        return catalog().search(SearchQuery(query))->value(0).places;
    }

    std::optional<QTemporaryDir> m_project;
    std::optional<Store> m_store;
};

CAIRN_TEST(TestCatalog);
#include "tst_catalog.moc"
