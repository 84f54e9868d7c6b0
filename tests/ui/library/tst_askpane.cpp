#include "support/modelserver.h"
#include "ui/support/testwindow.h"

#include "engine/git/gitprogram.h"
#include "ui/library/answerview.h"
#include "ui/library/askpane.h"
#include "ui/library/evidencelist.h"
#include "ui/library/folderdialog.h"
#include "ui/library/librarypage.h"
#include "ui/library/readerpane.h"
#include "ui/library/repositorydialog.h"
#include "ui/llm/outgoingview.h"
#include "ui/llm/providerpicker.h"

#include <QComboBox>
#include <QLineEdit>

using namespace cairn;
using namespace cairn::testing;

class TestAskPane : public QObject
{
    Q_OBJECT

    static constexpr int patienceMs = 60'000;
    const QByteArray m_guide =
        "# Pruning a quince\n\nCut in late winter,\nbefore the buds swell.\n";
    std::optional<QTemporaryDir> m_project;
    std::optional<ModelServer> m_models;
    std::optional<TestWindow> m_window;
    LibraryPage *m_page = nullptr;

    LibrarySession &shelf() const { return m_window->session()->shared<LibrarySession>(); }
    AskPane &pane() const { return *m_page->findChild<AskPane *>(); }
    CodeView &reader() const { return *pane().findChild<ReaderPane *>()->findChild<CodeView *>(); }
    AnswerView &answer() const { return *pane().findChild<AnswerView *>(); }

    void publishDocs()
    {
        QVERIFY_OK(library::FolderList(shelf().root())
                       .add(*library::TrackedFolder::ofDirectory(m_project->filePath("docs"))));
        shelf().sync();
        QTRY_COMPARE_WITH_TIMEOUT(shelf().state().newest, 1, patienceMs);
    }

    void ask(const QString &question, const QString &provider = {})
    {
        auto *providers = pane().findChild<ProviderPicker *>()->findChild<QComboBox *>();
        providers->setCurrentIndex(qMax(0, providers->findData(provider)));
        auto *field = pane().findChild<QLineEdit *>();
        field->setText(question);
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY_WITH_TIMEOUT(pane().findChild<EvidenceList *>()->count() > 0, patienceMs);
        if (!provider.isEmpty())
            QTRY_VERIFY(buttonNamed(pane(), "Send")->isEnabled());
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_models.emplace();
        plant(m_project->filePath("docs/guide.md"), m_guide);
        plant(m_project->filePath("docs/jam.md"), "A quince sets well.\n");
        m_window.emplace(m_project->path(), [](ProjectSession &session) {
            return QList<Page *>{new LibraryPage(session)};
        });
        m_page = &m_window->showPage<LibraryPage>();
        QTRY_VERIFY(shelf().isLoaded());
    }

    void cleanup() { m_window.reset(); }

    void showsWhatLeavesAndOpensCitationsAtTheirRevision()
    {
        publishDocs();
        ask("When is a quince pruned?", "claude");
        const auto *outgoing = pane().findChild<OutgoingView *>()->findChild<CodeView *>();
        QTRY_VERIFY_WITH_TIMEOUT(outgoing->text().contains("L3: Cut in late winter,"), patienceMs);
        QCOMPARE(m_models->received().size(), 0);
        saveShots(*m_window, "ask-outgoing");

        m_models->queue(
            {.text = "In late winter [local-files/docs/guide.md:L3-L4], or never [other.md:L1]. "
                     + hostileText});
        buttonNamed(pane(), "Send")->click();
        QTRY_VERIFY_WITH_TIMEOUT(labelsOf(pane()).contains("Partial answer."), patienceMs);
        QCOMPARE(m_models->received().first().text, outgoing->text());
        QVERIFY(answer().toPlainText().endsWith(hostileTextShown));

        plant(m_project->filePath("docs/guide.md"), "Never prune a quince.\n");
        shelf().pin(std::nullopt);
        shelf().sync();
        QTRY_COMPARE_WITH_TIMEOUT(reader().text(), "Never prune a quince.\n", patienceMs);
        QTextCursor link = answer().document()->find("guide.md");
        link.setPosition(link.position() - 2);
        QTest::mouseClick(answer().viewport(), Qt::LeftButton, {},
                          answer().cursorRect(link).center());
        QTRY_COMPARE(reader().text(), QString(m_guide));
        QTRY_COMPARE(shelf().shownRevision(), 1);
        QCOMPARE(reader().currentLine(), 3);
        saveShots(*m_window, "ask-answer");

        ask("never");
        QVERIFY(labelsOf(pane()).contains("Nothing was sent anywhere"));
        QTRY_COMPARE(reader().text(), "Never prune a quince.\n");
        QCOMPARE(m_models->received().size(), 1);
        saveShots(*m_window, "ask-evidence");
    }

    void keepsWhatArrivedWhenStopped()
    {
        publishDocs();
        ask("quince", "gemini");
        m_models->queue({.text = "Well,", .stream = ModelServer::Stream::Stalled});
        buttonNamed(pane(), "Send")->click();
        QTRY_COMPARE_WITH_TIMEOUT(answer().toPlainText(), "Well,", patienceMs);
        buttonNamed(pane(), "Stop")->click();
        QTRY_VERIFY_WITH_TIMEOUT(labelsOf(pane()).contains("did not finish"), patienceMs);
        QCOMPARE(answer().toPlainText(), "Well,");

        // The pages are made anew.
        m_window->switchLanguage(Language::BrazilianPortuguese);
        m_page = &m_window->showPage<LibraryPage>();
        QCOMPARE(pane().findChild<QLineEdit *>()->text(), "quince");
        QCOMPARE(answer().toPlainText(), "Well,");
        QVERIFY(pane().findChild<EvidenceList *>()->count() > 0);
    }

    void publishesFromARepository()
    {
        for (const QString command : {"init", "add docs", "commit -m docs"}) {
            QVERIFY_OK(runGit({m_project->path(),
                               command.split(' '),
                               {{"user.name", "Test"}, {"user.email", "t@example.com"}}}));
        }
        buttonNamed(*m_page, "Publish from a Git Repository…")->click();
        auto *choice = m_page->findChild<RepositoryDialog *>();
        choice->findChildren<QLineEdit *>().at(0)->setText(m_project->path());
        choice->findChildren<QLineEdit *>().at(2)->setText("docs");
        saveShots(*choice, "ask-repository");
        buttonNamed(*choice, "Fetch and Preview")->click();
        QTRY_VERIFY(m_page->findChild<FolderDialog *>());
        QAbstractButton *publish = buttonNamed(*m_page->findChild<FolderDialog *>(), "Publish");
        QTRY_VERIFY_WITH_TIMEOUT(publish->isEnabled(), patienceMs);
        publish->click();
        QTRY_COMPARE_WITH_TIMEOUT(shelf().state().newest, 1, patienceMs);

        ask("buds");
        const QByteArray head = runGit({m_project->path(), {"rev-parse", "HEAD"}}).valueOr({});
        QVERIFY(!head.isEmpty());
        QCOMPARE(m_window->session()
                     ->shared<Asking>()
                     .inquiry()
                     .evidence.passages.first()
                     .place.origin.commit,
                 QString(head.trimmed()));
    }
};

CAIRN_TEST(TestAskPane);
#include "tst_askpane.moc"
