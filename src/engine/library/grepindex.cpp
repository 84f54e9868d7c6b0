#include "grepindex.h"

#include "engine/base/sqlite.h"
#include "engine/base/text.h"

#include <QHash>

#include <algorithm>
#include <bit>

namespace cairn::library {
namespace {

constexpr qsizetype rememberedRevisions = 4;
constexpr qsizetype smallestFilter = 8;
constexpr qsizetype largestFilter = 1 << 18;
/// A filter is halved while at most this share of the half's bits would be set.
constexpr double fullestFilter = 0.3;

template <typename Take>
void forEachTrigram(QByteArrayView text, const Take &take)
{
    const QString folded = fromValidUtf8(text).toCaseFolded();
    quint64 window = 0;
    int seen = 0;
    for (const QChar unit : folded) {
        window = window << 16 | unit.unicode();
        if (seen == 2)
            take(quint32(((window & 0xffff'ffff'ffff) * 0x9e37'79b9'7f4a'7c15) >> 40));
        else
            ++seen;
    }
}

} // namespace

QByteArray trigramFilter(QByteArrayView text)
{
    // The size is a power of two, so that laying one half over the other gives the smaller filter.
    qsizetype size =
        std::clamp(qsizetype(std::bit_ceil(size_t(text.size()))), smallestFilter, largestFilter);
    std::vector<uchar> bits(size_t(size), 0);
    const auto mask = quint32(size - 1);
    forEachTrigram(text, [&](quint32 hash) { bits[(hash >> 3) & mask] |= uchar(1 << (hash & 7)); });

    qsizetype set = 0;
    for (const uchar byte : bits)
        set += byte ? std::popcount(byte) : 0;
    while (size > smallestFilter && double(set) <= fullestFilter * double(size) / 2 * 8) {
        size /= 2;
        std::transform(bits.data(), bits.data() + size, bits.data() + size, bits.data(),
                       std::bit_or<uchar>());
    }
    return {reinterpret_cast<const char *>(bits.data()), size};
}

std::vector<quint32> trigramsOf(QByteArrayView text)
{
    std::vector<quint32> trigrams;
    forEachTrigram(text, [&trigrams](quint32 hash) { trigrams.push_back(hash); });
    return trigrams;
}

bool mayHold(QByteArrayView filter, const std::vector<quint32> &trigrams)
{
    const auto mask = quint32(filter.size() - 1);
    return filter.isEmpty() || std::ranges::all_of(trigrams, [&](quint32 hash) {
               return (filter[(hash >> 3) & mask] >> (hash & 7) & 1) != 0;
           });
}

std::shared_ptr<const GrepIndex> GrepIndexes::recall(qint64 revision)
{
    const QMutexLocker lock(&m_mutex);
    for (qsizetype i = 0; i < m_recent.size(); ++i) {
        if (m_recent[i].first == revision) {
            m_recent.move(i, 0);
            return m_recent.first().second;
        }
    }
    return {};
}

Result<std::shared_ptr<const GrepIndex>>
GrepIndexes::of(Database &database, qint64 revision,
                const std::function<Result<QList<StoredFile>>()> &listFiles)
{
    if (auto index = recall(revision))
        return index;
    const QMutexLocker building(&m_building);
    if (auto index = recall(revision))
        return index;

    QHash<qint64, QByteArray> filters;
    if (const QMutexLocker lock(&m_mutex); !m_recent.isEmpty()) {
        for (const IndexedFile &indexed : *m_recent.first().second)
            filters.insert(indexed.file.textId, indexed.filter);
    }
    CAIRN_ASSIGN(const QList<StoredFile> files, listFiles());
    GrepIndex built;
    built.reserve(size_t(files.size()));
    for (const StoredFile &file : files) {
        QByteArray &filter = filters[file.textId];
        if (filter.isEmpty()) {
            CAIRN_TRY(database.query(
                "SELECT filter FROM trigrams WHERE text = ?",
                [&filter](const SqlRow &row) { filter = row.bytes(0).toByteArray(); },
                file.textId));
        }
        built.push_back({file, filter});
    }

    const auto index = std::make_shared<const GrepIndex>(std::move(built));
    const QMutexLocker lock(&m_mutex);
    m_recent.emplaceFront(revision, index);
    m_recent.resize(std::min(m_recent.size(), rememberedRevisions));
    return index;
}

} // namespace cairn::library
