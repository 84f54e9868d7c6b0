#pragma once

#include "engine/base/progress.h"
#include "engine/git/gitobjects.h"

#include <QStringList>

namespace cairn::select {

struct SymbolChange
{
    enum class Kind { Added, Modified, Deleted };

    QString path;
    QString name;       ///< "Owner.name".
    QString symbolKind; ///< "function", "class".
    Kind kind = Kind::Modified;
};

/// The stable name in JSON.
const char *nameOf(SymbolChange::Kind kind);

/// The id that ctx gives a symbol.
QString symbolId(const QString &path, const QString &kind, const QString &name);

/// What differs between two commits. Paths are in byte order; a rename is a deletion and an
/// addition.
struct Delta
{
    GitId base;
    GitId head;
    QStringList added;
    QStringList deleted;
    QStringList modified;
    /// A class counts only if lines outside its members have changed; a move is no change.
    QList<SymbolChange> symbols;
};

/// Takes any revision syntax. Fails with NotFound, TooLarge or Cancelled.
Result<Delta> deltaBetween(const QString &projectRoot, const QString &base, const QString &head,
                           const Progress &progress = {});

/// What it costs to bring a model up to one commit.
struct CommitCost
{
    GitId commit;
    qint64 coldTokens = 0; ///< Every indexed file.
    qint64 warmTokens = 0; ///< Only those that the commit added or changed.
};

/// For the last `commits` first parents of HEAD, oldest first and without the oldest, which is only
/// compared with. Fails with Invalid if there are fewer than two.
Result<QList<CommitCost>> commitCosts(const QString &projectRoot, int commits,
                                      const Progress &progress = {});

} // namespace cairn::select
