#pragma once

#include "pages.h"

#include "engine/base/language.h"
#include "model/common/history.h"
#include "model/common/recentprojects.h"

#include <QMainWindow>

class QVBoxLayout;

namespace cairn {

class BannerStack;
class WindowMenus;
class Workspace;
struct Destination;

/// The welcome page, or the pages of one project. Opening, closing and changing the language all
/// return at once, and end with contentChanged().
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(PageFactory pageFactory = makePages);
    ~MainWindow() override;

    /// Opens the project that `folder` is part of and, if given a ctx:// link, shows its pack.
    void openFolder(const QString &folder, const QString &packUrl = {});
    /// Opens what a desktop hands over: see destinationOf().
    void open(const QString &argument);
    void openDemo();
    void browse();
    void closeProject();
    void setLanguage(Language language);
    void showPalette();
    void showSettings();

    /// Both are null on the welcome page.
    ProjectSession *session() const { return m_session.get(); }
    Workspace *workspace() const { return m_workspace; }
    const History &history() const { return m_history; }
    const RecentProjects &recentProjects() const { return m_recent; }

signals:
    void contentChanged();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// `packUrl` is the link that `find` looks for, if it looks for one.
    void load(const std::function<Result<Destination>()> &find, const QString &packUrl = {});
    void arrive(const Destination &destination);
    void chooseFolder(const std::function<void(const QString &)> &chosen);
    enum class Leaving { PagesOnly, Project };
    /// Lets the pages finish their work, and then calls `next`.
    void leavePages(Leaving leaving, const std::function<void()> &next);
    void clearContent();
    void buildContent();
    void focusContent();
    QString dropHint(const Dropped &dropped) const;
    void drop(const Dropped &dropped);

    PageFactory m_pageFactory;
    RecentProjects m_recent;
    History m_history;
    std::unique_ptr<ProjectSession> m_session;
    std::unique_ptr<WindowMenus> m_menus;
    QVBoxLayout *m_column;
    BannerStack *m_banners;
    QWidget *m_topBar = nullptr;
    QWidget *m_content = nullptr;
    Workspace *m_workspace = nullptr;
    Job m_opening;
    std::function<void()> m_afterPages; ///< Set while the pages finish their work.
    bool m_mayClose = false;
};

} // namespace cairn
