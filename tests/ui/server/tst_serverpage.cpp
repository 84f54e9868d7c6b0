#include "engine/serve/serving.h"
#include "ui/support/testwindow.h"

#include "engine/serve/demo.h"
#include "ui/server/connectpane.h"
#include "ui/server/inboxpane.h"
#include "ui/server/keyspane.h"
#include "ui/server/newkeydialog.h"
#include "ui/server/serverpage.h"
#include "ui/server/serversettingsdialog.h"
#include "ui/widgets/codeview.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>
#include <QTcpServer>

using namespace cairn;
using namespace cairn::testing;

class TestServerPage : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_project;
    std::optional<TestWindow> m_window;
    ServerPage *m_page = nullptr;

    ServerSession &server() const { return m_window->session()->shared<ServerSession>(); }
    InboxSession &inbox() const { return m_window->session()->shared<InboxSession>(); }
    QByteArray state() const { return contentsOf(m_project->filePath(".ai-context/state.md")); }

    void openWindow(const QString &folder)
    {
        m_window.emplace(
            folder, [](ProjectSession &session) { return QList<Page *>{new ServerPage(session)}; });
        m_page = &m_window->showPage<ServerPage>();
    }

    static void press(const QWidget &parent, const QString &text)
    {
        QTRY_VERIFY2(buttonNamed(parent, text) && buttonNamed(parent, text)->isEnabled(),
                     qPrintable(text));
        buttonNamed(parent, text)->click();
    }

    void choosePort(int port, bool startsByItself = false)
    {
        press(*m_page, "Settings…");
        auto *dialog = m_page->findChildren<ServerSettingsDialog *>().last();
        dialog->findChild<QSpinBox *>()->setValue(port);
        dialog->findChild<QCheckBox *>()->setChecked(startsByItself);
        saveShots(*dialog, "server-settings");
        press(*dialog, "Save");
    }

    /// As an agent in another process would.
    QString callTool(const QString &tool, const QJsonObject &arguments) const
    {
        return toolText(askOverStdio({.folder = m_project->path()}, toolRequest(tool, arguments)));
    }

    void propose(const QString &facts) const
    {
        callTool("pactx_propose_mutation",
                 {{"payload", "version: \"1.1\"\nstate:\n  new_facts: " + facts}});
    }

private slots:
    void init()
    {
        m_project.emplace();
        QVERIFY_OK(memory::Folder::init(m_project->path()));
        openWindow(m_project->path());
    }

    void cleanup() { m_window.reset(); }

    void servesWithAKeyAndLogsEachRequest()
    {
        const QAbstractItemModelTester tester(&server().log());
        choosePort(0);
        press(*m_page, "Start");
        press(*m_page, "New Key…");
        auto *dialog = m_page->findChild<NewKeyDialog *>();
        QTest::keyClicks(dialog->findChild<QLineEdit *>(), "<b>desk");
        saveShots(*dialog, "server-newkey");
        press(*dialog, "Create");
        press(*m_page, "Copy");
        QTRY_VERIFY(!labelsOf(*m_page).contains("none is in force"));
        saveShots(*m_window, "server-keys");
        const auto statusWith = [this](const QString &token) {
            Wire wire(server().mcpUrl());
            wire.token = token.toUtf8();
            return wire.post("/mcp", toolRequest("ls")).status;
        };
        const QString first = QGuiApplication::clipboard()->text();
        QCOMPARE(statusWith(first), 200);

        press(*m_page, "Rotate…");
        press(*m_page, "Rotate");
        QTRY_VERIFY(!labelsOf(*m_page).contains(first));
        press(*m_page, "Copy");
        const QString second = QGuiApplication::clipboard()->text();
        QCOMPARE(statusWith(first), 401);
        QCOMPARE(statusWith(second), 200);
        press(*m_page, "Revoke…");
        press(*m_page, "Revoke");
        QTRY_VERIFY(labelsOf(*m_page).contains("none is in force"));
        QCOMPARE(statusWith(second), 401);

        m_page->open({.page = pageid::server, .view = "requests"});
        const RequestLog &log = server().log();
        QTRY_COMPARE(log.rowCount(), 4);
        QCOMPARE(log.index(3, RequestLog::Caller).data(), "<b>desk · 127.0.0.1");
        QCOMPARE(log.index(3, RequestLog::Request).data(), "POST /mcp · tools/call ls");
        QCOMPARE(log.index(0, RequestLog::Status).data(), "401");
        saveShots(*m_window, "server-requests");

        const auto port = quint16(server().mcpUrl().port());
        press(*m_page, "Stop");
        QTRY_COMPARE(server().stage(), ServerSession::Stage::Stopped);
        QVERIFY(QTcpServer().listen(QHostAddress::LocalHost, port));
    }

    void saysThatAPortIsTakenAndRemembersToStart()
    {
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        choosePort(other.serverPort());
        press(*m_page, "Start");
        QTRY_VERIFY(server().error());
        QCOMPARE(server().error()->code, ErrorCode::Busy);
        QVERIFY(labelsOf(*m_page).contains(QString::number(other.serverPort())));

        choosePort(0, true);
        openWindow(m_project->path());
        QTRY_COMPARE(server().stage(), ServerSession::Stage::Running);
        const QUrl address = server().mcpUrl();
        m_window->switchLanguage(Language::BrazilianPortuguese);
        QCOMPARE(server().mcpUrl(), address);
    }

    void keepsOnlyTheLatestRequests()
    {
        RequestLog log;
        const auto record = log.recorder();
        for (int i = 0; i < 2 * RequestLog::mostRows; ++i) {
            record({.status = i});
            if (i == 9)
                log.setLive(false);
        }
        log.setLive(false);
        QCOMPARE(log.rowCount(), RequestLog::mostRows);
        QCOMPARE(log.requestAt(log.index(0, 0)).status, 2 * RequestLog::mostRows - 1);
    }

    void appliesOrDiscardsWhatAgentsPropose()
    {
        QVERIFY(labelsOf(*m_page).contains("Nothing is waiting"));
        propose("[Quinces ripen late.]");
        callTool("pactx_record_anchor", {{"type", "fact"}, {"payload", "Medlars must blet."}});
        QTRY_COMPARE(m_page->badge(), 2);
        m_page->findChild<InboxPane *>()->findChild<QListWidget *>()->setCurrentRow(0);
        QTRY_VERIFY(inbox().review().canApply());
        QVERIFY(!state().contains("Quinces"));
        m_page->findChild<InboxPane *>()->applyAction()->trigger();
        QTRY_COMPARE(m_page->badge(), 1);
        QVERIFY(state().contains("Quinces ripen late."));

        QTRY_VERIFY(inbox().chosen() && inbox().review().canApply());
        QCOMPARE(inbox().review().item(0).text, "Medlars must blet.");
        press(*m_page, "Discard");
        QVERIFY(labelsOf(*m_page).contains("This cannot be undone"));
        press(*m_page, "Delete");
        QTRY_COMPARE(m_page->badge(), 0);
        QVERIFY(!state().contains("Medlars"));
    }

    void letsTheAgentApplyOnlyWhatWasTicked()
    {
        propose("[Quinces ripen late., Pears are apples.]");
        QTRY_VERIFY(inbox().review().canApply());
        const QJsonObject proposal{{"proposalId", inbox().chosen()->id}};
        QVERIFY(callTool("pactx_apply_mutation", proposal).startsWith("error: "));
        ReviewModel &review = inbox().review();
        QVERIFY(review.setData(review.index(1), Qt::Unchecked, Qt::CheckStateRole));
        QTRY_VERIFY(review.canApply());
        press(*m_page, "Let the Agent Apply It");
        QTRY_VERIFY(inbox().chosen()->isApproved);
        QCOMPARE(m_page->badge(), 0);
        QVERIFY(!state().contains("Quinces"));

        openWindow(m_project->path());
        QTRY_VERIFY(inbox().review().canApply());
        QVERIFY(inbox().review().item(0).included && !inbox().review().item(1).included);
        callTool("pactx_apply_mutation", proposal);
        QVERIFY(state().contains("Quinces") && !state().contains("Pears"));
        QTRY_VERIFY(inbox().contents().entries.isEmpty());
    }

    void discardsAnAlteredProposalAndNoOther()
    {
        propose("[Quinces ripen late.]");
        const QString altered = plant(
            m_project->filePath(".ai-context/.pactx/sessions/proposals/PROP-0000000A.json"), "{}");
        press(*m_page, "Discard Altered Proposals");
        QTRY_VERIFY(inbox().contents().problems.isEmpty());
        QVERIFY(!QFile::exists(altered));
        QCOMPARE(m_page->badge(), 1);
    }

    void showsTheChangeBeforeItConnectsAClient()
    {
        const QByteArray theirs =
            "{\n  \"mcpServers\": {\n    \"theirs\": {\"command\": \"x\"}\n  }\n}\n";
        const QString file = plant(QDir::home().filePath(".cursor/mcp.json"), theirs);
        press(*m_page, "Connect an Agent");
        auto *pane = m_page->findChild<ConnectPane *>();
        auto *clients = pane->findChild<QListWidget *>();
        QTRY_COMPARE(clients->count(), 7);
        clients->setCurrentItem(clients->findItems("Cursor", Qt::MatchExactly).first());
        QTRY_VERIFY(pane->findChildren<CodeView *>().last()->text().contains("theirs"));
        QVERIFY(pane->findChildren<CodeView *>().last()->text().contains("--mcp"));
        QCOMPARE(contentsOf(file), theirs);
        saveShots(*m_window, "server-connect");
        press(*pane, "Connect");
        QTRY_VERIFY(labelsOf(*pane).contains("Cursor is connected"));
        QVERIFY(contentsOf(file).contains("--mcp"));

        press(*pane, "Disconnect…");
        press(*pane, "Disconnect");
        QTRY_COMPARE(contentsOf(file), theirs);
        pane->findChild<QComboBox *>()->setCurrentIndex(1);
        QTRY_VERIFY(labelsOf(*pane).contains("so that its address is known"));

        choosePort(0);
        press(*m_page, "Start");
        press(*pane, "Connect");
        press(*pane, "Create Its Key…");
        QTRY_VERIFY(m_page->findChild<NewKeyDialog *>());
        QVERIFY(contentsOf(file).contains(server().mcpUrl().toString().toUtf8()));
    }

    void showsTheDemoInBothLanguages()
    {
        openWindow(*serve::prepareWholeDemo());
        QTRY_VERIFY(inbox().review().canApply());
        QCOMPARE(m_page->badge(), 1);
        saveShots(*m_window, "server-inbox");
        m_window->switchLanguage(Language::BrazilianPortuguese);
        QTRY_VERIFY(inbox().review().canApply());
        QCOMPARE(m_window->findChild<ServerPage *>()->badge(), 1);
        saveShots(*m_window, "server-inbox-pt");
    }
};

CAIRN_TEST(TestServerPage);
#include "tst_serverpage.moc"
