#pragma once

#include "model/memory/memoryrowmodel.h"
#include "ui/widgets/theme.h"

#include <QListView>

namespace cairn {

/// The shape and colour of a row's state. The name is empty for a plain row.
struct StateGlyph
{
    QString iconName;
    Tone tone = Tone::Dim;

    static StateGlyph of(MemoryRow::State state);
};

/// Paints a row on two lines: its id and title, then its state in words.
void paintMemoryRow(QPainter &painter, const QRect &rect, const MemoryRow &row);

/// A list that stays on its row, and where it was scrolled to, while the rows change.
class MemoryList : public QListView
{
    Q_OBJECT

public:
    explicit MemoryList(const QString &accessibleName, QWidget *parent = nullptr);

    /// Does not emit chosen().
    void setRows(const MemoryRows &rows);
    /// By key or label. False if there is no such row.
    bool choose(const QString &name);
    /// Empty if the list is.
    MemoryRow current() const { return m_model.rows().value(currentIndex().row()); }

    virtual int heightOfRow(int row) const;

signals:
    void chosen();

protected:
    void currentChanged(const QModelIndex &now, const QModelIndex &previous) override;

private:
    MemoryRowModel m_model;
    QString m_wanted; ///< The last key chosen, which a filter may be hiding.
    bool m_isFilling = false;
};

} // namespace cairn
