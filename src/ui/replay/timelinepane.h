#pragma once

#include "model/replay/replayedrun.h"

#include <QTimer>
#include <QWidget>

class QHBoxLayout;
class QToolButton;

namespace cairn {

class TimelineView;

/// The timeline under its controls and its legend. Its actions() are for the page's menu.
class TimelinePane final : public QWidget
{
    Q_OBJECT

public:
    explicit TimelinePane(QWidget *parent = nullptr);

    void setReplay(const SharedReplay &replayed);
    TimelineView &view() const { return *m_view; }

protected:
    void changeEvent(QEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QAction *addControl(const QString &iconName, const QString &text, Qt::Key key,
                        const std::function<void()> &act);
    void addTransport();
    void addLegend();
    void addZoom();
    void showLegend();
    void setPlaying(bool playing);
    int divergenceBeside(int direction) const;
    void followPlayhead();

    SharedReplay m_replayed;
    TimelineView *m_view;
    QHBoxLayout *m_bar;
    QAction *m_play = nullptr;
    QAction *m_previousDivergence = nullptr;
    QAction *m_nextDivergence = nullptr;
    QMap<MarkKind, QToolButton *> m_legend;
    QTimer m_player;
};

} // namespace cairn
