#include "replayviews.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace cairn {
namespace {

int firstDifferingLine(const QString &a, const QString &b)
{
    if (a == b)
        return 0;
    return int(std::count(a.begin(), std::ranges::mismatch(a, b).in1, u'\n')) + 1;
}

StepSides shownSides(const ReplayedRun &replayed, int step, const SideBySide &sides)
{
    const StepKind kind = replayed.replay.steps[step].kind;
    StepSides shown{.reason = describe(sides.reason),
                    .recorded = fromValidUtf8(sides.recorded),
                    .isDiff = sides.file >= 0 && kind == StepKind::Write};
    if (const QString base = describe(sides.base); !base.isEmpty())
        shown.reason += ' ' + Tr::tr("Base: %1.").arg(base);
    if (sides.file >= 0) {
        shown.file = replayed.replay.states->files().at(sides.file).name;
        shown.syntax = shown.isDiff ? Syntax() : Syntax::ofFile(shown.file);
    }
    if (sides.replayed) {
        shown.replayed = fromValidUtf8(*sides.replayed);
        if (shown.isDiff && shown.replayed->isEmpty())
            shown.replayed = Tr::tr("Nothing was changed.");
        // Two diffs of one change can differ in their context alone.
        if (verdictOf(sides.reason) > (shown.isDiff ? Verdict::Recorded : Verdict::Matched))
            shown.firstDifference = firstDifferingLine(shown.recorded, *shown.replayed);
    }
    if (const auto ran = replayed.replay.commands.constFind(step);
        ran != replayed.replay.commands.cend() && ran->exitCode) {
        const std::optional<int> recorded = replayed.run().steps[step].exitCode;
        shown.reason +=
            ' '
            + (recorded
                   ? Tr::tr("Exit code %1; the record has %2.").arg(*ran->exitCode).arg(*recorded)
                   : Tr::tr("Exit code %1.").arg(*ran->exitCode));
    }
    return shown;
}

} // namespace

Result<QList<StepSides>> sidesAt(const ReplayedRun &replayed, Place place)
{
    if (place.part != Place::Part::Step) {
        CAIRN_ASSIGN(const QByteArray text,
                     replayed.open().content->read(replayed.run().contentAt(place)));
        return QList<StepSides>{{.recorded = fromValidUtf8(text)}};
    }
    CAIRN_ASSIGN(const QList<SideBySide> all, sideBySide(replayed.replay, place.position));
    QList<StepSides> shown;
    for (const SideBySide &sides : all)
        shown += shownSides(replayed, place.position, sides);
    return shown;
}

Result<FileAtStep> FileAtStep::read(const FileStates &states, int file, int step)
{
    FileAtStep found{.name = states.files().at(file).name, .moment = states.fileAt(file, step)};
    const FileTouch *changed = nullptr;
    const FileTouch *gapped = nullptr;
    for (const FileTouch &touch : states.touches()) {
        if (touch.file != file || touch.step > step)
            continue;
        const bool didNotApply =
            verdictOf(touch.reason) > Verdict::Recorded && touch.after == touch.before;
        if (touch.kind != FileEffect::Kind::Read && touch.kind != FileEffect::Kind::Outside
            && !didNotApply)
            changed = &touch;
        if (touch.followsGap)
            gapped = &touch;
    }
    if (changed) {
        found.changedAt = changed->step;
        CAIRN_ASSIGN(found.change, states.diffOf(*changed));
    }
    if (gapped) {
        found.gapAt = gapped->step;
        CAIRN_ASSIGN(found.gap, states.gapBefore(*gapped));
    }
    if (found.moment.text == FileTouch::unknown)
        return found;

    const auto bytesOf = [&states](int text) {
        return text == FileTouch::absent ? Result(QByteArray()) : states.text(text);
    };
    CAIRN_ASSIGN(const QByteArray now, bytesOf(found.moment.text));
    if (found.moment.hasText())
        found.text = fromValidUtf8(now);
    if (const int first = states.fileAt(file, -1).text; first != FileTouch::unknown) {
        CAIRN_ASSIGN(const QByteArray start, bytesOf(first));
        CAIRN_ASSIGN(found.sinceStart, diffTexts(start, now));
    }
    return found;
}

} // namespace cairn
