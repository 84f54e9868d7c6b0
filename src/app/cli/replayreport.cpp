#include "replayreport.h"

#include "packjson.h"

#include "engine/base/text.h"

namespace cairn::cli {
namespace {

/// As Go prints one: "99.959µs", "8.8ms", "1.25s".
QString goDuration(std::chrono::nanoseconds duration)
{
    const auto nanoseconds = double(duration.count());
    const auto [unit, name] = nanoseconds < 1e6   ? std::pair(1e3, "µs")
                              : nanoseconds < 1e9 ? std::pair(1e6, "ms")
                                                  : std::pair(1e9, "s");
    return QString::number(nanoseconds / unit, 'g', 6) + name;
}

QString basesOf(const FileStates &states, int step)
{
    QStringList bases;
    for (const FileTouch &touch : states.touchesOf(step))
        bases += describe(touch.base);
    bases.removeAll(QString());
    bases.removeDuplicates();
    return bases.join(", ");
}

QString stepLine(const Replay &replay, int position)
{
    const Run &run = *replay.states->run().run;
    const Step &step = run.steps[position];
    const StepReplay &replayed = replay.steps[position];
    const Verdict verdict = replayed.verdict();
    const bool isExpected = verdict == Verdict::Diverged && !step.deterministic;
    QString line = QString("  %1 [%2] %3 %4")
                       .arg(isExpected ? u'≈' : QStringView(u"✓·≠✗")[int(verdict)])
                       .arg(step.index)
                       .arg(singleLine(step.tool), nameOf(verdict));
    if (isExpected)
        line += " (expected, non-deterministic)";

    // ctx has no more to say of a log's step that it could execute.
    if (!run.details && (verdict == Verdict::Matched || verdict == Verdict::Diverged))
        return line;
    QStringList notes;
    if (verdict != Verdict::Matched || replayed.reason == Reason::Confirmed)
        notes += describe(replayed.reason);
    if (const QString bases = basesOf(*replay.states, position); !bases.isEmpty())
        notes += Tr::tr("Base: %1.").arg(bases);
    if (replayed.followsGap && verdict == Verdict::Matched)
        notes += describe(Reason::OutsideChange);
    if (!step.subject.isEmpty())
        line += ": " + singleLine(step.subject, 60);
    return notes.isEmpty() ? line : line + " (" + notes.join(' ') + ')';
}

QString driftLine(const ReplayDrift &drift)
{
    QString text = singleLine(describe(drift));
    if (drift.kind == ReplayDrift::Kind::Environment)
        text = "OS changed";
    else if (drift.kind == ReplayDrift::Kind::MissingInput)
        text = QString("input \"%1\" not found in store").arg(singleLine(drift.subject));
    return QString("  %1: %2").arg(nameOf(drift.kind), text);
}

void writeReason(JsonWriter &json, Reason reason)
{
    json.member("status", nameOf(verdictOf(reason)))
        .member("reason", nameOf(reason))
        .member("explanation", describe(reason));
}

void writeBase(JsonWriter &json, const Base &base)
{
    json.member("base", nameOf(base.source));
    writeOrNull(json, "base_id", base.id);
}

/// Into an object that is open.
void writeReplayedStep(JsonWriter &json, const Replay &replay, int position)
{
    const FileStates &states = *replay.states;
    const Step &step = states.run().run->steps[position];
    json.member("index", step.index)
        .member("tool", step.tool)
        .member("kind", nameOf(replay.steps[position].kind));
    writeReason(json, replay.steps[position].reason);
    json.member("deterministic", step.deterministic).member("outcome", nameOf(step.outcome));
    if (const auto ran = replay.commands.constFind(position); ran != replay.commands.cend())
        json.key("exit_code")
            .raw(ran->exitCode ? QByteArray::number(*ran->exitCode) : QByteArray());
    json.key("files").beginArray();
    for (const FileTouch &touch : states.touchesOf(position)) {
        const RunFile &file = states.files()[touch.file];
        json.beginObject()
            .member("path", file.name)
            .member("in_project", !file.projectPath.isEmpty())
            .member("effect", nameOf(touch.kind));
        json.member("status", nameOf(verdictOf(touch.reason)))
            .member("reason", nameOf(touch.reason));
        writeBase(json, touch.base);
        json.member("gap", touch.followsGap).endObject();
    }
    json.endArray();
}

void printSection(Console &console, const QString &heading, const QString &text)
{
    console.line('\n' + heading);
    console.line("  "
                 + (text.endsWith('\n') ? text.chopped(1) : QString(text)).replace('\n', "\n  "));
}

} // namespace

void printReplay(Console &console, const Replay &replay, bool withMessages)
{
    const OpenRun &run = replay.states->run();
    QStringList lines = {"Replay: " + run.pack.ref(),
                         QString("Fidelity: ") + nameOf(replay.fidelity),
                         "Duration: " + goDuration(replay.duration)};
    if (!replay.against.isEmpty())
        lines += "Against: " + replay.against;
    lines += QString("\nSteps (%1):").arg(replay.steps.size());
    for (int step = 0; step < replay.steps.size(); ++step) {
        if (withMessages || replay.steps[step].reason != Reason::Message)
            lines += stepLine(replay, step);
    }
    if (!replay.drift.isEmpty())
        lines += QString("\nDrift (%1):").arg(replay.drift.size());
    for (const ReplayDrift &drift : replay.drift)
        lines += driftLine(drift);
    // Where ctx could execute every step too, scripts get exactly what it prints.
    if (run.run->details || replay.reExecuted() < replay.steps.size())
        lines += '\n' + replay.summary();
    console.line(lines.join('\n'));
}

QByteArray replayJson(const Replay &replay)
{
    JsonWriter json;
    json.beginObject()
        .member("pack", replay.states->run().pack.hex())
        .member("fidelity", nameOf(replay.fidelity));
    writeOrNull(json, "against", replay.against);
    json.key("coverage")
        .beginObject()
        .member("steps", replay.steps.size())
        .member("re_executed", replay.reExecuted());
    for (const Verdict verdict :
         {Verdict::Matched, Verdict::Recorded, Verdict::Diverged, Verdict::Failed})
        json.member(nameOf(verdict), replay.count(verdict));
    json.endObject().key("steps").beginArray();
    for (int step = 0; step < replay.steps.size(); ++step) {
        writeReplayedStep(json.beginObject(), replay, step);
        json.endObject();
    }
    json.endArray().key("drift").beginArray();
    for (const ReplayDrift &drift : replay.drift) {
        json.beginObject()
            .member("type", nameOf(drift.kind))
            .member("subject", drift.subject)
            .member("description", describe(drift));
        writeOrNull(json, "expected", drift.expected);
        writeOrNull(json, "actual", drift.actual);
        json.endObject();
    }
    return json.endArray().endObject().take();
}

Result<void> printReplayedStep(Console &console, const Replay &replay, int step)
{
    console.line(stepLine(replay, step).trimmed());
    CAIRN_ASSIGN(const QList<SideBySide> all, sideBySide(replay, step));
    for (const SideBySide &sides : all) {
        const QString name =
            sides.file < 0 ? QString() : singleLine(replay.states->files()[sides.file].name) + ": ";
        console.line('\n' + name + describe(sides.reason));
        printSection(console, Tr::tr("Recorded:"), QString::fromUtf8(sides.recorded));
        if (sides.replayed)
            printSection(console, Tr::tr("Replayed:"),
                         *sides.replayed == sides.recorded ? Tr::tr("(the same)")
                                                           : QString::fromUtf8(*sides.replayed));
    }
    for (const FileTouch &touch : replay.states->touchesOf(step)) {
        CAIRN_ASSIGN(const TextDiff gap, replay.states->gapBefore(touch));
        if (!gap.isEmpty())
            printSection(console,
                         Tr::tr("Changed in %1 outside the record:")
                             .arg(singleLine(replay.states->files()[touch.file].name)),
                         unifiedDiff(gap));
    }
    return {};
}

Result<QByteArray> replayedStepJson(const Replay &replay, int step)
{
    CAIRN_ASSIGN(const QList<SideBySide> all, sideBySide(replay, step));
    JsonWriter json;
    writeReplayedStep(json.beginObject(), replay, step);
    json.key("sides").beginArray();
    for (const SideBySide &sides : all) {
        writeOrNull(json.beginObject(), "path", replay.states->files().value(sides.file).name);
        json.member("recorded", QString::fromUtf8(sides.recorded)).key("replayed");
        sides.replayed ? json.value(QString::fromUtf8(*sides.replayed)) : json.raw({});
        json.endObject();
    }
    return json.endArray().endObject().take();
}

} // namespace cairn::cli
