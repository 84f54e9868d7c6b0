#pragma once

#include "memorylist.h"

#include "model/memory/decisiongraph.h"

namespace cairn {

/// Draws a DecisionGraph. Up and Down choose a decision, Right goes through its requirements, and
/// Left comes back.
class DecisionGraphView final : public MemoryList
{
    Q_OBJECT

public:
    explicit DecisionGraphView(QWidget *parent = nullptr);

    void setGraph(const DecisionGraph &graph);
    /// Empty while a decision is chosen.
    QString chosenRequirement() const { return m_requirement; }

    /// In the viewport.
    QRect decisionRect(int row) const;
    QRect targetRect(int target) const;

    int heightOfRow(int row) const override;

signals:
    void requirementOpened(const QString &id);

protected:
    void currentChanged(const QModelIndex &now, const QModelIndex &previous) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    int slotHeight() const;
    QRect cardRect(int slot, int left, int right) const;
    QPointF dotOf(int row) const;
    int targetAt(const QPoint &point) const;
    void chooseRequirement(const QString &id);
    void moveAmongRequirements(int direction);

    void paintRail(QPainter &painter, int row) const;
    void paintLinks(QPainter &painter, int row, bool highlighted) const;
    void paintDot(QPainter &painter, int row) const;
    void paintCard(QPainter &painter, const QRect &rect, const MemoryRow &row, bool isChosen) const;

    DecisionGraph m_graph;
    QString m_requirement;
};

} // namespace cairn
