#pragma once

#include "model/library/librarysession.h"

#include <QWidget>

class QCheckBox;
class QListWidget;

namespace cairn {

/// The published folders, each with how its last sync went.
class FolderPane final : public QWidget
{
    Q_OBJECT

public:
    /// `tools` stand beside the heading.
    FolderPane(LibrarySession &library, const QList<QAction *> &tools, QWidget *parent = nullptr);

    std::optional<library::TrackedFolder> chosenFolder() const;
    /// They fill a folder's context menu.
    void setFolderActions(const QList<QAction *> &actions);

signals:
    void chosenChanged();
    void activated();

private:
    void showFolders();

    LibrarySession &m_library;
    QListWidget *m_list;
    QCheckBox *m_follows;
};

} // namespace cairn
