#pragma once

#include "engine/memory/plan.h"
#include "model/common/job.h"

#include <QWidget>

class QTabBar;

namespace cairn {

class DiffView;

/// The diffs of some memory files, a tab for each.
class ChangedFilesView final : public QWidget
{
    Q_OBJECT

public:
    explicit ChangedFilesView(QWidget *parent = nullptr);

    /// Stays on the same file, if it is still among them.
    void setFiles(const QList<memory::FileChange> &files);
    /// Does nothing if it is not among them.
    void showFile(const QString &path);

private:
    void showCurrent();

    QList<memory::FileChange> m_files;
    QTabBar *m_tabs;
    DiffView *m_diff;
    Job m_comparing;
};

} // namespace cairn
