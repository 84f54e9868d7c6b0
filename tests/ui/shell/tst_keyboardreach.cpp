#include "ui/support/testwindow.h"

#include "engine/runs/drafts.h"
#include "engine/serve/demo.h"
#include "model/packs/packentry.h"

#include <QAccessible>
#include <QApplication>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

using namespace cairn;
using namespace cairn::testing;

namespace {

/// Lets work end, and the work that its results start.
void letWorkEnd()
{
    for (int round = 0; round < 5; ++round) {
        QTest::qWait(10);
        Job::waitForAll();
    }
    QTest::qWait(10);
}

bool isControl(const QWidget &widget)
{
    const QWidget *parent = widget.parentWidget();
    if (!widget.isVisible() || !widget.isEnabled() || widget.focusProxy()
        || qobject_cast<const QLineEdit *>(parent) || qobject_cast<const QTabBar *>(parent))
        return false;
    // Buttons that inherit QAbstractButton only to be a table's corner do nothing of their own.
    return qobject_cast<const QAbstractButton *>(&widget)
               ? !widget.inherits("QTableCornerButton")
               : widget.focusPolicy() != Qt::NoFocus && !qobject_cast<const QLabel *>(&widget);
}

bool hasName(QWidget &widget)
{
    QAccessibleInterface *face = QAccessible::queryAccessibleInterface(&widget);
    // Qt gives a combo box's value as its name, which does not say what is being chosen.
    if (qobject_cast<QComboBox *>(&widget))
        return !widget.accessibleName().isEmpty() || !face->relations(QAccessible::Label).isEmpty();
    return !face->text(QAccessible::Name).trimmed().isEmpty();
}

/// Tab stops at one button of an exclusive group, and the arrows lead to the others.
bool isReachedByArrows(const QWidget &widget, const QWidgetList &stops)
{
    const auto *button = qobject_cast<const QAbstractButton *>(&widget);
    return button && std::ranges::any_of(stops, [button](const QWidget *stop) {
               const auto *other = qobject_cast<const QAbstractButton *>(stop);
               return other
                      && (button->group() ? button->group() == other->group()
                                          : button->autoExclusive() && other->autoExclusive()
                                                && button->parent() == other->parent());
           });
}

QString describeControl(const QWidget &widget)
{
    QStringList classes;
    for (const QWidget *each = &widget; each && classes.size() < 5; each = each->parentWidget())
        classes.prepend(QString(each->metaObject()->className()).remove("cairn::"));
    const auto *button = qobject_cast<const QAbstractButton *>(&widget);
    return classes.join('/') + ' ' + (button ? button->text() : widget.accessibleName());
}

/// Where Tab stops, until it comes round. It stays in a text for as long as that has links.
QWidgetList tabStopsOf(QWidget &window)
{
    QWidgetList stops;
    for (int press = 0; press < 300; ++press) {
        QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, Qt::Key_Tab);
        if (stops.endsWith(window.focusWidget()))
            continue;
        if (!window.focusWidget() || stops.contains(window.focusWidget()))
            break;
        stops += window.focusWidget();
    }
    return stops;
}

/// Whether Tab goes from `from` to something wholly above it and not to its right.
bool jumpsBack(const QWidget &from, const QWidget &to)
{
    const auto areaOf = [](const QWidget &widget) {
        return QRect(widget.mapTo(widget.window(), QPoint()), widget.size());
    };
    const QRect here = areaOf(from);
    const QRect there = areaOf(to);
    return (there.bottom() < here.top() && there.left() <= here.right())
           || (there.right() < here.left() && there.top() <= here.bottom());
}

} // namespace

class TestKeyboardReach : public QObject
{
    Q_OBJECT

    QString m_demo;
    QStringList m_faults;
    int m_controls = 0;

    void inspect(QWidget &window)
    {
        window.activateWindow();
        letWorkEnd();
        const QWidgetList stops = tabStopsOf(window);
        for (QWidget *widget : window.findChildren<QWidget *>()) {
            if (widget->window() != &window || !isControl(*widget))
                continue;
            ++m_controls;
            if (!hasName(*widget))
                m_faults += "no name: " + describeControl(*widget);
            if (!stops.contains(widget) && !isReachedByArrows(*widget, stops))
                m_faults += "out of reach: " + describeControl(*widget);
        }
        int jumps = 0;
        QStringList jumped;
        for (qsizetype i = 0; i < stops.size(); ++i) {
            const QWidget &next = *stops[(i + 1) % stops.size()];
            if (jumpsBack(*stops[i], next)) {
                ++jumps;
                jumped += describeControl(*stops[i]) + " -> " + describeControl(next);
            }
        }
        if (jumps > 1)
            m_faults += "out of order: " + jumped.join("\n     ");
    }

    /// Inspects the window with each tab of `part` in front, and each tab within those.
    void inspectTabs(QWidget &part, QList<QTabBar *> outer = {})
    {
        inspect(*part.window());
        QList<QTabBar *> bars = part.findChildren<QTabBar *>();
        bars.removeIf([&outer](QTabBar *bar) { return !bar->isVisible() || outer.contains(bar); });
        outer += bars;
        for (QTabBar *bar : std::as_const(bars)) {
            const int first = bar->currentIndex();
            for (int tab = 0; tab < bar->count(); ++tab) {
                if (tab != first && bar->isTabVisible(tab) && bar->isTabEnabled(tab)) {
                    bar->setCurrentIndex(tab);
                    inspectTabs(part, outer);
                }
            }
            bar->setCurrentIndex(first);
        }
    }

    /// Inspects the dialog or the form that an action opens.
    void inspectWhatOpens(MainWindow &window, QAction &action)
    {
        action.trigger();
        letWorkEnd();
        QWidget *dialog = QApplication::activeModalWidget();
        if (!qobject_cast<QFileDialog *>(dialog))
            inspectTabs(dialog ? *dialog : window);
        if (dialog)
            dialog->close();
    }

    void verifyNoFaults()
    {
        m_faults.removeDuplicates();
        for (const QString &fault : std::as_const(m_faults))
            qWarning("%s", qPrintable(fault));
        QCOMPARE(m_faults.size(), 0);
        QVERIFY(m_controls > 0);
    }

private slots:
    void initTestCase()
    {
        const Result<QString> demo = serve::prepareWholeDemo();
        QVERIFY_OK(demo);
        m_demo = *demo;
    }

    void init()
    {
        m_faults.clear();
        m_controls = 0;
    }

    void noticesBothFaults()
    {
        QWidget form;
        new QLineEdit(&form);
        auto *hidden = new QCheckBox("Only for the mouse", &form);
        hidden->setFocusPolicy(Qt::NoFocus);
        showWindow(form);
        inspect(form);
        QCOMPARE(m_faults.size(), 2);
    }

    void onEveryPage()
    {
        const QTemporaryDir empty;
        for (const QString &folder : {m_demo, empty.path(), QString()}) {
            TestWindow window(folder);
            if (folder.isEmpty()) {
                inspect(window);
                continue;
            }
            for (QAction *showPage : window.workspace()->pageActions()) {
                showPage->trigger();
                inspectTabs(*window.workspace()->currentPage());
            }
        }
        verifyNoFaults();
    }

    void whereLinksLead()
    {
        const Store store = *Store::open(m_demo);
        const QList<ObjectId> packs = *store.packs();
        const Result<QString> draft = forkPack(store, packs.first());
        QVERIFY_OK(draft);
        TestWindow window(m_demo);
        for (const Link &link :
             {Link{.page = pageid::packs, .pack = packs.first(), .otherPack = packs.last()},
              PackEntry{.draftPath = *draft}.link(),
              Link{.page = pageid::replay, .pack = packs.first()},
              Link{.page = pageid::provenance, .path = "tally/split.py", .line = 3},
              Link{.page = pageid::memory, .item = "DEC-001"}}) {
            window.workspace()->navigate(link);
            inspectTabs(*window.workspace()->currentPage());
        }
        QVERIFY(QFile::remove(*draft));
        verifyNoFaults();
    }

    void inEveryDialog()
    {
        TestWindow window(m_demo);
        for (const char *name : {"Settings…", "Model Providers…", "About Cairn"})
            inspectWhatOpens(window, *actionNamed(window, name));
        for (QAction *showPage : window.workspace()->pageActions()) {
            showPage->trigger();
            letWorkEnd();
            for (QAction *action : window.workspace()->currentPage()->actions()) {
                if (action->text().endsWith(u'…') && action->isEnabled())
                    inspectWhatOpens(window, *action);
            }
        }
        verifyNoFaults();
    }
};

CAIRN_TEST(TestKeyboardReach);
#include "tst_keyboardreach.moc"
