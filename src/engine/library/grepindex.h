#pragma once

#include "view.h"

#include <QMutex>

#include <memory>
#include <vector>

/// Each text is stored with a Bloom filter of its case-folded trigrams, and grep opens only the
/// texts whose filter has all the trigrams of a literal that the pattern needs. Unlike posting
/// lists, a filter is quick to make and is the same in every revision that holds its text.
namespace cairn::library {

/// The filters are stored, so a change to either of these two needs a migration.
QByteArray trigramFilter(QByteArrayView text);
std::vector<quint32> trigramsOf(QByteArrayView text);
/// False only if the filter's text lacks one of the trigrams.
bool mayHold(QByteArrayView filter, const std::vector<quint32> &trigrams);

struct IndexedFile
{
    StoredFile file;
    QByteArray filter;
};

/// The files of one revision, in the order of their paths.
using GrepIndex = std::vector<IndexedFile>;

/// Keeps the indexes of the revisions last searched in memory. Safe on any thread.
class GrepIndexes
{
public:
    Result<std::shared_ptr<const GrepIndex>>
    of(Database &database, qint64 revision,
       const std::function<Result<QList<StoredFile>>()> &listFiles);

private:
    std::shared_ptr<const GrepIndex> recall(qint64 revision);

    QMutex m_building; ///< Readers who want a new index wait for the first to build it.
    QMutex m_mutex;
    QList<std::pair<qint64, std::shared_ptr<const GrepIndex>>> m_recent; ///< Last used first.
};

} // namespace cairn::library
