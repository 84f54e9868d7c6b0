#include "librarypage.h"

#include "askpane.h"
#include "browsepane.h"
#include "endpointdialog.h"
#include "folderdialog.h"
#include "folderpane.h"
#include "readerpane.h"
#include "repositorydialog.h"

#include "engine/base/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/rememberedsplitter.h"

#include <QAction>
#include <QFileDialog>
#include <QStackedWidget>

namespace cairn {

LibraryPage::LibraryPage(ProjectSession &session)
    : Page(session),
      m_library(session.shared<LibrarySession>()),
      m_banners(new BannerStack),
      m_stack(new QStackedWidget),
      m_empty(new EmptyState),
      m_browser(new BrowsePane(m_library)),
      m_reader(new ReaderPane(m_library))
{
    makeActions();
    m_folders = new FolderPane(m_library,
                               {m_add, m_addRepository, m_sync, m_preview, m_remove, m_endpoint});
    m_folders->setFolderActions({m_preview, m_remove});
    auto *side = new QWidget;
    auto *sideColumn = columnLayout(side);
    sideColumn->addWidget(m_folders);
    sideColumn->addWidget(new Divider);
    sideColumn->addWidget(m_browser, 1);
    m_empty->setContent(
        "book", tr("Nothing is published yet"),
        tr("Choose the folders of documents or code that agents may list, read and search. You see what goes in first."));
    m_empty->addButton(m_add->text(), [this] { chooseFolder(); });
    m_empty->addButton(m_addRepository->text(), [this] { m_addRepository->trigger(); });
    m_empty->addButton(tr("Use a Server's Library…"), [this] { m_endpoint->trigger(); });
    auto *asking = new AskPane(m_library, session.shared<Asking>(), m_reader);
    m_stack->addWidget(new QWidget);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(
        new RememberedSplitter("library", Qt::Horizontal, {{side, 28}, {asking, 72}}));
    auto *column = columnLayout(this);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);

    connect(&m_library, &LibrarySession::updated, this, &LibraryPage::showState);
    connect(&m_library, &LibrarySession::failed, this,
            [this](const Error &error) { m_banners->postError("task", error); });
    connect(asking, &AskPane::opened, m_browser, &BrowsePane::showPath);
    connect(m_folders, &FolderPane::activated, m_preview, &QAction::trigger);
    connect(m_folders, &FolderPane::chosenChanged, this, &LibraryPage::showState);
    connect(m_browser, &BrowsePane::fileChosen, this, [this](const QString &path) {
        m_browser->showPath(path);
        m_reader->open(path);
    });
    connect(m_browser, &BrowsePane::matchChosen, this, [this](const library::Match &match) {
        const int line = int(match.lineNumber);
        const auto [start, length] = spanOf(match);
        m_browser->showPath(match.path);
        m_reader->open(match.path, {line, line, Tone::Warning, start, length});
    });
    showState();
}

void LibraryPage::makeActions()
{
    m_add = addAction(themedIcon("folder-plus"), tr("Publish a Folder…"), QKeySequence::New, this,
                      &LibraryPage::chooseFolder);
    m_addRepository =
        addAction(themedIcon("git"), tr("Publish from a Git Repository…"), this, [this] {
            auto *dialog = new RepositoryDialog(this);
            connect(dialog, &RepositoryDialog::chosen, this, &LibraryPage::confirmFolder);
            dialog->open();
        });
    m_sync = addAction(themedIcon("arrow-repeat"), tr("Sync Now"), QKeySequence::Refresh, this,
                       &LibraryPage::sync);
    m_preview = addAction(themedIcon("eye"), tr("Show What It Publishes…"), this, [this] {
        auto *dialog = new FolderDialog(m_library, *m_folders->chosenFolder(),
                                        FolderDialog::Purpose::Look, this);
        dialog->open();
    });
    m_remove = addAction(themedIcon("folder-x"), tr("Stop Publishing It…"), this,
                         &LibraryPage::confirmRemoval);
    m_endpoint =
        addAction(themedIcon("hdd-network"), tr("Where the Library Is Kept…"), this, [this] {
            auto *dialog = new EndpointDialog(m_library, this);
            connect(dialog, &TaskDialog::changed, &m_library, &LibrarySession::refresh);
            dialog->open();
        });
}

QIcon LibraryPage::icon() const
{
    return themedIcon("book");
}

void LibraryPage::open(const Link &link)
{
    m_library.pin(link.item.isEmpty() ? std::nullopt : std::optional(link.item.toLongLong()));
    m_browser->showPath(link.path);
    m_reader->open(link.path, {link.line, link.line});
}

Link LibraryPage::currentLink() const
{
    const std::optional<qint64> pinned = m_library.pinned();
    return {.page = id(),
            .path = m_reader->path(),
            .line = m_reader->line(),
            .item = pinned ? QString::number(*pinned) : QString()};
}

QString LibraryPage::dropHint(const Dropped &dropped) const
{
    // Other pages take folders too, and publishing one must be meant.
    const bool mayBeFolder =
        dropped.paths.size() == 1 && !dropped.paths.first().section('/', -1).contains('.');
    return isVisible() && mayBeFolder ? tr("Publish this folder") : QString();
}

void LibraryPage::drop(const Dropped &dropped)
{
    offerFolder(dropped.paths.first());
}

void LibraryPage::chooseFolder()
{
    auto *dialog = new QFileDialog(this, tr("Publish a Folder"), session().root());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, &LibraryPage::offerFolder);
    dialog->open();
}

void LibraryPage::offerFolder(const QString &path)
{
    m_finding.start([path] { return library::TrackedFolder::ofDirectory(path); },
                    [this](const Result<library::TrackedFolder> &folder) {
                        if (folder)
                            confirmFolder(*folder);
                        else
                            m_banners->postError("task", folder.error());
                    });
}

void LibraryPage::confirmFolder(const library::TrackedFolder &folder)
{
    auto *dialog = new FolderDialog(m_library, folder, FolderDialog::Purpose::Add, this);
    connect(dialog, &TaskDialog::changed, this, &LibraryPage::sync);
    dialog->open();
}

void LibraryPage::sync()
{
    m_library.sync();
    m_banners->postProgress("task", tr("Publishing…"), m_library.syncing());
}

void LibraryPage::confirmRemoval()
{
    const QString name = m_folders->chosenFolder()->name;
    m_banners
        ->post(
            "task", Tone::Warning,
            tr("Take the files of “%1” out of the library? The folder itself stays. Readers who pinned a revision keep it for up to a day.")
                .arg(singleLine(name)))
        ->addButton(tr("Stop Publishing"), [this, name] {
            m_library.removeFolder(name);
            m_banners->dismiss("task");
        });
}

void LibraryPage::showState()
{
    const LibrarySession::State &state = m_library.state();
    const std::optional<library::TrackedFolder> folder = m_folders->chosenFolder();
    m_sync->setEnabled(!state.folders.isEmpty());
    m_preview->setEnabled(folder && !folder->isRemoved);
    m_remove->setEnabled(folder && !folder->isRemoved);
    const bool isUnused =
        state.endpoint.isLocal() && state.folders.isEmpty() && m_library.files().tree().files == 0;
    m_stack->setCurrentIndex(!m_library.isLoaded() ? 0 : isUnused ? 1 : 2);

    const QString fault = state.error ? state.error->message : QString();
    if (std::exchange(m_shownFault, fault) == fault)
        return;
    if (state.error)
        m_banners->postError("library", *state.error);
    else
        m_banners->dismiss("library");
}

void LibraryPage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_library.setWatching(true);
}

void LibraryPage::hideEvent(QHideEvent *event)
{
    Page::hideEvent(event);
    m_library.setWatching(false);
}

} // namespace cairn
