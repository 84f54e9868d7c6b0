#include "madeuprun.h"
#include "support/testing.h"

#include "engine/runs/catalog.h"
#include "engine/runs/drafts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace cairn;
using namespace cairn::testing;

class TestDrafts : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_project.emplace();
        m_store = *Store::create(m_project->path());
        MadeUpRun made = MadeUpRun("a")
                             .prompt("Plant")
                             .call("dig", "hole")
                             .call("sow", "seed")
                             .prompt("Water")
                             .call("pour", "can");
        made.run.details->title = "Plant";
        made.run.steps[1].effects = {{FileEffect::Kind::Create, "seed.txt"}};
        m_original = made.storeIn(*m_store);
        m_draft = *forkPack(*m_store, m_original);
    }

    void aForkIsAnEditedRunBesideItsParent()
    {
        const Run fork = finalized();
        QCOMPARE(fork.parent, m_original);
        QVERIFY(fork.details->edited);
        Catalog catalog = *Catalog::open(*m_store);
        QCOMPARE(catalog.list()->total, 2);
        QCOMPARE(*catalog.newestPackOf("made-up:a"), m_original);
    }

    void detailsFollowStepsRemovedByHand()
    {
        QJsonObject draft = QJsonDocument::fromJson(contentsOf(m_draft)).object();
        QJsonArray steps = draft["steps"].toArray();
        steps.removeFirst();
        draft["steps"] = steps;
        plant(m_draft, "\xEF\xBB\xBF"
                           + QJsonDocument(draft)
                                 .toJson()
                                 .replace("\"edited\": true", "\"edited\": false")
                                 .replace("\n", "\r\n"));

        const Run fork = finalized();
        QCOMPARE(fork.steps[0].index, 0);
        QCOMPARE(fork.steps[0].effects.value(0).path, "seed.txt");
        QCOMPARE(fork.prompts[1].beforeStep, 1);
        QVERIFY(fork.details->edited);
    }

    void stepsAddedByHandMoveNoPrompt()
    {
        QJsonObject draft = QJsonDocument::fromJson(contentsOf(m_draft)).object();
        QJsonArray steps = draft["steps"].toArray();
        // Qt sorts the keys, so the text comes before the reference that it replaces.
        steps += QJsonObject{
            {"type", "reply"}, {"output", "Done."}, {"output_ref", ObjectId::of("Plant").ref()}};
        draft["steps"] = steps;
        plant(m_draft, QJsonDocument(draft).toJson());

        const Run fork = finalized();
        QCOMPARE(fork.prompts[1].beforeStep, 2);
        QCOMPARE(fork.steps[3].callId, "");
        QCOMPARE(*m_store->read(fork.steps[3].output), "Done.");

        draft["prompts"] = QJsonArray{draft["prompts"].toArray().at(1)};
        plant(m_draft, QJsonDocument(draft).toJson());
        QVERIFY_ERROR(openDraft(*m_store, m_draft), ErrorCode::Invalid);
    }

    void savesNewTextsAndDropsWhatTheyOutdate()
    {
        Run run = *openDraft(*m_store, m_draft)->run;
        MemoryContent content(m_store);
        run.prompts[0].content = content.keep("Plant deeper");
        run.systemPrompt = content.keep("You garden.");
        run.steps[1].parameters = "{\"argument\":\"bulb\"}";
        QVERIFY_OK(saveDraft(*m_store, m_draft, run, content));

        const Run fork = finalized();
        QCOMPARE(*m_store->read(fork.prompts[0].content), "Plant deeper");
        QCOMPARE(*m_store->read(fork.systemPrompt), "You garden.");
        QVERIFY(fork.steps[1].effects.isEmpty());
        QCOMPARE(fork.steps[0].subject, "hole");
        QCOMPARE(fork.details->title, "");
    }

    void refusesASlipAndKeepsTheDraft()
    {
        const QByteArray whole = contentsOf(m_draft);
        plant(m_draft, QByteArray(whole).replace("\"role\"", "\"rôle\""));
        QVERIFY_ERROR(finalizeDraft(*m_store, m_draft, Timestamp::now()), ErrorCode::Invalid);
        plant(m_draft, QByteArray(whole).replace(ObjectId::of("Plant").hex().toLatin1(),
                                                 QByteArray(64, 'a')));
        QVERIFY_ERROR(finalizeDraft(*m_store, m_draft, Timestamp::now()), ErrorCode::Damaged);
        QCOMPARE(m_store->packs()->size(), 1);
        QCOMPARE(listDrafts(*m_store)->value(0).parent, m_original);
    }

    void discardsOnlyDrafts()
    {
        const QString other = plant(m_project->filePath("notes.draft.json"), "mine");
        QVERIFY_ERROR(discardDraft(*m_store, m_store->path() + "/drafts/../../notes.draft.json"),
                      ErrorCode::Unsafe);
        QVERIFY(QFile::exists(other));
        QVERIFY_OK(discardDraft(*m_store, m_draft));
        QVERIFY(listDrafts(*m_store)->isEmpty());
    }

private:
    Run finalized()
    {
        return *openPack(*m_store, *finalizeDraft(*m_store, m_draft, Timestamp::now()))->run;
    }

    std::optional<QTemporaryDir> m_project;
    std::optional<Store> m_store;
    ObjectId m_original;
    QString m_draft;
};

CAIRN_TEST(TestDrafts);
#include "tst_drafts.moc"
