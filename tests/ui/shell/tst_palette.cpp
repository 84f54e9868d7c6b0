#include "model/packs/samplerun.h"
#include "ui/support/testwindow.h"

#include "engine/transcripts/demo.h"
#include "model/common/preferences.h"
#include "ui/palette/commandpalette.h"
#include "ui/widgets/theme.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDialog>
#include <QLineEdit>
#include <QListView>

using namespace cairn;
using namespace cairn::testing;

class TestPalette : public QObject
{
    Q_OBJECT

    using Kind = PaletteEntry::Kind;

    static QStringList titlesFor(const PaletteEntries &entries, const QString &query)
    {
        QStringList titles;
        for (const PaletteEntry &entry : bestMatches({entries}, query, 10))
            titles += entry.title;
        return titles;
    }

    /// Opens the palette by its key, and types into it.
    static CommandPalette &type(MainWindow &window, const QString &text)
    {
        showWindow(window);
        QTest::keyClick(&window, Qt::Key_P, Qt::ControlModifier);
        auto *finder = qobject_cast<CommandPalette *>(QApplication::activePopupWidget());
        if (!finder)
            qFatal("The palette did not open");
        finder->findChild<QLineEdit *>()->insert(text);
        return *finder;
    }

    static void press(const CommandPalette &finder, Qt::Key key)
    {
        QTest::keyClick(finder.findChild<QLineEdit *>(), key);
    }

    static QStringList rowsOf(const CommandPalette &finder)
    {
        const auto *model = finder.findChild<PaletteModel *>();
        QStringList titles;
        for (int row = 0; model->isSettled() && row < model->rowCount(); ++row)
            titles += model->entryAt(row).title;
        return titles;
    }

private slots:
    void init() { preferences::setValue("window/recentProjects", {}); }

    void ranksByWhereTheWordsStand()
    {
        const PaletteEntries entries{
            {.kind = Kind::Run, .title = "Unrelated", .detail = "port"},
            {.kind = Kind::Command, .title = "Export"},
            {.kind = Kind::Run, .title = "Change the port"},
            {.kind = Kind::File, .title = "portable.go", .detail = "src/net"},
            {.kind = Kind::File, .title = "port.go", .detail = "src/net"},
            {.kind = Kind::Page, .title = "Memória"}};
        QCOMPARE(titlesFor(entries, "PORT"),
                 (QStringList{"port.go", "portable.go", "Change the port", "Export", "Unrelated"}));
        QCOMPARE(titlesFor(entries, "port change"), QStringList{"Change the port"});
        QCOMPARE(titlesFor(entries, "memoria"), QStringList{"Memória"});
        QCOMPARE(titlesFor(entries, "net/port.go"), QStringList{"port.go"});
        const PaletteEntry mention{.kind = Kind::Run, .title = "Look at src/net/port.go"};
        QCOMPARE(titlesFor(entries + PaletteEntries{mention}, "net/port.go").first(), "port.go");
        QCOMPARE(titlesFor(entries, ""),
                 (QStringList{"Memória", "Export", "Unrelated", "Change the port"}));
        QCOMPARE(bestMatches({entries}, "port.go:12", 1).first().link.line, 12);
    }

    void goesToRunsFilesAndDecisions()
    {
        const Result<QString> demo = prepareDemo();
        QVERIFY_OK(demo);
        const ObjectId pack =
            SampleRun("Weigh the anchor").prompt("Heave").storeIn(*Store::open(*demo));
        TestWindow window(*demo);
        const auto shown = [&window] { return window.workspace()->currentLink(); };

        // Enter comes before anything has been loaded.
        press(type(window, "DEC-002"), Qt::Key_Return);
        QTRY_COMPARE(shown().item, "DEC-002");
        press(type(window, "tally/split.py:7"), Qt::Key_Return);
        QTRY_COMPARE(shown().path, "tally/split.py");
        QTRY_COMPARE(shown().line, 7);
        press(type(window, pack.hex().left(8)), Qt::Key_Return);
        QTRY_COMPARE(shown().pack, pack);
        window.workspace()->goBack();
        QCOMPARE(shown().path, "tally/split.py");

        CommandPalette &finder = type(window, "split");
        const QAbstractItemModelTester tester(finder.findChild<PaletteModel *>());
        QTRY_VERIFY(rowsOf(finder).contains("split.py"));
        QVERIFY(!rowsOf(finder).join(' ').contains(".ctx.json"));
        saveShots(finder, "palette");
        press(finder, Qt::Key_Escape);
        QVERIFY(!finder.isVisible());
    }

    void runsTheCommandThatTheArrowsChose()
    {
        TestWindow window;
        CommandPalette &finder = type(window, "theme");
        QTRY_COMPARE(rowsOf(finder), (QStringList{"Same as the System", "Light", "Dark"}));
        press(finder, Qt::Key_Down);
        press(finder, Qt::Key_Down);
        press(finder, Qt::Key_Return);
        QTRY_VERIFY(Theme(window.palette()).isDark());
        actionNamed(window, "Light")->trigger();
    }

    void showsThePageOfAnotherPagesCommand()
    {
        const QTemporaryDir folder;
        TestWindow window(folder.path());
        press(type(window, "publish git"), Qt::Key_Return);
        QTRY_VERIFY(window.findChild<QDialog *>());
        QCOMPARE(window.workspace()->currentPage()->id(), pageid::library);
    }

    void offersNothingThatCannotBeDone()
    {
        TestWindow window;
        CommandPalette &finder = type(window, "close project");
        QTRY_VERIFY(labelsOf(finder).contains("Nothing has all of these words"));
        press(finder, Qt::Key_Return);
        QVERIFY(finder.isVisible());
    }

    void looksForAnUnknownLinkElsewhere()
    {
        const QTemporaryDir first;
        const QTemporaryDir second;
        const ObjectId pack = SampleRun("Far").prompt("Go").storeIn(*Store::create(first.path()));
        const QString home = TestWindow(first.path()).session()->root();
        TestWindow window(second.path());
        press(type(window, "ctx://" + pack.hex()), Qt::Key_Return);
        QTRY_COMPARE(window.session()->root(), home);
        QTRY_COMPARE(window.workspace()->currentLink().pack, pack);
    }
};

CAIRN_TEST(TestPalette);
#include "tst_palette.moc"
