#include "workspace.h"

#include "sidebar.h"

#include "model/common/preferences.h"
#include "ui/widgets/controls.h"

#include <QAction>
#include <QActionGroup>
#include <QStackedWidget>

namespace cairn {
namespace {

QString layoutKey(const Page &page)
{
    return "layout/" + page.id();
}

} // namespace

Workspace::Workspace(const QList<Page *> &pages, History &history, QWidget *parent)
    : QWidget(parent),
      m_pages(pages),
      m_history(history),
      m_actions(new QActionGroup(this)),
      m_stack(new QStackedWidget)
{
    auto *sidebar = new Sidebar;
    auto *row = rowLayout(this);
    row->addWidget(sidebar);
    row->addWidget(new Divider(Qt::Vertical));
    row->addWidget(m_stack, 1);

    for (Page *each : pages) {
        QAction *action = m_actions->addAction(each->icon(), each->title());
        action->setCheckable(true);
        action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + m_stack->count()));
        action->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        connect(action, &QAction::triggered, this, [this, each] { switchTo(each); });
        connect(each, &Page::navigate, this, &Workspace::navigate);
        sidebar->add(action, *each);
        m_stack->addWidget(each);
        each->restoreLayout(preferences::value(layoutKey(*each)).toMap());
    }
    if (!pages.isEmpty())
        showPage(pages.first());
}

Page *Workspace::page(const QString &id) const
{
    const auto found = std::ranges::find(m_pages, id, &Page::id);
    return found == m_pages.end() ? nullptr : *found;
}

Page *Workspace::currentPage() const
{
    return m_pages.value(m_stack->currentIndex());
}

Link Workspace::currentLink() const
{
    return currentPage() ? currentPage()->currentLink() : Link();
}

QList<QAction *> Workspace::pageActions() const
{
    return m_actions->actions();
}

void Workspace::navigate(const Link &link)
{
    if (page(link.page) && link != currentLink())
        m_history.leave(currentLink());
    restore(link);
}

void Workspace::restore(const Link &link)
{
    if (Page *target = page(link.page)) {
        m_unopened.remove(link.page);
        showPage(target);
        target->open(Link(link)); // the caller's may belong to what the page is about to replace
    }
}

QList<Link> Workspace::places() const
{
    QList<Link> links;
    for (const Page *each : m_pages) {
        if (each != currentPage())
            links += m_unopened.value(each->id(), each->currentLink());
    }
    return links << currentLink();
}

void Workspace::restorePlaces(const QList<Link> &links)
{
    for (const Link &link : links)
        m_unopened.insert(link.page, link);
    restore(links.value(links.size() - 1));
}

void Workspace::goBack()
{
    if (m_history.canGoBack())
        restore(m_history.goBack(currentLink()));
}

void Workspace::goForward()
{
    if (m_history.canGoForward())
        restore(m_history.goForward(currentLink()));
}

Page *Workspace::takerOf(const Dropped &dropped) const
{
    for (Page *each : QList{currentPage()} + m_pages) {
        if (each && !each->dropHint(dropped).isEmpty())
            return each;
    }
    return nullptr;
}

void Workspace::drop(const Dropped &dropped)
{
    if (Page *taker = takerOf(dropped)) {
        switchTo(taker);
        taker->drop(dropped);
    }
}

void Workspace::finishWork(const Page::Finished &finished)
{
    const auto waiting = std::make_shared<qsizetype>(m_pages.size() + 1);
    const auto outcome = std::make_shared<Result<void>>();
    const auto oneFinished = [waiting, outcome, finished](const Result<void> &result) {
        if (*outcome)
            *outcome = result;
        if (--*waiting == 0)
            finished(*outcome);
    };
    for (Page *each : std::as_const(m_pages))
        each->finishWork(oneFinished);
    oneFinished({});
}

QString Workspace::lossOnClosing() const
{
    for (const Page *each : m_pages) {
        if (QString loss = each->lossOnClosing(); !loss.isEmpty())
            return loss;
    }
    return {};
}

void Workspace::saveLayouts() const
{
    for (const Page *each : m_pages)
        preferences::setValue(layoutKey(*each), each->saveLayout());
}

void Workspace::switchTo(Page *target)
{
    if (target == currentPage())
        return;
    m_history.leave(currentLink());
    if (m_unopened.contains(target->id()))
        restore(m_unopened.value(target->id()));
    else
        showPage(target);
}

void Workspace::showPage(Page *target)
{
    m_stack->setCurrentWidget(target);
    pageActions().at(m_stack->currentIndex())->setChecked(true);
    emit moved();
}

} // namespace cairn
