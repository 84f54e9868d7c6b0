#pragma once

#include "index.h"
#include "query.h"

#include <vector>

namespace cairn::select {

/// What speaks for one block. Unless it says otherwise, a signal runs from 0 to 1 for the best.
struct BlockEvidence
{
    float bm25 = 0; ///< Of its text; not scaled.
    float text = 0;
    float textInFile = 0; ///< With words weighed by how rare they are in this file.
    float name = 0;       ///< Of the symbols that start in it.
    float link = 0;       ///< It uses, or is used by, a likely block.
    Term linkedName = 0;  ///< Through which symbol, chiefly.
    int head = 0;         ///< The block where the function that it is part of starts.
};

struct FileEvidence
{
    const IndexedFile *file = nullptr;
    /// Only code sets the scale of a signal, so that a change log full of the task's words does
    /// not.
    bool setsScale = true;
    std::vector<BlockEvidence> blocks;
    float text = 0;
    float path = 0;
    float folder = 0;
    float similarCommits = 0;
    const PastCommit *mostSimilar = nullptr;
    float recency = 0; ///< 1 for the only file of the last commit, 1/2 for the one before.
};

using Evidence = std::vector<FileEvidence>;

void matchText(Evidence &evidence, const QList<QueryTerm> &query);
void matchPaths(Evidence &evidence, const QList<QueryTerm> &query);
void matchHistory(Evidence &evidence, const QList<QueryTerm> &query,
                  const QList<PastCommit> &commits);
/// `values` says, by file and block, how likely each is by the other signals.
void followLinks(Evidence &evidence, const std::vector<std::vector<double>> &values);

} // namespace cairn::select
