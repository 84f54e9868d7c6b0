#include "steppane.h"

#include "verdictmarks.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QComboBox>
#include <QScrollBar>

namespace cairn {
namespace {

void scrollAlong(QScrollBar *leader, QScrollBar *follower)
{
    QObject::connect(leader, &QScrollBar::valueChanged, follower, [leader, follower](int value) {
        // A shorter side that has stopped at its end must not pull the longer one back.
        if (value < leader->maximum() || follower->value() < value)
            follower->setValue(value);
    });
}

void showSide(CodeView &view, const QString &text, const StepSides &sides)
{
    const bool isCode = sides.isDiff || !sides.syntax.isPlain();
    view.setLineWrapMode(isCode ? CodeView::NoWrap : CodeView::WidgetWidth);
    view.setText(text, sides.syntax);
    QList<CodeView::Mark> marks;
    int line = 0;
    for (const QStringView each :
         qTokenize(sides.isDiff ? QStringView(text) : QStringView(), u'\n')) {
        ++line;
        if (each.startsWith('+') || each.startsWith('-'))
            marks += {line, line, each.startsWith('+') ? Tone::Added : Tone::Removed};
    }
    if (sides.firstDifference > 0) {
        marks += {sides.firstDifference, sides.firstDifference, Tone::Warning};
        view.goToLine(sides.firstDifference);
    }
    view.setMarks(marks);
}

} // namespace

StepPane::StepPane(QWidget *parent)
    : QWidget(parent),
      m_position(new ElidedLabel),
      m_verdict(new ElidedLabel),
      m_subject(new ElidedLabel),
      m_reason(new TextLabel({}, Tone::Dim)),
      m_files(new QComboBox),
      m_subAgent(new QAction(themedIcon("diagram-2"), tr("Replay the Sub-agent"), this)),
      m_recorded(new CodeView),
      m_again(new CodeView)
{
    m_position->setFont(headingFont());
    m_verdict->setFont(headingFont());
    m_subject->setFont(monospaceFont());
    // Of one height, so that the texts below do not jump from step to step.
    m_reason->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    m_reason->setAlignment(Qt::AlignTop);
    m_files->setAccessibleName(tr("File of this step"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_files->hide();
    auto *inPacks = new QAction(themedIcon("box-seam"), tr("Show in the Conversation"), this);
    QAction *widen = addAction(themedIcon("arrows-angle-expand"), tr("Widen the Step"), Qt::Key_E);
    widen->setCheckable(true);
    connect(widen, &QAction::toggled, this, &StepPane::widened);
    QToolButton *subAgent = toolButton(m_subAgent, Qt::ToolButtonTextBesideIcon);

    auto *top = rowLayout(nullptr, 0, spacing::normal);
    top->addWidget(m_position);
    top->addWidget(m_verdict, 1);
    top->addWidget(subAgent);
    top->addWidget(toolButton(inPacks));
    top->addWidget(toolButton(widen));
    auto *head = columnLayout(nullptr, 0, spacing::tight);
    head->setContentsMargins(spacing::pane, spacing::tight, spacing::tight, spacing::tight);
    head->addLayout(top);
    head->addWidget(m_subject);
    head->addWidget(m_files);
    head->addWidget(m_reason);
    auto *sides = rowLayout(nullptr, 0, spacing::tight);
    sides->addWidget(makeSide(tr("Recorded"), m_recorded), 1);
    m_againSide = makeSide(tr("Replayed"), m_again);
    sides->addWidget(m_againSide, 1);
    auto *column = columnLayout(this);
    column->addLayout(head);
    column->addLayout(sides, 1);

    connect(m_subAgent, &QAction::enabledChanged, subAgent, &QWidget::setVisible);
    connect(m_subAgent, &QAction::triggered, this, [this] {
        emit navigate(
            {.page = pageid::replay, .run = m_replayed->run().steps.at(m_place.position).childRun});
    });
    connect(inPacks, &QAction::triggered, this,
            [this] { emit navigate(Link::toPack(m_replayed->open().pack, m_place)); });
    connect(m_files, &QComboBox::activated, this, &StepPane::showChosenSides);
    for (const auto &[from, to] :
         {std::pair(m_recorded, m_again), std::pair(m_again, m_recorded)}) {
        scrollAlong(from->verticalScrollBar(), to->verticalScrollBar());
        scrollAlong(from->horizontalScrollBar(), to->horizontalScrollBar());
    }
}

void StepPane::setEvent(const SharedReplay &replayed, int event)
{
    m_loading.cancel();
    m_replayed = replayed;
    m_place = replayed->timeline.at(event).place;
    const bool isStep = m_place.part == Place::Part::Step;
    const StepReplay judged = isStep ? replayed->replay.steps.at(m_place.position) : StepReplay();
    m_position->setText(replayed->positionOf(event));
    m_verdict->setText(isStep ? describe(judged.verdict()) : QString());
    m_verdict->setTone(toneOf(markKindOf(judged.verdict())));
    m_subject->setText(isStep ? replayed->lineOf(event).toText() : replayed->lineOf(event).label);
    m_reason->setPlainText(isStep ? describe(judged.reason)
                                  : formats::fullTime(timeAt(replayed->run(), m_place)));
    m_subAgent->setEnabled(isStep
                           && !replayed->run().steps.at(m_place.position).childRun.isEmpty());
}

void StepPane::load()
{
    m_loading.start([replayed = m_replayed, place = m_place] { return sidesAt(*replayed, place); },
                    [this](const Result<QList<StepSides>> &sides) { showSides(sides); });
}

QWidget *StepPane::makeSide(const QString &title, CodeView *text)
{
    auto *label = new ElidedLabel(title, Tone::Dim);
    label->setFont(smallFont());
    label->setContentsMargins(spacing::pane, spacing::tight, spacing::pane, spacing::tight);
    text->setAccessibleName(title);
    text->setLineNumbersVisible(false);
    auto *side = new QWidget;
    auto *column = columnLayout(side);
    column->addWidget(new Divider);
    column->addWidget(label);
    column->addWidget(text, 1);
    return side;
}

void StepPane::showSides(const Result<QList<StepSides>> &sides)
{
    m_sides = sides ? *sides : QList<StepSides>{{.recorded = formats::sentence(sides.error())}};
    m_files->clear();
    for (const StepSides &each : std::as_const(m_sides))
        m_files->addItem(singleLine(each.file));
    const auto differing = std::ranges::find_if(m_sides, &StepSides::firstDifference);
    m_files->setCurrentIndex(differing == m_sides.end() ? 0 : int(differing - m_sides.begin()));
    m_files->setVisible(m_sides.size() > 1);
    m_subject->setVisible(m_sides.size() == 1);
    showChosenSides();
}

void StepPane::showChosenSides()
{
    const StepSides &sides = m_sides.at(m_files->currentIndex());
    if (!sides.reason.isEmpty())
        m_reason->setPlainText(sides.reason);
    m_reason->setToolTip(formats::plainToolTip(m_reason->text()));
    m_againSide->setVisible(sides.replayed.has_value());
    showSide(*m_recorded, sides.recorded, sides);
    showSide(*m_again, sides.replayed.value_or(QString()), sides);
}

} // namespace cairn
