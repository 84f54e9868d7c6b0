#include "packspage.h"

#include "conversationview.h"
#include "detailpane.h"
#include "importbanners.h"
#include "listpane.h"
#include "norunsstate.h"
#include "packlistview.h"
#include "runpane.h"

#include "model/common/dropkinds.h"
#include "model/extract/extractor.h"
#include "ui/sharing/sharing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QHeaderView>
#include <QSplitter>

namespace cairn {
namespace {

QString describeMissing(const Link &link)
{
    if (!link.pack.isNull())
        return PacksPage::tr("The pack %1 is not in this project's store.")
            .arg(link.pack.shortHex());
    return link.run.isEmpty()
               ? PacksPage::tr("That draft is no longer there.")
               : PacksPage::tr(
                     "The transcript of that run has not been imported. If you still have it, drop it on this window.");
}

} // namespace

PacksPage::PacksPage(ProjectSession &session)
    : Page(session),
      m_listing(session.shared<PackListing>()),
      m_intake(session.shared<TranscriptIntake>()),
      m_nextMatch(new QAction(themedIcon("chevron-down"), tr("Next Match"), this)),
      m_previousMatch(new QAction(themedIcon("chevron-up"), tr("Previous Match"), this)),
      m_banners(new ImportBanners(session)),
      m_detail(new DetailPane(session)),
      m_splitter(new QSplitter),
      m_noRuns(new NoRunsState(session)),
      m_stack(new QStackedWidget)
{
    m_nextMatch->setShortcuts({QKeySequence(Qt::Key_F3), Qt::CTRL | Qt::Key_G});
    m_previousMatch->setShortcuts({Qt::SHIFT | Qt::Key_F3, Qt::CTRL | Qt::SHIFT | Qt::Key_G});
    m_list = new ListPane(session, m_nextMatch, m_previousMatch);
    m_splitter->addWidget(m_list);
    m_splitter->addWidget(m_detail);
    m_splitter->setCollapsible(0, false);
    m_splitter->setStretchFactor(1, 1);
    const int character = fontMetrics().averageCharWidth();
    m_splitter->setSizes({58 * character, 100 * character});
    m_stack->addWidget(m_noRuns);
    m_stack->addWidget(m_splitter);
    auto *column = columnLayout(this);
    column->addWidget(m_banners);
    column->addWidget(m_stack, 1);
    makeActions();

    connect(&m_listing, &PackListing::updated, this, &PacksPage::catchUp);
    connect(m_list, &ListPane::selectionChosen, this, &PacksPage::showSelection);
    connect(m_list, &ListPane::searched, this, &PacksPage::showSearchResults);
    connect(m_list, &ListPane::searchFailed, this, [this](const Error &error) {
        if (error.code != ErrorCode::Cancelled)
            m_banners->postError("search", error);
    });
    showProgressOf(m_listing.job(), "reading", tr("Reading new packs…"));
    showProgressOf(m_list->searchJob(), "indexing", tr("Indexing new packs for search…"));
    connect(&m_list->view(), &QAbstractItemView::activated, &m_detail->runPane().conversationView(),
            qOverload<>(&QWidget::setFocus));
    connect(m_detail, &DetailPane::navigate, this, &Page::navigate);
    connect(&m_intake, &TranscriptIntake::imported, this, [this](const ImportReport &report) {
        // A single transcript was most likely imported in order to be read.
        if (report.runs.size() == 1)
            open(Link::toPack(report.runs.first().pack));
    });
    m_intake.look();
    catchUp();
}

void PacksPage::showProgressOf(Job &job, const QString &key, const QString &text)
{
    // The catalog reports progress only when it has packs to catch up with.
    connect(&job, &Job::advanced, this, [this, &job, key, text](qint64 done, qint64 total) {
        if (done < total && !m_banners->banner(key) && !m_intake.importJob().isRunning())
            m_banners->postProgress(key, text, job);
    });
}

QIcon PacksPage::icon() const
{
    return themedIcon("box-seam");
}

void PacksPage::open(const Link &link)
{
    m_pending.reset();
    if (link.pack.isNull() && link.run.isEmpty() && link.path.isEmpty())
        return;
    if (tryToOpen(link))
        return;
    m_pending = link;
    m_listing.refresh();
}

bool PacksPage::tryToOpen(const Link &link)
{
    const PackListModel &list = m_listing.model();
    const QModelIndex first = list.indexOfLink(link);
    const QModelIndex second = list.indexOfPack(link.otherPack);
    if (!first.isValid() || (!link.otherPack.isNull() && !second.isValid()))
        return false;
    if (!second.isValid()) {
        showEntry(list.entryAt(first), link);
        return true;
    }
    m_list->showSelected({list.entryAt(first).key(), list.entryAt(second).key()});
    m_detail->compare(list.entryAt(first), list.entryAt(second));
    updateActions();
    return true;
}

Link PacksPage::currentLink() const
{
    return m_pending.value_or(m_detail->currentLink());
}

void PacksPage::showEntry(const PackEntry &entry, const Link &at, int matchDirection)
{
    const QList<PackEntry> selected = m_list->selectedEntries();
    if (selected.size() != 1 || selected.first().key() != entry.key())
        m_list->showSelected({entry.key()});
    m_banners->dismiss("missing");
    m_detail->runPane().setMatches(m_list->query(), m_list->packs().hitsOf(entry));
    m_detail->showEntry(entry, at, matchDirection);
    updateActions();
}

void PacksPage::showSelection()
{
    const QList<PackEntry> selected = m_list->selectedEntries();
    // A run that a filter takes off the list is still being read.
    if (selected.isEmpty())
        return;
    m_pending.reset();
    if (selected.size() == 1) {
        showEntry(selected.first());
    } else if (selected.size() == 2) {
        m_detail->compare(selected.first(), selected.last());
    } else {
        m_detail->showState("layout-split", tr("%n run(s) selected", nullptr, int(selected.size())),
                            tr("Select two to compare them."));
    }
    updateActions();
}

void PacksPage::catchUp()
{
    const PackListModel &list = m_listing.model();
    const bool hasRuns = list.rowCount() > 0;
    m_stack->setCurrentIndex(hasRuns ? 1 : 0);
    m_banners->setOffering(hasRuns);
    if (!hasRuns || !m_listing.error())
        m_banners->dismiss("listing");
    else if (!m_banners->banner("listing"))
        m_banners->postError("listing", *m_listing.error())->addButton(tr("Try Again"), [this] {
            m_listing.refresh();
        });

    if (m_pending) {
        const Link link = *m_pending;
        if (tryToOpen(link)) {
            m_pending.reset();
        } else if (!m_listing.isRefreshing()) {
            m_pending.reset();
            m_banners->post("missing", Tone::Warning, describeMissing(link));
        }
    }
    if (m_pending || m_detail->entries().size() > 1 || m_list->selectedEntries().size() > 1)
        return;

    const PackEntry shown = m_detail->entries().value(0);
    QModelIndex index = list.indexOfKey(shown.key());
    if (index.isValid() && m_detail->showsRun()) {
        m_detail->runPane().updateEntry(list.entryAt(index));
    } else if (!index.isValid() && m_list->packs().rowCount() > 0) {
        // Which run comes first is known only once all of an import is listed.
        m_awaitsImport =
            m_intake.importJob().isRunning() || (m_awaitsImport && m_listing.isRefreshing());
        if (m_awaitsImport)
            m_detail->showState("hourglass-split", tr("Importing…"),
                                tr("Select a run to read it meanwhile."));
        else
            showEntry(m_list->packs().entryAt(m_list->packs().index(0, 0)));
    }
    updateActions();
}

void PacksPage::showSearchResults(bool isNewQuery)
{
    const PackFilterModel &packs = m_list->packs();
    RunPane &run = m_detail->runPane();
    const QModelIndexList rows = packs.rowsWithHits();
    // A run that a filter hides stays open, but is not searched.
    const QList<Place> hits = rowOfShownRun(rows) < 0 ? QList<Place>() : packs.hitsOf(run.entry());
    run.setMatches(m_list->query(), hits);
    updateActions();
    // What is being read may have come back into the list.
    if (m_detail->entries().size() == 1 && m_list->selectedEntries().isEmpty())
        m_list->showSelected({m_detail->entries().first().key()});
    if (!isNewQuery)
        return;
    if (m_detail->showsRun() && !hits.isEmpty())
        showEntry(PackEntry(run.entry()));
    else if (!rows.isEmpty())
        showEntry(packs.entryAt(rows.first()));
}

qsizetype PacksPage::rowOfShownRun(const QModelIndexList &rows) const
{
    const auto shown =
        std::ranges::find(rows, m_detail->runPane().entry().key(), [this](const QModelIndex &row) {
            return m_list->packs().entryAt(row).key();
        });
    return shown == rows.end() ? -1 : shown - rows.begin();
}

void PacksPage::stepMatch(int direction)
{
    const PackFilterModel &packs = m_list->packs();
    const QModelIndexList rows = packs.rowsWithHits();
    const qsizetype shown = rowOfShownRun(rows);
    if (rows.isEmpty()
        || (shown >= 0 && m_detail->showsRun() && m_detail->runPane().stepMatch(direction)))
        return;
    const qsizetype next = shown < 0 ? 0 : (shown + direction + rows.size()) % rows.size();
    showEntry(packs.entryAt(rows.at(next)), {}, direction);
}

QString PacksPage::dropHint(const Dropped &dropped) const
{
    if (areBundles(dropped.paths))
        return tr("Add the packs of this bundle");
    if (dropped.paths.size() == 1
        && dropkinds::isForInspection(dropped.paths.first(), session().root()))
        return {};
    // Text is more often meant for another page, unless it is dropped on this one.
    if (dropped.paths.isEmpty())
        return isVisible() && !dropped.text.isEmpty() ? tr("Import this chat") : QString();
    return tr("Import these transcripts");
}

void PacksPage::drop(const Dropped &dropped)
{
    if (dropped.paths.isEmpty())
        m_intake.importText(dropped.text);
    else if (areBundles(dropped.paths))
        m_sharing->pull(dropped.paths);
    else
        m_intake.importPaths(dropped.paths);
}

QVariantMap PacksPage::saveLayout() const
{
    return {{"splitter", m_splitter->saveState()},
            {"sortColumn", m_list->packs().sortColumn()},
            {"ascending", m_list->packs().sortOrder() == Qt::AscendingOrder}};
}

void PacksPage::restoreLayout(const QVariantMap &layout)
{
    if (layout.isEmpty())
        return;
    m_splitter->restoreState(layout.value("splitter").toByteArray());
    m_list->view().sortByColumn(
        std::clamp(layout.value("sortColumn").toInt(), 0, PackListModel::ColumnCount - 1),
        layout.value("ascending").toBool() ? Qt::AscendingOrder : Qt::DescendingOrder);
}

void PacksPage::finishWork(const Finished &finished)
{
    m_detail->finishWork([this, finished](const Result<void> &saved) {
        if (saved)
            m_intake.finishWork(finished);
        else
            finished(saved);
    });
}

QString PacksPage::lossOnClosing() const
{
    auto &extractor = session().shared<Extractor>();
    return extractor.stage() == Extractor::Stage::Reviewing && extractor.review().isEdited()
               ? tr("The extraction that you corrected on the Packs page has not been applied.")
               : QString();
}

} // namespace cairn
