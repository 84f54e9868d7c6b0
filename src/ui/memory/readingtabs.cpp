#include "readingtabs.h"

#include "decisiongraphview.h"
#include "memorysheets.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/emptystate.h"

#include <QAction>

namespace cairn {

RequirementsTab::RequirementsTab(MemoryDesk &desk)
    : MemoryTab(desk, memoryview::requirements),
      m_list(new MemoryList(tr("Requirements"))),
      m_sheet(makeSheet(tr("Requirement")))
{
    m_satisfy = addTool("signpost-split", tr("Satisfy with a Decision…"), [this] {
        emit formRequested({.kind = memory::Item::Kind::Decision, .satisfies = {currentItem()}});
    });
    addTool("pencil", tr("Edit"), [this] { editFile(memory::requirementsFile); }, Qt::Key_F2);
    setPanes(m_list, m_sheet, 45);
    connect(m_list, &MemoryList::chosen, this, &RequirementsTab::showCurrent);
}

QString RequirementsTab::title(const MemorySnapshot &snapshot) const
{
    return counted(tr("Requirements"), snapshot.memory.requirements.size());
}

bool RequirementsTab::select(const QString &item)
{
    return m_list->choose(item);
}

QString RequirementsTab::currentItem() const
{
    return m_list->current().key;
}

void RequirementsTab::refresh()
{
    const memory::Memory &memory = snapshot()->memory;
    MemoryRows rows = requirementRows(memory);
    rows.removeIf([this](const MemoryRow &row) { return !matchesFilter(row, filter()); });
    m_list->setRows(rows);
    showCurrent();
    const RequirementCoverage coverage = RequirementCoverage::of(memory);
    setCaption(
        tr("Covered by a decision in force: %L1 of %L2").arg(coverage.covered).arg(coverage.total));
    if (EmptyState *empty = showContent(!memory.requirements.isEmpty(), !rows.isEmpty())) {
        empty->setContent(
            "list-check", tr("No requirements yet"),
            tr("A requirement says what the project must do, whatever is decided about how."));
        empty->addButton(tr("New Requirement…"),
                         [this] { emit formRequested({.kind = memory::Item::Kind::Requirement}); });
    }
}

void RequirementsTab::showCurrent()
{
    const QString id = currentItem();
    m_satisfy->setEnabled(!id.isEmpty());
    m_sheet->compose(
        id, [shown = snapshot(), id](Sheet &sheet) { sheets::requirement(sheet, *shown, id); });
}

DecisionsTab::DecisionsTab(MemoryDesk &desk)
    : MemoryTab(desk, memoryview::decisions),
      m_graph(new DecisionGraphView),
      m_sheet(makeSheet(tr("Decision")))
{
    m_supersede = addTool("signpost-split", tr("Supersede…"), [this] {
        emit formRequested(
            {.kind = memory::Item::Kind::Supersession, .id = m_graph->current().label});
    });
    m_edit = addTool(
        "pencil", tr("Edit"),
        [this] {
            editFile(m_graph->chosenRequirement().isEmpty() ? m_graph->current().key
                                                            : memory::requirementsFile);
        },
        Qt::Key_F2);
    setCaption(tr(
        "Arrows lead up to the decision that superseded, and right to the requirements satisfied."));
    setPanes(m_graph, m_sheet, 62);
    connect(m_graph, &MemoryList::chosen, this, &DecisionsTab::showCurrent);
    connect(m_graph, &DecisionGraphView::requirementOpened, this,
            [this](const QString &id) { emit navigate({.page = pageid::memory, .item = id}); });
}

QString DecisionsTab::title(const MemorySnapshot &snapshot) const
{
    return counted(tr("Decisions"), snapshot.memory.decisions.size());
}

bool DecisionsTab::select(const QString &item)
{
    return m_graph->choose(item);
}

QString DecisionsTab::currentItem() const
{
    return m_graph->current().label;
}

void DecisionsTab::refresh()
{
    const DecisionGraph graph = DecisionGraph::of(snapshot()->memory, filter());
    m_graph->setGraph(graph);
    showCurrent();
    if (EmptyState *empty =
            showContent(!snapshot()->memory.decisions.isEmpty(), !graph.rows.isEmpty())) {
        empty->setContent(
            "signpost-split", tr("No decisions yet"),
            tr("Write down what was decided and why, so that no chat has to settle it again."));
        empty->addButton(tr("New Decision…"),
                         [this] { emit formRequested({.kind = memory::Item::Kind::Decision}); });
    }
}

void DecisionsTab::showCurrent()
{
    const MemoryRow row = m_graph->current();
    const QString requirement = m_graph->chosenRequirement();
    m_supersede->setEnabled(requirement.isEmpty() && row.state == MemoryRow::State::Good);
    m_edit->setEnabled(!row.key.isEmpty());
    m_sheet->compose(requirement.isEmpty() ? row.label : requirement,
                     [shown = snapshot(), path = row.key, requirement](Sheet &sheet) {
                         const QList<memory::Decision> &decisions = shown->memory.decisions;
                         const auto found =
                             std::ranges::find(decisions, path, &memory::Decision::path);
                         if (!requirement.isEmpty())
                             sheets::requirement(sheet, *shown, requirement);
                         else if (found != decisions.end())
                             sheets::decision(sheet, *shown, *found);
                     });
}

GlossaryTab::GlossaryTab(MemoryDesk &desk)
    : MemoryTab(desk, memoryview::glossary), m_sheet(makeSheet(tr("Glossary")))
{
    addTool("pencil", tr("Edit"), [this] { editFile(memory::glossaryFile); }, Qt::Key_F2);
    setCaption(tr("What words mean in this project."));
    setContent(m_sheet);
}

QString GlossaryTab::title(const MemorySnapshot &snapshot) const
{
    return counted(tr("Glossary"), snapshot.memory.glossary.size());
}

void GlossaryTab::refresh()
{
    m_sheet->compose(filter(), [shown = snapshot(), words = filter()](Sheet &sheet) {
        sheets::glossary(sheet, *shown, words);
    });
    if (EmptyState *empty =
            showContent(!snapshot()->memory.glossary.isEmpty(), !m_sheet->document()->isEmpty())) {
        empty->setContent("book", tr("No terms yet"),
                          tr("Define the words that a newcomer, or a model, would misread."));
        empty->addButton(tr("New Term…"),
                         [this] { emit formRequested({.kind = memory::Item::Kind::Term}); });
    }
}

HealthTab::HealthTab(MemoryDesk &desk)
    : MemoryTab(desk, memoryview::health), m_sheet(makeSheet(tr("Findings")))
{
    m_repair = addTool("wrench", tr("Repair"), [this] { repair(); });
    setContent(m_sheet);
}

QString HealthTab::title(const MemorySnapshot &snapshot) const
{
    return counted(tr("Health"), snapshot.findings(memory::Severity::Failure)
                                     + snapshot.findings(memory::Severity::Warning));
}

void HealthTab::refresh()
{
    const bool canRepair = snapshot()->diagnosis && snapshot()->diagnosis->canRepair();
    const bool isSound =
        snapshot()->diagnosis && snapshot()->diagnosis->severity() == memory::Severity::Pass;
    m_repair->setEnabled(canRepair);
    setCaption(
        isSound ? tr("Every check passed.")
        : canRepair
            ? tr("Repair makes the changes listed below, and keeps a copy of whatever it cannot use.")
            : tr("These findings need an edit by hand."));
    m_sheet->compose({}, [shown = snapshot()](Sheet &sheet) { sheets::diagnosis(sheet, *shown); });
}

void HealthTab::repair()
{
    desk().write(
        [](const memory::Folder &folder, const Progress &) { return memory::repair(folder); }, this,
        [this](const Result<QStringList> &done) {
            if (done)
                banners().post("repair", Tone::Success,
                               done->isEmpty() ? tr("There was nothing to repair.")
                                               : done->join('\n'));
            else
                banners().postError("repair", done.error());
        });
}

} // namespace cairn
