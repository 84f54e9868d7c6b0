#include "unmerge.h"

#include "engine/git/textdiff.h"
#include "engine/memory/format/document.h"

#include <QMap>

#include <algorithm>

namespace cairn::memory {
namespace {

constexpr QByteArrayView utf8Mark = "\xEF\xBB\xBF";

QByteArrayList rawLinesOf(const QByteArray &text)
{
    QByteArrayList lines = text.sliced(text.startsWith(utf8Mark) ? utf8Mark.size() : 0).split('\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

QByteArrayList bareLinesOf(const QByteArray &text)
{
    QByteArrayList lines = rawLinesOf(text);
    for (QByteArray &line : lines)
        line.chop(line.endsWith('\r') ? 1 : 0);
    return lines;
}

qsizetype leadingSpaces(const QByteArray &line)
{
    return std::ranges::find_if(line, [](char at) { return at != ' ' && at != '\t'; })
           - line.begin();
}

bool isFilled(const QByteArray &line)
{
    return leadingSpaces(line) < line.size();
}

/// Lines [from, to) of the newer text took the place of `removed`.
struct Splice
{
    qsizetype from = 0;
    qsizetype to = 0;
    QByteArrayList removed;
};

std::optional<QList<Splice>> splicesBetween(const QByteArrayList &older,
                                            const QByteArrayList &newer)
{
    const auto joined = [](const QByteArrayList &lines) {
        return (lines + QByteArrayList(1)).join('\n');
    };
    const Result<TextDiff> diff = diffTexts(joined(older), joined(newer), 0);
    if (!diff)
        return std::nullopt;
    QList<Splice> splices;
    for (const DiffHunk &hunk : *diff) {
        Splice splice{hunk.newStart, hunk.newStart, {}};
        for (const DiffLine &line : hunk.lines) {
            if (line.kind == DiffLine::Kind::Removed)
                splice.removed += older[line.oldNumber - 1];
            else
                splice = {hunk.newStart - 1, line.newNumber, splice.removed};
        }
        splices += splice;
    }
    return splices;
}

class Unmerger
{
public:
    Unmerger(QByteArrayList after, QByteArrayList current, const QList<Splice> &handEdits)
        : m_after(std::move(after)),
          m_current(std::move(current)),
          m_isByHand(m_current.size()),
          m_isDropped(m_current.size())
    {
        qsizetype next = 0;
        for (const Splice &edit :
             handEdits + QList<Splice>{{m_current.size(), m_current.size(), {}}}) {
            while (next < edit.from)
                m_places += next++;
            m_places += QList<qsizetype>(edit.removed.size(), -1);
            while (next < edit.to)
                m_isByHand[next++] = true;
        }
    }

    bool undo(const Splice &change)
    {
        if (undoWhole(change))
            return true;
        const QList<Splice> parts = independentParts(change);
        return !parts.isEmpty() && std::ranges::all_of(parts, [this](const Splice &part) {
            return undoWhole(part);
        });
    }

    QByteArray result(const QByteArray &current) const
    {
        const QByteArray ending = lineEndingOf(current);
        QByteArrayList raw = rawLinesOf(current);
        const bool lacksEnding = !current.endsWith('\n') && !raw.isEmpty();
        if (lacksEnding)
            raw.last() += ending.chopped(1);
        QByteArray text = current.first(current.startsWith(utf8Mark) ? utf8Mark.size() : 0);
        for (qsizetype i = 0; i <= raw.size(); ++i) {
            for (const QByteArray &line : m_restored.value(i))
                text += line + ending;
            if (i < raw.size() && !m_isDropped[i])
                text += raw[i] + '\n';
        }
        return lacksEnding && text.endsWith(ending) ? text.chopped(ending.size()) : text;
    }

private:
    bool restoreRemoved(const Splice &change)
    {
        const qsizetype above = change.from == 0 ? -1 : m_places[change.from - 1];
        const qsizetype below = m_places.value(change.from, m_current.size());
        if (below < 0 && above < 0 && change.from > 0)
            return false;
        m_restored[below >= 0 ? below : above + 1] += change.removed;
        return true;
    }

    bool undoWhole(const Splice &change)
    {
        if (change.from == change.to)
            return restoreRemoved(change);
        QList<qsizetype> places;
        bool keepsText = false;
        bool lostText = false;
        for (qsizetype i = change.from; i < change.to; ++i) {
            if (m_places[i] >= 0)
                places += m_places[i];
            (m_places[i] >= 0 ? keepsText : lostText) |= isFilled(m_after[i]);
        }
        if (places.isEmpty() || (lostText && !keepsText))
            return true;
        if (lostText || isBuiltUpon(places))
            return false;
        for (const qsizetype place : std::as_const(places))
            m_isDropped[place] = true;
        m_restored[places.first()] += change.removed;
        return true;
    }

    /// Whether a line by hand stands among these, or would come to belong to something else.
    bool isBuiltUpon(const QList<qsizetype> &places) const
    {
        qsizetype margin = std::numeric_limits<qsizetype>::max();
        bool hasHeading = false;
        for (qsizetype i = places.first(); i <= places.last(); ++i) {
            if (!isFilled(m_current[i]))
                continue;
            if (m_isByHand[i])
                return true;
            margin = qMin(margin, leadingSpaces(m_current[i]));
            hasHeading |= m_current[i].startsWith('#');
        }
        qsizetype next = places.last() + 1;
        while (next < m_current.size() && !isFilled(m_current[next]))
            ++next;
        return m_isByHand.value(next)
               && (leadingSpaces(m_current[next]) > margin
                   || (hasHeading && !m_current[next].startsWith('#')));
    }

    /// Changed fields, or list items, one by one. A heading above items stays for those by hand.
    QList<Splice> independentParts(const Splice &change) const
    {
        const QByteArrayList added = m_after.sliced(change.from, change.to - change.from);
        const auto keyOf = [](const QByteArray &line) { return line.first(line.indexOf(':') + 1); };
        QList<Splice> parts;
        if (std::ranges::equal(added, change.removed, {}, keyOf, keyOf)
            && !keyOf(added.value(0)).isEmpty()) {
            for (qsizetype i = 0; i < added.size(); ++i)
                parts.append({change.from + i, change.from + i + 1, {change.removed[i]}});
            return parts;
        }
        for (qsizetype i = change.from; i < change.to; ++i) {
            const QByteArray &line = m_after[i];
            if (line.startsWith("- "))
                parts.append({i, i + 1, {}});
            else if (line.startsWith("  ") && !parts.isEmpty())
                parts.last().to = i + 1;
            else if (isFilled(line) && (!line.startsWith('#') || line.contains("[REQ-")))
                return {};
        }
        // What the items replaced can only be a placeholder, which a list in use does not need.
        const auto isExpendable = [](const QByteArray &line) {
            return line.startsWith("- (") && line.endsWith(')');
        };
        return std::ranges::all_of(change.removed, isExpendable) ? parts : QList<Splice>();
    }

    QByteArrayList m_after;
    QByteArrayList m_current;
    QList<qsizetype> m_places; ///< Where each line of m_after is in m_current, or -1.
    QList<bool> m_isByHand;
    QList<bool> m_isDropped;
    QMap<qsizetype, QByteArrayList> m_restored; ///< Lines to put before one of m_current.
};

} // namespace

std::optional<QByteArray> withChangeUndone(const QByteArray &before, const QByteArray &after,
                                           const QByteArray &current)
{
    const QByteArrayList afterLines = bareLinesOf(after);
    const QByteArrayList currentLines = bareLinesOf(current);
    const std::optional<QList<Splice>> changes = splicesBetween(bareLinesOf(before), afterLines);
    const std::optional<QList<Splice>> handEdits = splicesBetween(afterLines, currentLines);
    if (!changes || !handEdits)
        return std::nullopt;
    Unmerger unmerger(afterLines, currentLines, *handEdits);
    if (!std::ranges::all_of(*changes,
                             [&unmerger](const Splice &change) { return unmerger.undo(change); }))
        return std::nullopt;
    return unmerger.result(current);
}

bool hasSameLines(const QByteArray &left, const QByteArray &right)
{
    return bareLinesOf(left) == bareLinesOf(right);
}

} // namespace cairn::memory
