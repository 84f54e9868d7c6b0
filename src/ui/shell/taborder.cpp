#include "taborder.h"

#include <QGuiApplication>
#include <QLayout>
#include <QSplitter>
#include <QStyleHints>
#include <QTabBar>
#include <QTabWidget>

namespace cairn {
namespace {

void addLaidOut(const QLayout &layout, QWidgetList &widgets)
{
    for (int i = 0; i < layout.count(); ++i) {
        QLayoutItem *item = layout.itemAt(i);
        if (item->widget())
            widgets += item->widget();
        else if (item->layout())
            addLaidOut(*item->layout(), widgets);
    }
}

QWidgetList childrenAsLaidOut(const QWidget &parent)
{
    QWidgetList children;
    if (const auto *splitter = qobject_cast<const QSplitter *>(&parent)) {
        for (int i = 0; i < splitter->count(); ++i)
            children += splitter->widget(i);
    } else if (const auto *tabs = qobject_cast<const QTabWidget *>(&parent)) {
        children += tabs->tabBar();
    } else if (parent.layout()) {
        addLaidOut(*parent.layout(), children);
    }
    for (QWidget *child : parent.findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (!children.contains(child))
            children += child;
    }
    return children;
}

void addShownWithin(const QWidget &parent, QWidgetList &widgets)
{
    for (QWidget *child : childrenAsLaidOut(parent)) {
        if (child->isVisible() && !child->isWindow()) {
            widgets += child;
            addShownWithin(*child, widgets);
        }
    }
}

bool takesTab(const QWidget &widget)
{
    // macOS can be told to stop only at fields and lists.
    const int needed = QGuiApplication::styleHints()->tabFocusBehavior() == Qt::TabFocusAllControls
                           ? Qt::TabFocus
                           : Qt::StrongFocus;
    return widget.isEnabled() && !widget.focusProxy() && (widget.focusPolicy() & needed) == needed;
}

} // namespace

bool focusNextAsLaidOut(QWidget &area, bool forwards)
{
    QWidgetList widgets;
    addShownWithin(area, widgets);
    if (!forwards)
        std::ranges::reverse(widgets);
    const qsizetype from = widgets.indexOf(area.window()->focusWidget());
    for (qsizetype step = 1; step <= widgets.size(); ++step) {
        if (QWidget *next = widgets.at((from + step) % widgets.size()); takesTab(*next)) {
            area.window()->setAttribute(Qt::WA_KeyboardFocusChange); // styles then draw the focus
            next->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            return true;
        }
    }
    return false;
}

} // namespace cairn
