#include "screening.h"

#include "engine/base/text.h"

namespace cairn {
namespace {

QString shortenedTo(QString text, qsizetype longest)
{
    if (text.size() <= longest)
        return text;
    text.truncate(text.at(longest - 1).isHighSurrogate() ? longest - 1 : longest);
    return text + u'…';
}

/// A key is known by its header, which a hunk that starts inside it lacks.
QByteArray missingKeyHeader(const DiffHunk &hunk)
{
    const auto marker = std::ranges::find_if(hunk.lines, [](const DiffLine &row) {
        return row.text.contains(u"PRIVATE KEY") && row.text.contains(u"-----");
    });
    return marker != hunk.lines.end() && !marker->text.contains(u"-----BEGIN")
               ? "PRIVATE KEY-----\n"
               : "";
}

} // namespace

QList<secrets::Finding> Screening::scan(QByteArrayView bytes)
{
    QList<secrets::Finding> findings = secrets::scan(bytes, m_allowed);
    for (const secrets::Finding &finding : std::as_const(findings)) {
        if (!finding.isAllowed)
            (finding.isGuess ? m_guessed : m_masked) += finding.fingerprint;
    }
    return findings;
}

QString Screening::text(const QString &whole, qsizetype longest)
{
    const QByteArray bytes = toValidUtf8(whole);
    return shortenedTo(fromValidUtf8(secrets::mask(bytes, scan(bytes))), longest);
}

QString Screening::line(const QString &whole)
{
    constexpr qsizetype longestPath = 4096;
    return text(whole, longestPath).replace('\n', ' ');
}

QString Screening::shortenedLine(QString start)
{
    // Its last word may be the start of a key.
    if (start.endsWith(u'…'))
        start = start.left(start.lastIndexOf(' ') + 1) + u'…';
    return line(start);
}

/// The lines are scanned as one text, since a private key spans many.
void Screening::maskLines(TextDiff &hunks)
{
    QList<DiffLine *> lines;
    QList<qsizetype> starts;
    QList<qsizetype> ends;
    QByteArray joined;
    for (DiffHunk &hunk : hunks) {
        joined += missingKeyHeader(hunk);
        for (DiffLine &row : hunk.lines) {
            lines += &row;
            starts += joined.size();
            joined += toValidUtf8(row.text);
            ends += joined.size();
            joined += '\n';
        }
    }

    QMap<qsizetype, QList<secrets::Finding>> partsByLine;
    for (const secrets::Finding &finding : scan(joined)) {
        const qsizetype end = finding.offset + finding.length;
        for (qsizetype i = std::ranges::upper_bound(ends, finding.offset) - ends.begin();
             i < lines.size() && starts[i] < end; ++i) {
            secrets::Finding part = finding;
            part.offset = qMax(finding.offset, starts[i]) - starts[i];
            part.length = qMin(end, ends[i]) - starts[i] - part.offset;
            partsByLine[i] += part;
        }
    }
    for (const auto &[i, parts] : partsByLine.asKeyValueRange())
        lines[i]->text = fromValidUtf8(secrets::mask(toValidUtf8(lines[i]->text), parts));
}

ShownDiff Screening::diff(const TextDiff &whole, bool isShown)
{
    ShownDiff shown;
    for (const DiffHunk &hunk : whole) {
        shown.added += int(std::ranges::count(hunk.lines, DiffLine::Kind::Added, &DiffLine::kind));
        shown.removed +=
            int(std::ranges::count(hunk.lines, DiffLine::Kind::Removed, &DiffLine::kind));
        shown.linesLeftOut += isShown ? int(hunk.lines.size()) : 0;
    }
    qsizetype room = isShown ? qMin(limits::reportDiffLines, m_diffLinesLeft) : 0;
    if (room == 0)
        return shown;

    TextDiff masked = whole;
    maskLines(masked);
    for (DiffHunk &hunk : masked) {
        hunk.lines.resize(qMin(room, hunk.lines.size()));
        if (hunk.lines.isEmpty())
            continue;
        for (DiffLine &row : hunk.lines) {
            if (row.text.endsWith('\r'))
                row.text.chop(1);
            row.text = shortenedTo(row.text, limits::reportLineCharacters);
        }
        room -= hunk.lines.size();
        m_diffLinesLeft -= hunk.lines.size();
        shown.linesLeftOut -= int(hunk.lines.size());
        shown.hunks += hunk;
    }
    return shown;
}

} // namespace cairn
