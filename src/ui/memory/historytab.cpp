#include "historytab.h"

#include "memorylist.h"
#include "memorysheets.h"

#include "model/common/formats.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/changedfilesview.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/rememberedsplitter.h"

#include <QAction>
#include <QPushButton>

namespace cairn {
namespace {
const QString previewBanner = QStringLiteral("preview");
const QString rollbackBanner = QStringLiteral("rollback");
} // namespace

MemoryHistoryTab::MemoryHistoryTab(MemoryDesk &desk)
    : MemoryTab(desk, memoryview::history),
      m_list(new MemoryList(tr("History"))),
      m_sheet(makeSheet(tr("Change"))),
      m_files(new ChangedFilesView)
{
    m_rollBack = addTool("arrow-counterclockwise", tr("Roll Back…"), [this] { previewRollback(); });
    setCaption(tr("Changes made with Cairn or pactx, newest first."));
    auto *detail =
        new RememberedSplitter("memory-change", Qt::Vertical, {{m_sheet, 40}, {m_files, 60}});
    setPanes(m_list, detail, 35);
    connect(m_list, &MemoryList::chosen, this, &MemoryHistoryTab::showCurrent);
}

QString MemoryHistoryTab::title(const MemorySnapshot &) const
{
    return tr("History");
}

bool MemoryHistoryTab::select(const QString &item)
{
    return m_list->choose(item);
}

QString MemoryHistoryTab::currentItem() const
{
    return m_list->current().key;
}

void MemoryHistoryTab::refresh()
{
    const Result<QList<memory::HistoryEntry>> &history = snapshot()->history;
    MemoryRows rows = historyRows(history.valueOr({}));
    const bool hasAny = !rows.isEmpty();
    rows.removeIf([this](const MemoryRow &row) { return !matchesFilter(row, filter()); });
    m_list->setRows(rows);
    showCurrent();
    EmptyState *empty = showContent(hasAny, !rows.isEmpty());
    if (empty && history)
        empty->setContent("clock-history", tr("No changes yet"),
                          tr("Each update and edit will be listed here, and can be rolled back."));
    else if (empty)
        empty->setContent("exclamation-octagon", tr("The history cannot be read"),
                          formats::sentence(history.error()));
}

void MemoryHistoryTab::showCurrent()
{
    banners().dismiss(previewBanner);
    const QList<memory::HistoryEntry> history = snapshot()->history.valueOr({});
    const memory::HistoryEntry entry = history.value(
        std::ranges::find(history, currentItem(), &memory::HistoryEntry::hash) - history.begin());
    m_rollBack->setEnabled(entry.canUndo);
    m_sheet->compose(entry.hash, [entry](Sheet &sheet) { sheets::historyEntry(sheet, entry); });
    showFiles(entry.files);
    m_reading.cancel();
}

void MemoryHistoryTab::showFiles(const QList<memory::FileChange> &files)
{
    m_files->setFiles(files);
    m_files->setVisible(!files.isEmpty());
}

void MemoryHistoryTab::previewRollback()
{
    banners().dismiss(rollbackBanner);
    m_reading.start([folder = snapshot()->folder,
                     hash = currentItem()] { return memory::planRollback(folder, hash, true); },
                    [this](const Result<memory::RollbackPlan> &plan) {
                        if (plan)
                            showRollback(*plan);
                        else
                            banners().postError(previewBanner, plan.error());
                    });
}

void MemoryHistoryTab::showRollback(const memory::RollbackPlan &plan)
{
    const int count = int(plan.targets.size());
    m_sheet->compose({}, [plan](Sheet &sheet) { sheets::rollback(sheet, plan); });
    showFiles(plan.files);
    Banner *banner =
        banners().post(previewBanner, Tone::Warning,
                       tr("This is a preview of the rollback. Once made, it cannot be undone."));
    connect(banner, &Banner::closed, this, &MemoryHistoryTab::showCurrent);
    banner->addButton(tr("Roll Back %n Change(s)", nullptr, count), [this, plan, count] {
        desk().write(
            [plan](const memory::Folder &folder, const Progress &progress) {
                return memory::rollBack(folder, plan, progress);
            },
            this,
            [this, count](const Result<void> &done) {
                showCurrent();
                if (done)
                    banners().postSuccess(rollbackBanner,
                                          tr("Rolled back %n change(s).", nullptr, count));
                else
                    banners().postError(rollbackBanner, done.error());
            });
    });
    banner->addButton(tr("Cancel"), [this] { showCurrent(); });
}

} // namespace cairn
