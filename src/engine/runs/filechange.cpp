#include "filechange.h"

#include "engine/base/json.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cairn {
namespace {

QJsonArray encodeHunks(const QList<FileChange::Hunk> &hunks)
{
    QJsonArray encoded;
    for (const FileChange::Hunk &hunk : hunks) {
        encoded += QJsonObject{{"old_start", hunk.oldStart},
                               {"new_start", hunk.newStart},
                               {"anchor", hunk.anchor},
                               {"lines", QJsonArray::fromStringList(hunk.lines)},
                               {"at_end", hunk.atEnd}};
    }
    return encoded;
}

QList<FileChange::Hunk> decodeHunks(const QJsonArray &encoded)
{
    QList<FileChange::Hunk> hunks;
    for (const QJsonValue hunk : encoded) {
        hunks += {hunk["old_start"].toInt(), hunk["new_start"].toInt(), hunk["anchor"].toString(),
                  hunk["lines"].toVariant().toStringList(), hunk["at_end"].toBool()};
    }
    return hunks;
}

TextDiff diffOfHunks(const QList<FileChange::Hunk> &hunks)
{
    TextDiff diff;
    for (const FileChange::Hunk &hunk : hunks) {
        DiffHunk &shown = diff.emplace_back(DiffHunk{hunk.oldStart, hunk.newStart, {}});
        int oldNumber = hunk.oldStart;
        int newNumber = hunk.newStart;
        const auto take = [](int &number) { return number > 0 && number < INT_MAX ? number++ : 0; };
        for (const QString &line : hunk.lines) {
            if (line.startsWith('+'))
                shown.lines += {DiffLine::Kind::Added, 0, take(newNumber), line.mid(1)};
            else if (line.startsWith('-'))
                shown.lines += {DiffLine::Kind::Removed, take(oldNumber), 0, line.mid(1)};
            else if (!line.startsWith('\\'))
                shown.lines +=
                    {DiffLine::Kind::Context, take(oldNumber), take(newNumber), line.mid(1)};
        }
    }
    return diff;
}

/// Replacements say nothing of where they stand, so their lines get no numbers.
Result<TextDiff> diffOfReplacements(const QList<FileChange::Replacement> &replacements)
{
    const auto asLines = [](const QString &text) {
        return text.toUtf8() + (text.isEmpty() || text.endsWith('\n') ? "" : "\n");
    };
    TextDiff diff;
    for (const FileChange::Replacement &replacement : replacements) {
        CAIRN_ASSIGN(const TextDiff part,
                     diffTexts(asLines(replacement.oldText), asLines(replacement.newText)));
        diff += part;
    }
    for (DiffHunk &hunk : diff) {
        hunk.oldStart = hunk.newStart = 0;
        for (DiffLine &line : hunk.lines)
            line.oldNumber = line.newNumber = 0;
    }
    return diff;
}

} // namespace

std::optional<QString> FileChange::replacedIn(QString text) const
{
    for (const Replacement &replacement : replacements) {
        QString old = replacement.oldText;
        if (replacement.takesLineFeed && text.contains(old + '\n'))
            old += '\n';
        const QStringList around = text.split(old);
        const qsizetype found = around.size() - 1;
        if (old.isEmpty() || found == 0 || (found > 1 && !replacement.everywhere)
            || text.size() + found * replacement.newText.size() > limits::editedFileCharacters)
            return std::nullopt;
        text = around.join(replacement.newText);
    }
    return text;
}

QByteArray FileChange::encode() const
{
    QJsonArray encoded;
    for (const Replacement &replacement : replacements) {
        encoded += QJsonObject{{"old", replacement.oldText},
                               {"new", replacement.newText},
                               {"everywhere", replacement.everywhere},
                               {"takes_line_feed", replacement.takesLineFeed}};
    }
    return canonicalJson(QJsonObject{
        {"replacements", encoded}, {"patch", encodeHunks(patch)}, {"landed", encodeHunks(landed)}});
}

Result<FileChange> FileChange::decode(const QByteArray &bytes)
{
    const QJsonDocument document = parseJson(bytes);
    if (!document.isObject())
        return Error{ErrorCode::Invalid, Tr::tr("the record of a file change cannot be read")};
    FileChange change{.patch = decodeHunks(document["patch"].toArray()),
                      .landed = decodeHunks(document["landed"].toArray())};
    for (const QJsonArray list = document["replacements"].toArray();
         const QJsonValue replacement : list) {
        change.replacements +=
            {replacement["old"].toString(), replacement["new"].toString(),
             replacement["everywhere"].toBool(), replacement["takes_line_feed"].toBool()};
    }
    return change;
}

Result<TextDiff> diffOf(const FileEffect &effect, const ContentSource &content)
{
    if (effect.kind == FileEffect::Kind::Read)
        return TextDiff();

    const bool hasBothTexts = !effect.before.isNull() && !effect.after.isNull();
    if (!hasBothTexts && !effect.change.isNull()) {
        CAIRN_ASSIGN(const QByteArray encoded, content.read(effect.change));
        CAIRN_ASSIGN(const FileChange change, FileChange::decode(encoded));
        if (!change.landed.isEmpty() || change.replacements.isEmpty())
            return diffOfHunks(change.landed.isEmpty() ? change.patch : change.landed);
        return diffOfReplacements(change.replacements);
    }
    if (!hasBothTexts
        && (effect.kind == FileEffect::Kind::Edit || effect.kind == FileEffect::Kind::Outside))
        return TextDiff();
    CAIRN_ASSIGN(const QByteArray before, content.read(effect.before));
    CAIRN_ASSIGN(const QByteArray after, content.read(effect.after));
    return diffTexts(before, after);
}

} // namespace cairn
