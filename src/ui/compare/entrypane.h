#pragma once

#include "model/common/job.h"
#include "model/compare/comparedruns.h"

#include <QWidget>

class QTabBar;

namespace cairn {

class DiffView;
class ElidedLabel;

/// What changed in one entry of a comparison.
class EntryPane : public QWidget
{
    Q_OBJECT

public:
    explicit EntryPane(QWidget *parent = nullptr);

    /// An entry of -1 empties the pane.
    void showEntry(const SharedComparison &compared, int entry);

signals:
    void placeRequested(const cairn::OpenRun &run, cairn::Place place);

private:
    void loadDiff();
    QString verdictOf(const EntryDiff &found) const;

    SharedComparison m_compared;
    int m_entry = -1;
    QTabBar *m_aspects;
    ElidedLabel *m_verdict;
    DiffView *m_diff;
    std::array<QAction *, 2> m_open{};
    Job m_loading;
};

} // namespace cairn
