#pragma once

#include "model/replay/momenttreemodel.h"

#include <QTreeView>

namespace cairn {

/// The files of a run as they stand at one step.
class MomentTree final : public QTreeView
{
    Q_OBJECT

public:
    explicit MomentTree(QWidget *parent = nullptr);

    /// Selects `file` if it is listed. It does not emit fileChosen().
    void showMoment(const std::shared_ptr<const FileStates> &states, int step, int file);

signals:
    void fileChosen(int file);

protected:
    void currentChanged(const QModelIndex &now, const QModelIndex &previous) override;
    void resizeEvent(QResizeEvent *event) override;
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;

private:
    MomentTreeModel m_model;
    bool m_isFilling = false;
};

} // namespace cairn
