#include "samplerun.h"
#include "support/testing.h"

#include "engine/runs/pack.h"
#include "model/packs/conversationmodel.h"
#include "model/packs/touchedfilesmodel.h"
#include "model/packs/turnbody.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace cairn;
using testing::SampleRun;

namespace {

SharedConversation conversationOf(const SampleRun &builder)
{
    return std::make_shared<const Conversation>(builder.open());
}

} // namespace

class TestConversation : public QObject
{
    Q_OBJECT

private slots:
    void foldsEachStepToALine()
    {
        SampleRun builder("Run");
        builder.prompt("Fix it").read("src/a.c", "x").command("make -C /project/src", "no", 2);
        ConversationModel model;
        const QAbstractItemModelTester tester(&model);
        model.setConversation(conversationOf(builder));
        QCOMPARE(model.rowCount(), 3);
        QCOMPARE(model.index(1).data(Qt::AccessibleTextRole), "Read, src/a.c");
        QCOMPARE(model.index(2).data(Qt::AccessibleTextRole), "Bash, make -C src, exit 2");
        QCOMPARE(model.conversation()->failedRows(), QList{2});
        QCOMPARE(model.conversation()->rowOf({Place::Part::Step, 1}), 2);
        QCOMPARE(model.conversation()->rowOf({Place::Part::Step, 7}), -1);
    }

    void growsWithoutAReset()
    {
        SampleRun builder("Run");
        builder.prompt("Go").command("make", "");
        builder.run().outputs << ManifestFile{"result", {}};
        ConversationModel model;
        const QAbstractItemModelTester tester(&model);
        model.setConversation(conversationOf(builder));
        const size_t unanswered = model.conversation()->revisionAt(1);
        const QPersistentModelIndex call = model.index(1);
        const QSignalSpy resets(&model, &QAbstractItemModel::modelReset);

        builder.lastStep().output = ObjectId::of("built");
        model.grow(conversationOf(builder.reply("Built.")));
        QCOMPARE(model.rowCount(), 4);
        QCOMPARE(call.row(), 1);
        QVERIFY(resets.isEmpty());
        QVERIFY(model.conversation()->revisionAt(1) != unanswered);
    }

    void showsAnEditAsItsDiff()
    {
        const auto conversation = conversationOf(SampleRun("Run").edit("a.c", "a\n", "b\nc\n"));
        const TurnBody body = readTurnBody(*conversation, 0);
        QCOMPARE(body.addedLines, 2);
        QCOMPARE(body.removedLines, 1);
        QCOMPARE(body.sections.size(), 2);
        QCOMPARE(body.sections.first().kind, BodySection::Kind::Diff);
        QVERIFY(body.sections.first().plainText().endsWith("-a\n+b\n+c\n"));
    }

    void showsTheParametersOfAStepFromALog()
    {
        SampleRun builder("Run");
        builder.say("reply", "42");
        builder.lastStep().parameters = R"({"limit":3,"query":"one\ntwo"})";
        builder.run().details.reset();
        QCOMPARE(readTurnBody(*conversationOf(builder), 0).toPlainText(),
                 "Parameters\nlimit: 3\n\nquery\none\ntwo\n\nOutput\n42");
    }

    void shortensWhatIsHuge_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("many lines") << QByteArray("a\n").repeated(50'000);
        QTest::newRow("one line") << 'a' + QByteArray("😀").repeated(100'000);
    }

    void shortensWhatIsHuge()
    {
        QFETCH(QByteArray, text);
        const auto conversation =
            conversationOf(SampleRun("Run").reply(text).edit("a", "", QString::fromUtf8(text)));
        for (int row = 0; row < 2; ++row) {
            TurnBody body = readTurnBody(*conversation, row);
            QVERIFY(body.toPlainText().size() >= 100'000);
            body.shorten();
            QVERIFY(body.sections.first().shortened);
            QVERIFY(body.toPlainText().size() < 20'000);
            QVERIFY(body.toPlainText().isValidUtf16());
        }
    }

    void showsDamageInItsPlace()
    {
        const QTemporaryDir project;
        const Store store = *Store::create(project.path());
        const ObjectId pack = SampleRun("Run").command("make", "built").storeIn(store);
        testing::plant(store.objectPath(ObjectId::of("built")), "guilt");
        const TurnBody body = readTurnBody(Conversation(*openPack(store, pack)), 0);
        QCOMPARE(body.sections.first().text, "make");
        QCOMPARE(body.sections.last().kind, BodySection::Kind::Damage);
        QVERIFY(!body.toPlainText().contains("guilt"));
    }

    void listsChangedFilesFirstAndLeadsToTheirSteps()
    {
        SampleRun builder("Run");
        builder.read("a.c", "a").read("b.c", "b").reply("Now b.").edit("b.c", "b", "c");
        TouchedFilesModel model;
        const QAbstractItemModelTester tester(&model);
        model.setConversation(conversationOf(builder));
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.index(0, TouchedFilesModel::Path).data(), "b.c");
        QCOMPARE(model.index(0, TouchedFilesModel::Changes).data(), "1");
        const QList<Place> steps{{Place::Part::Step, 1}, {Place::Part::Step, 3}};
        QCOMPARE(Conversation(builder.open(), model.fileAt(0)).places(), steps);
    }
};

CAIRN_TEST(TestConversation);
#include "tst_conversation.moc"
