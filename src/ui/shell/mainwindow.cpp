#include "mainwindow.h"

#include "dropoverlay.h"
#include "topbar.h"
#include "windowmenus.h"
#include "workspace.h"

#include "engine/base/text.h"
#include "engine/handoff/demopacks.h"
#include "engine/serve/demo.h"
#include "model/common/preferences.h"
#include "ui/sharing/sharing.h"
#include "ui/welcome/welcomepage.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QScreen>

namespace cairn {
namespace {

constexpr auto geometryKey = "window/geometry";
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
}

MainWindow::~MainWindow()
{
    clearContent();
}

void MainWindow::openFolder(const QString &folder, const Link &link)
{
    load(
        [folder] {
            return areBundles({folder}) ? projectOfBundle(folder) : Project::locate(folder);
        },
        link);
}

void MainWindow::openDemo()
{
    load(
        []() -> Result<Project> {
            CAIRN_ASSIGN(const QString folder, serve::prepareWholeDemo());
            [[maybe_unused]] const Result<void> packed = handoff::addDemoChatPacks(folder);
            return Project::locate(folder);
        },
        {});
}

void MainWindow::browse()
{
    auto *dialog = new QFileDialog(this, tr("Open a Project"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString &folder) { openFolder(folder); });
    dialog->open();
}

void MainWindow::closeProject()
{
    leavePages([this] {
        clearContent();
        m_session.reset();
        m_history = {};
        buildContent();
    });
}

void MainWindow::setLanguage(Language language)
{
    preferences::setValue(languageSetting, language == Language::English ? "en" : "pt_BR");
    leavePages([this, language] {
        const Link shown = m_workspace ? m_workspace->currentLink() : Link();
        clearContent();
        useLanguage(language);
        buildContent();
        if (m_workspace)
            m_workspace->restore(shown);
    });
}

void MainWindow::load(const std::function<Result<Project>()> &find, const Link &link)
{
    m_banners->dismiss(openingBanner);
    m_opening.start(find, [this, link](const Result<Project> &project) {
        m_banners->dismiss(openingBanner);
        if (!project) {
            m_banners->postError(openingBanner, project.error());
            return;
        }
        leavePages([this, link, found = *project] {
            clearContent();
            m_session = std::make_unique<ProjectSession>(found);
            m_history = {};
            m_recent.add(found.root);
            buildContent();
            m_workspace->restore(link);
            if (found.storeError)
                m_banners->postError(openingBanner, *found.storeError);
        });
    });
    QTimer::singleShot(noticeableDelay, this, [this] {
        if (m_opening.isRunning())
            m_banners->post(openingBanner, Tone::Accent, tr("Opening the project…"))
                ->setProgress(0, 0);
    });
}

void MainWindow::leavePages(const std::function<void()> &next)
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
    m_workspace->finishWork([pages = QPointer(m_workspace), finished](const Result<void> &result) {
        if (pages)
            finished(result);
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
    if (m_workspace)
        m_workspace->saveLayouts();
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
    (m_workspace && m_workspace->currentPage() ? m_workspace->currentPage() : m_content)
        ->setFocus();
    m_menus->refresh();
    setWindowTitle(m_session ? singleLine(m_session->name()) + " — Cairn" : "Cairn");
    emit contentChanged();
}

QString MainWindow::dropHint(const Dropped &dropped) const
{
    if (!m_workspace && dropped.paths.size() != 1)
        return {};
    if (!m_workspace)
        return areBundles(dropped.paths) ? tr("Open this bundle") : tr("Open this folder");
    if (Link::fromUrl(dropped.text))
        return tr("Open this pack");
    const Page *taker = m_workspace->takerOf(dropped);
    return taker ? taker->dropHint(dropped) : QString();
}

void MainWindow::drop(const Dropped &dropped)
{
    if (!m_workspace)
        openFolder(dropped.paths.first());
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
    } else if (event->type() == QEvent::MouseButtonPress && m_workspace) {
        const Qt::MouseButton button = static_cast<QMouseEvent *>(event)->button();
        if (button == Qt::BackButton)
            m_workspace->goBack();
        else if (button == Qt::ForwardButton)
            m_workspace->goForward();
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    preferences::setValue(geometryKey, saveGeometry());
    if (!m_workspace || m_mayClose)
        return;
    leavePages([this] {
        m_mayClose = true;
        close();
    });
    // Refusing for no reason would also stop the user from logging out.
    event->setAccepted(!m_afterPages && !m_banners->banner(leavingBanner));
}

} // namespace cairn
