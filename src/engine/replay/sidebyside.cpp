#include "replay.h"

#include "fileaction.h"
#include "lines.h"

namespace cairn {
namespace {

/// The part of `text` that a read covers.
QByteArray partRead(const FileAction &action, const QByteArray &text, bool matched)
{
    if (action.readsWholeFile() || !action.after)
        return text;
    // A match may lie at other lines, or at unrecorded ones.
    if (matched)
        return *action.after;
    if (action.effect.firstLine < 1)
        return text;
    QByteArray part;
    for (const QByteArrayView line :
         splitLines(text).mid(action.effect.firstLine - 1, splitLines(*action.after).size()))
        part.append(line).append('\n');
    return action.after->endsWith('\n') ? part : part.left(part.size() - 1);
}

Result<SideBySide> sidesOfRead(const FileStates &states, const FileTouch &touch,
                               const FileAction &action)
{
    SideBySide sides{touch.file, touch.reason, touch.base, action.after.value_or(QByteArray())};
    const bool matched = verdictOf(touch.reason) == Verdict::Matched;
    const int text = touch.reason == Reason::OutsideChange ? touch.previous : touch.before;
    if (text >= 0 && action.after
        && (touch.base.source != Base::Source::None || touch.reason == Reason::OutsideChange)) {
        CAIRN_ASSIGN(const QByteArray whole, states.text(text));
        sides.replayed = partRead(action, whole, matched);
    }
    return sides;
}

Result<SideBySide> sidesOfWrite(const FileStates &states, const FileTouch &touch,
                                const FileAction &action)
{
    CAIRN_ASSIGN(const TextDiff recorded, recordedDiff(action, *states.run().content));
    SideBySide sides{touch.file, touch.reason, touch.base, unifiedDiff(recorded).toUtf8()};
    const bool hasBase = touch.before != FileTouch::unknown || touch.kind != FileEffect::Kind::Edit;
    if (hasBase && touch.after != FileTouch::unknown
        && verdictOf(touch.reason) != Verdict::Recorded) {
        CAIRN_ASSIGN(const TextDiff replayed, states.diffOf(touch));
        sides.replayed = unifiedDiff(replayed).toUtf8();
    }
    return sides;
}

} // namespace

Result<QList<SideBySide>> sideBySide(const Replay &replay, int step)
{
    const FileStates &states = *replay.states;
    const OpenRun &run = states.run();
    const QList<FileAction> actions = fileActionsOf(run, step);
    QList<SideBySide> all;
    for (const FileTouch &touch : states.touchesOf(step)) {
        const FileAction &action = actions[touch.effect];
        // The removal that a move starts with is shown with its destination.
        if (touch.kind != action.effect.kind || touch.kind == FileEffect::Kind::Outside)
            continue;
        CAIRN_ASSIGN(const SideBySide sides, touch.kind == FileEffect::Kind::Read
                                                 ? sidesOfRead(states, touch, action)
                                                 : sidesOfWrite(states, touch, action));
        all += sides;
    }
    if (all.isEmpty()) {
        SideBySide &sides = all.emplaceBack(SideBySide{.reason = replay.steps[step].reason});
        CAIRN_ASSIGN(sides.recorded, run.content->read(run.run->steps[step].output));
        if (const auto ran = replay.commands.constFind(step); ran != replay.commands.cend())
            sides.replayed = ran->output;
    }
    return all;
}

} // namespace cairn
