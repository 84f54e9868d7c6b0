#pragma once

#include "ui/widgets/theme.h"

#include <QAbstractButton>

namespace cairn {

/// One figure of the summary, which leads to what it counts.
class SummaryTile final : public QAbstractButton
{
    Q_OBJECT

public:
    struct Figure
    {
        QString value;
        QString note;
        QString iconName;
        Tone tone = Tone::Dim;
        std::optional<qreal> share; ///< From 0 to 1; a bar takes the place of the note.
    };

    explicit SummaryTile(const QString &label, QWidget *parent = nullptr);

    void setFigure(const Figure &figure);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Figure m_figure;
};

} // namespace cairn
