#pragma once

#include "turnlistview.h"

namespace cairn {

/// A conversation to read with mouse and keys: folding, selecting, copying, and following links.
class ConversationView : public TurnListView
{
    Q_OBJECT

public:
    explicit ConversationView(QWidget *parent = nullptr);

    /// That of the current row, if there is one.
    std::optional<Place> currentPlace() const;
    /// Unfolds and reveals it.
    void showPlace(Place place);
    QString selectedText() const { return delegate().selectedText(); }
    /// The parts of a row, in the viewport.
    TurnDelegate::Geometry partsOf(int row) const;

signals:
    void subAgentRequested(const QString &runId);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    /// What lies under the pointer.
    struct Hit
    {
        enum class Part { Nothing, Fold, Caption, ChildLink, ShowAll, Text };
        Part part = Part::Nothing;
        int row = -1;
        int section = 0;
        QString link;
    };

    Hit hitAt(QPoint position) const;
    TextPoint pointNearest(QPoint position) const;
    void dragTo(QPoint position);
    void setFolded(int row, bool folded);
    void stepCurrent(int direction);
    void turnPage(int direction);
    void copy();
    void showInFull(int row, int section);

    QAction *m_copy;
    QAction *m_showInFull;
    QPoint m_dragPosition;
    bool m_selecting = false;
    QTimer m_dragScrolling;
    Job m_copying;
};

} // namespace cairn
