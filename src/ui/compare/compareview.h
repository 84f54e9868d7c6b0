#pragma once

#include "engine/runs/content.h"
#include "model/common/job.h"
#include "model/compare/comparisonmodel.h"

#include <QWidget>

class QStackedWidget;

namespace cairn {

class DriftChips;
class ElidedLabel;
class EmptyState;
class EntryPane;
class PlaceList;
class RunHeading;

/// Two runs side by side: where they drifted apart, and what changed in each place.
class CompareView : public QWidget
{
    Q_OBJECT

public:
    explicit CompareView(QWidget *parent = nullptr);

    /// Returns at once; the comparison is made in the background.
    void compare(const OpenRun &a, const OpenRun &b);
    /// For a view that is part of something else: no Swap or Close, and only differences at first.
    void embed();

signals:
    void closeRequested();
    /// The view has swapped its two sides.
    void swapped();
    void placeRequested(const cairn::OpenRun &run, cairn::Place place);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLayout *makeToolBar();
    QWidget *makeResults();
    void showComparison(const SharedComparison &compared);
    void applyFilter();
    void goToDifference(int direction);
    void showCurrentEntry();
    void openCurrentEntry(Side preferred);

    OpenRun m_a;
    OpenRun m_b;
    ComparisonModel m_model;
    Job m_comparing;

    ElidedLabel *m_summary;
    DriftChips *m_chips;
    RunHeading *m_headingA;
    RunHeading *m_headingB;
    PlaceList *m_list;
    EntryPane *m_entry;
    EmptyState *m_empty;
    QStackedWidget *m_stack;
    QAction *m_onlyDifferences = nullptr;
    QAction *m_clearFilter = nullptr;
    QAction *m_previous = nullptr;
    QAction *m_next = nullptr;
    QList<QWidget *> m_frameButtons;
};

} // namespace cairn
