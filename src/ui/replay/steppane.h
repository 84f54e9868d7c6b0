#pragma once

#include "model/common/job.h"
#include "model/common/link.h"
#include "model/replay/replayviews.h"

#include <QWidget>

class QComboBox;

namespace cairn {

class CodeView;
class ElidedLabel;
class TextLabel;

/// One step with its verdict, reason and base, and what was recorded beside what was replayed.
class StepPane final : public QWidget
{
    Q_OBJECT

public:
    explicit StepPane(QWidget *parent = nullptr);

    /// Shows at once what needs no disk; load() brings the rest.
    void setEvent(const SharedReplay &replayed, int event);
    void load();

signals:
    void navigate(const cairn::Link &link);
    /// The user wants the two sides at the page's full width, or no longer.
    void widened(bool isWide);

private:
    QWidget *makeSide(const QString &title, CodeView *text);
    void showSides(const Result<QList<StepSides>> &sides);
    void showChosenSides();

    SharedReplay m_replayed;
    Place m_place;
    QList<StepSides> m_sides;
    ElidedLabel *m_position;
    ElidedLabel *m_verdict;
    ElidedLabel *m_subject;
    TextLabel *m_reason;
    QComboBox *m_files;
    QAction *m_subAgent;
    CodeView *m_recorded;
    CodeView *m_again;
    QWidget *m_againSide = nullptr;
    Job m_loading;
};

} // namespace cairn
