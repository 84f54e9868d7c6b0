#include "evidence.h"

#include "engine/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace cairn::memory {
namespace {

/// Without what changes when a passage is copied: case, white space, quotes and emphasis.
QString asQuoted(const QString &text)
{
    return text.normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .removeIf([](QChar unit) { return QStringView(u"*`'\"‘’“”\\").contains(unit); })
        .simplified();
}

/// A quote may skip words with an ellipsis.
QStringList passagesOf(const QString &quote)
{
    QStringList passages;
    for (const QString &passage : asQuoted(quote).replace("[...]", "...").split("..."))
        passages += passage.trimmed();
    passages.removeAll(QString());
    if (!passages.isEmpty() && passages.last().endsWith('.'))
        passages.last().chop(1);
    return passages;
}

bool holdsInOrder(const QString &text, const QStringList &passages)
{
    qsizetype from = 0;
    for (const QString &passage : passages) {
        from = text.indexOf(passage, from);
        if (from < 0)
            return false;
        from += passage.size();
    }
    return true;
}

} // namespace

EvidenceCheck::EvidenceCheck(const QList<Turn> &turns)
{
    for (const Turn &turn : turns) {
        m_places += turn.place;
        m_texts += asQuoted(turn.text);
    }
}

Evidence EvidenceCheck::evidenceFor(qsizetype turn, const QString &quote) const
{
    // A word or two can be found anywhere.
    constexpr qsizetype shortestPassage = 12;
    Evidence evidence{.quote = singleLine(quote, 400)};
    if (turn < m_places.size())
        evidence.place = m_places[turn];
    const QStringList passages = passagesOf(quote);
    if (std::ranges::none_of(passages,
                             [](const QString &at) { return at.size() >= shortestPassage; })) {
        evidence.doubt = Evidence::Doubt::TooShort;
        return evidence;
    }
    const auto holdsQuote = [&passages](const QString &text) {
        return holdsInOrder(text, passages);
    };
    if (evidence.place && holdsQuote(m_texts[turn]))
        return evidence;
    if (const auto other = std::ranges::find_if(m_texts, holdsQuote); other != m_texts.end())
        evidence.place = m_places[other - m_texts.begin()];
    else
        evidence.doubt = Evidence::Doubt::NotFound;
    return evidence;
}

Item EvidenceCheck::checked(Item item) const
{
    static const QRegularExpression span(
        R"(\h?\(evid[eê]nc(?:e|ia):\s*+turno?\s*+(\d{1,9}))"
        R"((?:\s*+\)|\s*+[-–—:,]\s*+(.{0,2000}?)\)(?=[\s.]*+(?:\z|\(evid))))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression quotes(R"(\A['"‘“]|['"’”]\s*+\z)");
    item.evidence = {.doubt = Evidence::Doubt::NoEvidence};
    for (QString *text : {&item.title, &item.text, &item.reason}) {
        for (const QRegularExpressionMatch &match : span.globalMatch(*text)) {
            if (item.evidence.isUnproven())
                item.evidence =
                    evidenceFor(match.captured(1).toInt(), match.captured(2).remove(quotes));
        }
        *text = text->remove(span).trimmed();
    }
    item.included = !item.evidence.isUnproven();
    return item;
}

} // namespace cairn::memory
