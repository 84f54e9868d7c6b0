#include "parts.h"

#include "fences.h"

#include "engine/base/tr.h"
#include "engine/tokens/tokens.h"

#include <QList>

namespace cairn::handoff {
namespace {

QString numberedPart(const QString &body, qsizetype number, qsizetype count, bool isLast)
{
    const QString note =
        isLast ? Tr::tr("Part %1 of %2, the last. Read all the parts as one text.")
               : Tr::tr("Part %1 of %2. Answer only “OK”, and wait for the next part.");
    return '[' + note.arg(number).arg(count) + "]\n\n" + body;
}

class PartCutter
{
public:
    PartCutter(const QList<Section> &sections, qint64 partTokens)
    {
        for (const Section &section : sections) {
            m_text += section.text;
            m_sectionEnds += m_text.size();
        }
        constexpr qsizetype widestNumber = 999'999;
        m_room = partTokens - 1 // The heading's line feeds may join the body's first token.
                 - std::max(tokens::count(numberedPart({}, widestNumber, widestNumber, true)),
                            tokens::count(numberedPart({}, widestNumber, widestNumber, false)));
    }

    QStringList bodies()
    {
        QStringList all;
        while (m_start < m_text.size()) {
            const qsizetype end = nextEnd();
            all += bodyUpTo(end);
            m_reopening = OpenFence::after(openBodyUpTo(end)).opening;
            m_start = end;
        }
        return all;
    }

private:
    QString openBodyUpTo(qsizetype end) const
    {
        return m_reopening + m_text.mid(m_start, end - m_start);
    }

    QString bodyUpTo(qsizetype end) const
    {
        const QString body = openBodyUpTo(end);
        const QString closing = OpenFence::after(body).closing;
        return closing.isEmpty() || body.endsWith('\n') ? body + closing : body + '\n' + closing;
    }

    bool fits(qsizetype end) const { return tokens::count(bodyUpTo(end)) <= m_room; }

    /// Nearly the furthest end that fits. Doubling first keeps the work to the size of a part.
    qsizetype reach() const
    {
        qsizetype low = m_start + 1;
        qsizetype high = std::min(m_text.size(), m_start + qsizetype(m_room));
        for (; fits(high); high = std::min(m_text.size(), 2 * high - m_start)) {
            low = high;
            if (low == m_text.size())
                return low;
        }
        while (high - low > 1 + (low - m_start) / 64) {
            const qsizetype middle = (low + high) / 2;
            (fits(middle) ? low : high) = middle;
        }
        return low;
    }

    /// The best place to stop that wastes no more than a third of the part.
    qsizetype tidyEndBefore(qsizetype end) const
    {
        const qsizetype earliest = end - (end - m_start) / 3;
        const auto later = std::ranges::upper_bound(m_sectionEnds, end);
        if (later != m_sectionEnds.begin() && *std::prev(later) >= earliest)
            return *std::prev(later);
        const QStringView tail = QStringView(m_text).first(end).sliced(earliest);
        for (const QStringView gap : {QStringView(u"\n\n"), QStringView(u"\n")}) {
            if (const qsizetype at = tail.lastIndexOf(gap); at >= 0)
                return earliest + at + gap.size();
        }
        return m_text.at(end - 1).isHighSurrogate() ? end - 1 : end;
    }

    qsizetype nextEnd() const
    {
        // A shorter text can have more tokens, so the end that is chosen is counted again.
        qsizetype end = tidyEndBefore(reach());
        while (!fits(end) && end > m_start + 2)
            end = tidyEndBefore(end - 1);
        return std::max(end, m_start + 1);
    }

    QString m_text;
    QList<qsizetype> m_sectionEnds;
    qint64 m_room = 0;
    qsizetype m_start = 0;
    QString m_reopening;
};

} // namespace

QStringList splitIntoParts(const QList<Section> &sections, qint64 partTokens)
{
    if (tokensOf(sections) <= partTokens)
        return {};
    QStringList parts = PartCutter(sections, partTokens).bodies();
    for (qsizetype i = 0; i < parts.size(); ++i)
        parts[i] = numberedPart(parts[i], i + 1, parts.size(), i + 1 == parts.size());
    return parts;
}

} // namespace cairn::handoff
