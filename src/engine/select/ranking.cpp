#include "ranking.h"

#include "digest.h"

#include <cmath>

namespace cairn::select {

Ranking::Ranking(const Index &index, const QString &task, const QList<int> &candidates)
    : m_index(index)
{
    const QByteArray text = task.toUtf8();
    for (const Word &word : wordsOf(text)) {
        if (!isFiller(word.term))
            m_words.emplaceBack(word.term, QString::fromUtf8(word.text));
    }
    double blocks = 0;
    for (const int file : candidates) {
        m_files.push_back(
            {file, 0, std::vector<double>(index.files()[file].digest->blocks.size())});
        blocks += double(m_files.back().values.size());
    }
    for (const auto &[term, word] : std::as_const(m_words)) {
        double holders = 0;
        for (const int file : candidates)
            holders += double(index.files()[file].digest->find(term).size());
        const double rarity = std::log(1 + (blocks - holders + 0.5) / (holders + 0.5));
        for (RankedFile &ranked : m_files) {
            for (const Posting &posting : index.files()[ranked.file].digest->find(term))
                ranked.values[posting.block] += rarity * posting.count / (posting.count + 1.2);
        }
    }
    for (RankedFile &ranked : m_files) {
        const double best = ranked.values.empty() ? 0 : std::ranges::max(ranked.values);
        for (double &value : ranked.values) {
            value = std::pow(0.1 + value + best, 4);
            ranked.value += value;
        }
    }
    std::ranges::stable_sort(m_files, std::greater(), &RankedFile::value);
}

std::pair<Reason, QString> Ranking::explain(const RankedFile &file, int first, int end) const
{
    QStringList found;
    for (const auto &[term, word] : m_words) {
        if (std::ranges::any_of(m_index.files()[file.file].digest->find(term),
                                [=](const Posting &posting) {
                                    return int(posting.block) >= first && int(posting.block) < end;
                                }))
            found += word;
    }
    if (found.isEmpty())
        return {Reason::Context, Tr::tr("Near code that matches the task.")};
    return {Reason::Words, Tr::tr("Mentions %1.").arg(found.join(", "))};
}

} // namespace cairn::select
