#pragma once

#include "model/compare/comparisonmodel.h"

#include <QStyledItemDelegate>

namespace cairn {

/// Paints a row of a ComparisonModel: run A, the kind of drift, run B.
class CompareDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    CompareDelegate(const ComparisonModel &model, QObject *parent);

    /// The room between the two runs.
    int middleWidth() const { return m_middleWidth; }
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    const ComparisonModel &m_model;
    int m_middleWidth = 0;
};

} // namespace cairn
