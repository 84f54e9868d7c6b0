#include "summarytab.h"

#include "memorysheets.h"
#include "summarytile.h"

#include "model/common/formats.h"
#include "model/handoff/itemfields.h"
#include "model/memory/memoryrows.h"
#include "ui/widgets/controls.h"

namespace cairn {

SummaryTab::SummaryTab(MemoryDesk &desk)
    : MemoryTab(desk, memoryview::summary),
      m_status(new SummaryTile(tr("Status"))),
      m_coverage(new SummaryTile(tr("Requirements covered"))),
      m_decisions(new SummaryTile(tr("Decisions in force"))),
      m_health(new SummaryTile(tr("Health"))),
      m_state(makeSheet(tr("State"))),
      m_project(makeSheet(tr("Project")))
{
    addTool("pencil", tr("Edit"), [this] { editFile(memory::stateFile); }, Qt::Key_F2);
    connect(m_status, &QAbstractButton::clicked, this,
            [this] { emit formRequested({.kind = memory::Item::Kind::Status}); });
    for (const auto &[tile, target] :
         {std::pair(m_coverage, memoryview::requirements),
          std::pair(m_decisions, memoryview::decisions), std::pair(m_health, memoryview::health)}) {
        connect(
            tile, &QAbstractButton::clicked, this,
            [this, link = Link{.page = pageid::memory, .view = target}] { emit navigate(link); });
    }

    auto *tiles = rowLayout(nullptr, 0, spacing::normal);
    tiles->setContentsMargins(spacing::wide, spacing::wide, spacing::wide, 0);
    for (SummaryTile *tile : {m_status, m_coverage, m_decisions, m_health})
        tiles->addWidget(tile, 1);
    auto *left = new QWidget;
    left->setBackgroundRole(QPalette::Base);
    left->setAutoFillBackground(true);
    left->setFocusProxy(m_state);
    auto *column = columnLayout(left, 0, spacing::tight);
    column->addLayout(tiles);
    column->addWidget(m_state, 1);
    setPanes(left, m_project, 70);
}

QString SummaryTab::title(const MemorySnapshot &) const
{
    return tr("Summary");
}

void SummaryTab::refresh()
{
    const QList<memory::HistoryEntry> history = snapshot()->history.valueOr({});
    QStringList facts = {snapshot()->memory.state.sprint,
                         tr("Revision %1").arg(snapshot()->memory.revision)};
    if (!history.isEmpty())
        facts += tr("Last update: %1").arg(formats::fullTime(history.first().time));
    facts.removeAll(QString());
    setCaption(facts.join(" · "));
    showFigures();
    m_state->compose(filter(), [shown = snapshot(), words = filter()](Sheet &sheet) {
        sheets::state(sheet, *shown, words);
    });
    m_project->compose({}, [shown = snapshot()](Sheet &sheet) { sheets::project(sheet, *shown); });
}

void SummaryTab::showFigures()
{
    const memory::Memory &memory = snapshot()->memory;
    const bool isBlocked = memory.state.status == u"BLOCKED";
    const bool isDone = memory.state.status == u"COMPLETED";
    m_status->setFigure({memoryWord(memory.state.status),
                         tr("Model level: %1").arg(memoryWord(memory.state.recommendedModel)),
                         isBlocked ? "slash-circle"
                         : isDone  ? "check-circle"
                                   : "play-circle",
                         isBlocked ? Tone::Error
                         : isDone  ? Tone::Success
                                   : Tone::Accent});

    const RequirementCoverage coverage = RequirementCoverage::of(memory);
    m_coverage->setFigure({tr("%L1 of %L2").arg(coverage.covered).arg(coverage.total),
                           {},
                           "list-check",
                           Tone::Dim,
                           qreal(coverage.covered) / std::max(1, coverage.total)});

    const auto active = std::ranges::count_if(memory.decisions, &memory::Decision::isActive);
    const auto superseded =
        std::ranges::count_if(memory.decisions, &memory::Decision::isSuperseded);
    m_decisions->setFigure(
        {QLocale().toString(int(active)),
         superseded == 0 ? tr("None superseded") : tr("%n superseded", nullptr, int(superseded)),
         "signpost-split"});

    const int failures = snapshot()->findings(memory::Severity::Failure);
    const int warnings = snapshot()->findings(memory::Severity::Warning);
    if (failures > 0)
        m_health->setFigure({tr("%n problem(s)", nullptr, failures),
                             tr("%n warning(s)", nullptr, warnings), "x-octagon", Tone::Error});
    else if (warnings > 0)
        m_health->setFigure({tr("%n warning(s)", nullptr, warnings), tr("Nothing is blocked"),
                             "exclamation-triangle", Tone::Warning});
    else
        m_health->setFigure({tr("Sound"), tr("Every check passed"), "check-circle", Tone::Success});
}

} // namespace cairn
