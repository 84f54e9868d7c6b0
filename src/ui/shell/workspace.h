#pragma once

#include "model/common/history.h"
#include "ui/widgets/page.h"

class QActionGroup;
class QStackedWidget;

namespace cairn {

/// The pages of an open project, their sidebar, and the way between them.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    /// It takes the pages. `history` must outlive it.
    Workspace(const QList<Page *> &pages, History &history, QWidget *parent = nullptr);

    const QList<Page *> &pages() const { return m_pages; }
    /// Null if there is no such page.
    Page *page(const QString &id) const;
    Page *currentPage() const;
    Link currentLink() const;
    /// One for each page, to show it.
    QList<QAction *> pageActions() const;

    void navigate(const Link &link);
    /// Like navigate(), but Back does not return from it.
    void restore(const Link &link);
    /// What each page shows, the current one last.
    QList<Link> places() const;
    /// Shows the last of these. The other pages open theirs when the user comes to them.
    void restorePlaces(const QList<Link> &links);
    void goBack();
    void goForward();

    /// Null if no page wants it.
    Page *takerOf(const Dropped &dropped) const;
    void drop(const Dropped &dropped);

    /// Calls `finished` once every page has, with the first error.
    void finishWork(const Page::Finished &finished);
    /// The first that a page names.
    QString lossOnClosing() const;
    void saveLayouts() const;

signals:
    /// The current page or the history has changed.
    void moved();

private:
    void switchTo(Page *target);
    void showPage(Page *target);

    QList<Page *> m_pages;
    QHash<QString, Link> m_unopened; ///< By page.
    History &m_history;
    QActionGroup *m_actions;
    QStackedWidget *m_stack;
};

} // namespace cairn
