#include "replayview.h"

#include "momentfilepane.h"
#include "momenttree.h"
#include "steppane.h"
#include "timelinepane.h"
#include "timelineview.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QPainter>
#include <QSplitter>

namespace cairn {
namespace {

constexpr int verdictIconSide = 20;

std::pair<QString, Tone> verdictLook(Fidelity fidelity)
{
    const std::array looks = {std::pair("check-circle-fill", Tone::Success),
                              std::pair("exclamation-triangle-fill", Tone::Warning),
                              std::pair("x-circle-fill", Tone::Error)};
    return looks.at(size_t(fidelity));
}

} // namespace

ReplayView::ReplayView(QWidget *parent)
    : QWidget(parent),
      m_verdict(new TextLabel),
      m_explanation(new TextLabel({}, Tone::Dim)),
      m_timeline(new TimelinePane),
      m_step(new StepPane),
      m_tree(new MomentTree),
      m_filePane(new MomentFilePane),
      m_splitter(new QSplitter)
{
    m_verdict->setFont(headingFont(1.15));
    m_verdict->setWordWrap(false);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->addWidget(m_step);
    m_splitter->addWidget(m_tree);
    m_splitter->addWidget(m_filePane);
    m_splitter->setSizes({4400, 1600, 4000});

    auto *verdict = rowLayout(nullptr, spacing::pane, spacing::wide);
    verdict->setContentsMargins(spacing::pane + verdictIconSide + spacing::normal, spacing::normal,
                                spacing::pane, spacing::normal);
    verdict->addWidget(m_verdict);
    verdict->addWidget(m_explanation, 1);
    auto *column = columnLayout(this);
    column->addLayout(verdict);
    column->addWidget(new Divider);
    column->addWidget(m_timeline);
    column->addWidget(new Divider);
    column->addWidget(m_splitter, 1);
    setFocusProxy(m_timeline);
    addActions(m_timeline->actions());
    addAction(QString())->setSeparator(true);
    addActions(m_step->actions());
    addActions(m_filePane->actions());

    m_rest.setSingleShot(true);
    m_rest.setInterval(std::chrono::milliseconds(45));
    connect(&m_rest, &QTimer::timeout, this, &ReplayView::loadMoment);
    connect(&m_timeline->view(), &TimelineView::currentChanged, this, &ReplayView::followPlayhead);
    connect(m_step, &StepPane::navigate, this, &ReplayView::navigate);
    connect(m_step, &StepPane::widened, m_tree, &QWidget::setHidden);
    connect(m_step, &StepPane::widened, m_filePane, &QWidget::setHidden);
    connect(m_tree, &MomentTree::fileChosen, this, [this](int file) {
        m_file = file;
        m_isFileChosen = true;
        m_filePane->showFile(m_replayed, file, currentStep());
    });
}

void ReplayView::setReplay(const SharedReplay &replayed)
{
    m_rest.stop();
    m_replayed = replayed;
    m_file = -1;
    m_verdict->setPlainText(replayed->replay.summary());
    m_verdict->setTone(verdictLook(replayed->replay.fidelity).second);
    m_explanation->setPlainText(replayed->explanation());
    m_timeline->setReplay(replayed);
    update();
}

void ReplayView::goTo(const Link &link)
{
    const int event = link.place ? m_replayed->timeline.eventOf(*link.place) : -1;
    m_timeline->view().setCurrent(event >= 0 ? event : firstEventOfInterest());
    if (const int file = m_replayed->replay.states->find(link.path); file >= 0) {
        m_filePane->seek(link.item, link.line);
        m_file = file;
        m_isFileChosen = true;
    }
    loadMoment();
}

std::optional<Place> ReplayView::place() const
{
    const int event = m_timeline->view().current();
    return event < 0 ? std::nullopt : std::optional(m_replayed->timeline.at(event).place);
}

QString ReplayView::path() const
{
    return m_file < 0 ? QString() : m_replayed->replay.states->files().at(m_file).name;
}

void ReplayView::paintEvent(QPaintEvent *)
{
    if (!m_replayed)
        return;
    const auto [iconName, tone] = verdictLook(m_replayed->replay.fidelity);
    const QRect band(0, 0, width(), m_timeline->y());
    QPainter painter(this);
    painter.fillRect(band, Theme(palette()).background(tone));
    themedIcon(iconName, tone)
        .paint(&painter, QRect(spacing::pane, 0, verdictIconSide, band.height()));
}

int ReplayView::firstEventOfInterest() const
{
    const Timeline &timeline = m_replayed->timeline;
    const int divergence = timeline.beside(-1, 1, {MarkKind::Diverged, MarkKind::Failed});
    return divergence >= 0 ? divergence : std::max(0, timeline.nearestIn(Lane::Writes, 0));
}

int ReplayView::currentStep() const
{
    return m_replayed->timeline.at(m_timeline->view().current()).lastStep;
}

void ReplayView::followPlayhead()
{
    m_isFileChosen = false;
    m_step->setEvent(m_replayed, m_timeline->view().current());
    m_rest.start();
}

void ReplayView::loadMoment()
{
    m_rest.stop();
    if (!place())
        return;
    const int step = currentStep();
    const FileStates &states = *m_replayed->replay.states;
    if (m_file < 0 || !(m_isFileChosen || m_filePane->isPinned())) {
        const auto next = std::ranges::upper_bound(states.touches(), step, {}, &FileTouch::step);
        const bool staysOnFile = m_file >= 0 && states.files().at(m_file).firstStep <= step
                                 && states.touchesOf(step).empty();
        if (!staysOnFile)
            m_file = next == states.touches().begin() ? -1 : std::prev(next)->file;
    }
    m_step->load();
    m_tree->showMoment(m_replayed->replay.states, step, m_file);
    m_filePane->showFile(m_replayed, m_file, step);
}

} // namespace cairn
