#include "support/program.h"
#include "support/testing.h"

using namespace cairn;
using namespace cairn::testing;

/// What ctx itself wrote and printed, against what we do.
class TestCtxGoldens : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        REQUIRE_FIXTURES();
        copyFolder(fixture("ctx/store"), m_project.filePath(".ctx"));
        for (const QStringList &row : tableOf(fixture("ctx/hashes.tsv")))
            m_hashes.insert(row[0], row[1].right(64));
        QCOMPARE(m_hashes.size(), 12);
    }

    void packsEveryLogToTheSameObjects()
    {
        const QTemporaryDir project;
        const Program ctx{project.path(), "ctx"};
        QCOMPARE(ctx({"init"}).exitCode, 0);
        for (const QStringList &row : tableOf(fixture("ctx/created.tsv"))) {
            const Finished packed =
                ctx({"pack", fixture("ctx/logs/" + row[0] + ".json"), "--created", row[1]});
            QCOMPARE(QString(packed.out), "ctx://" + m_hashes[row[0]] + '\n');
        }
        for (const QString folder : {"objects", "packs"})
            QCOMPARE(filesUnder(project.filePath(".ctx/" + folder)),
                     filesUnder(fixture("ctx/store/" + folder)));
        QCOMPARE(contentsOf(project.filePath(".ctx/config.json")),
                 contentsOf(fixture("ctx/store/config.json")));
    }

    void diffsAlike()
    {
        const QFileInfoList goldens = QDir(fixture("ctx/diffs")).entryInfoList(QDir::Files);
        QVERIFY(!goldens.isEmpty());
        for (const QFileInfo &golden : goldens) {
            const QStringList pair = golden.baseName().split("__");
            const Finished diff = m_ctx({"diff", m_hashes[pair[0]], m_hashes[pair[1]]});
            QCOMPARE(diff.out, contentsOf(golden.filePath()));
            QCOMPARE(diff.exitCode, 0);
        }
    }

    void printsAlike_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("log") << QStringList{"log"};
        QTest::newRow("show-01-basic") << QStringList{"show", m_hashes["01-basic"].left(8)};
        QTest::newRow("show-06-empty")
            << QStringList{"-v", "show", "ctx://" + m_hashes["06-empty"]};
        QTest::newRow("diff-human-01-basic__02-drifted")
            << QStringList{"diff", m_hashes["01-basic"], "--human", m_hashes["02-drifted"]};
    }

    void printsAlike()
    {
        QFETCH(QStringList, arguments);
        Program ctx = m_ctx;
        for (const char *language : {"en", "pt_BR"}) {
            ctx.environment["CAIRN_LANG"] = language;
            QCOMPARE(ctx(arguments).out,
                     contentsOf(fixture(QString("ctx/text/%1.txt").arg(QTest::currentDataTag()))));
        }
    }

    void forksAlikeWithoutOverwriting()
    {
        const QString name = m_hashes["01-basic"].left(12);
        const QString earlier =
            plant(m_project.filePath(".ctx/drafts/" + name + ".draft.json"), "edited");
        const QString draft = m_ctx({"fork", name, "--json"}).json()["draft"].toString();
        QCOMPARE(contentsOf(draft),
                 contentsOf(fixture("ctx/store/drafts/" + name + ".draft.json")));
        QCOMPARE(contentsOf(earlier), "edited");
    }

    void alignedDiffSeesWhatCtxMisses()
    {
        const auto driftAgainst = [this](const QString &other) {
            QStringList types;
            const Finished diff =
                m_ctx({"diff", "--aligned", "--json", m_hashes["01-basic"], m_hashes[other]});
            for (const QJsonArray entries = diff.json()["entries"].toArray();
                 const QJsonValue entry : entries)
                types += entry["type"].toString();
            return types;
        };
        QCOMPARE(driftAgainst("01-basic"), QStringList());
        QCOMPARE(driftAgainst("04-inserted-step"), QStringList{"tool_drift"});
        const QStringList unseen = driftAgainst("03-model-only");
        QCOMPARE(QSet(unseen.begin(), unseen.end()),
                 (QSet<QString>{"model_drift", "input_drift", "environment_drift"}));
        QVERIFY(m_ctx({"diff", m_hashes["01-basic"], m_hashes["03-model-only"]})
                    .err.contains("--aligned"));
    }

private:
    QTemporaryDir m_project;
    Program m_ctx{m_project.path(), "ctx"};
    QMap<QString, QString> m_hashes;
};

CAIRN_TEST(TestCtxGoldens);
#include "tst_ctxgoldens.moc"
