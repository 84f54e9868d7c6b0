#pragma once

#include "model/common/link.h"
#include "model/common/projectsession.h"

#include <QIcon>
#include <QWidget>

namespace cairn {

/// What was dragged onto the window.
struct Dropped
{
    QStringList paths; ///< Local files and folders; nobody has looked at them yet.
    QString text;      ///< Only if there are no paths.
};

/// One page of the window; ui/shell/pages.cpp lists them. All pages are made when a project opens,
/// and made anew when the language changes, so leave costly loading to the first showEvent().
///
/// Actions given to addAction() fill the page's menu, and their shortcuts work while it is shown.
class Page : public QWidget
{
    Q_OBJECT

public:
    using Finished = std::function<void(const Result<void> &)>;

    explicit Page(ProjectSession &session) : m_session(session) {}

    /// One of `pageid`.
    virtual QString id() const = 0;
    virtual QString title() const = 0;
    virtual QIcon icon() const = 0;

    /// Shows what a link names, as soon as it is loaded. It must not emit navigate().
    virtual void open(const Link &link) = 0;
    /// What open() needs to bring back what is shown now.
    virtual Link currentLink() const { return {.page = id()}; }

    /// What dropping this would do, such as "Import these transcripts"; empty to refuse it. The
    /// current page is asked first. It must not touch the disk.
    virtual QString dropHint(const Dropped & /*dropped*/) const { return {}; }
    virtual void drop(const Dropped & /*dropped*/) {}

    /// Splitters and columns, remembered across projects. The map is empty the first time.
    virtual QVariantMap saveLayout() const { return {}; }
    virtual void restoreLayout(const QVariantMap & /*layout*/) {}

    /// The page is about to be destroyed: save what would be lost, in a Job, and call `finished`
    /// once. An error keeps the page, and lets the user choose to close it anyway.
    virtual void finishWork(const Finished &finished) { finished({}); }

    /// A sentence on what closing the project would lose, which cannot be saved; usually empty.
    virtual QString lossOnClosing() const { return {}; }

    /// Ctrl+F. By default it goes to the first SearchField that is visible.
    virtual void focusSearch();

    /// A count beside the page's icon, for what awaits the user; 0 shows none.
    int badge() const { return m_badge; }
    void setBadge(int count);

signals:
    /// Asks the window to go there, on this page or another, so that Back returns here.
    void navigate(const cairn::Link &link);
    void badgeChanged();

protected:
    ProjectSession &session() const { return m_session; }

private:
    ProjectSession &m_session;
    int m_badge = 0;
};

} // namespace cairn
