#include "mainwindow.h"

#include "destination.h"
#include "dropoverlay.h"
#include "taborder.h"
#include "topbar.h"
#include "windowcommands.h"
#include "windowmenus.h"
#include "workspace.h"

#include "engine/base/text.h"
#include "engine/handoff/demopacks.h"
#include "engine/serve/demo.h"
#include "model/common/preferences.h"
#include "ui/handoff/receivepane.h"
#include "ui/palette/commandpalette.h"
#include "ui/settings/settingsdialog.h"
#include "ui/sharing/sharing.h"
#include "ui/welcome/welcomepage.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QScreen>
#include <QWindow>

namespace cairn {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto lastPagesKey = "window/lastPages";
const QString openingBanner = QStringLiteral("opening");
const QString leavingBanner = QStringLiteral("leaving");
/// Work that ends sooner than this needs no banner.
constexpr std::chrono::milliseconds noticeableDelay(400);

} // namespace

MainWindow::MainWindow(PageFactory pageFactory)
    : m_pageFactory(std::move(pageFactory)), m_banners(new BannerStack)
{
    useAppearance(preferredAppearance());
    setWindowIcon(applicationIcon());
    setCentralWidget(new QWidget);
    m_column = columnLayout(centralWidget());
    m_column->addWidget(new Divider);
    m_column->addWidget(m_banners);

    auto *overlay = new DropOverlay([this](const Dropped &what) { return dropHint(what); }, this);
    connect(overlay, &DropOverlay::dropped, this, &MainWindow::drop);

    if (!restoreGeometry(preferences::value(geometryKey).toByteArray()))
        resize(QSize(1280, 800).boundedTo(screen()->availableSize() * 0.92)); // room for the frame
    buildContent();
    QCoreApplication::instance()->installEventFilter(this);
}

MainWindow::~MainWindow()
{
    clearContent();
}

void MainWindow::openFolder(const QString &folder, const QString &packUrl)
{
    load([folder, packUrl]() -> Result<Destination> {
        CAIRN_ASSIGN(const Destination place, destinationOf(folder, {}));
        if (packUrl.isEmpty())
            return place;
        // The Packs page says so itself if a whole hash is not there.
        if (const std::optional<Link> link = Link::fromUrl(packUrl))
            return Destination{place.project, *link};
        return destinationOf(packUrl, {place.project.root});
    });
}

void MainWindow::open(const QString &argument)
{
    // The open project is the first of the recent ones.
    const QStringList projects = m_session ? m_recent.paths() : QStringList{"."} + m_recent.paths();
    load([argument, projects] { return destinationOf(argument, projects); },
         isPackUrl(argument) ? argument : QString());
}

void MainWindow::openDemo()
{
    load([]() -> Result<Destination> {
        CAIRN_ASSIGN(const QString folder, serve::prepareWholeDemo());
        [[maybe_unused]] const Result<void> packed = handoff::addDemoChatPacks(folder);
        return destinationOf(folder, {});
    });
}

void MainWindow::browse()
{
    chooseFolder([this](const QString &folder) { openFolder(folder); });
}

void MainWindow::chooseFolder(const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QFileDialog(this, tr("Open a Project"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this, chosen);
    dialog->open();
}

void MainWindow::closeProject()
{
    leavePages(Leaving::Project, [this] {
        clearContent();
        m_session.reset();
        m_history = {};
        buildContent();
    });
}

void MainWindow::setLanguage(Language language)
{
    preferences::setValue(languageSetting, language == Language::English ? "en" : "pt_BR");
    leavePages(Leaving::PagesOnly, [this, language] {
        const QList<Link> places = m_workspace ? m_workspace->places() : QList<Link>();
        const bool hadSettings = m_content->findChild<SettingsDialog *>() != nullptr;
        clearContent();
        m_banners->dismiss(openingBanner);
        useLanguage(language);
        buildContent();
        if (m_workspace)
            m_workspace->restorePlaces(places);
        focusContent();
        if (hadSettings)
            showSettings();
    });
}

void MainWindow::showPalette()
{
    auto *finder = new CommandPalette(m_session.get(), m_content);
    offerCommands(*this, *finder);
    connect(finder, &CommandPalette::urlEntered, this, &MainWindow::open);
    if (m_workspace)
        connect(finder, &CommandPalette::navigate, m_workspace, &Workspace::navigate);
    finder->popUp();
}

void MainWindow::showSettings()
{
    const auto *replies = m_content->findChild<ReceivePane *>();
    auto *dialog = new SettingsDialog({m_menus->themeMenu(), m_menus->languageMenu(),
                                       m_session.get(), replies ? replies->watchAction() : nullptr},
                                      m_content);
    dialog->open();
}

void MainWindow::load(const std::function<Result<Destination>()> &find, const QString &packUrl)
{
    m_banners->dismiss(openingBanner);
    m_opening.start(find, [this, packUrl](const Result<Destination> &found) {
        m_banners->dismiss(openingBanner);
        if (found) {
            arrive(*found);
            return;
        }
        Banner *banner = m_banners->postError(openingBanner, found.error());
        if (!packUrl.isEmpty() && found.error().code == ErrorCode::NotFound) {
            banner->addButton(tr("Choose Its Project…"), [this, packUrl] {
                chooseFolder(
                    [this, packUrl](const QString &folder) { openFolder(folder, packUrl); });
            });
        }
    });
    QTimer::singleShot(noticeableDelay, this, [this] {
        if (m_opening.isRunning())
            m_banners->post(openingBanner, Tone::Accent, tr("Opening the project…"))
                ->setProgress(0, 0);
    });
}

void MainWindow::arrive(const Destination &destination)
{
    const Project &project = destination.project;
    if (m_session && m_session->root() == project.root && !destination.link.isNull()) {
        m_workspace->navigate(destination.link);
        return;
    }
    leavePages(Leaving::Project, [this, project, link = destination.link] {
        clearContent();
        m_session = std::make_unique<ProjectSession>(project);
        m_history = {};
        m_recent.add(project.root);
        buildContent();
        const QVariant lastPage = preferences::value(lastPagesKey).toMap().value(project.root);
        m_workspace->restore(link.isNull() ? Link{.page = lastPage.toString()} : link);
        focusContent();
        if (project.storeError)
            m_banners->postError(openingBanner, *project.storeError);
    });
}

void MainWindow::leavePages(Leaving leaving, const std::function<void()> &next)
{
    if (std::exchange(m_afterPages, next))
        return; // the newer wish replaces the one that was waiting

    // Queued, since the request may come from a widget that is about to be destroyed.
    const auto proceed = [this](const std::function<void()> &step) {
        m_banners->dismiss(leavingBanner);
        if (step)
            QMetaObject::invokeMethod(this, step, Qt::QueuedConnection);
    };
    const auto finished = [this, proceed](const Result<void> &result) {
        const std::function<void()> step = std::exchange(m_afterPages, {});
        if (result || !step) {
            proceed(step);
            return;
        }
        m_banners->postError(leavingBanner, result.error())
            ->addButton(tr("Continue Without Saving"), [proceed, step] { proceed(step); });
    };
    if (!m_workspace) {
        finished({});
        return;
    }
    m_workspace->finishWork(
        [pages = QPointer(m_workspace), leaving, finished](const Result<void> &result) {
            if (!pages)
                return;
            const QString loss = leaving == Leaving::Project ? pages->lossOnClosing() : QString();
            finished(result && !loss.isEmpty() ? Error{ErrorCode::Conflict, loss} : result);
        });
    QTimer::singleShot(noticeableDelay, m_workspace, [this, finished] {
        if (!m_afterPages)
            return;
        Banner *banner = m_banners->post(leavingBanner, Tone::Accent, tr("Saving your work…"));
        banner->setProgress(0, 0);
        banner->addButton(tr("Do Not Wait"), [finished] { finished({}); });
    });
}

void MainWindow::clearContent()
{
    if (m_workspace) {
        m_workspace->saveLayouts();
        QVariantMap lastPages = preferences::value(lastPagesKey).toMap();
        lastPages.insert(m_session->root(), m_workspace->currentLink().page);
        lastPages.removeIf([this](QVariantMap::iterator entry) {
            return !m_recent.paths().contains(entry.key());
        });
        preferences::setValue(lastPagesKey, lastPages);
    }
    m_workspace = nullptr;
    delete std::exchange(m_topBar, nullptr);
    delete std::exchange(m_content, nullptr);
    m_menus.reset();
}

void MainWindow::buildContent()
{
    m_menus = std::make_unique<WindowMenus>(*this);
    if (m_session) {
        m_content = m_workspace = new Workspace(m_pageFactory(*m_session), m_history);
        connect(m_workspace, &Workspace::moved, m_menus.get(), &WindowMenus::refresh);
    } else {
        auto *welcome = new WelcomePage(m_recent);
        connect(welcome, &WelcomePage::browseRequested, this, &MainWindow::browse);
        connect(welcome, &WelcomePage::demoRequested, this, &MainWindow::openDemo);
        connect(welcome, &WelcomePage::projectChosen, this,
                [this](const QString &folder) { openFolder(folder); });
        m_content = welcome;
    }
    m_topBar = new TopBar(*m_menus, m_session.get());
    m_column->insertWidget(0, m_topBar);
    m_column->addWidget(m_content, 1);
    m_content->show();
    focusContent();
    m_menus->refresh();
    setWindowTitle(m_session ? singleLine(m_session->name()) + " — Cairn" : "Cairn");
    emit contentChanged();
}

void MainWindow::focusContent()
{
    QWidget *shown =
        m_workspace && m_workspace->currentPage() ? m_workspace->currentPage() : m_content;
    if (!shown->isAncestorOf(focusWidget()))
        shown->setFocus();
}

QString MainWindow::dropHint(const Dropped &dropped) const
{
    if (Link::fromUrl(dropped.text))
        return tr("Open this pack");
    if (!m_workspace && dropped.paths.size() != 1)
        return {};
    if (!m_workspace)
        return areBundles(dropped.paths) ? tr("Open this bundle") : tr("Open this folder or file");
    const Page *taker = m_workspace->takerOf(dropped);
    return taker ? taker->dropHint(dropped) : QString();
}

void MainWindow::drop(const Dropped &dropped)
{
    if (!m_workspace)
        open(dropped.paths.value(0, dropped.text));
    else if (const std::optional<Link> link = Link::fromUrl(dropped.text))
        m_workspace->navigate(*link);
    else
        m_workspace->drop(dropped);
}

bool MainWindow::event(QEvent *event)
{
    if (event->type() == QEvent::ThemeChange) {
        useAppearance(preferredAppearance());
    } else if (event->type() == QEvent::WindowActivate && m_session) {
        m_session->lookForStore();
    }
    return QMainWindow::event(event);
}

bool MainWindow::eventFilter(QObject *watched, QEvent *event)
{
    // macOS hands files and links to the application, in place of arguments.
    if (event->type() == QEvent::FileOpen) {
        const auto *request = static_cast<QFileOpenEvent *>(event);
        open(request->file().isEmpty() ? request->url().toString() : request->file());
        return true;
    }
    // Taken before any widget sees it, since lists and editors keep every click to themselves.
    if (event->type() == QEvent::MouseButtonPress && watched == windowHandle() && m_workspace) {
        const Qt::MouseButton button = static_cast<QMouseEvent *>(event)->button();
        if (button == Qt::BackButton)
            m_workspace->goBack();
        else if (button == Qt::ForwardButton)
            m_workspace->goForward();
        return button == Qt::BackButton || button == Qt::ForwardButton;
    }
    return false;
}

bool MainWindow::focusNextPrevChild(bool next)
{
    return focusNextAsLaidOut(*centralWidget(), next);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    preferences::setValue(geometryKey, saveGeometry());
    if (!m_workspace || m_mayClose)
        return;
    leavePages(Leaving::Project, [this] {
        m_mayClose = true;
        close();
    });
    // Refusing for no reason would also stop the user from logging out.
    event->setAccepted(!m_afterPages && !m_banners->banner(leavingBanner));
}

} // namespace cairn
