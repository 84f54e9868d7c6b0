#include "support/fakekeys.h"
#include "support/modelserver.h"
#include "ui/support/windows.h"

#include "ui/llm/outgoingview.h"
#include "ui/llm/providerpicker.h"
#include "ui/llm/providersdialog.h"
#include "ui/widgets/codeview.h"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>

using namespace cairn;
using namespace cairn::testing;

class TestProviderWidgets : public QObject
{
    Q_OBJECT

private slots:
    void aProviderIsReadyOnceItHasAKey()
    {
#ifdef Q_OS_WIN
        QSKIP("the stand-in keychain is a shell script");
#endif
        const ModelServer server;
        qunsetenv("ANTHROPIC_API_KEY");
        ProviderPicker picker("No model", "test/provider");
        showWindow(picker);
        QVERIFY(!picker.wantsModel());
        picker.findChild<QComboBox *>()->setCurrentIndex(1 + int(llm::Provider::Claude));
        QTRY_VERIFY(labelsOf(picker).contains("Claude needs a key"));
        QVERIFY(picker.wantsModel() && !picker.target());

        actionNamed(picker, "Providers…")->trigger();
        const QPointer dialog = picker.findChild<ProvidersDialog *>();
        const QList<QLineEdit *> fields = dialog->findChildren<QLineEdit *>();
        QTRY_VERIFY(fields.first()->text().startsWith("claude"));
        const auto type = [](QLineEdit *field, const QString &text) {
            field->selectAll();
            QTest::keyClicks(field, text);
        };
        type(fields.first(), "claude-mine");
        type(fields.last(), ModelServer::keyOf(llm::Provider::Gemini));
        buttonNamed(*dialog, "Save")->click();
        QTRY_VERIFY(labelsOf(*dialog).contains("a key for Gemini"));
        saveShots(*dialog, "providers");

        type(fields.last(), ModelServer::keyOf(llm::Provider::Claude));
        buttonNamed(*dialog, "Save")->click();
        QTRY_VERIFY(picker.target() && !dialog);
        QCOMPARE(picker.target()->model, "claude-mine");
        QCOMPARE(*keyFor(*picker.target()), ModelServer::keyOf(llm::Provider::Claude));
        QVERIFY(server.received().isEmpty());
        QVERIFY_OK(forgetKey(llm::Provider::Claude));
        QVERIFY_OK(setModel(llm::Provider::Claude, {}));
    }

    void showsWhatWillLeave()
    {
        const ModelServer server;
        const QTemporaryDir project;
        const QString token = fakeKey("ghp_", 36);
        const llm::Request request{.messages = {{.text = hostileText + " with " + token}}};
        OutgoingView view(project.path());
        const auto offer = [&] {
            view.setOutgoing(*llm::targetNamed("gemini"),
                             {{request, secrets::Allowed::load(project.path())}});
        };
        connect(&view, &OutgoingView::allowedChanged, &view, offer);
        showWindow(view);
        offer();
        const CodeView &text = *view.findChild<CodeView *>();
        QTRY_VERIFY(text.toPlainText().contains(hostileTextShown + " with [masked: github-token]"));
        QVERIFY(labelsOf(view).contains("127.0.0.1") && !labelsOf(view).contains(token));

        view.findChild<QMenu *>()->actions().at(0)->trigger();
        QTRY_VERIFY(text.text().endsWith(token));
    }
};

CAIRN_TEST(TestProviderWidgets);
#include "tst_providerwidgets.moc"
