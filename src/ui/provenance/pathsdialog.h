#pragma once

#include "ui/widgets/taskdialog.h"

#include "engine/replay/pathmap.h"
#include "engine/store/store.h"

class QLineEdit;
class QTreeWidget;

namespace cairn {

/// Which recorded folders count as this project, why, and the user's corrections to that.
class PathsDialog : public TaskDialog
{
    Q_OBJECT

public:
    PathsDialog(Store store, QWidget *parent);

private:
    /// Makes a change, if given one, and then reads the map again.
    void load(const std::function<Result<void>()> &change = {});
    void showRoots(const QList<RecordedRoot> &roots);
    void correct(const std::optional<QString> &folder);
    void updateButtons();

    Store m_store;
    QList<RecordedRoot> m_roots;
    QTreeWidget *m_list;
    QLineEdit *m_root;
    QLineEdit *m_folder;
    QPushButton *m_accept;
    QPushButton *m_reject;
    QPushButton *m_reset;
};

} // namespace cairn
