#include "support/ferrymemory.h"

#include "engine/git/newhistory.h"
#include "engine/git/status.h"
#include "engine/handoff/memorychanges.h"
#include "engine/handoff/roundtrip.h"
#include "engine/handoff/sent.h"
#include "engine/memory/origins.h"
#include "engine/runs/pack.h"

using namespace cairn;

class TestRoundTrip : public QObject
{
    Q_OBJECT

    std::optional<testing::FerryProject> m_project;

    memory::Folder folder() const { return *memory::Folder::find(m_project->root()); }
    memory::Plan planOf(const QString &reply) const
    {
        return *memory::planUpdate(*folder().load(), *memory::readUpdate(reply));
    }
    Result<handoff::Applied> apply(const QString &reply) const
    {
        return handoff::applyReply(folder(), reply, planOf(reply));
    }
    OpenRun opened(const ObjectId &pack) const
    {
        return *openPack(*Store::open(m_project->root()), pack);
    }

private slots:
    void init() { m_project.emplace(); }

    void takesAnchorsAsItems()
    {
        const QString block = m_project->reply(folder().load()->revision);
        const auto updateOf = [](const QString &text) {
            return handoff::readChatReply(text).candidates.at(0).update.value();
        };
        const QString anchors = "<!-- pactx:v1 fact The ramp is steep -->\n"
                                "<!-- pactx:v1 fact payment takes 40 s at worst -->\n"
                                "<!-- pactx:v1 dec Holds expire by counting -->\n";
        const memory::Update both = updateOf(anchors + block);
        QCOMPARE(both.hash, updateOf(block).hash);
        const QList<memory::Item> added = both.items.mid(updateOf(block).items.size());
        QCOMPARE(added.size(), 2);
        QVERIFY(added[0].text == u"The ramp is steep" && added[0].included);
        QVERIFY(added[1].evidence.likeness == u"Expire holds by a counter" && !added[1].included);

        for (int paste = 0; paste < 2; ++paste)
            QVERIFY_OK(handoff::applyReply(folder(), anchors,
                                           *planUpdate(*folder().load(), updateOf(anchors))));
        QCOMPARE(folder().load()->state.facts.size(), 3);
        QCOMPARE(folder().load()->decisions.size(), 3);
    }

    void storesWhatWasSentRepliedAndWritten()
    {
        const handoff::ChatPack sent = handoff::chatPackFor(folder(), *folder().load());
        QVERIFY_OK(handoff::recordSent(folder(), sent));
        const QString reply = m_project->reply(sent.revision);
        const auto applied = apply(reply);
        QVERIFY_OK(applied);

        const auto [pack, run, content] = opened(applied->roundTrip);
        QCOMPARE(run->details->format, "handoff");
        QCOMPARE(run->details->title, "Expiring seat holds");
        QCOMPARE(run->model, "some-model");
        QCOMPARE(*content->read(run->prompts.at(0).content), sent.text().toUtf8());
        QCOMPARE(run->steps.at(0).type, steptype::reply);
        QCOMPARE(*content->read(run->steps.at(0).output), reply.toUtf8());
        QCOMPARE(run->filesWritten(), 3);
        for (const Step &step : run->steps.mid(1))
            QCOMPARE(*content->read(step.effects.at(0).after),
                     testing::contentsOf(step.effects.at(0).path));

        const auto origins = memory::Origins::load(folder());
        QCOMPARE(origins.find(memory::Item::Kind::Decision, "DEC-003")->pack, pack);
        QCOMPARE(origins.find(memory::Item::Kind::Fact, "Payment takes 40 s at worst.")->pack,
                 pack);
    }

    void recordsTheIdsThatWereReallyGiven()
    {
        const QString reply = m_project->reply();
        const memory::Plan early = planOf(reply);
        m_project->write("decisions/DEC-003.md", "---\nid: DEC-003\ntitle: By hand\n---\n");
        const auto applied = handoff::applyReply(folder(), reply, early);
        QVERIFY_OK(applied);
        const OpenRun trip = opened(applied->roundTrip);
        QVERIFY(trip.run->prompts.isEmpty());
        QCOMPARE(trip.run->outputs.at(0).name, ".ai-context/decisions/DEC-004.md");
    }

    void saysWhatTheReviewChanged()
    {
        const QString reply = m_project->reply();
        memory::Update update = *memory::readUpdate(reply);
        update.items[0].included = false;
        update.items.last().title = "Count from boot";
        const auto applied =
            handoff::applyReply(folder(), reply, *memory::planUpdate(*folder().load(), update));
        QVERIFY_OK(applied);
        const OpenRun trip = opened(applied->roundTrip);
        QCOMPARE(QString(*trip.content->read(trip.run->steps.at(1).output)),
                 "Left out in the review: Fact “Payment takes 40 s at worst.”\n"
                 "Corrected in the review: Decision “Count from boot”");
    }

    void storesNothingForARefusalOrARepeat()
    {
        QVERIFY_ERROR(apply(m_project->reply("0123456789abcdef")), ErrorCode::Conflict);
        QVERIFY_ERROR(Store::open(m_project->root()), ErrorCode::NotFound);

        QVERIFY_OK(apply(m_project->reply()));
        const auto again = apply(m_project->reply());
        QVERIFY(again->plan.isAlreadyApplied && again->roundTrip.isNull());
        QCOMPARE(Store::open(m_project->root())->packs()->size(), 1);
    }

    void storesNothingIfTheMemoryIsNotWritten()
    {
        const QString reply = m_project->reply();
        const Progress stopOnceStaged{
            .isCancelled = [this] { return QFile::exists(m_project->root() + "/.ctx"); }};
        QVERIFY_ERROR(
            handoff::applyReply(folder(), reply, planOf(reply), {.progress = stopOnceStaged}),
            ErrorCode::Cancelled);
        QCOMPARE(Store::open(m_project->root())->packs()->size(), 0);
    }

    void keepsItsLogOutOfGitInAFolderWithoutRules()
    {
        QVERIFY_OK(createRepository(m_project->root()));
        m_project->write(".pactx/kept", "so that git lists what is beside it");
        QVERIFY_OK(addCommit(
            m_project->root(),
            {{".ai-context/.pactx/kept"}, "a", "a@example.invalid", Timestamp::now(), "First"}));
        QVERIFY_OK(apply(m_project->reply()));
        QStringList seen;
        for (const ChangedFile &file : gitStatus(m_project->root()).valueOr({}).changes)
            seen += file.path;
        QCOMPARE(seen.filter(".pactx"), {".ai-context/.pactx/ledger.json"});
    }

    void saysWhatAStaleChatMissed()
    {
        const handoff::ChatPack sent = handoff::chatPackFor(folder(), *folder().load());
        QVERIFY_OK(handoff::recordSent(folder(), sent));
        QVERIFY_OK(apply(m_project->reply()));
        QFile::remove(m_project->path("glossary.md"));
        QCOMPARE(
            handoff::whatTheChatMissed(folder(), sent.revision, *folder().load()),
            "Since then: requirements.md was edited; the next action is now “Release holds "
            "when a kiosk restarts.”; 2 new facts; DEC-003 was added; glossary.md was removed.");
        QVERIFY(
            handoff::whatTheChatMissed(folder(), "../x", *folder().load()).contains("not known"));
    }

    void leavingAnItemOutUndoesWhatPointsAtIt()
    {
        using Kind = memory::Item::Kind;
        const auto planWithout = [this](int leftOut, QList<memory::Item> items) {
            items[leftOut].included = false;
            return memory::planUpdate(*folder().load(), memory::Update::manual(items));
        };
        const memory::Item first{.kind = Kind::Decision, .title = "First"};
        const memory::Item second{.kind = Kind::Decision, .title = "Second"};
        const auto supersession = [](const QString &by) {
            return memory::Item{.kind = Kind::Supersession, .id = "DEC-002", .by = by};
        };

        const auto alone = planWithout(0, {first, supersession({})});
        QVERIFY_OK(alone);
        QVERIFY(alone->files.isEmpty() && alone->changes[1].note.contains("left out"));

        const auto notPassedOn = planWithout(0, {first, second, supersession("DEC-003")});
        QVERIFY_OK(notPassedOn);
        QVERIFY(!notPassedOn->changes[2].isWritten());

        const auto other = planWithout(0, {first, second, supersession("DEC-004")});
        QVERIFY_OK(other);
        QVERIFY(other->changes[2].isWritten());
        QCOMPARE(other->changes[1].note, "It inherits REQ-001 from DEC-002");

        const auto unlinked = planWithout(
            0,
            {{.kind = Kind::Requirement, .title = "New"},
             {.kind = Kind::Decision, .title = "Meets it", .satisfies = {"REQ-004", "REQ-002"}}});
        QVERIFY_OK(unlinked);
        QCOMPARE(unlinked->changes[1].item.satisfies, {"REQ-002"});
    }

    void warnsOfGitCleanOnce()
    {
        QVERIFY(QDir(m_project->root()).mkdir(".git"));
        QVERIFY(apply(m_project->reply())->warnings.join(' ').contains("git clean -x"));
        QCOMPARE(apply(m_project->reply({}, "Another"))->warnings, QStringList());
    }

    void appliesEvenIfTheStoreIsUnusable()
    {
        testing::plant(m_project->root() + "/.ctx", "not a folder");
        const auto applied = apply(m_project->reply());
        QVERIFY_OK(applied);
        QVERIFY(applied->roundTrip.isNull());
        QCOMPARE(applied->warnings.size(), 1);
        QVERIFY(m_project->read("state.md").contains("Payment takes"));
    }
};

CAIRN_TEST(TestRoundTrip);
#include "tst_roundtrip.moc"
