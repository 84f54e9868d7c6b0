#include "targets.h"

#include "engine/replay/textedit.h"
#include "engine/transcripts/aideredits.h"
#include "engine/transcripts/codexpatch.h"

#include <QJsonObject>

#include <algorithm>

namespace cairn::fuzz {
namespace {

QList<FileChange> changesIn(const QString &patch)
{
    QList<FileChange> changes;
    const QJsonObject applied{{"file", QJsonObject{{"unified_diff", patch}}}};
    for (const PatchedFile &file :
         parseCodexPatch(patch) + patchesInScript(patch) + parsePatchChanges(applied))
        changes += {.patch = file.hunks, .landed = file.hunks};
    for (const char *format : {"udiff", "whole"}) {
        for (const AiderEdit &edit : editsInAiderReply(patch.split('\n'), format))
            changes += {.replacements = edit.blocks, .patch = edit.hunks};
    }
    return changes;
}

bool isMarked(const FileChange::Hunk &hunk)
{
    return std::ranges::all_of(hunk.lines, [](const QString &line) {
        return !line.isEmpty() && QStringView(u" +-").contains(line[0]) && !line.contains('\n');
    });
}

Result<void> checkChange(const FileChange &change, const QByteArray &before)
{
    CAIRN_TRY(expect(std::ranges::all_of(change.patch, isMarked), "each line has its mark"));
    const QByteArray encoded = change.encode();
    const Result<FileChange> decoded = FileChange::decode(encoded);
    CAIRN_TRY(expect(decoded && decoded->encode() == encoded, "a change survives being stored"));

    // These have no wrong answer that can be told from outside; they run for the sanitizers.
    contradictsItself(change);
    fitsButForQuotes(change, before);
    isApplied(change, before);

    const std::optional<QByteArray> after = applyChange(change, before);
    if (!after || before.contains('\r') || !before.isValidUtf8())
        return {};
    return expect(change.replacements.size() > 1
                      || std::ranges::all_of(textsOf(change),
                                             [&after](const ChangeTexts &part) {
                                                 return after->contains(part.after.trimmed());
                                             }),
                  "what a change puts in is there afterwards");
}

} // namespace

Result<void> checkPatch(const QByteArray &input)
{
    const QByteArrayView divider = "\n%%\n";
    const qsizetype at = input.indexOf(divider);
    const QByteArray before = at < 0 ? QByteArray() : input.sliced(at + divider.size());
    for (const FileChange &change : changesIn(QString::fromUtf8(at < 0 ? input : input.first(at))))
        CAIRN_TRY(checkChange(change, before));
    return {};
}

} // namespace cairn::fuzz
