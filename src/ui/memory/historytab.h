#pragma once

#include "memorytab.h"

namespace cairn {

class ChangedFilesView;
class MemoryList;

/// The changes made to the memory. A rollback is shown before it is made.
class MemoryHistoryTab final : public MemoryTab
{
    Q_OBJECT

public:
    explicit MemoryHistoryTab(MemoryDesk &desk);

    QString title(const MemorySnapshot &snapshot) const override;
    bool select(const QString &item) override;
    QString currentItem() const override;

private:
    void refresh() override;
    void showCurrent();
    void showFiles(const QList<memory::FileChange> &files);
    void previewRollback();
    void showRollback(const memory::RollbackPlan &plan);

    MemoryList *m_list;
    Sheet *m_sheet;
    ChangedFilesView *m_files;
    QAction *m_rollBack;
    Job m_reading;
};

} // namespace cairn
