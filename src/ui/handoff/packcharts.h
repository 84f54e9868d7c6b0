#pragma once

#include "engine/handoff/metrics.h"
#include "ui/widgets/theme.h"

#include <QWidget>

namespace cairn {

/// How a chat pack spends its budget: one bar in shares, with a legend.
class BudgetBar : public QWidget
{
    Q_OBJECT

public:
    explicit BudgetBar(QWidget *parent = nullptr);

    void setPack(const handoff::ChatPack &pack);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Share
    {
        QString label;
        Tone tone = Tone::Dim;
        qint64 tokens = 0;
    };

    QList<Share> m_shares;
    qint64 m_cap = 1;
};

/// The tokens of each chat pack that was sent, in front of its baseline, oldest first.
class SavingsChart : public QWidget
{
    Q_OBJECT

public:
    explicit SavingsChart(QWidget *parent = nullptr);

    void setMetrics(const handoff::Metrics &metrics);
    QSize sizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QString summary() const;
    QRect plotRect() const;
    QRect columnRect(qsizetype run) const;
    void paintAxes(QPainter &painter) const;

    handoff::Metrics m_metrics;
    qint64 m_highest = 1;
};

} // namespace cairn
