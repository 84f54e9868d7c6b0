#include "diffrows.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace cairn {
namespace {

using RowKind = DiffRow::Kind;

RowKind rowKindOf(DiffLine::Kind kind)
{
    return kind == DiffLine::Kind::Added     ? RowKind::Added
           : kind == DiffLine::Kind::Removed ? RowKind::Removed
                                             : RowKind::Context;
}

/// Marks what lies between the common start and end, if those are a fair part of the line.
void markChange(DiffRow &before, DiffRow &after)
{
    const QString &a = before.text;
    const QString &b = after.text;
    auto start = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    auto end = std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first
               - a.rbegin();
    const auto inWord = [](QChar c) { return c.isLetterOrNumber() || c.isSurrogate(); };
    const auto splitsWord = [&inWord](const QString &text, qsizetype at) {
        return at > 0 && at < text.size() && inWord(text[at - 1]) && inWord(text[at]);
    };
    while (splitsWord(a, start) || splitsWord(b, start))
        --start;
    while (splitsWord(a, a.size() - end) || splitsWord(b, b.size() - end))
        --end;
    const qsizetype common = QStringView(a).first(start).trimmed().size() + end;
    if (common * 4 < std::max(a.size(), b.size()))
        return;
    for (DiffRow *row : {&before, &after}) {
        row->changeStart = int(start);
        row->changeLength = int(row->text.size() - start - end);
    }
}

qsizetype endOfKind(const DiffRows &rows, qsizetype at, RowKind kind)
{
    while (at < rows.size() && rows[at].kind == kind)
        ++at;
    return at;
}

void markChanges(DiffRows &rows)
{
    for (qsizetype removed = 0; removed < rows.size();) {
        const qsizetype afterRemoved = endOfKind(rows, removed, RowKind::Removed);
        const qsizetype added = endOfKind(rows, afterRemoved, RowKind::Note);
        const qsizetype afterAdded = endOfKind(rows, added, RowKind::Added);
        if (afterRemoved - removed == afterAdded - added) {
            for (qsizetype i = 0; i < afterAdded - added; ++i)
                markChange(rows[removed + i], rows[added + i]);
        }
        removed = std::max(afterAdded, removed + 1);
    }
}

/// A carriage return or a missing line feed is shown only where it may be the change itself.
void appendHunk(DiffRows &rows, const DiffHunk &hunk)
{
    const auto has = [&hunk](auto test) { return std::ranges::any_of(hunk.lines, test); };
    const bool mixesLineEnds =
        has([](const DiffLine &line) { return !line.text.endsWith('\r') && !line.lacksLineFeed; });
    const auto lacksFeedOn = [&has](DiffLine::Kind kind) {
        return has(
            [kind](const DiffLine &line) { return line.kind == kind && line.lacksLineFeed; });
    };
    const bool feedChanged =
        lacksFeedOn(DiffLine::Kind::Added) != lacksFeedOn(DiffLine::Kind::Removed)
        && hunk.oldStart > 0 && hunk.newStart > 0;

    for (const DiffLine &line : hunk.lines) {
        QStringView text = line.text;
        if (!mixesLineEnds && text.endsWith('\r'))
            text.chop(1);
        rows += {rowKindOf(line.kind), line.oldNumber, line.newNumber,
                 visibleText(text).replace('\n', u'␊')};
        if (line.lacksLineFeed && feedChanged)
            rows += {.kind = RowKind::Note, .text = Tr::tr("No line feed at the end")};
    }
}

} // namespace

Tone DiffRow::tone() const
{
    return kind == Kind::Added     ? Tone::Added
           : kind == Kind::Removed ? Tone::Removed
           : kind == Kind::Context ? Tone::Plain
                                   : Tone::Dim;
}

QChar DiffRow::sign() const
{
    return kind == Kind::Added ? u'+' : kind == Kind::Removed ? u'−' : u' ';
}

DiffRows unifiedRows(const TextDiff &diff)
{
    DiffRows rows;
    for (const DiffHunk &hunk : diff) {
        if (!rows.isEmpty())
            rows += {.kind = RowKind::Gap, .text = "⋯"};
        appendHunk(rows, hunk);
    }
    markChanges(rows);
    return rows;
}

std::pair<DiffRows, DiffRows> splitRows(const DiffRows &unified)
{
    DiffRows left;
    DiffRows right;
    const auto level = [&] {
        const qsizetype size = std::max(left.size(), right.size());
        left.resize(size);
        right.resize(size);
    };
    RowKind side = RowKind::Context;
    for (const DiffRow &row : unified) {
        if (row.kind != RowKind::Note)
            side = row.kind;
        if (side != RowKind::Added && side != RowKind::Removed)
            level();
        if (side != RowKind::Added)
            left += row;
        if (side != RowKind::Removed)
            right += row;
    }
    level();
    return {left, right};
}

QList<CodeRegion> diffRegions(const CodeRegion &all,
                              const std::function<const DiffRow &(int block)> &rowOf)
{
    const CodeRegion empty{.syntax = all.syntax, .column = all.column};
    QList<CodeRegion> regions{empty, empty};
    for (qsizetype i = 0; i < all.blocks.size(); ++i) {
        const RowKind kind = rowOf(all.blocks[i]).kind;
        if (kind == RowKind::Gap)
            regions << empty << empty;
        if (kind == RowKind::Context || kind == RowKind::Removed)
            regions[regions.size() - 2].add(all.blocks[i], all.lines[i]);
        if (kind == RowKind::Context || kind == RowKind::Added)
            regions.last().add(all.blocks[i], all.lines[i]);
    }
    return regions;
}

int numberDigits(const DiffRows &rows)
{
    int largest = 0;
    for (const DiffRow &row : rows)
        largest = std::max({largest, row.oldNumber, row.newNumber});
    return largest > 0 ? int(QString::number(largest).size()) : 0;
}

} // namespace cairn
