#include "aideredits.h"

#include <QRegularExpression>

namespace cairn {
namespace {

bool isAiderFence(const QString &line)
{
    return line.startsWith(u"```");
}

/// The name on the nearest line above `at`, passing over a fence; empty if that is a sentence.
QString fileNameAbove(const QStringList &lines, qsizetype at)
{
    static const QRegularExpression name(R"(\A[\s#*`]*+([^\s*`>][^*`]*?)[\s*`:]*\z)");
    constexpr qsizetype longestName = 250;
    for (qsizetype i = at - 1; i >= qMax<qsizetype>(0, at - 3); --i) {
        if (!isAiderFence(lines[i]) && !lines[i].trimmed().isEmpty())
            return lines[i].size() > longestName ? QString() : name.match(lines[i]).captured(1);
    }
    return {};
}

/// The lines after `at` and before the next that matches, where `at` is left.
QString textUpTo(const QStringList &lines, qsizetype &at, const QRegularExpression &end)
{
    QString text;
    for (++at; at < lines.size() && !lines[at].contains(end); ++at)
        text += lines[at] + '\n';
    return text;
}

QMap<QString, AiderEdit> searchBlocksIn(const QStringList &lines)
{
    static const QRegularExpression opening(R"(\A\s*<{5,9} SEARCH>?\s*\z)");
    static const QRegularExpression divider(R"(\A\s*={5,9}\s*\z)");
    static const QRegularExpression closing(R"(\A\s*>{5,9} REPLACE\s*\z)");
    QMap<QString, AiderEdit> edits;
    QString file;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (!lines[at].contains(opening))
            continue;
        // A block without a name of its own is for the file before it.
        const QString named = fileNameAbove(lines, at);
        if (!named.isEmpty() && (file.isEmpty() || !named.contains(' ') || named.contains('/')))
            file = named;
        const QString oldText = textUpTo(lines, at, divider);
        const QString newText = textUpTo(lines, at, closing);
        if (at < lines.size())
            edits[file].blocks += {oldText, newText};
    }
    return edits;
}

QMap<QString, AiderEdit> wholeFilesIn(const QStringList &lines)
{
    QMap<QString, AiderEdit> edits;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (!isAiderFence(lines[at]))
            continue;
        static const QRegularExpression shortFence(R"(\A```)");
        static const QRegularExpression longFence(R"(\A````)");
        const QString file = fileNameAbove(lines, at);
        const QString text =
            textUpTo(lines, at, lines[at].contains(longFence) ? longFence : shortFence);
        edits[file].wholeText = text;
    }
    return edits;
}

QMap<QString, AiderEdit> unifiedDiffsIn(const QStringList &lines)
{
    QMap<QString, AiderEdit> edits;
    QString file;
    bool inHunk = false;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const QString &line = lines[at];
        if (line.startsWith(u"--- ") && lines.value(at + 1).startsWith(u"+++ ")) {
            file = lines[++at].sliced(4).trimmed();
            inHunk = false;
        } else if (line.startsWith(u"@@") && !file.isEmpty()) {
            edits[file].hunks.emplaceBack();
            inHunk = true;
        } else if (inHunk && (line.isEmpty() || QStringView(u" +-").contains(line[0]))) {
            edits[file].hunks.last().lines += line.isEmpty() ? QStringLiteral(" ") : line;
        } else {
            inHunk = false;
        }
    }
    return edits;
}

} // namespace

QMap<QString, AiderEdit> editsInAiderReply(const QStringList &lines, const QString &editFormat)
{
    QMap<QString, AiderEdit> edits = searchBlocksIn(lines);
    if (!edits.isEmpty())
        return edits;
    return editFormat.endsWith(u"whole") ? wholeFilesIn(lines) : unifiedDiffsIn(lines);
}

} // namespace cairn
