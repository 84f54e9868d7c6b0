#pragma once

#include "model/library/librarysession.h"
#include "ui/widgets/taskdialog.h"

class QLineEdit;
class QTabBar;
class QTreeWidget;

namespace cairn {

class TextLabel;

/// What a folder publishes, and why not the rest. For a new folder, it then adds it.
class FolderDialog final : public TaskDialog
{
    Q_OBJECT

public:
    enum class Purpose { Add, Look };

    FolderDialog(LibrarySession &library, library::TrackedFolder folder, Purpose purpose,
                 QWidget *parent);

private:
    QLayout *makeChoices();
    void preview();
    void showPreview();
    void addRow(const QString &path, const QString &words, const QList<secrets::Finding> &findings);
    void allowChosenFindings();
    void add();

    LibrarySession &m_library;
    library::TrackedFolder m_folder;
    library::Preview m_preview;
    QTabBar *m_tabs;
    QTreeWidget *m_rows;
    TextLabel *m_note;
    QPushButton *m_allow;
    QPushButton *m_add;
    Job m_previewing;
};

} // namespace cairn
