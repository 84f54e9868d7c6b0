#include "support/ferrymemory.h"
#include "support/virtualdisplay.h"
#include "ui/support/testwindow.h"

#include "engine/runs/pack.h"
#include "model/handoff/receiver.h"
#include "ui/handoff/handoffpage.h"

#include <QClipboard>
#include <QSignalSpy>

using namespace cairn;
using namespace cairn::testing;

/// The whole loop through a real X11 clipboard, with xclip standing where the browser would.
class TestClipboardLoop : public QObject
{
    Q_OBJECT

    /// A process cannot change its platform, so this row runs again in one that has a display.
    static void runOnVirtualDisplay()
    {
        const VirtualDisplay display;
        if (display.name().isEmpty())
            QSKIP("Xvfb or xclip is not installed");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("DISPLAY", display.name());
        environment.insert("CAIRN_TEST_PLATFORM", "xcb");
        environment.insert("CAIRN_TEST_OWN_DISPLAY", "1");
        QProcess child;
        child.setProcessEnvironment(environment);
        child.setProcessChannelMode(QProcess::MergedChannels);
        child.start(QCoreApplication::applicationFilePath(),
                    {"clipboardloop", QString("goesToTheChatAndBack:") + QTest::currentDataTag()});
        QVERIFY(child.waitForFinished(200'000));
        const QByteArray log = child.readAll();
        QVERIFY2(child.exitCode() == 0 && log.contains("3 passed, 0 failed, 0 skipped"), log);
    }

    /// Returns once the window has dealt with it.
    static void copyInBrowser(const QString &text)
    {
        const QSignalSpy told(QGuiApplication::clipboard(), &QClipboard::dataChanged);
        copyElsewhere(qEnvironmentVariable("DISPLAY"), text);
        QTRY_VERIFY(!told.isEmpty());
        for (int step = 0; step < 3; ++step) {
            Job::waitForAll();
            QCoreApplication::processEvents();
        }
    }

private slots:
    void goesToTheChatAndBack_data()
    {
        QTest::addColumn<bool>("portuguese");
        QTest::addColumn<QString>("instruction");
        QTest::addColumn<QStringList>("buttons");
        QTest::newRow("English") << false << "Invent nothing"
                                 << QStringList{"Watch the Clipboard", "Apply", "Undo"};
        QTest::newRow("Portuguese")
            << true << "Não invente"
            << QStringList{"Observar a área de transferência", "Aplicar", "Desfazer"};
    }

    void goesToTheChatAndBack()
    {
        if (!qEnvironmentVariableIsSet("CAIRN_TEST_OWN_DISPLAY")) {
            runOnVirtualDisplay();
            return;
        }
        QFETCH(bool, portuguese);
        QFETCH(QString, instruction);
        QFETCH(QStringList, buttons);
        const FerryProject project;
        const QByteArray before = project.read("state.md");
        TestWindow window(project.root());
        if (portuguese)
            window.switchLanguage(Language::BrazilianPortuguese);
        const auto &page = window.showPage<HandoffPage>();
        auto &receiver = window.session()->shared<Receiver>();
        QTRY_VERIFY(buttonNamed(page, buttons[0]));

        QTest::keyClick(&window, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        const auto pasted = [] { return pasteElsewhere(qEnvironmentVariable("DISPLAY")); };
        QTRY_VERIFY(pasted().contains(instruction));
        const QString sent = pasted();
        const QString reply = project.reply(sent.section("base_revision: \"", 1).left(16));

        copyInBrowser(reply);
        QCOMPARE(receiver.stage(), Receiver::Stage::Waiting);
        buttonNamed(page, buttons[0])->click();
        for (const QString &other : {QString("a private note"), sent}) {
            copyInBrowser(other);
            QCOMPARE(receiver.text(), "");
        }
        copyInBrowser(reply);
        QTRY_VERIFY(receiver.review().canApply() && buttonNamed(page, buttons[1]));
        buttonNamed(page, buttons[1])->click();
        QTRY_VERIFY(receiver.applied());
        QVERIFY(project.read("state.md").contains("São Jorge"));
        const OpenRun trip = *openPack(*Store::open(project.root()), receiver.applied()->roundTrip);
        QCOMPARE(*trip.content->read(trip.run->prompts.value(0).content), sent.toUtf8());

        buttonNamed(page, buttons[2])->click();
        QTRY_VERIFY(!receiver.applied());
        QCOMPARE(project.read("state.md"), before);

        receiver.discard();
        QTest::keySequence(&window, QKeySequence::Paste);
        QTRY_VERIFY(receiver.review().canApply());
        QTest::keyClick(&window, Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(receiver.applied());
    }
};

CAIRN_TEST(TestClipboardLoop);
#include "tst_clipboardloop.moc"
