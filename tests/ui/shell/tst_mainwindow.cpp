#include "ui/support/testwindow.h"

#include "engine/base/userfolders.h"
#include "model/common/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAbstractItemModelTester>
#include <QListView>
#include <QSettings>

using namespace cairn;
using namespace cairn::testing;

namespace {

/// A page that remembers what the window asked of it.
class ProbePage final : public Page
{
public:
    ProbePage(ProjectSession &session, const QString &id) : Page(session), shown{.page = id}
    {
        columnLayout(this)->addWidget(search);
        addAction("Act on " + id, Qt::Key_F7, this, [this] { ++acted; });
    }

    QString id() const override { return shown.page; }
    QString title() const override { return id(); }
    QIcon icon() const override { return themedIcon("box-seam"); }
    void open(const Link &link) override { shown = link; }
    Link currentLink() const override { return shown; }
    QString dropHint(const Dropped &dropped) const override
    {
        return dropped.paths.value(0).endsWith(id()) ? "Take it" : "";
    }
    void drop(const Dropped &dropped) override { taken = dropped.paths; }
    QVariantMap saveLayout() const override { return remembered; }
    void restoreLayout(const QVariantMap &layout) override { remembered = layout; }
    void finishWork(const Finished &finished) override
    {
        if (isSlow)
            finish = finished;
        else
            finished({});
    }

    Link shown;
    SearchField *search = new SearchField("Search");
    QStringList taken;
    QVariantMap remembered;
    int acted = 0;
    bool isSlow = false;
    Finished finish;
};

QList<Page *> probePages(ProjectSession &session)
{
    return {new ProbePage(session, pageid::packs), new ProbePage(session, pageid::memory)};
}

ProbePage &probe(const MainWindow &window, const QString &id)
{
    return *static_cast<ProbePage *>(window.workspace()->page(id));
}

} // namespace

class TestMainWindow : public QObject
{
    Q_OBJECT

private slots:
    void init() { preferences::setValue("window/recentProjects", {}); }

    void openingCreatesNothing()
    {
        const QTemporaryDir folder;
        TestWindow window(folder.path());
        QCOMPARE(window.session()->root(), QDir(folder.path()).canonicalPath());
        window.closeProject();
        QTRY_VERIFY(!window.session());
        Job::waitForAll();
        QVERIFY(
            QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    void opensTheStoreAboveASubfolder()
    {
        const QTemporaryDir folder;
        QVERIFY_OK(Store::create(folder.path()));
        plant(folder.filePath("src/main.c"), "");
        const TestWindow window(folder.filePath("src"), probePages);
        QCOMPARE(window.session()->root(), QDir(folder.path()).canonicalPath());
        QVERIFY(window.session()->store());
    }

    void opensTheDemo()
    {
        const TestWindow window;
        buttonNamed(window, "Try the Demo")->click();
        QTRY_VERIFY_WITH_TIMEOUT(window.session(), 60'000);
        QVERIFY(window.session()->store());
        QVERIFY(!window.session()->store()->packs()->isEmpty());
    }

    void saysWhyAFolderCannotBeOpened()
    {
        TestWindow window;
        saveShots(window, "welcome");
        window.openFolder("/no/such/<b>folder");
        QTRY_VERIFY(labelsOf(window).contains("<b>folder does not exist"));
        QVERIFY(!window.session());
    }

    void goesBackAndForwardAcrossPages()
    {
        const QTemporaryDir folder;
        TestWindow window(folder.path(), probePages);
        const Link first = Link::toPack(ObjectId::of("a"), Place{Place::Part::Step, 3});
        const Link decision{.page = pageid::memory, .item = "DEC-001"};
        probe(window, pageid::packs).shown = first;
        emit probe(window, pageid::packs).navigate(decision);
        emit probe(window, pageid::memory).navigate(Link::toPack(ObjectId::of("b")));
        probe(window, pageid::memory).setBadge(3);
        saveShots(window, "shell");

        QTest::keySequence(&window, QKeySequence::Back);
        QCOMPARE(window.workspace()->currentLink(), decision);
        QTest::keySequence(&window, QKeySequence::Back);
        QCOMPARE(window.workspace()->currentLink(), first);
        QVERIFY(!actionNamed(window, "Back")->isEnabled());
        QTest::keySequence(&window, QKeySequence::Forward);
        QCOMPARE(window.workspace()->currentLink(), decision);

        QTest::keyClick(&window, Qt::Key_1, Qt::ControlModifier);
        QCOMPARE(window.workspace()->currentLink(), first);
        QVERIFY(!actionNamed(window, "Forward")->isEnabled());
    }

    void givesKeysToTheCurrentPageOnly()
    {
        const QTemporaryDir folder;
        TestWindow window(folder.path(), probePages);
        buttonNamed(window, pageid::memory)->click();
        QTest::keyClick(&window, Qt::Key_F7);
        QCOMPARE(probe(window, pageid::memory).acted, 1);
        QCOMPARE(probe(window, pageid::packs).acted, 0);

        SearchField *field = probe(window, pageid::memory).search;
        field->clearFocus();
        QTest::keySequence(&window, QKeySequence::Find);
        QVERIFY(field->hasFocus());
        QTest::keyClicks(field, "word");
        QTest::keyClick(field, Qt::Key_Escape);
        QCOMPARE(field->text(), "");
    }

    void switchesLanguageInPlace()
    {
        const QTemporaryDir folder;
        TestWindow window(folder.path(), probePages);
        const Link decision{.page = pageid::memory, .item = "DEC-002"};
        window.workspace()->navigate(decision);
        probe(window, pageid::memory).remembered = {{"split", 7}};

        actionNamed(window, "Português (Brasil)")->trigger();
        QTRY_VERIFY(actionNamed(window, "Voltar"));
        QVERIFY(actionNamed(window, "Voltar")->isEnabled());
        QCOMPARE(window.workspace()->currentLink(), decision);
        QCOMPARE(probe(window, pageid::memory).remembered.value("split"), 7);
        preferences::flush();
        QCOMPARE(
            QSettings(userfolders::settingsFile(), QSettings::IniFormat).value(languageSetting),
            "pt_BR");
    }

    void switchesTheme()
    {
        const TestWindow window;
        actionNamed(window, "Dark")->trigger();
        QTRY_VERIFY(Theme(window.palette()).isDark());
        actionNamed(window, "Light")->trigger();
        QTRY_VERIFY(!Theme(window.palette()).isDark());
    }

    void waitsForPagesBeforeClosing()
    {
        const QTemporaryDir folder;
        TestWindow window(folder.path(), probePages);
        ProbePage &page = probe(window, pageid::memory);
        page.isSlow = true;
        window.close();
        QTRY_VERIFY(buttonNamed(window, "Do Not Wait"));
        page.finish(Error{ErrorCode::Io, "the disk is full"});
        QTRY_VERIFY(labelsOf(window).contains("The disk is full."));
        QVERIFY(window.isVisible());

        window.close();
        page.finish({});
        QTRY_VERIFY(!window.isVisible());
    }

    void handsDropsToThePageThatWantsThem()
    {
        const QTemporaryDir folder;
        TestWindow window({}, probePages);
        QVERIFY(!dropOn(window, {}, "some text"));
        QVERIFY(dropOn(window, {folder.path()}));
        QTRY_VERIFY(window.session());

        QVERIFY(!dropOn(window, {"/a/file.other"}));
        QVERIFY(dropOn(window, {"/a/file.memory"}));
        QCOMPARE(window.workspace()->currentPage()->id(), pageid::memory);
        QCOMPARE(probe(window, pageid::memory).taken, QStringList{"/a/file.memory"});
        QVERIFY(dropOn(window, {}, "ctx://" + ObjectId::of("a").hex()));
        QCOMPARE(window.workspace()->currentLink(), Link::toPack(ObjectId::of("a")));
    }

    void offersRecentProjects()
    {
        const QTemporaryDir folder;
        for (const char *name : {"harbour", "ledger", "lighthouse"}) {
            QDir(folder.path()).mkdir(name);
            const TestWindow opened(folder.filePath(name), probePages);
        }
        QDir(folder.path()).rmdir("harbour");
        TestWindow window({}, probePages);
        window.switchLanguage(Language::BrazilianPortuguese);
        auto *list = window.findChild<QListView *>();
        const QAbstractItemModelTester tester(list->model());
        QTRY_VERIFY(list->model()->index(2, 0).data(RecentProjects::MissingRole).toBool());
        saveShots(window, "welcome-recent");

        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(1, 0)).center());
        QTRY_VERIFY(window.session());
        QCOMPARE(window.session()->name(), "ledger");
        QCOMPARE(window.recentProjects().paths().size(), 3);
        QCOMPARE(window.recentProjects().paths().first(), window.session()->root());
    }
};

CAIRN_TEST(TestMainWindow);
#include "tst_mainwindow.moc"
