#include "reformatted.h"

#include <QSet>

namespace cairn {
namespace {

/// How many lines a formatter makes of one statement or comment, at the most that we follow.
constexpr int longestStretch = 24;
/// Of stretches with the same wording, how many are weighed for one place.
constexpr qsizetype mostCandidates = 64;
/// Shorter wording counts only right after a line of the same step.
constexpr int tellingWording = 16;

class ReformattingMatcher
{
public:
    ReformattingMatcher(QList<LineMatch> &matches, QByteArrayView text,
                        const QList<LineTimes> &commitTimes, const QList<Addition> &additions)
        : m_matches(matches),
          m_lines(splitLines(text)),
          m_commitTimes(commitTimes),
          m_additions(additions),
          m_wordings(m_lines.size())
    {
        for (qsizetype line = 0; line < m_lines.size(); ++line) {
            if (m_matches[line].addition == FileBlame::unknown)
                m_wordings[line] = Wording::of(m_lines[line]);
            else
                m_taken += {m_matches[line].addition, m_matches[line].number};
        }
    }

    void match()
    {
        for (const int addition : byPreference(m_additions))
            indexStretchesOf(addition);
        if (m_stretches.isEmpty())
            return;
        for (int first = 0; first < m_lines.size(); ++first) {
            forStretchesAt(first, [](int, const Wording &, Copies &copies) {
                ++copies.inFile;
                return false;
            });
        }
        for (int first = 0; first < m_lines.size(); ++first) {
            forStretchesAt(first, [&](int last, const Wording &wording, Copies &copies) {
                return credit(first, last, wording, copies);
            });
        }
    }

private:
    /// Lines that one step added, one after the other.
    struct Stretch
    {
        int addition = 0;
        int first = 0; ///< In Addition::lines.
        int last = 0;
        quint16 parentheses = 0;
    };

    struct Copies
    {
        QList<Stretch> added;
        qsizetype inFile = 0;
    };

    void indexStretchesOf(int addition)
    {
        const QList<PlacedLine> &lines = m_additions[addition].lines;
        for (int first = 0; first < lines.size(); ++first) {
            if (lines[first].wording.length == 0)
                continue;
            Wording wording;
            for (int last = first; last < qMin<qsizetype>(lines.size(), first + longestStretch);
                 ++last) {
                const PlacedLine &line = lines[last];
                if (line.number - lines[first].number != last - first || line.wording.isBlank
                    || m_taken.contains({addition, line.number}))
                    break;
                wording += line.wording;
                // Lines such as ");" belong to the stretch that they close.
                if (line.wording.length == 0) {
                    Stretch &closed = m_stretches[wording.key()].added.back();
                    closed = {addition, first, last, wording.parentheses};
                } else {
                    m_stretches[wording.key()].added +=
                        {addition, first, last, wording.parentheses};
                }
            }
        }
    }

    bool isUnknownText(int line) const
    {
        return line < m_lines.size() && !m_wordings[line].isBlank
               && m_matches[line].addition == FileBlame::unknown;
    }

    /// Visits the unknown stretches from `first` on that some step added, shortest first, until
    /// `visit` returns true.
    template <typename Visit>
    void forStretchesAt(int first, Visit visit)
    {
        if (m_wordings[first].length == 0)
            return;
        Wording wording;
        for (int last = first; last < first + longestStretch && isUnknownText(last); ++last) {
            wording += m_wordings[last];
            if (isUnknownText(last + 1) && m_wordings[last + 1].length == 0)
                continue;
            const auto copies = m_stretches.find(wording.key());
            if (copies != m_stretches.end() && visit(last, wording, *copies))
                return;
        }
    }

    bool fits(const Stretch &stretch, int first, int last, const Wording &wording) const
    {
        const Addition &addition = m_additions[stretch.addition];
        // Formatters add and drop parentheses only where they break or join lines.
        if (stretch.last - stretch.first == last - first
            && stretch.parentheses != wording.parentheses)
            return false;
        // An unaltered line has been judged already.
        if (addition.lines[stretch.first].text == LineKey::of(m_lines[first]).hash)
            return false;
        for (int i = stretch.first; i <= stretch.last; ++i) {
            if (m_taken.contains({stretch.addition, addition.lines[i].number}))
                return false;
        }
        return std::ranges::all_of(
            m_commitTimes.sliced(first, last - first + 1),
            [&addition](const LineTimes &times) { return isInTime(addition, times.committed); });
    }

    bool followsItsStep(const Stretch &stretch, int first) const
    {
        const LineMatch above = m_matches.value(first - 1);
        return above.addition == stretch.addition
               && above.number + 1 == m_additions[stretch.addition].lines[stretch.first].number;
    }

    bool credit(int first, int last, const Wording &wording, Copies &copies)
    {
        const bool isTelling =
            wording.length >= tellingWording && copies.inFile <= copies.added.size();
        qsizetype chosen = -1;
        for (qsizetype i = 0; i < qMin(copies.added.size(), mostCandidates); ++i) {
            const bool follows = followsItsStep(copies.added[i], first);
            if ((follows || (isTelling && chosen < 0))
                && fits(copies.added[i], first, last, wording))
                chosen = i;
        }
        if (chosen < 0)
            return false;

        const Stretch stretch = copies.added.takeAt(chosen);
        --copies.inFile;
        const QList<PlacedLine> &added = m_additions[stretch.addition].lines;
        for (int i = stretch.first; i <= stretch.last; ++i)
            m_taken += {stretch.addition, added[i].number};
        for (int line = first; line <= last; ++line)
            m_matches[line] = {stretch.addition, added[stretch.last].number, true};
        return true;
    }

    QList<LineMatch> &m_matches;
    QList<QByteArrayView> m_lines;
    const QList<LineTimes> &m_commitTimes;
    const QList<Addition> &m_additions;
    QList<Wording> m_wordings;         ///< Of the lines that were unknown; blank for the rest.
    QSet<std::pair<int, int>> m_taken; ///< Additions, with the numbers of their credited lines.
    QHash<quint64, Copies> m_stretches;
};

} // namespace

void matchReformatted(QList<LineMatch> &matches, QByteArrayView text,
                      const QList<LineTimes> &commitTimes, const QList<Addition> &additions)
{
    ReformattingMatcher(matches, text, commitTimes, additions).match();
}

} // namespace cairn
