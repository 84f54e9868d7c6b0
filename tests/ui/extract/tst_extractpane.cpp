#include "support/ferrymemory.h"
#include "support/markedsession.h"
#include "support/modelserver.h"
#include "ui/support/testwindow.h"

#include "engine/runs/pack.h"
#include "engine/transcripts/readruns.h"
#include "model/common/preferences.h"
#include "model/extract/extractor.h"
#include "ui/extract/contextgauge.h"
#include "ui/extract/extractpane.h"
#include "ui/packs/packspage.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QInputDialog>
#include <QListView>

using namespace cairn;
using namespace cairn::testing;

class TestExtractPane : public QObject
{
    Q_OBJECT

    std::optional<FerryProject> m_project;
    std::optional<ModelServer> m_server;
    std::optional<TestWindow> m_window;

    PacksPage &page() { return *m_window->findChild<PacksPage *>(); }
    ExtractPane &pane() { return *page().findChild<ExtractPane *>(); }
    Extractor &extractor() { return m_window->session()->shared<Extractor>(); }
    QString rowText(int row) { return extractor().review().index(row).data().toString(); }

    void click(const QString &label)
    {
        QTRY_VERIFY2(buttonNamed(page(), label) && buttonNamed(page(), label)->isEnabled(),
                     qPrintable(label));
        QTest::mouseClick(buttonNamed(page(), label), Qt::LeftButton);
    }

    void chooseClaude()
    {
        click("Extract");
        QTRY_VERIFY(page().findChild<ExtractPane *>());
        pane().findChild<QComboBox *>()->setCurrentIndex(1 + int(llm::Provider::Claude));
        QTRY_VERIFY(labelsOf(pane()).contains("goes to claude"));
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_server.emplace();
        const OpenRun run = readRunsOfBytes(markedSession(m_project->root()))->first();
        QVERIFY_OK(storeRun(*Store::openOrCreate(m_project->root()), *run.run, *run.content));
        m_window.emplace(m_project->root());
        m_window->showPage<PacksPage>();
    }

    void cleanup()
    {
        m_window.reset();
        Job::waitForAll();
        m_server.reset();
        preferences::setValue("extract/provider", {});
        QFile::remove(memory::ModelWindows::userFile());
    }

    void theGaugeFollowsTheWindow()
    {
        ContextGauge &gauge = *page().findChild<ContextGauge *>();
        const auto text = [&gauge] { return gauge.findChild<ElidedLabel *>()->text(); };
        QTRY_VERIFY(text().startsWith("Context 78% full"));
        saveShots(*m_window, "gauge");
        actionNamed(gauge, "Set the Model's Window…")->trigger();
        gauge.findChild<QInputDialog *>()->setIntValue(175'000);
        gauge.findChild<QInputDialog *>()->accept();
        QTRY_VERIFY(text().contains("89%") && text().contains("Hand off now"));
    }

    void extractsOfflineAndUndoes()
    {
        const QByteArray before = m_project->read("state.md");
        click("Extract");
        QTRY_VERIFY(labelsOf(page()).contains("2 new item"));
        saveShots(*m_window, "extract-offline");
        click("Review");
        click("Apply");
        QTRY_VERIFY(labelsOf(page()).contains("Memory updated"));
        QVERIFY(m_project->read("state.md").contains("Longer time-outs"));
        click("Undo");
        QTRY_VERIFY(extractor().stage() == Extractor::Stage::Reviewing);
        QCOMPARE(m_project->read("state.md"), before);
        QVERIFY(m_server->received().isEmpty());
    }

    void showsWhatLeavesAndLeadsToTheEvidence()
    {
        chooseClaude();
        saveShots(*m_window, "extract-outgoing");
        QVERIFY(m_server->received().isEmpty());
        const auto views = pane().findChildren<CodeView *>();
        const QString shown = (*std::ranges::find_if(views, &QWidget::isVisible))->text();

        m_server->queue({.ending = ModelServer::Ending::Quota});
        click("Send and Extract");
        QTRY_VERIFY(labelsOf(pane()).contains("has run out"));
        m_server->queue({replyToMarkedSession});
        click("Send and Extract");
        QTRY_COMPARE(extractor().review().rowCount(), 4);
        QCOMPARE(m_server->received().at(1).text, shown);
        QVERIFY(rowText(1).contains("Unproven") && !extractor().review().item(1).included);
        saveShots(*m_window, "extract-review");

        const auto lists = pane().findChildren<QListView *>();
        const QListView *list = *std::ranges::find_if(lists, &QWidget::isVisible);
        const QRect row = list->visualRect(extractor().review().index(0));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          row.bottomLeft() + QPoint(160, -16));
        QTRY_VERIFY(!pane().isVisible()
                    && page().currentLink().place == Place({Place::Part::Step, 0}));
        m_window->workspace()->goBack();
        QTRY_VERIFY(list->isVisible());

        m_window->switchLanguage(Language::BrazilianPortuguese);
        QTRY_VERIFY(page().findChild<ExtractPane *>() && pane().isVisible());
        QTRY_VERIFY(rowText(1).contains("Sem comprovação"));
        saveShots(*m_window, "extract-review-pt");
        m_window->switchLanguage(Language::English);
        click("Apply");
        QTRY_VERIFY(m_project->read("state.md").contains("Restarts lose holds"));
        QVERIFY(!m_project->read("state.md").contains("batteries"));
        QCOMPARE(m_server->received().size(), 2);
    }

    void cancelsARequest()
    {
        chooseClaude();
        m_server->queue({.text = "So far", .stream = ModelServer::Stream::Stalled});
        click("Send and Extract");
        QTRY_COMPARE(m_server->received().size(), 1);
        click("Cancel");
        QTRY_VERIFY(extractor().stage() == Extractor::Stage::Choosing);
    }
};

CAIRN_TEST(TestExtractPane);
#include "tst_extractpane.moc"
