// The runs behind a report's files: what they were asked, and what they changed.
#include "inquiry.h"

#include "engine/provenance/additions.h"
#include "engine/runs/catalog.h"
#include "engine/runs/filechange.h"
#include "engine/runs/pack.h"
#include "engine/runs/runtext.h"

namespace cairn {
namespace {

class RunGatherer
{
public:
    explicit RunGatherer(Inquiry &inquiry)
        : m_inquiry(inquiry),
          m_screening(inquiry.screening),
          m_isOnPack(inquiry.isOn(ReportRequest::Scope::Pack))
    {}

    void add(const OpenRun &open, const QMap<int, int> &linesByStep)
    {
        const Run &run = *open.run;
        const PackSummary summary = summarize(open);
        ReportedRun reported{.pack = open.pack,
                             .run = m_screening.line(summary.run),
                             .agent = m_screening.line(summary.agent),
                             .model = m_screening.line(summary.model),
                             .started = summary.started.isNull() ? run.created : summary.started,
                             .ended = run.created,
                             .toolCalls = summary.toolCalls,
                             .failedCalls = summary.failedCalls,
                             .creditedLines =
                                 std::accumulate(linesByStep.begin(), linesByStep.end(), 0)};
        noteGaps(open);
        if (m_inquiry.request.withTexts) {
            reported.title = m_screening.shortenedLine(summary.title);
            addPrompts(reported, open, linesByStep);
            for (int step = 0; step < run.steps.size(); ++step) {
                if (m_isOnPack)
                    addStep(reported, open, step);
                // A report on commits shows their own diffs.
                if (m_isOnPack
                    || (linesByStep.contains(step) && m_inquiry.isOn(ReportRequest::Scope::Folder)))
                    addChanges(reported, open, step);
            }
        }
        m_inquiry.report.runs += reported;
    }

private:
    void noteGaps(const OpenRun &open)
    {
        const Run &run = *open.run;
        const QString link = "ctx://" + open.pack.shortHex();
        if (!checkObjects(*m_inquiry.store, run)) {
            m_inquiry.gaps[GapKind::PackDamaged] += link;
            m_inquiry.report.isPackDamaged = m_isOnPack;
        }
        if (!run.parent.isNull() || (run.details && run.details->edited))
            m_inquiry.gaps[GapKind::NotARecord] += link;
        if (run.details && run.details->source.unreadableLines > 0)
            m_inquiry.gaps[GapKind::UnreadRecords] += link;
    }

    void addPrompts(ReportedRun &reported, const OpenRun &open, const QMap<int, int> &linesByStep)
    {
        const Run &run = *open.run;
        QMap<int, int> linesByPrompt;
        // A file that the pack only lists as an output has no step, and goes with the last prompt.
        for (const auto &[step, lines] : linesByStep.asKeyValueRange())
            linesByPrompt[step < 0 ? int(run.prompts.size()) - 1 : promptOfStep(run, step)] +=
                lines;
        for (int i = 0; i < run.prompts.size(); ++i) {
            if (!m_isOnPack && !linesByPrompt.contains(i))
                continue;
            if (++m_prompts > limits::reportPrompts) {
                m_inquiry.gaps.insert(GapKind::Shortened, {});
                return;
            }
            const Prompt &prompt = run.prompts[i];
            const QString text = QString::fromUtf8(open.content->read(prompt.content).valueOr({}));
            reported.prompts +=
                ReportedPrompt{i, prompt.beforeStep, prompt.time,
                               m_screening.text(text.trimmed(), limits::reportPromptCharacters),
                               linesByPrompt.value(i)};
        }
    }

    void addStep(ReportedRun &reported, const OpenRun &open, int position)
    {
        const Step &step = open.run->steps[position];
        if (open.run->details && !step.isToolCall())
            return;
        if (reported.steps.size() == limits::reportSteps) {
            m_inquiry.gaps.insert(GapKind::Shortened, {});
            return;
        }
        const QString command = QString::fromUtf8(open.content->read(step.command).valueOr({}));
        reported.steps += ReportedStep{
            position, step.time, m_screening.line(step.tool),
            command.isEmpty() ? m_screening.shortenedLine(subjectOf(step))
                              : m_screening.text(command, limits::reportLineCharacters),
            step.outcome};
    }

    void addChanges(ReportedRun &reported, const OpenRun &open, int position)
    {
        const Step &step = open.run->steps[position];
        if (step.outcome == Outcome::Failed || step.outcome == Outcome::Unanswered)
            return;
        for (const FileEffect &effect : step.effects) {
            const QString path = m_screening.line(open.run->relativePath(effect.finalPath()));
            // One patch may also change files that the report is not about.
            if (!m_isOnPack && step.effects.size() > 1 && !isInSubject(path))
                continue;
            if (effect.writes() || effect.kind == FileEffect::Kind::Delete)
                reported.changes += ReportedChange{
                    position, path,
                    m_screening.diff(diffOf(effect, *open.content).valueOr({}), true)};
        }
    }

    bool isInSubject(const QString &path) const
    {
        const QString &top = m_inquiry.report.subject;
        return top.isEmpty() || path == top || path.startsWith(top + '/');
    }

    Inquiry &m_inquiry;
    Screening &m_screening;
    bool m_isOnPack;
    qsizetype m_prompts = 0;
};

/// The room for texts runs out, so the runs that an auditor wants most come first.
QList<ObjectId> packsByWeight(const Inquiry &inquiry)
{
    QHash<ObjectId, std::pair<int, int>> weights; // Attested files, then credited lines.
    for (const ReportedFile &file : inquiry.report.files) {
        if (file.verification)
            ++weights[file.verification->pack].first;
    }
    for (const auto &[pack, lines] : inquiry.linesByStep.asKeyValueRange())
        weights[pack].second = std::accumulate(lines.begin(), lines.end(), 0);
    QList<ObjectId> packs = inquiry.linesByStep.keys();
    std::ranges::stable_sort(packs, std::greater(),
                             [&weights](const ObjectId &pack) { return weights.value(pack); });
    return packs;
}

} // namespace

Result<void> gatherRuns(Inquiry &inquiry)
{
    RunGatherer gatherer(inquiry);
    for (const ObjectId &pack : packsByWeight(inquiry)) {
        CAIRN_TRY(inquiry.progress.check());
        inquiry.progress.advance(inquiry.report.runs.size(), inquiry.linesByStep.size());
        if (const Result<OpenRun> open = openPack(*inquiry.store, pack))
            gatherer.add(*open, inquiry.linesByStep.value(pack));
        else
            inquiry.gaps[GapKind::PackDamaged] += "ctx://" + pack.shortHex();
    }
    std::ranges::stable_sort(inquiry.report.runs, {}, &ReportedRun::started);
    return {};
}

} // namespace cairn
