#pragma once

#include "model/common/link.h"
#include "model/replay/replayedrun.h"

#include <QTimer>
#include <QWidget>

class QSplitter;

namespace cairn {

class MomentFilePane;
class MomentTree;
class StepPane;
class TextLabel;
class TimelinePane;

/// One finished replay: its verdict, its timeline, and the step and files at the playhead.
/// Its actions() are for the page's menu.
class ReplayView final : public QWidget
{
    Q_OBJECT

public:
    explicit ReplayView(QWidget *parent = nullptr);

    void setReplay(const SharedReplay &replayed);
    const SharedReplay &replayed() const { return m_replayed; }
    /// Without a place, it goes to the first divergence, or else to the first write. The link's
    /// `item` is the text of a line to show, which stands near its `line`.
    void goTo(const Link &link);
    std::optional<Place> place() const;
    QString path() const;
    QSplitter &splitter() const { return *m_splitter; }

signals:
    void navigate(const cairn::Link &link);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int firstEventOfInterest() const;
    int currentStep() const;
    void followPlayhead();
    void loadMoment();

    SharedReplay m_replayed;
    int m_file = -1;
    bool m_isFileChosen = false; ///< For the current event, so the step does not choose it.
    TextLabel *m_verdict;
    TextLabel *m_explanation;
    TimelinePane *m_timeline;
    StepPane *m_step;
    MomentTree *m_tree;
    MomentFilePane *m_filePane;
    QSplitter *m_splitter;
    QTimer m_rest; ///< Texts are loaded once the playhead rests, so scrubbing never waits for them.
};

} // namespace cairn
