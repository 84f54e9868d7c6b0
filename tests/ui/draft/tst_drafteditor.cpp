#include "ui/support/windows.h"

#include "engine/runs/drafts.h"
#include "engine/runs/madeuprun.h"
#include "model/draft/editabletext.h"
#include "ui/compare/placelist.h"
#include "ui/draft/drafteditor.h"
#include "ui/draft/itemlist.h"

#include <QAbstractItemModelTester>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTabWidget>
#include <QThreadPool>

using namespace cairn;
using namespace cairn::testing;

enum DraftRow { ModelRow, SystemRow, PromptRow, ReadRow, BashRow };

/// An editor on a fork of a pack with one prompt and two steps.
struct EditedFork
{
    EditedFork()
    {
        showWindow(*editor);
        editor->open(store, path);
        std::ignore = QTest::qWaitFor([this] { return list->isVisible(); });
    }

    QPlainTextEdit *field(int row, const char *name) const
    {
        list->goToRow(row);
        auto *found = editor->findChild<QWidget *>(name)->findChild<QPlainTextEdit *>();
        std::ignore = QTest::qWaitFor([found] { return !found->isReadOnly(); });
        return found;
    }

    void append(int row, const QString &typed) const
    {
        QPlainTextEdit *text = field(row, "text");
        text->moveCursor(QTextCursor::End);
        QTest::keyClicks(text, typed);
    }

    Result<void> finish() const
    {
        std::optional<Result<void>> outcome;
        editor->finishWork([&outcome](const Result<void> &result) { outcome = result; });
        std::ignore = QTest::qWaitFor([&outcome] { return outcome.has_value(); });
        return outcome.value();
    }

    Result<void> setModelByHand(const QString &model) const
    {
        const OpenRun draft = *openDraft(store, path);
        Run run = *draft.run;
        run.model = model;
        return saveDraft(store, path, run, *draft.content);
    }

    Run onDisk() const { return *openDraft(store, path)->run; }
    QByteArray textOnDisk(Place::Part part) const
    {
        const OpenRun draft = *openDraft(store, path);
        return *draft.content->read(draft.run->contentAt({part, 0}));
    }

    QTemporaryDir folder;
    Store store = *Store::create(folder.path());
    ObjectId parent = MadeUpRun("a")
                          .prompt("Fix the tide table")
                          .call("Read", "tides.py", "low\r\n\x1b[1mhigh\xc2\xa0water\r\n")
                          .call("Bash", "pytest", hostileText.toUtf8())
                          .storeIn(store);
    QString path = *forkPack(store, parent);
    std::unique_ptr<DraftEditor> editor = std::make_unique<DraftEditor>();
    PlaceList *list =
        static_cast<PlaceList *>(editor->findChild<ItemList *>()->findChild<QTableView *>());
    QAbstractItemModelTester tester{list->model()};
};

class TestDraftEditor : public QObject
{
    Q_OBJECT

private slots:
    void savesAsTheUserTypes()
    {
        const EditedFork fork;
        QTRY_COMPARE(fork.editor->findChild<QTabWidget *>()->tabText(1), "Changes (0)");
        fork.append(PromptRow, " for June");
        QTRY_COMPARE(fork.textOnDisk(Place::Part::Prompt), "Fix the tide table for June");
        QTRY_COMPARE(fork.editor->findChild<QTabWidget *>()->tabText(1), "Changes (1)");
        QCOMPARE(fork.field(BashRow, "text")->toPlainText(), hostileTextShown);
        saveShots(*fork.editor, "draft");
        fork.editor->findChild<QTabWidget *>()->setCurrentIndex(1);
        QTRY_VERIFY(labelsOf(*fork.editor).contains("1 difference"));
        saveShots(*fork.editor, "draft-changes");
    }

    void keepsTheBytesThatWereNotEdited()
    {
        const EditedFork fork;
        fork.append(ReadRow, "ebb");
        QVERIFY_OK(fork.finish());
        QCOMPARE(fork.textOnDisk(Place::Part::Step), "low\r\n\x1b[1mhigh\xc2\xa0water\r\nebb");
    }

    void refusesToEditWhatWouldBeSpoilt()
    {
        QVERIFY(EditableText("\xef\xbb\xbfmixed\r\nends\n\r").isEditable());
        QVERIFY(!EditableText("caf\xe9").isEditable());
        QVERIFY(!EditableText("\x1b and a real ␛").isEditable());
        QVERIFY(!EditableText(QByteArray(1'000'000, 'x')).isEditable());
    }

    void savesWhenDestroyedInTheMiddleOfTyping()
    {
        EditedFork fork;
        fork.append(SystemRow, "Be brief");
        fork.editor.reset();
        QTRY_COMPARE(fork.textOnDisk(Place::Part::SystemPrompt), "Be brief");
    }

    void holdsOnToInvalidParameters()
    {
        const EditedFork fork;
        fork.field(BashRow, "parameters")->setPlainText("{\"b\": 1,\n\"a\": ");
        QVERIFY(labelsOf(*fork.editor).contains("line 2", Qt::CaseInsensitive));
        QVERIFY(!buttonNamed(*fork.editor, "Finalize")->isEnabled());
        fork.list->goToRow(ModelRow);
        QVERIFY_ERROR(fork.finish(), ErrorCode::Invalid);
        QCOMPARE(fork.list->currentRow(), BashRow);
        saveShots(*fork.editor, "draft-invalid");

        QPlainTextEdit *parameters = fork.field(BashRow, "parameters");
        parameters->moveCursor(QTextCursor::End);
        QTest::keyClicks(parameters, "2}");
        QVERIFY_OK(fork.finish());
        QCOMPARE(fork.onDisk().steps[1].parameters, R"({"a":2,"b":1})");
    }

    void addsMovesAndRemovesSteps()
    {
        const EditedFork fork;
        const auto trigger = [&fork](const char *name) {
            actionNamed(*fork.editor, name)->trigger();
        };
        const auto toolsOnDisk = [&fork] {
            QStringList tools;
            for (const Step &step : fork.finish() ? fork.onDisk().steps : QList<Step>())
                tools += step.tool;
            return tools.join(' ');
        };
        fork.list->goToRow(BashRow);
        trigger("Add Step");
        QTest::keyClicks(QApplication::focusWidget(), "Grep");
        trigger("Move Up");
        QCOMPARE(toolsOnDisk(), "Read Grep Bash");

        fork.list->goToRow(ReadRow);
        trigger("Remove");
        QCOMPARE(toolsOnDisk(), "Grep Bash");
        buttonNamed(*fork.editor, "Undo")->click();
        QCOMPARE(toolsOnDisk(), "Read Grep Bash");

        fork.list->goToRow(PromptRow);
        QVERIFY(!actionNamed(*fork.editor, "Move Up")->isEnabled());
        trigger("Move Down");
        trigger("Add Output");
        QTest::keyClicks(QApplication::focusWidget(), "notes.md");
        QVERIFY_OK(fork.finish());
        QCOMPARE(fork.onDisk().prompts[0].beforeStep, 1);
        QCOMPARE(fork.onDisk().outputs.value(0).name, "notes.md");
    }

    void finalizesWhatWasJustTyped()
    {
        const EditedFork fork;
        QSignalSpy finalized(fork.editor.get(), &DraftEditor::finalized);
        fork.append(PromptRow, "!");
        buttonNamed(*fork.editor, "Finalize")->click();
        QVERIFY(finalized.wait(30'000));
        const ObjectId id = finalized.first().first().value<ObjectId>();
        const OpenRun pack = *openPack(fork.store, id);
        QCOMPARE(pack.run->parent, fork.parent);
        QCOMPARE(*pack.content->read(pack.run->prompts[0].content), "Fix the tide table!");
        Job::waitForAll();
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(listDrafts(fork.store)->isEmpty());

        const QSignalSpy requested(fork.editor.get(), &DraftEditor::packRequested);
        fork.editor->open(fork.store, *forkPack(fork.store, id));
        QTRY_VERIFY(fork.list->isVisible() && buttonNamed(*fork.editor, id.shortHex()));
        buttonNamed(*fork.editor, fork.parent.shortHex())->click();
        QCOMPARE(requested.value(0).value(0).value<ObjectId>(), fork.parent);
    }

    void discardsOnlyWhenConfirmed()
    {
        const EditedFork fork;
        const QSignalSpy discarded(fork.editor.get(), &DraftEditor::discarded);
        fork.append(PromptRow, "?");
        for (const auto answer : {QMessageBox::Cancel, QMessageBox::Discard}) {
            QVERIFY(QFile::exists(fork.path));
            buttonNamed(*fork.editor, "Discard…")->click();
            fork.editor->findChildren<QMessageBox *>().last()->button(answer)->click();
        }
        QTRY_COMPARE(discarded.size(), 1);
        Job::waitForAll();
        QThreadPool::globalInstance()->waitForDone();
        QVERIFY(!QFile::exists(fork.path));
    }

    void staysOpenWhenItCannotSave()
    {
        const EditedFork fork;
        const QSignalSpy closed(fork.editor.get(), &DraftEditor::closed);
        QVERIFY(QFile::remove(fork.path) && QDir().mkdir(fork.path));
        fork.append(PromptRow, "!");
        actionNamed(*fork.editor, "Close and Keep the Draft")->trigger();
        QTRY_VERIFY(buttonNamed(*fork.editor, "Continue Without Saving"));
        QCOMPARE(closed.size(), 0);

        QVERIFY(QDir().rmdir(fork.path));
        actionNamed(*fork.editor, "Close and Keep the Draft")->trigger();
        QTRY_COMPARE(closed.size(), 1);
        QCOMPARE(fork.textOnDisk(Place::Part::Prompt), "Fix the tide table!");
    }

    void asksBeforeReplacingAHandEdit_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("model");
        QTest::addColumn<QByteArray>("prompt");
        QTest::newRow("file") << "Load the File" << "by-hand" << QByteArray("Fix the tide table?");
        QTest::newRow("editor") << "Keep My Version" << "" << QByteArray("Fix the tide table!?");
    }

    void asksBeforeReplacingAHandEdit()
    {
        QFETCH(QString, choice);
        QFETCH(QString, model);
        QFETCH(QByteArray, prompt);
        const EditedFork fork;
        const QString original = fork.onDisk().model;
        QVERIFY_OK(fork.setModelByHand("by-hand"));
        fork.append(PromptRow, "!");
        QVERIFY_ERROR(fork.finish(), ErrorCode::Conflict);
        QCOMPARE(fork.onDisk().model, "by-hand");

        QTRY_VERIFY(buttonNamed(*fork.editor, choice));
        buttonNamed(*fork.editor, choice)->click();
        QTRY_VERIFY(fork.list->isVisible());
        fork.append(PromptRow, "?");
        QVERIFY_OK(fork.finish());
        QCOMPARE(fork.onDisk().model, model.isEmpty() ? original : model);
        QCOMPARE(fork.textOnDisk(Place::Part::Prompt), prompt);
    }

    void finalizesOnlyWhatItShows()
    {
        const EditedFork fork;
        const QSignalSpy finalized(fork.editor.get(), &DraftEditor::finalized);
        QVERIFY_OK(fork.setModelByHand("by-hand"));
        buttonNamed(*fork.editor, "Finalize")->click();
        QTRY_VERIFY(buttonNamed(*fork.editor, "Load the File"));
        QCOMPARE(finalized.size(), 0);
    }

    void numbersStepsFromZero()
    {
        const EditedFork fork;
        const auto *model = static_cast<const DraftModel *>(fork.list->model());
        QVERIFY(!model->line(ModelRow).number && !model->line(PromptRow).number);
        QCOMPARE(model->line(ReadRow).number.value_or(-1), 0);
    }

    void saysWhyADraftCannotBeOpened()
    {
        const EditedFork fork;
        fork.editor->open(fork.store,
                          plant(fork.store.path() + "/drafts/x.draft.json", "{\n\nnope"));
        QTRY_VERIFY(labelsOf(*fork.editor).contains("line 3", Qt::CaseInsensitive));
        saveShots(*fork.editor, "draft-unreadable");
    }
};

CAIRN_TEST(TestDraftEditor);
#include "tst_drafteditor.moc"
