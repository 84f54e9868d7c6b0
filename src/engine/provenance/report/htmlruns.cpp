// The sections on runs: timeline, prompts and changes.
#include "html.h"

#include "engine/base/text.h"

namespace cairn::html {
namespace {

QString nameOfRun(const ReportedRun &run)
{
    constexpr qsizetype longest = 110;
    return run.title.isEmpty() ? Tr::tr("Run %1").arg(run.pack.shortHex())
                               : singleLine(run.title, longest);
}

Html factsLine(QStringList facts)
{
    facts.removeAll(QString());
    return tag("p.dim.text", facts.join(" · "));
}

struct TimelineEvent
{
    Timestamp from;
    Timestamp to;
    QString anchor;
    Html what;
    Html lines;
};

Html runsAndCommits(const Report &report)
{
    QList<TimelineEvent> events;
    for (const ReportedRun &run : report.runs) {
        const QString failed =
            run.failedCalls > 0 ? Tr::tr("%n call(s) failed", nullptr, run.failedCalls) : QString();
        events += TimelineEvent{
            run.started, run.ended, anchorOf(run.pack),
            Html{tag("p.text", tag("strong", nameOfRun(run))),
                 factsLine({run.agent, run.model, Tr::tr("%n tool call(s)", nullptr, run.toolCalls),
                            failed}),
                 tag("code.dim.whole", "ctx://" + run.pack.hex())},
            number(run.creditedLines)};
    }
    for (const RangeCommit &commit : report.commits) {
        const Timestamp time = Timestamp::fromUnix(commit.time);
        events += TimelineEvent{
            time, time, "commit-" + commit.id.hex(),
            Html{tag("p.text", commit.subject),
                 factsLine({Tr::tr("Commit %1").arg(commit.id.hex().left(12)), commit.author})}};
    }
    std::ranges::stable_sort(events, {}, &TimelineEvent::from);

    Timestamp first;
    Timestamp last;
    for (const TimelineEvent &event : std::as_const(events)) {
        first = first.isNull() ? event.from : first;
        last = qMax(last, event.to);
    }
    const auto along = [&](const Timestamp &time) {
        return qBound(0.0,
                      double(time.unixSeconds() - first.unixSeconds())
                          / double(qMax<qint64>(1, last.unixSeconds() - first.unixSeconds())),
                      1.0);
    };
    Html rows;
    for (const TimelineEvent &event : std::as_const(events)) {
        rows += tag("tr", {{"id", event.anchor}},
                    {tag("td.when", {moment(event.from), bar(along(event.from), along(event.to))}),
                     tag("td", event.what), tag("td.number", event.lines)});
    }
    return table("table",
                 {tag("th", Tr::tr("Start (UTC)")), tag("th", Tr::tr("What happened")),
                  tag("th.number", Tr::tr("Credited"))},
                 rows);
}

Html stepsOfRun(const ReportedRun &run)
{
    Html rows;
    qsizetype nextPrompt = 0;
    for (const ReportedStep &step : run.steps) {
        for (;
             nextPrompt < run.prompts.size() && run.prompts[nextPrompt].beforeStep <= step.position;
             ++nextPrompt) {
            const ReportedPrompt &prompt = run.prompts[nextPrompt];
            rows += tag("tr.asked", {tag("td"), tag("td", moment(prompt.time)),
                                     tag("td", Tr::tr("Prompt %1").arg(prompt.position)),
                                     tag("td.text", singleLine(prompt.text))});
        }
        Html what = tag("code", singleLine(step.subject, step.subject.size() + 1));
        if (step.outcome == Outcome::Failed)
            what += Html{QString(" "), badge(Mark::Bad, Tr::tr("Failed", "a step"))};
        rows +=
            tag("tr", {tag("td.number", QString::number(step.position)),
                       tag("td", moment(step.time)), tag("td.tool", step.tool), tag("td", what)});
    }
    return table("table.steps",
                 {tag("th.number", Tr::tr("Step")), tag("th", Tr::tr("Time (UTC)")),
                  tag("th", Tr::tr("Tool")), tag("th", Tr::tr("What happened"))},
                 rows);
}

Html runHeading(const Report &report, const ReportedRun &run)
{
    return tag("h3", {tag("span.text", nameOfRun(run)), packLink(report, run.pack)});
}

} // namespace

Html timelineSection(const Report &report)
{
    Html section = runsAndCommits(report);
    for (const ReportedRun &run : report.runs)
        section += stepsOfRun(run);
    return section;
}

Html promptsSection(const Report &report)
{
    Html section;
    for (const ReportedRun &run : report.runs) {
        if (!run.prompts.isEmpty())
            section += runHeading(report, run);
        for (const ReportedPrompt &prompt : run.prompts) {
            Html caption{Tr::tr("Prompt %1").arg(prompt.position)};
            if (!prompt.time.isNull())
                caption += Html{QString(" · "), moment(prompt.time)};
            if (prompt.creditedLines > 0)
                caption +=
                    QString(" · " + Tr::tr("%n credited line(s)", nullptr, prompt.creditedLines));
            section += tag("figure", {tag("figcaption", caption), tag("blockquote", prompt.text)});
        }
    }
    if (section.isEmpty() || report.scope == ReportRequest::Scope::Pack)
        return section;
    return {tag("p.lead", Tr::tr("The prompts that led to a credited line or an attested file.")),
            section};
}

Html changesSection(const Report &report)
{
    Html section;
    bool isCut = false;
    const auto add = [&](const Html &summary, const ShownDiff &diff) {
        section += diffFold(summary, diff);
        isCut = isCut || (diff.hunks.isEmpty() && diff.linesLeftOut > 0);
    };
    for (const ReportedFile &file : report.files) {
        if (file.inRange.added + file.inRange.removed > 0)
            add(tag("code", file.path), file.inRange);
    }
    for (const ReportedRun &run : report.runs) {
        if (!run.changes.isEmpty())
            section += runHeading(report, run);
        for (const ReportedChange &change : run.changes)
            add({tag("code", change.path), tag("span.dim", Tr::tr("step %1").arg(change.step))},
                change.diff);
    }
    if (section.isEmpty())
        return {};
    QString lead =
        report.scope == ReportRequest::Scope::Commits
            ? Tr::tr("What these commits changed, taken together.")
        : report.scope == ReportRequest::Scope::Pack
            ? Tr::tr("Each change that the run made with an edit tool, as recorded.")
            : Tr::tr("The steps behind the credited lines and attested files, as recorded.");
    if (isCut)
        lead += ' ' + Tr::tr("There are too many to show in full, so some are only counted.");
    return {tag("p.lead", lead), section};
}

} // namespace cairn::html
