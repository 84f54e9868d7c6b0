#include "query.h"

#include "selectlimits.h"

#include <QSet>

#include <cmath>

namespace cairn::select {

QList<QueryTerm> queryOf(const QString &task)
{
    const QByteArray text = task.toUtf8();
    const QList<Word> words = wordsOf(text);
    QList<QueryTerm> query;
    QSet<Term> seen;
    const auto add = [&](const QueryTerm &term) {
        if (query.size() < limits::taskTerms && !seen.contains(term.term))
            query += term;
        seen += term.term;
    };
    for (const Word &word : words) {
        if (!isFiller(word.term))
            add({word.term, QString::fromUtf8(word.text)});
    }
    for (qsizetype i = 1; i < words.size(); ++i) {
        const Word &before = words[i - 1];
        const Word &word = words[i];
        if (word.pair && (word.isJoined || (!isFiller(before.term) && !isFiller(word.term))))
            add({word.pair, QString::fromUtf8(QByteArrayView(before.text.begin(), word.text.end())),
                 true, word.isJoined});
    }
    return query;
}

double rarityOf(double holders, double all)
{
    return std::log(1 + (all - holders + 0.5) / (holders + 0.5));
}

} // namespace cairn::select
