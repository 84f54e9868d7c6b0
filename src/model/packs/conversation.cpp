#include "conversation.h"

#include "engine/base/text.h"
#include "engine/runs/runtext.h"

#include <QThreadPool>

namespace cairn {
namespace {

/// Takes the working directory off every path in a subject.
QString withRelativePaths(QString subject, const Run &run)
{
    if (!run.details || run.details->cwd.size() < 2)
        return subject;
    return subject.remove(run.details->cwd + '/').remove(run.details->cwd + '\\');
}

QString failureOf(const Step &step)
{
    if (step.outcome == Outcome::Unanswered)
        return Tr::tr("no answer");
    if (step.outcome != Outcome::Failed)
        return {};
    return step.exitCode.value_or(0) != 0 ? Tr::tr("exit %1").arg(*step.exitCode)
                                          : Tr::tr("failed");
}

QString labelOf(const Prompt &prompt)
{
    if (prompt.role.isEmpty() || prompt.role.compare("user", Qt::CaseInsensitive) == 0)
        return Tr::tr("Prompt");
    return Tr::tr("Prompt (%1)").arg(singleLine(prompt.role, 40));
}

QString labelOf(const Step &step, Turn::Kind kind)
{
    switch (kind) {
    case Turn::Kind::Reply:
        return Tr::tr("Reply");
    case Turn::Kind::Reasoning:
        return Tr::tr("Reasoning");
    case Turn::Kind::Notice:
        return Tr::tr("Notice");
    case Turn::Kind::Compaction:
        return Tr::tr("Summary by the model");
    default:
        return singleLine(step.tool.isEmpty() ? step.type : step.tool, 40);
    }
}

} // namespace

QString Turn::standingName() const
{
    if (standing.abandoned)
        return Tr::tr("Abandoned");
    if (standing.copied)
        return Tr::tr("Copied", "history that repeats an earlier run");
    return standing.thread > 0 ? Tr::tr("Sub-agent %1").arg(standing.thread) : QString();
}

QString Turn::standingExplanation() const
{
    if (standing.abandoned)
        return Tr::tr("The conversation was rewound to before this point. Its tools did run.");
    if (standing.copied)
        return Tr::tr("Repeated from the run that this one continues.");
    return standing.thread > 0 ? Tr::tr("A sub-agent did this, inside this run.") : QString();
}

Conversation::Conversation(OpenRun run)
    : m_open(std::move(run)),
      m_summary(summarize(m_open)),
      m_places(m_open.run->places()),
      m_files(m_open.run->touchedFiles())
{
    std::ranges::stable_partition(
        m_files, [](const TouchedFile &file) { return !file.changedAt.isEmpty(); });
    indexRows();
}

Conversation::Conversation(OpenRun run, const TouchedFile &file)
    : m_open(std::move(run)), m_onlyFile(file.path)
{
    QList<int> steps = file.readAt + file.changedAt + file.failedAt;
    std::ranges::sort(steps);
    steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
    for (const int step : std::as_const(steps))
        m_places << Place{Place::Part::Step, step};
    indexRows();
}

Conversation::~Conversation()
{
    if (QThreadPool *pool = QThreadPool::globalInstance())
        pool->start([run = std::move(m_open), files = std::move(m_files)] {});
}

void Conversation::indexRows()
{
    for (int row = 0; row < m_places.size(); ++row) {
        const Place place = m_places.at(row);
        QList<int> &rows = m_rows.at(size_t(place.part));
        while (rows.size() <= place.position)
            rows << -1;
        rows[place.position] = row;
        if (place.part != Place::Part::Step)
            continue;
        const Step &step = m_open.run->steps.at(place.position);
        if (step.outcome == Outcome::Failed)
            m_failedRows << row;
        if (!step.childRun.isEmpty() && !m_childRows.contains(step.childRun))
            m_childRows.insert(step.childRun, row);
    }
}

int Conversation::rowOf(Place place) const
{
    return m_rows.at(size_t(place.part)).value(place.position, -1);
}

int rowBeside(const QList<int> &rows, int row, int direction)
{
    if (direction < 0)
        return rows.value(std::ranges::lower_bound(rows, row) - rows.begin() - 1, -1);
    return rows.value(std::ranges::upper_bound(rows, row) - rows.begin(), -1);
}

Turn Conversation::turnAt(int row) const
{
    Turn turn{.place = m_places.at(row), .kind = kindAt(row)};
    const int position = turn.place.position;
    switch (turn.place.part) {
    case Place::Part::SystemPrompt:
        turn.label = Tr::tr("System prompt");
        break;
    case Place::Part::Input:
        turn.label = Tr::tr("Input");
        turn.subject = singleLine(run().relativePath(run().inputs.at(position).name));
        break;
    case Place::Part::Output:
        turn.label = Tr::tr("Output");
        turn.subject = singleLine(run().relativePath(run().outputs.at(position).name));
        break;
    case Place::Part::Prompt:
        turn.label = labelOf(run().prompts.at(position));
        turn.standing = run().prompts.at(position).standing;
        turn.time = run().prompts.at(position).time;
        break;
    case Place::Part::Step:
        describe(run().steps.at(position), turn);
        break;
    }
    return turn;
}

void Conversation::describe(const Step &step, Turn &turn) const
{
    turn.action = step.action;
    turn.label = labelOf(step, turn.kind);
    turn.subject = singleLine(withRelativePaths(subjectOf(step), run()));
    turn.failure = failureOf(step);
    turn.failed = step.outcome == Outcome::Failed;
    turn.standing = step.standing;
    turn.time = step.time;
    turn.childRun = step.childRun;
}

Turn::Kind Conversation::kindAt(int row) const
{
    const Place place = m_places.at(row);
    if (place.part == Place::Part::Prompt) {
        const QString &role = run().prompts.at(place.position).role;
        return role.compare("assistant", Qt::CaseInsensitive) == 0 ? Turn::Kind::Reply
                                                                   : Turn::Kind::Prompt;
    }
    if (place.part != Place::Part::Step)
        return Turn::Kind::Document;
    // In a log a type is free text, and every step has a tool and parameters to show.
    if (!run().details)
        return Turn::Kind::ToolCall;
    static const QHash<QString, Turn::Kind> kinds{{steptype::reply, Turn::Kind::Reply},
                                                  {steptype::reasoning, Turn::Kind::Reasoning},
                                                  {steptype::notice, Turn::Kind::Notice},
                                                  {steptype::compaction, Turn::Kind::Compaction}};
    return kinds.value(run().steps.at(place.position).type, Turn::Kind::ToolCall);
}

bool Conversation::changesAt(int row) const
{
    const Place place = m_places.at(row);
    return place.part == Place::Part::Step
           && std::ranges::any_of(run().steps.at(place.position).effects, [](const auto &effect) {
                  return effect.kind != FileEffect::Kind::Read;
              });
}

size_t Conversation::revisionAt(int row) const
{
    const Place place = m_places.at(row);
    const size_t text = qHashMulti(0, int(place.part), place.position, run().contentAt(place));
    if (place.part != Place::Part::Step)
        return text;
    const Step &step = run().steps.at(place.position);
    return qHashMulti(text, int(step.outcome), step.effects.size());
}

} // namespace cairn
