#include "timelinepane.h"

#include "timelineview.h"
#include "verdictmarks.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QComboBox>

namespace cairn {
namespace {

constexpr int millisecondsPerStep = 640;

QString legendText(MarkKind kind, int count)
{
    for (const Verdict verdict :
         {Verdict::Matched, Verdict::Recorded, Verdict::Diverged, Verdict::Failed}) {
        if (markKindOf(verdict) == kind)
            return describe(verdict) + ' ' + QLocale().toString(count);
    }
    return TimelinePane::tr("Gap") + ' ' + QLocale().toString(count);
}

} // namespace

TimelinePane::TimelinePane(QWidget *parent)
    : QWidget(parent),
      m_view(new TimelineView),
      m_bar(rowLayout(nullptr, spacing::tight, spacing::tight / 2))
{
    addTransport();
    m_bar->addStretch();
    addLegend();
    m_bar->addStretch();
    addZoom();
    auto *column = columnLayout(this);
    column->addLayout(m_bar);
    column->addWidget(new Divider);
    column->addWidget(m_view);
    setFocusProxy(m_view);

    m_player.setInterval(millisecondsPerStep);
    connect(&m_player, &QTimer::timeout, this,
            [this] { m_view->setCurrent(m_view->current() + 1); });
    connect(m_view, &TimelineView::currentChanged, this, &TimelinePane::followPlayhead);
}

void TimelinePane::setReplay(const SharedReplay &replayed)
{
    m_replayed = replayed;
    m_view->setReplay(replayed);
    showLegend();
    followPlayhead();
    setPlaying(false);
}

void TimelinePane::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        showLegend();
}

void TimelinePane::hideEvent(QHideEvent *)
{
    setPlaying(false);
}

QAction *TimelinePane::addControl(const QString &iconName, const QString &text, Qt::Key key,
                                  const std::function<void()> &act)
{
    QAction *action = addAction(text, key, this, act);
    if (!iconName.isEmpty()) {
        action->setIcon(themedIcon(iconName));
        m_bar->addWidget(toolButton(action));
    }
    return action;
}

void TimelinePane::addTransport()
{
    addControl("skip-start-fill", tr("Previous Step"), Qt::Key_Comma,
               [this] { m_view->setCurrent(m_view->current() - 1); });
    m_play = addControl("play-fill", tr("Play or Pause"), Qt::Key_K,
                        [this] { setPlaying(!m_player.isActive()); });
    addControl("skip-end-fill", tr("Next Step"), Qt::Key_Period,
               [this] { m_view->setCurrent(m_view->current() + 1); });
    // Elsewhere on the page, Space presses the button that has the focus.
    m_view->addAction(QString(), Qt::Key_Space, m_play, &QAction::trigger)
        ->setShortcutContext(Qt::WidgetShortcut);

    auto *speed = new QComboBox;
    speed->setAccessibleName(tr("Playing speed"));
    speed->setToolTip(speed->accessibleName());
    speed->addItems({"1×", "2×", "4×", "8×"});
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this](int doublings) { m_player.setInterval(millisecondsPerStep >> doublings); });
    m_bar->addWidget(speed);
    m_bar->addSpacing(spacing::pane);

    m_previousDivergence = addControl("chevron-left", tr("Previous Divergence"), Qt::Key_P,
                                      [this] { m_view->setCurrent(divergenceBeside(-1)); });
    m_nextDivergence = addControl({}, tr("Next Divergence"), Qt::Key_N,
                                  [this] { m_view->setCurrent(divergenceBeside(1)); });
    m_nextDivergence->setIcon(themedIcon("chevron-right"));
    m_bar->addWidget(toolButton(m_nextDivergence, Qt::ToolButtonTextBesideIcon));
}

void TimelinePane::addLegend()
{
    for (const MarkKind kind : {MarkKind::Matched, MarkKind::Recorded, MarkKind::Diverged,
                                MarkKind::Failed, MarkKind::Gap}) {
        auto *action = new QAction(this);
        connect(action, &QAction::triggered, this, [this, kind] {
            const int next = m_replayed->timeline.beside(m_view->current(), 1, {kind});
            m_view->setCurrent(next >= 0 ? next : m_replayed->timeline.beside(-1, 1, {kind}));
        });
        m_legend[kind] = toolButton(action, Qt::ToolButtonTextBesideIcon);
        m_bar->addWidget(m_legend[kind]);
    }
    const auto explain = [this](MarkKind kind, const QString &meaning) {
        m_legend[kind]->defaultAction()->setToolTip(meaning + '\n'
                                                    + tr("Click to go to the next one."));
    };
    explain(MarkKind::Matched,
            tr("Re-executed against something other than its own record, with the same result."));
    explain(MarkKind::Recorded, tr("Taken as given; the step says why."));
    explain(MarkKind::Diverged, tr("Re-executed, with another result."));
    explain(MarkKind::Failed, tr("Its record is damaged, or cannot be true."));
    explain(MarkKind::Gap, tr("A file had changed outside the record before this step."));
}

void TimelinePane::addZoom()
{
    addAction(QString())->setSeparator(true);
    addControl("zoom-out", tr("Zoom Out"), Qt::Key_S, [this] { m_view->zoom(1.5); });
    addControl("zoom-in", tr("Zoom In"), Qt::Key_W, [this] { m_view->zoom(1 / 1.5); });
    addControl("arrows-angle-expand", tr("Fit the Whole Run"), Qt::Key_F,
               [this] { m_view->fit(); });
    addControl({}, tr("Pan Left"), Qt::Key_A, [this] { m_view->pan(-0.15); });
    addControl({}, tr("Pan Right"), Qt::Key_D, [this] { m_view->pan(0.15); });
}

void TimelinePane::showLegend()
{
    for (const auto &[kind, button] : m_legend.asKeyValueRange()) {
        const int count = m_replayed ? m_replayed->timeline.count(kind) : 0;
        button->defaultAction()->setIcon(markPixmap(kind, devicePixelRatio()));
        button->defaultAction()->setText(legendText(kind, count));
        button->defaultAction()->setEnabled(count > 0);
    }
}

void TimelinePane::setPlaying(bool playing)
{
    playing = playing && m_replayed && m_replayed->timeline.size() > 1;
    if (playing && m_view->current() == m_replayed->timeline.size() - 1)
        m_view->setCurrent(0);
    if (playing)
        m_player.start();
    else
        m_player.stop();
    m_play->setIcon(themedIcon(playing ? "pause-fill" : "play-fill"));
}

int TimelinePane::divergenceBeside(int direction) const
{
    return m_replayed ? m_replayed->timeline.beside(m_view->current(), direction,
                                                    {MarkKind::Diverged, MarkKind::Failed})
                      : -1;
}

void TimelinePane::followPlayhead()
{
    m_previousDivergence->setEnabled(divergenceBeside(-1) >= 0);
    m_nextDivergence->setEnabled(divergenceBeside(1) >= 0);
    if (m_view->current() == m_replayed->timeline.size() - 1)
        setPlaying(false);
}

} // namespace cairn
