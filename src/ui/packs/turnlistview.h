#pragma once

#include "turndelegate.h"

#include <QTableView>
#include <QTimer>

namespace cairn {

/// Scrolls through a conversation of any length.
///
/// It is a table of one column because a table's header keeps row heights without asking for them.
/// Every row starts at the height of a folded one. Only those near the viewport are read, laid out
/// and measured, a few at a time, while what the reader looks at is held in place.
class TurnListView : public QTableView
{
    Q_OBJECT

public:
    explicit TurnListView(QWidget *parent = nullptr);

    ConversationModel &turns() const { return *m_turns; }
    /// Makes a row current, and keeps it, or its first match, in sight until the reader scrolls.
    void reveal(int row);
    /// Goes to the end, and stays there as rows are added.
    void followEnd();
    /// Unfolds every tool call, or folds all that can be, and keeps the reader's place.
    void setAllOpen(bool open);
    /// The current row if it is in sight, else the one at the top. -1 without rows.
    int readingRow() const;
    /// Whether all that is near the viewport has been read and measured.
    bool isSettled() const { return !m_settling.isActive() && !m_turns->isFetching(); }

protected:
    TurnDelegate &delegate() const { return *m_delegate; }
    /// From here on, hold on to the top of the viewport rather than to a revealed row or the end.
    void letGo();
    /// The row at a height in the viewport or, below the last row, that one. -1 without rows.
    int rowNearest(int y) const;

    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void settle();
    QList<int> rowsNearViewport() const;
    void restorePosition(int anchorRow, int anchorTop);
    void forgetDistantRows();

    ConversationModel *m_turns;
    TurnDelegate *m_delegate;
    QTimer m_settling;
    int m_revealedRow = -1;
    bool m_followsEnd = false;
    bool m_adjusting = false;
};

} // namespace cairn
