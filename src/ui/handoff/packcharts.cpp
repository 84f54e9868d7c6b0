#include "packcharts.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

#include <QHelpEvent>
#include <QLocale>
#include <QPainter>
#include <QToolTip>

namespace cairn {
namespace {

/// Paints a swatch and its label at the left of `line`, and moves that edge past them.
void paintLegendEntry(QPainter &painter, QRect &line, const QColor &color, const QString &label,
                      const Theme &theme)
{
    paintRounded(painter,
                 QRect(line.left(), line.center().y() - spacing::tight + 1, spacing::normal,
                       spacing::normal),
                 color, Qt::transparent, 2);
    line.setLeft(line.left() + spacing::pane);
    painter.setPen(theme.dimText());
    painter.drawText(line, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(label, Qt::ElideRight, line.width()));
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(label) + spacing::pane);
}

} // namespace

BudgetBar::BudgetBar(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Use of the budget"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void BudgetBar::setPack(const handoff::ChatPack &pack)
{
    static const QHash<QString, int> shareOf = {{"code", 1}, {"outline", 2}, {"introduction", 3},
                                                {"cuts", 3}, {"task", 3},    {"instructions", 3}};
    m_shares = {{tr("Memory"), Tone::Special},
                {tr("Code"), Tone::Accent},
                {tr("Outline"), Tone::Success},
                {tr("Instructions"), Tone::Dim}};
    for (const handoff::Section &section : pack.sections)
        m_shares[shareOf.value(section.key)].tokens += section.tokens;
    m_shares.last().tokens += pack.tokensInParts() - pack.tokens();
    m_shares.removeIf([](const Share &share) { return share.tokens <= 0; });
    m_cap = std::max({pack.tokenCap, pack.tokensInParts(), qint64(1)});

    QStringList labels;
    for (Share &share : m_shares) {
        share.label += ' ' + QLocale().toString(share.tokens);
        labels += share.label;
    }
    setAccessibleDescription(labels.join("; "));
    update();
}

QSize BudgetBar::sizeHint() const
{
    return {0, spacing::normal + spacing::tight + fontMetrics().height()};
}

void BudgetBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Theme theme(palette());
    const QRect bar(0, 0, width(), spacing::normal);
    paintRounded(painter, bar, theme.divider(), Qt::transparent, spacing::tight);
    painter.setFont(smallFont());
    QRect legend = rect().adjusted(0, spacing::pane, 0, 0);
    qint64 spent = 0;
    for (const Share &share : std::as_const(m_shares)) {
        const int left = int(width() * spent / m_cap);
        spent += share.tokens;
        painter.setClipRect(
            QRect(left, 0, std::max(1, int(width() * spent / m_cap) - left - 1), bar.height()));
        paintRounded(painter, bar, theme.color(share.tone), Qt::transparent, spacing::tight);
        painter.setClipping(false);
        paintLegendEntry(painter, legend, theme.color(share.tone), share.label, theme);
    }
}

SavingsChart::SavingsChart(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Tokens sent against the baseline"));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void SavingsChart::setMetrics(const handoff::Metrics &metrics)
{
    m_metrics = metrics;
    m_highest = 1;
    for (const handoff::Measurement &run : metrics.runs)
        m_highest = std::max({m_highest, run.tokens, run.baseline.tokens});
    setAccessibleDescription(summary());
    updateGeometry();
    update();
}

QString SavingsChart::summary() const
{
    const int count = int(m_metrics.runs.size());
    if (count == 0)
        return tr("Each chat pack that you send will be charted here.");
    const double saved = m_metrics.total().savedPercent();
    const QString sentence = saved >= 0 ? tr("%1% fewer tokens in %n chat pack(s)", nullptr, count)
                                        : tr("%1% more tokens in %n chat pack(s)", nullptr, count);
    return sentence.arg(int(std::min(std::abs(saved), 1e6)));
}

QSize SavingsChart::sizeHint() const
{
    return {0, (m_metrics.runs.isEmpty() ? 1 : 5) * fontMetrics().height()
                   + (m_metrics.runs.isEmpty() ? 0 : spacing::normal)};
}

QRect SavingsChart::plotRect() const
{
    const QFontMetrics labels(smallFont());
    return rect().adjusted(labels.horizontalAdvance(formats::compactCount(m_highest))
                               + spacing::normal,
                           fontMetrics().height() + spacing::normal, 0, -labels.height() - 1);
}

QRect SavingsChart::columnRect(qsizetype run) const
{
    const QRect plot = plotRect();
    const auto edge = [&](qsizetype at) {
        return plot.left() + int(plot.width() * at / m_metrics.runs.size());
    };
    return {edge(run), plot.top(), edge(run + 1) - edge(run), plot.height()};
}

bool SavingsChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QStringList lines;
    for (qsizetype i = 0; i < m_metrics.runs.size(); ++i) {
        const handoff::Measurement &run = m_metrics.runs.at(i);
        if (columnRect(i).contains(help->pos())) {
            lines = {formats::fullTime(run.time), singleLine(run.task),
                     tr("Sent: %L1 tokens").arg(run.tokens),
                     tr("Baseline: %L1 tokens (%2)")
                         .arg(run.baseline.tokens)
                         .arg(handoff::describeBaseline(run.baseline.name))};
        }
    }
    lines.removeAll(QString());
    QToolTip::showText(help->globalPos(),
                       lines.isEmpty() ? QString() : formats::plainToolTip(lines.join('\n')), this);
    return true;
}

void SavingsChart::paintAxes(QPainter &painter) const
{
    const Theme theme(palette());
    const QRect plot = plotRect();
    const int half = painter.fontMetrics().height() / 2;
    const QRect scale(0, plot.top() - half, plot.left() - spacing::tight, plot.height() + 2 * half);
    const QRect dates(plot.left(), plot.bottom() + 2, plot.width(), 2 * half + 1);
    painter.fillRect(plot.left(), plot.top(), plot.width(), 1, theme.divider());
    painter.fillRect(plot.left(), plot.bottom() + 1, plot.width(), 1, theme.divider());
    painter.setPen(theme.dimText());
    painter.drawText(scale, Qt::AlignRight | Qt::AlignTop, formats::compactCount(m_highest));
    painter.drawText(scale, Qt::AlignRight | Qt::AlignBottom, "0");
    const QString oldest = formats::relativeTime(m_metrics.runs.first().time);
    const QString newest = formats::relativeTime(m_metrics.runs.last().time);
    painter.drawText(dates, oldest == newest ? Qt::AlignHCenter : Qt::AlignLeft, oldest);
    if (oldest != newest)
        painter.drawText(dates, Qt::AlignRight, newest);
}

void SavingsChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const Theme theme(palette());
    QRect line(0, 0, width(), fontMetrics().height());
    painter.setPen(theme.color(m_metrics.runs.isEmpty() ? Tone::Dim : Tone::Plain));
    painter.drawText(line, Qt::AlignVCenter,
                     fontMetrics().elidedText(summary(), Qt::ElideRight, width()));
    if (m_metrics.runs.isEmpty())
        return;

    const QColor baseline = blend(theme.dimText(), palette().base().color(), 0.3F);
    const QStringList legend = {tr("Sent"), tr("Baseline: everything")};
    painter.setFont(smallFont());
    line.setLeft(std::max(fontMetrics().horizontalAdvance(summary()) + spacing::wide,
                          width() - painter.fontMetrics().horizontalAdvance(legend.join(QString()))
                              - 3 * spacing::pane - 2));
    paintLegendEntry(painter, line, theme.color(Tone::Accent), legend.first(), theme);
    paintLegendEntry(painter, line, baseline, legend.last(), theme);
    paintAxes(painter);

    for (qsizetype i = 0; i < m_metrics.runs.size(); ++i) {
        const QRect column = columnRect(i);
        const int thickness = std::clamp(column.width() - 2, 1, spacing::section + spacing::normal);
        const auto paintBar = [&](qint64 tokens, const QColor &color) {
            const int tall = std::max(2, int(column.height() * tokens / m_highest));
            painter.fillRect(column.left() + (column.width() - thickness) / 2,
                             column.bottom() + 1 - tall, thickness, tall, color);
        };
        paintBar(m_metrics.runs.at(i).baseline.tokens, baseline);
        paintBar(m_metrics.runs.at(i).tokens, theme.color(Tone::Accent));
    }
}

} // namespace cairn
