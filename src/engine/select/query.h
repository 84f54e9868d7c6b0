#pragma once

#include "terms.h"

#include <QString>

namespace cairn::select {

struct QueryTerm
{
    Term term = 0;
    QString text;          ///< As the task spells it.
    bool isPair = false;   ///< Two words in a row.
    bool isJoined = false; ///< A pair within one identifier.

    /// Words of prose may meet by chance; those of an identifier do not.
    double weight() const { return isPair && !isJoined ? 0.5 : 1; }
};

/// What to look for: the task's distinct words and pairs of words, without fillers.
QList<QueryTerm> queryOf(const QString &task);

/// BM25's weight for a term that `holders` of `all` texts have.
double rarityOf(double holders, double all);

} // namespace cairn::select
