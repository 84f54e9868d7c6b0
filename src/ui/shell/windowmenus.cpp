#include "windowmenus.h"

#include "aboutdialog.h"
#include "mainwindow.h"
#include "workspace.h"

#include "model/common/formats.h"
#include "model/common/preferences.h"
#include "ui/llm/providersdialog.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <QMenuBar>

namespace cairn {
namespace {

constexpr auto appearanceKey = "window/theme";
/// In the order of Appearance.
const QStringList appearanceNames{"system", "light", "dark"};

void addChoices(QMenu *menu, const QStringList &labels, int current,
                const std::function<void(int)> &choose)
{
    auto *group = new QActionGroup(menu);
    for (int i = 0; i < labels.size(); ++i) {
        QAction *action = menu->addAction(labels[i], menu, [choose, i] { choose(i); });
        action->setCheckable(true);
        action->setChecked(i == current);
        group->addAction(action);
    }
}

} // namespace

Appearance preferredAppearance()
{
    const QString name = preferences::value(appearanceKey).toString();
    return Appearance(std::max<qsizetype>(0, appearanceNames.indexOf(name)));
}

WindowMenus::WindowMenus(MainWindow &window) : m_window(window)
{
    addFileMenu();
    addViewMenu();
    addGoMenu();
    m_page = addMenu({});
    addMenu(tr("&Help"))
        ->addAction(tr("About Cairn"), this, [this] { (new AboutDialog(&m_window))->open(); })
        ->setMenuRole(QAction::AboutRole);
}

WindowMenus::~WindowMenus()
{
    qDeleteAll(m_menus);
}

void WindowMenus::refresh()
{
    const Workspace *workspace = m_window.workspace();
    const Page *page = workspace ? workspace->currentPage() : nullptr;
    m_close->setEnabled(workspace != nullptr);
    m_find->setEnabled(page != nullptr);
    m_back->setEnabled(m_window.history().canGoBack());
    m_forward->setEnabled(m_window.history().canGoForward());
    if (workspace)
        m_go->addActions(workspace->pageActions());

    for (QAction *action : m_page->actions())
        m_page->removeAction(action);
    if (page) {
        m_page->setTitle(page->title());
        m_page->addActions(page->actions());
    }
    m_page->menuAction()->setVisible(!m_page->actions().isEmpty());
}

QMenu *WindowMenus::addMenu(const QString &title)
{
    return m_menus.emplace_back(m_window.menuBar()->addMenu(title));
}

void WindowMenus::addFileMenu()
{
    QMenu *file = addMenu(tr("&File"));
    file->addAction(tr("Open Project…"), QKeySequence::Open, &m_window, &MainWindow::browse);
    m_projects = file->addMenu(tr("Open Recent"));
    m_projects->setObjectName("projects");
    connect(m_projects, &QMenu::aboutToShow, this, &WindowMenus::fillProjectsMenu);
    file->addAction(tr("Open the Demo"), &m_window, &MainWindow::openDemo);
    file->addSeparator();
    m_settings = file->addAction(themedIcon("gear"), tr("Settings…"), Qt::CTRL | Qt::Key_Comma,
                                 &m_window, &MainWindow::showSettings);
    m_settings->setMenuRole(QAction::PreferencesRole);
    file->addAction(tr("Model Providers…"), this, [this] {
        (new ProvidersDialog(llm::allProviders.front(), &m_window))->open();
    });
    file->addSeparator();
    m_close = file->addAction(tr("Close Project"), Qt::CTRL | Qt::Key_W, &m_window,
                              &MainWindow::closeProject);
    file->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, &m_window, &QWidget::close)
        ->setMenuRole(QAction::QuitRole);
}

void WindowMenus::addViewMenu()
{
    QMenu *view = addMenu(tr("&View"));
    m_find = view->addAction(tr("Find"), QKeySequence::Find, this,
                             [this] { m_window.workspace()->currentPage()->focusSearch(); });
    view->addSeparator();

    m_theme = view->addMenu(themedIcon("circle-half"), tr("Theme"));
    addChoices(m_theme, {tr("Same as the System"), tr("Light"), tr("Dark")},
               int(preferredAppearance()), [](int chosen) {
                   preferences::setValue(appearanceKey, appearanceNames[chosen]);
                   useAppearance(Appearance(chosen));
               });
    // Each language has its own name, for those who cannot read the current one.
    m_language = view->addMenu(themedIcon("translate"), tr("Language"));
    addChoices(m_language, {"English", "Português (Brasil)"}, int(currentLanguage()),
               [this](int chosen) { m_window.setLanguage(Language(chosen)); });
}

void WindowMenus::addGoMenu()
{
    m_go = addMenu(tr("&Go"));
    m_palette = m_go->addAction(themedIcon("search"), tr("Go to Anything…"), &m_window,
                                &MainWindow::showPalette);
    m_palette->setObjectName("palette");
    m_palette->setShortcuts({Qt::CTRL | Qt::Key_P, Qt::CTRL | Qt::SHIFT | Qt::Key_P});
    m_go->addSeparator();
    m_back = m_go->addAction(themedIcon("arrow-left"), tr("Back"), QKeySequence::Back, this,
                             [this] { m_window.workspace()->goBack(); });
    m_forward = m_go->addAction(themedIcon("arrow-right"), tr("Forward"), QKeySequence::Forward,
                                this, [this] { m_window.workspace()->goForward(); });
    m_go->addSeparator();
}

void WindowMenus::fillProjectsMenu()
{
    m_projects->clear();
    for (const QString &path : m_window.recentProjects().paths()) {
        m_projects->addAction(formats::menuText(formats::displayPath(path)), this,
                              [this, path] { m_window.openFolder(path); });
    }
    m_projects->addSeparator();
    m_projects->addAction(tr("Another Folder…"), &m_window, &MainWindow::browse);
}

} // namespace cairn
