#include "searchterms.h"

#include "assistantlimits.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace cairn::assistant {
namespace {

bool isFillerWord(const QString &word)
{
    static const QStringList listed =
        QString("about after all also am an and any are as at be been but by can could did do does "
                "doing don for from get had has have how if in into is it its me mean means much "
                "many must my no not of on one or our please should so some tell than that the "
                "their them then there these they this those to up us use was way we were what "
                "when where which who why will with would you your "
                "ao aos com como da das de devo dos ela ele em entre essa esse esta este está eu "
                "faz fazer faço foi há isso isto mais meu minha na nas nos não onde os ou para "
                "pela pelo pode por porque posso quais qual quando quanto quantos que quem se sem "
                "ser seu sobre sua são tem um uma usar")
            .split(' ');
    static const QSet<QString> words(listed.begin(), listed.end());
    return words.contains(word);
}

/// What is left is looked for as the start of a word, so it need not be one.
QString withoutEnding(const QString &word)
{
    static const QRegularExpression ending(
        R"(\A(\p{L}{4,}?)(?:ações|ação|mente|ando|endo|ados?|adas?|ations?|ions?|ing|ies|ied|ed|es|ly|ar|(?<!s)s|[aeoy])\z)");
    static const QRegularExpression shortPlural(R"(\A(\p{L}{2}[^s])s\z)");
    static const QRegularExpression doubled(R"((?<=([bdgmnprt]))\1\z)");
    if (const QRegularExpressionMatch match = ending.match(word); match.hasMatch())
        return match.captured(1).remove(doubled);
    return shortPlural.match(word).hasMatch() ? word.chopped(1) : word;
}

} // namespace

QStringList searchTermsOf(const QString &question)
{
    static const QRegularExpression word(R"([\p{L}\p{N}][\p{L}\p{M}\p{N}_]+)");
    QStringList terms;
    const QString text = question.normalized(QString::NormalizationForm_C).toLower();
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        if (!isFillerWord(match.captured()))
            terms += withoutEnding(match.captured());
    }
    terms.removeDuplicates();
    if (terms.size() > limits::questionTerms)
        std::ranges::stable_sort(terms, std::greater(), &QString::size);
    return terms.mid(0, limits::questionTerms);
}

QString patternOf(const QString &term)
{
    // A long term may stand within an identifier; a short one would turn up by chance.
    constexpr qsizetype standsAnywhere = 5;
    const bool startsWord = term.size() < standsAnywhere && term[0].script() == QChar::Script_Latin;
    return QString(startsWord ? R"((?i)\b)" : "(?i)") + term;
}

} // namespace cairn::assistant
