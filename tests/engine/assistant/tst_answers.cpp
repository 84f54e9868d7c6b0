#include "orchardlibrary.h"

#include "support/fakekeys.h"

#include "engine/assistant/answer.h"
#include "engine/assistant/assistantlimits.h"
#include "engine/assistant/searchterms.h"
#include "engine/assistant/usage.h"

using namespace cairn;
using namespace cairn::testing;

class TestAnswers : public QObject
{
    Q_OBJECT

    std::optional<OrchardLibrary> m_orchard;
    qint64 m_now = 0;

    assistant::Evidence evidenceFor(const assistant::Question &question) const
    {
        return assistant::findEvidence(m_orchard->store, question).valueOr({});
    }
    /// A new one each time, as after a restart.
    assistant::Usage usage() const
    {
        return assistant::Usage(m_orchard->folder.path(), [this] { return m_now; });
    }
    static qint64 secondsOf(const assistant::Usage::Wait &wait)
    {
        return wait ? wait->count() : -1;
    }

private slots:
    void init()
    {
        m_orchard.emplace();
        m_now = 1'000'000;
    }

    void searchesForStemsOfTheWordsThatMatter()
    {
        QCOMPARE(assistant::searchTermsOf("How do I rotate the KEYS when stopping max_bytes?"),
                 (QStringList{"rotat", "key", "stop", "max_bytes"}));
        QCOMPARE(assistant::searchTermsOf("Como faço as configurações?"), QStringList{"configur"});
        QCOMPARE(assistant::searchTermsOf("(.*) [a] \\b"), QStringList());
    }

    void ranksThePlaceWhereTheWordsMeet()
    {
        const assistant::Evidence evidence =
            evidenceFor({.text = OrchardLibrary::question, .prefixes = {"docs"}});
        QCOMPARE(evidence.revision, 2);
        QCOMPARE(evidence.passages.size(), 2);
        const assistant::Passage &best = evidence.passages.first();
        QCOMPARE(best.place.label(), "docs/pruning.md:L83-L142");
        QCOMPARE(best.lines.at(103 - 83), "Prune a quince in late winter,");
        QCOMPARE(evidenceFor({.text = "E a IRRIGAÇÃO?"}).passages.value(0).place.label(),
                 "docs/rega.md:L1-L2");
        QVERIFY(evidenceFor({.text = "Where are the bananas?"}).passages.isEmpty());
        QVERIFY(!evidenceFor({.text = "And why?", .history = {{OrchardLibrary::question, "…"}}})
                     .passages.isEmpty());
    }

    void keepsToAPinnedRevision()
    {
        QVERIFY_OK(m_orchard->submit({putOf("docs/jam.md", "Medlar jam is better.\n")}));
        QCOMPARE(evidenceFor({.text = "medlar"}).passages.size(), 1);
        QCOMPARE(evidenceFor({.text = "medlar", .revision = 2}).passages.size(), 0);
        QCOMPARE(evidenceFor({.text = "sets", .revision = 2}).passages.value(0).lines.value(1),
                 "A quince sets well.");
    }

    void staysWithinItsBudget()
    {
        const QByteArray line = "medlar " + QByteArray("é").repeated(60) + '\n';
        QVERIFY_OK(m_orchard->submit({putOf("docs/a.md", "medlar " + QByteArray(50'000, 'x')),
                                      putOf("docs/b.md", line.repeated(6000))}));
        const Result<assistant::Inquiry> inquiry = assistant::inquire(
            m_orchard->store, {.text = "medlar " + QString(1190, QChar(0x20AC)),
                               .history = {{"old", QString(3990, QChar(0x20AC))}}});
        QVERIFY_OK(inquiry);
        QVERIFY(inquiry->evidence.wasCut);
        QVERIFY(inquiry->evidence.passages.size() >= 5);
        QVERIFY(inquiry->outgoing.text().toUtf8().size() <= limits::answerRequestBytes);
        QVERIFY_ERROR(assistant::inquire(m_orchard->store, {.text = QString(1201, 'a')}),
                      ErrorCode::TooLarge);
        QVERIFY_ERROR(assistant::inquire(m_orchard->store, {.text = " \n"}), ErrorCode::Invalid);
    }

    void readsFiveThousandLinesOfAWord()
    {
        QVERIFY_OK(m_orchard->submit({putOf("docs/a.md", QByteArray("medlar\n").repeated(5000))}));
        QVERIFY(!evidenceFor({.text = "medlar"}).wasCut);
        QVERIFY_OK(m_orchard->submit({putOf("docs/b.md", "medlar\n")}));
        QVERIFY(evidenceFor({.text = "medlar"}).wasCut);
    }

    void quotesSixPassagesAndFourteenThousandBytes()
    {
        QList<library::Change> files;
        for (int i = 0; i < 7; ++i) {
            files += putOf(QString("docs/short%1.md").arg(i), "medlar\n");
            files += putOf(QString("docs/long%1.md").arg(i), "damson " + QByteArray(3400, 'x'));
            files += putOf(QString("docs/longer%1.md").arg(i), "walnut " + QByteArray(3500, 'x'));
        }
        QVERIFY_OK(m_orchard->submit(files));
        QCOMPARE(evidenceFor({.text = "medlar"}).passages.size(), 6);
        QCOMPARE(evidenceFor({.text = "damson"}).passages.size(), 4);
        QCOMPARE(evidenceFor({.text = "walnut"}).passages.size(), 3);
    }

    void masksSecretsWithoutMovingLines()
    {
        const QByteArray body = fakeKey("", 64);
        const QByteArray token = fakeKey("ghp_", 36);
        const QByteArray fence = "RSA PRIVATE KEY-----\n";
        QVERIFY_OK(m_orchard->submit(
            {putOf("docs/ops.md", "-----BEGIN " + fence + QByteArray(body + '\n').repeated(78)
                                      + "-----END " + fence + "The medlar server.\n")}));
        const Result<assistant::Inquiry> inquiry =
            assistant::inquire(m_orchard->store, {.text = "medlar " + QString(token)});
        QVERIFY_OK(inquiry);
        const QString sent = inquiry->outgoing.text();
        QVERIFY(inquiry->evidence.passages.first().place.firstLine > 1);
        QVERIFY2(sent.contains("L81: The medlar server."), qPrintable(sent));
        QVERIFY(!sent.contains(QString(body)) && !sent.contains(QString(token)));
        QCOMPARE(inquiry->outgoing.findings().size(), 2);
    }

    void checksEachCitation_data()
    {
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("faults");
        const auto row = [](const char *reply, const char *faults) {
            QTest::newRow(reply) << QString(reply) << QString(faults);
        };
        row("So [docs/pruning.md:L103-L104].", "");
        row("So [docs/pruning.md:L103], items[0] and [optional].", "");
        row("[docs/pruning.md:L103–104, L110; docs/jam.md:L2]", "");
        row("[[docs/pruning.md:L103], [docs/jam.md:L2]]", "");
        row("[docs/[id]/quince.md:L1]", "");
        row("In winter.", "no_citation");
        row("[docs/pruning.md:L1-L2]", "bad_citation");
        row("[docs/pruning.md:L103-L143]", "bad_citation");
        row("[docs/pruning.md:L104-L103]", "bad_citation");
        row("[docs/pruning.md:L103-L99999999999999999999]", "bad_citation");
        row("[docs/jam.md:L2] [staff/wages.md:L1]", "bad_citation");
        row("[docs/jam.md:L2] [docs/jam.md]", "bad_citation");
        row("[docs/jam.md:L2] [other.md:3-4]", "bad_citation");
        row("[docs/jam.md:L2, and so on]", "bad_citation");
        row("[L2]", "bad_citation");
    }

    void checksEachCitation()
    {
        QFETCH(QString, reply);
        QFETCH(QString, faults);
        QVERIFY_OK(m_orchard->submit({putOf("docs/[id]/quince.md", "Pruned quince.\n")}));
        const assistant::Answer answer = assistant::checkedAnswer(
            {.text = reply}, evidenceFor({.text = OrchardLibrary::question, .prefixes = {"docs"}}),
            m_orchard->store);
        QCOMPARE(answer.faults().join(' '), faults);
        QCOMPARE(answer.text(), reply);
    }

    void isPartialIfCutOffOrItsRevisionIsGone()
    {
        const assistant::Evidence evidence = evidenceFor({.text = OrchardLibrary::question});
        const auto faultsOf = [&](llm::Reply::Ending ending) {
            return assistant::checkedAnswer({ending, OrchardLibrary::cited}, evidence,
                                            m_orchard->store)
                .faults();
        };
        QCOMPARE(faultsOf(llm::Reply::Ending::CutOff), QStringList{"unfinished"});
        QVERIFY_OK(m_orchard->submit({putOf("docs/pruning.md", "Never.\n")}));
        QCOMPARE(faultsOf(llm::Reply::Ending::Complete), QStringList());
        QVERIFY_OK(m_orchard->store.dropHistory());
        QCOMPARE(faultsOf(llm::Reply::Ending::Complete), QStringList{"bad_citation"});
    }

    void linksToTheCommitOnAKnownForge()
    {
        const auto addressAt = [](const QString &remote) {
            return assistant::Place{"p", 3, 8, {remote, "abc", "docs/a b.md"}}.webAddress();
        };
        QCOMPARE(addressAt("git@github.com:o/r.git"),
                 "https://github.com/o/r/blob/abc/docs/a%20b.md?plain=1#L3-L8");
        QCOMPARE(addressAt("https://gitlab.com/o/g/r"),
                 "https://gitlab.com/o/g/r/-/blob/abc/docs/a%20b.md?plain=1#L3-8");
        QCOMPARE(addressAt("https://github.com.example/o/r"), QString());
    }

    void rationsEachVisitorAcrossRestarts()
    {
        for (int round = 0; round < 4; ++round) {
            for (int question = 0; question < 5; ++question, m_now += 10)
                QCOMPARE(secondsOf(usage().admitQuestion("192.0.2.1")), 0);
            QCOMPARE(secondsOf(usage().admitQuestion("192.0.2.1")), round < 3 ? 550 : 84'550);
            m_now += 550;
        }
        QCOMPARE(secondsOf(usage().admitQuestion("192.0.2.2")), 0);
        m_now += 84'000;
        QCOMPARE(secondsOf(usage().admitQuestion("192.0.2.1")), 0);
        for (const QByteArray &stored : filesUnder(m_orchard->folder.path()))
            QVERIFY(!stored.contains("192.0.2."));
    }

    void rationsCallsAndTokens()
    {
        const assistant::Usage kept = usage();
        QCOMPARE(secondsOf(kept.reserveCall(26'000)), 0);
        m_now += 20;
        QCOMPARE(secondsOf(kept.reserveCall(26'000)), 0);
        QCOMPARE(secondsOf(kept.reserveCall(8001)), 40);
        QCOMPARE(secondsOf(kept.reserveCall(7000)), 0);
        QCOMPARE(secondsOf(kept.reserveCall(1)), 40);
        m_now += 60;
        QVERIFY_OK(kept.pauseCalls(std::chrono::hours(1)));
        QCOMPARE(secondsOf(usage().reserveCall(1)), 300);
        m_now += 300;
        for (int call = 3; call < 50; ++call, m_now += 60)
            QCOMPARE(secondsOf(kept.reserveCall(1)), 0);
        QCOMPARE(secondsOf(usage().reserveCall(1)), 1'000'000 + 86'400 - m_now);
    }

    void pausesForAtLeastAMinute()
    {
        QVERIFY_OK(usage().pauseCalls(std::chrono::seconds(1)));
        QCOMPARE(secondsOf(usage().reserveCall(1)), 60);
    }

    void keepsAnAnswerForADay()
    {
        QVERIFY_OK(usage().keepAnswer(ObjectId::of("q"), "a"));
        m_now += 86'399;
        QCOMPARE(usage().keptAnswer(ObjectId::of("q")).valueOr("?"), "a");
        ++m_now;
        QCOMPARE(usage().keptAnswer(ObjectId::of("q")).valueOr("?"), QString());
    }
};

CAIRN_TEST(TestAnswers);
#include "tst_answers.moc"
