#include "additions.h"

#include "engine/base/text.h"
#include "engine/git/changedlines.h"
#include "engine/replay/fileaction.h"
#include "engine/replay/textedit.h"

#include <QSet>
#include <QtEndian>

namespace cairn {
namespace {

/// The lines that are new in some texts. One that was only moved or indented is not.
QList<PlacedLine> newLinesIn(const QList<ChangeTexts> &parts)
{
    QHash<quint64, int> removed;
    QList<PlacedLine> added;
    for (int offset = 0; const ChangeTexts &part : parts) {
        const QList<QByteArrayView> before = splitLines(part.before);
        const QList<LineKey> after = lineKeys(part.after);
        QList<int> numbers;
        for (const ChangedLines &range :
             changedLines(part.before, part.after, WhiteSpace::Ignored).valueOr({})) {
            for (const QByteArrayView line : before.mid(range.oldStart, range.oldCount))
                ++removed[LineKey::of(line).hash];
            for (int number = range.newStart; number < range.newStart + range.newCount; ++number)
                numbers += number;
        }
        const QList<QByteArrayView> texts = splitLines(part.after);
        for (PlacedLine line : placeLines(after, numbers)) {
            line.wording = Wording::of(texts[line.number]);
            line.number += offset;
            added += line;
        }
        offset += int(after.size()) + 1;
    }
    QList<PlacedLine> fresh;
    for (const PlacedLine &line : std::as_const(added)) {
        if (const auto moved = removed.find(line.text); moved == removed.end() || (*moved)-- <= 0)
            fresh += line;
    }
    return fresh;
}

/// Replacing a name everywhere changes many lines, but is not writing them.
void dropLinesOnlyRenamedIn(QList<PlacedLine> &lines, const FileChange &change)
{
    if (std::ranges::none_of(change.replacements, &FileChange::Replacement::everywhere))
        return;
    QSet<quint64> typed;
    for (const ChangeTexts &part : textsOf(change)) {
        for (const LineKey &key : lineKeys(part.after))
            typed += key.hash;
    }
    lines.removeIf([&typed](const PlacedLine &line) { return !typed.contains(line.text); });
}

/// From whole texts where they were rebuilt, or else from the parts that the step names.
Result<QList<PlacedLine>> linesAddedBy(const FileStates &states, const FileTouch &touch)
{
    const bool isEdit = touch.kind == FileEffect::Kind::Edit;
    const FileChange change = isEdit ? fileActionsOf(states.run(), touch.step)
                                           .value(touch.effect)
                                           .change.value_or(FileChange())
                                     : FileChange();
    QList<ChangeTexts> parts;
    if (touch.after >= 0 && (touch.before >= 0 || !isEdit)) {
        CAIRN_ASSIGN(const QByteArray before,
                     touch.before < 0 ? QByteArray() : states.text(touch.before));
        CAIRN_ASSIGN(const QByteArray after, states.text(touch.after));
        parts += {before, after};
    } else {
        parts = textsOf(change.landed.isEmpty() ? change : FileChange{.patch = change.landed});
    }
    QList<PlacedLine> lines = newLinesIn(parts);
    dropLinesOnlyRenamedIn(lines, change);
    return lines;
}

/// Keeps `gone` to the lines of a file that the run took out, and that have not come back.
void noteLinesGone(QSet<quint64> &gone, const FileStates &states, const FileTouch &touch)
{
    if (touch.after < 0)
        return;
    if (FileEffect{touch.kind}.writes()) {
        for (const LineKey &key : lineKeys(states.text(touch.before).valueOr({})))
            gone += key.hash;
    }
    if (!gone.isEmpty()
        && (touch.after != touch.previous || touch.kind != FileEffect::Kind::Read)) {
        for (const LineKey &key : lineKeys(states.text(touch.after).valueOr({})))
            gone.remove(key.hash);
    }
}

quint64 identityOfCall(const Step &step, int effect)
{
    // Some models number their calls from 0 in every session, so an id alone proves no copy.
    const ObjectId hash =
        ObjectId::of(step.callId + '\n' + QByteArray::number(effect) + '\n' + step.parameters);
    return step.callId.isEmpty() ? 0 : qFromLittleEndian<quint64>(hash.raw().data());
}

} // namespace

int promptOfStep(const Run &run, int position)
{
    const Standing standing = run.steps[position].standing;
    const int latest = int(std::ranges::upper_bound(run.prompts, position, {}, &Prompt::beforeStep)
                           - run.prompts.begin())
                       - 1;
    for (int i = latest; i >= 0; --i) {
        const Prompt &prompt = run.prompts[i];
        if (prompt.standing.thread == standing.thread
            && (standing.abandoned || !prompt.standing.abandoned) && prompt.role != u"assistant")
            return i;
    }
    return latest;
}

QList<PlacedLine> placeLines(const QList<LineKey> &keys, const QList<int> &numbers)
{
    QList<int> filled;
    for (int i = 0; i < keys.size(); ++i) {
        if (keys[i].length > 0)
            filled += i;
    }
    const auto hashAt = [&](qsizetype at) {
        return at >= 0 && at < filled.size() ? quint32(keys[filled[at]].hash) : 0;
    };
    QList<PlacedLine> placed;
    for (const int number : numbers) {
        const auto [own, next] = std::ranges::equal_range(std::as_const(filled), number);
        const qsizetype before = own - filled.cbegin() - 1;
        const qsizetype after = next - filled.cbegin();
        placed += {keys[number].hash,
                   {hashAt(before - 1), hashAt(before), hashAt(after), hashAt(after + 1)},
                   number};
    }
    return placed;
}

RunAdditions additionsOf(const FileStates &states)
{
    const Run &run = *states.run().run;
    RunAdditions found;
    QHash<int, QString> promptTexts;
    QHash<QString, QSet<quint64>> gone;
    for (const FileTouch &touch : states.touches()) {
        const QString &path = states.files()[touch.file].projectPath;
        if (!path.isEmpty())
            noteLinesGone(gone[path], states, touch);
        if (path.isEmpty() || !FileEffect{touch.kind}.writes())
            continue;
        const Step &step = run.steps[touch.step];
        if (const FileEffect effect = step.effects.value(touch.effect);
            effect.finalPath() != effect.path)
            found.movedFrom.insert(path, states.files()[std::prev(&touch)->file].projectPath);

        const Result<QList<PlacedLine>> lines = linesAddedBy(states, touch);
        found.isDamaged = found.isDamaged || !lines || touch.reason == Reason::DamagedObject;
        found.isSettled = found.isSettled && touch.before != FileTouch::unknown
                          && touch.reason != Reason::OtherLines;
        if (!lines || verdictOf(touch.reason) >= Verdict::Diverged)
            continue;

        const int prompt = promptOfStep(run, touch.step);
        if (!promptTexts.contains(prompt)) {
            const QByteArray text = states.run()
                                        .content->read(run.contentAt({Place::Part::Prompt, prompt}))
                                        .valueOr({});
            promptTexts[prompt] = singleLine(QString::fromUtf8(text));
        }
        const Credit credit{.step = touch.step,
                            .prompt = prompt,
                            .promptText = promptTexts[prompt],
                            .tool = step.tool,
                            .time = step.time};
        found.byPath[path] +=
            {credit, identityOfCall(step, touch.effect), step.standing.copied,
             touch.kind == FileEffect::Kind::Replace && touch.before == FileTouch::unknown, *lines};
    }
    for (const auto &[path, additions] : found.byPath.asKeyValueRange()) {
        const QSet<quint64> &lines = gone[path];
        for (Addition &addition : additions)
            addition.lines.removeIf(
                [&lines](const PlacedLine &line) { return lines.contains(line.text); });
    }
    return found;
}

} // namespace cairn
