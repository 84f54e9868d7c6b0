// The commands of the Packs page.
#include "packspage.h"

#include "detailpane.h"
#include "importbanners.h"
#include "listpane.h"
#include "norunsstate.h"
#include "packlistview.h"
#include "runheader.h"
#include "runpane.h"

#include "engine/runs/drafts.h"
#include "model/packs/livefeed.h"
#include "ui/care/copiedlinks.h"
#include "ui/care/storebutton.h"
#include "ui/care/storedialog.h"
#include "ui/sharing/sharing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace cairn {

void PacksPage::makeActions()
{
    const auto separate = [this] { addAction(QString())->setSeparator(true); };
    QAction *importFiles = addAction(themedIcon("box-arrow-in-down"), tr("Import Transcripts…"),
                                     Qt::CTRL | Qt::Key_I, this, [this] { chooseSources(false); });
    m_list->addTool(importFiles);
    QAction *importFolder = addAction(tr("Import Folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I, this,
                                      [this] { chooseSources(true); });
    QAction *paste =
        addAction(tr("Import Chat from Clipboard"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, this,
                  [this] { m_intake.importText(QGuiApplication::clipboard()->text()); });
    connect(m_noRuns, &NoRunsState::pasteWanted, paste, &QAction::trigger);
    connect(m_noRuns, &NoRunsState::filesWanted, importFiles, &QAction::trigger);
    connect(m_noRuns, &NoRunsState::folderWanted, importFolder, &QAction::trigger);
    QAction *follow = addAction(tr("Follow Running Agents"));
    follow->setCheckable(true);
    follow->setChecked(m_intake.isFollowing());
    connect(follow, &QAction::triggered, &m_intake, &TranscriptIntake::setFollowing);
    connect(&m_intake, &TranscriptIntake::followingChanged, follow,
            [this, follow] { follow->setChecked(m_intake.isFollowing()); });

    separate();
    makeSharingActions();

    separate();
    addActions({m_nextMatch, m_previousMatch});
    connect(m_nextMatch, &QAction::triggered, this, [this] { stepMatch(1); });
    connect(m_previousMatch, &QAction::triggered, this, [this] { stepMatch(-1); });
    addActions(m_detail->runPane().readingActions());

    separate();
    m_list->view().setContextMenuPolicy(Qt::ActionsContextMenu);
    m_compareWithParent = new QAction(themedIcon("layout-split"), tr("Compare"), this);
    m_compareWithParent->setToolTip(tr("Compare with the pack that it was forked from"));
    connect(m_compareWithParent, &QAction::triggered, this, &PacksPage::compareWithParent);
    addRunAction(m_compareWithParent);
    auto *forkAction = new QAction(themedIcon("git"), tr("Fork"), this);
    forkAction->setToolTip(tr("Make an editable draft of this run"));
    connect(forkAction, &QAction::triggered, this, &PacksPage::fork);
    addRunAction(forkAction);
    auto *extract = new QAction(themedIcon("journal-text"), tr("Extract to Memory"), this);
    extract->setIconText(tr("Extract"));
    extract->setToolTip(
        tr("Find what this run has to teach, and review it for the project's memory"));
    connect(extract, &QAction::triggered, this, [this] {
        withStoredPack([this](const ObjectId &pack) {
            emit navigate({.page = id(), .view = packsview::extract, .pack = pack});
        });
    });
    addRunAction(extract);

    separate();
    makeCareActions();
}

void PacksPage::makeSharingActions()
{
    m_sharing = new Sharing(session(), *m_banners);
    QAction *share = addAction(themedIcon("cloud-arrow-up"), tr("Share Packs…"),
                               Qt::CTRL | Qt::SHIFT | Qt::Key_U, this, &PacksPage::shareSelected);
    const auto enableShare = [this, share] { share->setEnabled(session().store().has_value()); };
    connect(&session(), &ProjectSession::storeChanged, share, enableShare);
    enableShare();
    QAction *pull = addAction(themedIcon("cloud-arrow-down"), tr("Pull Packs…"),
                              Qt::CTRL | Qt::SHIFT | Qt::Key_L, this,
                              [this] { m_sharing->offerPull(Sharing::Wanted::All); });
    connect(m_noRuns, &NoRunsState::pullWanted, pull, &QAction::trigger);
    m_list->addTool(share);
    m_list->view().addAction(share);
}

void PacksPage::shareSelected()
{
    const QList<PackEntry> selected = m_list->selectedEntries();
    if (selected.size() == 1 && selected.first().live) {
        withStoredPack([this](const ObjectId &pack) { m_sharing->share({pack}); });
        return;
    }
    QList<ObjectId> packs;
    for (const PackEntry &entry : selected) {
        if (!entry.isDraft() && !entry.isDamaged() && !entry.summary.pack.isNull())
            packs += entry.summary.pack;
    }
    m_sharing->share(packs);
}

void PacksPage::addRunAction(QAction *action)
{
    m_runActions << action;
    addAction(action);
    m_list->view().addAction(action);
    m_detail->runPane().header().addRunAction(action);
}

QAction *PacksPage::addRunLink(const QIcon &icon, const QString &text, const QString &page)
{
    auto *action = new QAction(icon, text, this);
    connect(action, &QAction::triggered, this, [this, page] {
        withStoredPack([this, page, place = currentLink().place](const ObjectId &pack) {
            emit navigate({.page = page, .pack = pack, .place = place});
        });
    });
    addRunAction(action);
    updateActions();
    return action;
}

void PacksPage::updateActions()
{
    const PackEntry &entry = m_detail->runPane().entry();
    const bool showsRun = m_detail->showsRun() && !entry.isDamaged();
    for (QAction *action : m_runActions + m_detail->runPane().readingActions())
        action->setEnabled(showsRun);
    m_compareWithParent->setVisible(showsRun && !entry.summary.parent.isNull());
    m_nextMatch->setEnabled(m_list->packs().isSearching());
    m_previousMatch->setEnabled(m_list->packs().isSearching());
}

void PacksPage::withStoredPack(const std::function<void(const ObjectId &)> &use)
{
    const PackEntry &entry = m_detail->runPane().entry();
    if (!entry.live) {
        use(entry.summary.pack);
        return;
    }
    session().shared<LiveFeed>().packNow(
        entry.summary.run, [page = QPointer(this), use](const Result<ObjectId> &pack) {
            if (page && pack)
                use(*pack);
            else if (page)
                page->m_banners->postError("action", pack.error());
        });
}

void PacksPage::fork()
{
    withStoredPack([this](const ObjectId &pack) {
        if (m_forking.isRunning())
            return;
        m_forking.start([store = *session().store(), pack] { return forkPack(store, pack); },
                        [this](const Result<QString> &path) {
                            if (path)
                                emit navigate(PackEntry{.draftPath = *path}.link());
                            else
                                m_banners->postError("action", path.error());
                        });
    });
}

void PacksPage::makeCareActions()
{
    session().shared<CopiedLinks>();
    const auto add = [this](const QString &iconName, const QString &text, StoreDialog::Task task) {
        QAction *action = addAction(themedIcon(iconName), text, this, [this, task] {
            // A draft stands under its parent's hash, which is not what would be meant.
            const PackEntry chosen = m_list->selectedEntries().value(0);
            auto *dialog =
                new StoreDialog(*session().store(), task,
                                chosen.isDraft() ? ObjectId() : chosen.summary.pack, this);
            connect(dialog, &TaskDialog::changed, &session(), &ProjectSession::packsChanged);
            dialog->open();
        });
        action->setEnabled(session().store().has_value());
        connect(&session(), &ProjectSession::storeChanged, action,
                [action] { action->setEnabled(true); });
        return action;
    };
    QAction *check = add("heart-pulse", tr("Check Store…"), StoreDialog::Check);
    add("eraser", tr("Clean Up Store…"), StoreDialog::CleanUp);
    m_list->view().addAction(add("trash", tr("Forget Run…"), StoreDialog::Forget));

    auto *size = new StoreButton(session());
    connect(size, &StoreButton::clicked, check, &QAction::trigger);
    connect(&m_listing, &PackListing::storedChanged, size, &StoreButton::refresh);
    m_list->layout()->addWidget(new Divider);
    m_list->layout()->addWidget(size);
}

void PacksPage::compareWithParent()
{
    const PackSummary &summary = m_detail->runPane().entry().summary;
    emit navigate({.page = id(), .pack = summary.parent, .otherPack = summary.pack});
}

void PacksPage::chooseSources(bool folder)
{
    auto *dialog = new QFileDialog(this, folder ? tr("Import Folder") : tr("Import Transcripts"),
                                   QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(folder ? QFileDialog::Directory : QFileDialog::ExistingFiles);
    // Agents keep their transcripts in hidden folders.
    dialog->setFilter(dialog->filter() | QDir::Hidden);
    connect(dialog, &QFileDialog::filesSelected, &m_intake, &TranscriptIntake::importPaths);
    dialog->open();
}

} // namespace cairn
