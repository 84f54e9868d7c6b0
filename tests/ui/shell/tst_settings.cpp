#include "ui/support/testwindow.h"

#include "model/packs/transcriptintake.h"
#include "ui/settings/settingsdialog.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>

using namespace cairn;
using namespace cairn::testing;

class TestSettings : public QObject
{
    Q_OBJECT

    template <typename Control>
    static Control *controlFor(const MainWindow &window, const QString &setting)
    {
        const QList<Control *> all =
            window.findChild<SettingsDialog *>()->findChildren<Control *>();
        const auto found = std::ranges::find(all, setting, &QWidget::accessibleName);
        return found == all.end() ? nullptr : *found;
    }

private slots:
    void aThemeHoldsAtOnceAndInTheMenu()
    {
        TestWindow window;
        QTest::keyClick(&window, Qt::Key_Comma, Qt::ControlModifier);
        QVERIFY(!controlFor<QPushButton>(window, "Server"));
        controlFor<QComboBox>(window, "Theme")->setCurrentText("Dark");
        QTRY_VERIFY(Theme(window.palette()).isDark());
        QVERIFY(actionNamed(window, "Dark")->isChecked());
        controlFor<QComboBox>(window, "Theme")->setCurrentText("Light");
        QTRY_VERIFY(!Theme(window.palette()).isDark());
    }

    void staysOpenInAnotherLanguage()
    {
        const QTemporaryDir folder;
        TestWindow window(folder.path());
        window.showSettings();
        controlFor<QComboBox>(window, "Language")->setCurrentText("Português (Brasil)");
        QTRY_VERIFY(controlFor<QComboBox>(window, "Idioma"));
        QCOMPARE(window.findChildren<SettingsDialog *>().size(), 1);
        QCOMPARE(controlFor<QComboBox>(window, "Idioma")->currentText(), "Português (Brasil)");
        saveShots(*window.findChild<SettingsDialog *>(), "settings-pt");
    }

    void switchesAreThoseOfThePages()
    {
        const QTemporaryDir folder;
        TestWindow window(folder.path());
        window.showSettings();
        const auto &intake = window.session()->shared<TranscriptIntake>();
        auto *follow = controlFor<QCheckBox>(window, "Follow running agents");
        for (const bool wanted : {!follow->isChecked(), follow->isChecked()}) {
            follow->click();
            QCOMPARE(intake.isFollowing(), wanted);
            QCOMPARE(actionNamed(window, "Follow Running Agents")->isChecked(), wanted);
        }

        controlFor<QCheckBox>(window, "Watch the clipboard")->click();
        delete window.findChild<SettingsDialog *>();
        window.showSettings();
        QVERIFY(controlFor<QCheckBox>(window, "Watch the clipboard")->isChecked());
        controlFor<QCheckBox>(window, "Watch the clipboard")->click();
    }

    void eachSubjectLeadsToItsDialog()
    {
        const QTemporaryDir folder;
        QVERIFY_OK(Store::create(folder.path()));
        TestWindow window(folder.path());
        window.showSettings();
        const auto *settings = window.findChild<SettingsDialog *>();
        for (const char *subject :
             {"Model providers", "Keys and trust", "Path mapping", "Library", "Server"}) {
            controlFor<QPushButton>(window, subject)->click();
            QTRY_VERIFY2(settings->findChild<QDialog *>(), subject);
            settings->findChild<QDialog *>()->close();
            QTRY_VERIFY(!settings->findChild<QDialog *>());
        }
    }
};

CAIRN_TEST(TestSettings);
#include "tst_settings.moc"
