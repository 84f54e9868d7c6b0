#pragma once

#include "selection.h"

#include <vector>

namespace cairn::select {

struct RankedFile
{
    int file = 0;               ///< A position in Index::files().
    double value = 0;           ///< The sum of `values`.
    std::vector<double> values; ///< By block: its share of the edits that the task will need.
};

/// How likely each block of the candidate files is to need a change for one task.
class Ranking
{
public:
    /// `candidates` are positions in Index::files(). The index must outlive this.
    Ranking(const Index &index, const QString &task, const QList<int> &candidates);

    /// Best first.
    const std::vector<RankedFile> &files() const { return m_files; }
    /// Why the blocks from `first` up to `end` rank as they do.
    std::pair<Reason, QString> explain(const RankedFile &file, int first, int end) const;

private:
    const Index &m_index;
    QList<std::pair<quint32, QString>> m_words;
    std::vector<RankedFile> m_files;
};

} // namespace cairn::select
