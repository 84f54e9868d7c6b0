#pragma once

#include "memorytab.h"

namespace cairn {

class ChangedFilesView;
class MemoryList;
class TextField;
class UnsavedMemory;

/// An editor for the text of each memory file. It never writes over a change that the user has
/// not seen.
class MemoryFilesTab final : public MemoryTab
{
    Q_OBJECT

public:
    MemoryFilesTab(MemoryDesk &desk, UnsavedMemory &unsaved);

    QString title(const MemorySnapshot &snapshot) const override;
    bool select(const QString &item) override;
    QString currentItem() const override;

private:
    void refresh() override;
    void listFiles();
    void showCurrent();
    void showStanding();
    void showConflict(const memory::FileChange &edit);
    std::optional<QByteArray> onDisk(const QString &path) const;
    void save();
    void discard();

    UnsavedMemory &m_unsaved;
    memory::FileChange m_shown; ///< What is in the editor, and what it started from.
    MemoryList *m_list;
    TextField *m_editor;
    ChangedFilesView *m_outside;
    QAction *m_save;
    QAction *m_discard;
    Job m_checking;
};

} // namespace cairn
