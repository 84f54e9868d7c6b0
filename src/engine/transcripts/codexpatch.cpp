#include "codexpatch.h"

#include "engine/base/json.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QStringTokenizer>

namespace cairn {
namespace {

constexpr QStringView patchBeginning = u"*** Begin Patch";

bool isHunkLine(QStringView line)
{
    return !line.isEmpty() && QStringView(u" +-").contains(line[0]);
}

std::optional<PatchedFile> sectionOpenedBy(QStringView line)
{
    static constexpr std::pair<QStringView, FileEffect::Kind> headers[] = {
        {u"*** Add File:", FileEffect::Kind::Replace},
        {u"*** Update File:", FileEffect::Kind::Edit},
        {u"*** Delete File:", FileEffect::Kind::Delete},
    };
    for (const auto &[header, kind] : headers) {
        if (!line.startsWith(header))
            continue;
        PatchedFile file;
        file.kind = kind;
        file.path = line.sliced(header.size()).trimmed().toString();
        if (kind == FileEffect::Kind::Replace)
            file.wholeText.emplace();
        return file;
    }
    return std::nullopt;
}

void readUpdateLine(PatchedFile &file, QStringView line)
{
    constexpr QStringView move = u"*** Move to:";
    if (line.startsWith(move)) {
        file.movedTo = line.sliced(move.size()).trimmed().toString();
    } else if (line.startsWith(u"@@")) {
        file.hunks.emplaceBack().anchor = line.mid(3).toString();
    } else if (line.startsWith(u"*** End of File")) {
        if (!file.hunks.isEmpty())
            file.hunks.last().atEnd = true;
    } else if (isHunkLine(line) || (line.isEmpty() && !file.hunks.isEmpty())) {
        if (file.hunks.isEmpty())
            file.hunks.emplaceBack();
        file.hunks.last().lines += line.isEmpty() ? QStringLiteral(" ") : line.toString();
    }
}

/// Codex puts a hunk that only adds lines at the end of the file, whatever its anchor.
void settleHunks(QList<FileChange::Hunk> &hunks)
{
    hunks.removeIf([](const FileChange::Hunk &hunk) { return hunk.lines.isEmpty(); });
    const auto isAdded = [](const QString &line) { return line.startsWith('+'); };
    for (FileChange::Hunk &hunk : hunks)
        hunk.atEnd = hunk.atEnd || std::ranges::all_of(hunk.lines, isAdded);
}

QList<FileChange::Hunk> hunksOfUnifiedDiff(const QString &diff)
{
    static const QRegularExpression header(R"(\A@@ -(\d+)(?:,\d+)? \+(\d+))");
    QList<FileChange::Hunk> hunks;
    for (const QString &line : diff.split('\n')) {
        if (line.startsWith(u"@@")) {
            const QRegularExpressionMatch match = header.match(line);
            FileChange::Hunk &hunk = hunks.emplaceBack();
            hunk.oldStart = match.capturedView(1).toInt();
            hunk.newStart = match.capturedView(2).toInt();
        } else if (!hunks.isEmpty() && isHunkLine(line)) {
            hunks.last().lines += line;
        }
    }
    return hunks;
}

} // namespace

QList<PatchedFile> parseCodexPatch(QStringView text)
{
    QList<PatchedFile> files;
    bool inPatch = false;
    for (QStringView line : qTokenize(text, u'\n')) {
        if (line.endsWith('\r'))
            line.chop(1);
        if (!inPatch)
            inPatch = line.trimmed().endsWith(patchBeginning);
        else if (line.startsWith(u"*** End Patch"))
            inPatch = false;
        else if (const std::optional<PatchedFile> section = sectionOpenedBy(line))
            files += *section;
        else if (!files.isEmpty() && files.last().kind == FileEffect::Kind::Edit)
            readUpdateLine(files.last(), line);
        else if (!files.isEmpty() && files.last().wholeText && line.startsWith('+'))
            files.last().wholeText->append(line.sliced(1)).append('\n');
    }
    files.removeIf([](const PatchedFile &file) { return file.path.isEmpty(); });
    for (PatchedFile &file : files)
        settleHunks(file.hunks);
    return files;
}

QList<PatchedFile> patchesInScript(const QString &script)
{
    QList<PatchedFile> files;
    for (qsizetype start = script.indexOf(patchBeginning, 1); start > 0;) {
        const QChar quote = script[start - 1];
        const bool isQuoted = quote == '"' || quote == '`' || quote == '\'';
        qsizetype end = start + 1;
        while (isQuoted && end < script.size() && script[end] != quote)
            end += script[end] == '\\' ? 2 : 1;
        const QString literal = script.mid(start, end - start);
        if (quote == '"') {
            const QByteArray json = "[\"" + literal.toUtf8() + "\"]";
            files += parseCodexPatch(parseJson(json)[0].toString());
        } else if (quote == '`' && !literal.contains('\\') && !literal.contains(u"${")) {
            files += parseCodexPatch(literal);
        }
        start = script.indexOf(patchBeginning, end);
    }
    return files;
}

QList<PatchedFile> parsePatchChanges(const QJsonObject &changes)
{
    QList<PatchedFile> files;
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        const QJsonObject facts = change->toObject();
        PatchedFile &file = files.emplaceBack();
        file.path = change.key();
        file.movedTo = facts[u"move_path"].toString();
        file.hunks = hunksOfUnifiedDiff(facts[u"unified_diff"].toString());
        if (facts[u"type"] == "add")
            file.kind = FileEffect::Kind::Replace;
        else if (facts[u"type"] == "delete")
            file.kind = FileEffect::Kind::Delete;
        if (facts[u"content"].isString())
            file.wholeText = facts[u"content"].toString();
    }
    return files;
}

} // namespace cairn
