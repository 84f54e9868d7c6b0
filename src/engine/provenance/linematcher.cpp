#include "linematcher.h"

#include <numeric>

namespace cairn {
namespace {

/// Clocks disagree, and a commit's time is cut to the second.
constexpr qint64 clockSlackSeconds = 60;
/// How many bytes must agree before a line that is in the file more than once is taken for a copy.
constexpr int tellingLength = 16;

/// Which of PlacedLine::around must agree, from the most telling choice to the least.
constexpr std::array<std::array<bool, 4>, 7> neighbourhoods = {{
    {true, true, true, true},
    {false, true, true, false},
    {true, true, false, false},
    {false, false, true, true},
    {false, true, false, false},
    {false, false, true, false},
    {false, false, false, false},
}};

class LineMatcher
{
public:
    LineMatcher(const QList<LineKey> &keys, const QList<LineTimes> &commitTimes,
                const QList<Addition> &additions)
        : m_keys(keys),
          m_commitTimes(commitTimes),
          m_additions(additions),
          m_matches(keys.size(), -1)
    {
        QList<int> numbers(keys.size());
        std::iota(numbers.begin(), numbers.end(), 0);
        m_lines = placeLines(keys, numbers);
        for (const LineKey &key : keys) {
            ++m_copies[key.hash];
            m_lengths[quint32(key.hash)] = key.length;
        }
        for (const int addition : byPreference(additions)) {
            for (const PlacedLine &line : additions[addition].lines) {
                if (m_copies.contains(line.text))
                    m_added += {line, addition};
            }
        }
    }

    QList<LineMatch> match()
    {
        for (const auto &neighbourhood : neighbourhoods)
            matchBy(neighbourhood);
        for (int line = 1; line < m_lines.size(); ++line)
            extend(line - 1, 1);
        for (int line = int(m_lines.size()) - 2; line >= 0; --line)
            extend(line + 1, -1);

        QList<LineMatch> credited;
        for (const qsizetype added : std::as_const(m_matches))
            credited += added < 0 ? LineMatch()
                                  : LineMatch{m_added[added].addition, m_added[added].line.number};
        return credited;
    }

private:
    struct AddedLine
    {
        PlacedLine line;
        int addition = 0;
        bool isTaken = false;
    };

    static quint64 hashWith(const PlacedLine &line, const std::array<bool, 4> &neighbourhood)
    {
        quint64 hash = line.text;
        for (size_t i = 0; i < neighbourhood.size(); ++i)
            hash = (hash ^ (neighbourhood[i] ? line.around[i] : 0)) * 0x9e3779b97f4a7c15;
        return hash;
    }

    /// Whether agreeing on a line and these neighbours is more than chance.
    bool isTelling(int line, const std::array<bool, 4> &neighbourhood) const
    {
        const LineKey &key = m_keys[line];
        if (key.hasWords && m_copies.value(key.hash) == 1
            && (key.length >= tellingLength / 2 || neighbourhood != neighbourhoods.back()))
            return true;
        if (neighbourhood == neighbourhoods.back()
            || (!key.hasWords && !(neighbourhood[1] && neighbourhood[2])))
            return false;
        int length = key.length;
        for (size_t i = 0; i < neighbourhood.size(); ++i)
            length += neighbourhood[i] ? m_lengths.value(m_lines[line].around[i]) : 0;
        return length >= tellingLength;
    }

    bool precedesCommit(const AddedLine &added, int line) const
    {
        return isInTime(m_additions[added.addition], m_commitTimes[line].committed);
    }

    void matchBy(const std::array<bool, 4> &neighbourhood)
    {
        QHash<quint64, QList<qsizetype>> free;
        for (qsizetype i = 0; i < m_added.size(); ++i) {
            if (!m_added[i].isTaken)
                free[hashWith(m_added[i].line, neighbourhood)] += i;
        }
        // The newest lines choose first, so an older copy cannot take the credit that is theirs.
        QList<int> order(m_lines.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(),
                                 [this](int line) { return m_commitTimes[line].committed; });
        for (const int line : std::as_const(order)) {
            const auto fitting = m_matches[line] < 0
                                     ? free.find(hashWith(m_lines[line], neighbourhood))
                                     : free.end();
            if (fitting == free.end() || !isTelling(line, neighbourhood))
                continue;
            // What came too late for this line came too late for all that follow.
            while (!fitting->isEmpty() && !precedesCommit(m_added[fitting->first()], line))
                fitting->removeFirst();
            if (!fitting->isEmpty())
                take(fitting->takeAt(likeliestOf(*fitting, line)), line);
        }
    }

    /// An amend or a rebase makes a commit later than runs that had no part in it.
    qsizetype likeliestOf(const QList<qsizetype> &fitting, int line) const
    {
        constexpr qsizetype mostWeighed = 64;
        for (qsizetype i = 0; i < qMin(fitting.size(), mostWeighed); ++i) {
            const AddedLine &added = m_added[fitting[i]];
            if (isInTime(m_additions[added.addition], m_commitTimes[line].authored)
                && precedesCommit(added, line))
                return i;
        }
        return 0;
    }

    /// Credits the neighbour of a credited line, if the same step added it right there.
    void extend(int from, int direction)
    {
        const int line = from + direction;
        const qsizetype next = m_matches[from] + direction;
        if (m_matches[from] < 0 || m_matches[line] >= 0 || next < 0 || next >= m_added.size())
            return;
        const AddedLine &known = m_added[m_matches[from]];
        const AddedLine &added = m_added[next];
        if (!added.isTaken && added.addition == known.addition
            && added.line.number == known.line.number + direction
            && added.line.text == m_lines[line].text && precedesCommit(added, line))
            take(next, line);
    }

    void take(qsizetype added, int line)
    {
        m_added[added].isTaken = true;
        m_matches[line] = added;
    }

    const QList<LineKey> &m_keys;
    const QList<LineTimes> &m_commitTimes;
    const QList<Addition> &m_additions;
    QList<PlacedLine> m_lines;
    QHash<quint64, int> m_copies;
    QHash<quint32, int> m_lengths;
    QList<AddedLine> m_added;   ///< Most preferred first.
    QList<qsizetype> m_matches; ///< For each line, a position in m_added, or -1.
};

} // namespace

QList<int> byPreference(const QList<Addition> &additions)
{
    QList<int> order(additions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&additions](int a, int b) {
        if (additions[a].isUnsure != additions[b].isUnsure)
            return additions[b].isUnsure;
        const bool isEarlier =
            std::pair(additions[a].credit.time, a) < std::pair(additions[b].credit.time, b);
        return a != b && isEarlier == additions[a].isUnsure;
    });
    return order;
}

bool isInTime(const Addition &addition, qint64 unixSeconds)
{
    return addition.credit.time.unixSeconds() - clockSlackSeconds <= unixSeconds;
}

QList<LineMatch> matchLines(const QList<LineKey> &lines, const QList<LineTimes> &commitTimes,
                            const QList<Addition> &additions)
{
    return LineMatcher(lines, commitTimes, additions).match();
}

} // namespace cairn
