#include "ranking.h"

#include "digest.h"

#include <cmath>
#include <numeric>

// Two questions are asked apart: which file will the task change, and where in that file. Each
// score is a logarithm of odds. docs/selection.md says how the weights were found.
namespace cairn::select {
namespace {

double fileScore(const FileEvidence &file)
{
    const auto best = [&file](float BlockEvidence::*signal) {
        return std::ranges::max(file.blocks, {}, signal).*signal;
    };
    const double kind = !file.setsScale ? -5 : file.file->isTest ? -1 : 0;
    return kind + 2 * file.text + 1.25 * std::log1p(best(&BlockEvidence::bm25))
           + 0.5 * best(&BlockEvidence::name) + 1.75 * file.path + file.folder + file.similarCommits
           + 0.5 * std::log(0.01 + file.recency) + 0.5 * best(&BlockEvidence::link);
}

std::vector<double> blockScores(const FileEvidence &file)
{
    const size_t count = file.blocks.size();
    std::vector<float> textOfFunction(count);
    for (const BlockEvidence &block : file.blocks)
        textOfFunction[block.head] = qMax(textOfFunction[block.head], block.text);
    std::vector<double> scores;
    for (size_t i = 0; i < count; ++i) {
        const BlockEvidence &block = file.blocks[i];
        const Block &shape = file.file->digest->blocks[qsizetype(i)];
        const double lines = shape.end - shape.first;
        const float beside =
            qMax(i > 0 ? file.blocks[i - 1].text : 0, i + 1 < count ? file.blocks[i + 1].text : 0);
        scores.push_back(0.75 * std::log1p(block.bm25) + block.textInFile
                         + textOfFunction[block.head] + file.blocks[block.head].name + 0.5 * beside
                         + 0.75 * std::log(lines) + 0.25 * std::log1p(shape.imports)
                         - 1.5 * shape.commentLines / lines);
    }
    return scores;
}

/// Turns scores into shares of `total`.
std::vector<double> sharesOf(std::vector<double> scores, double total)
{
    const double best = scores.empty() ? 0 : std::ranges::max(scores);
    double sum = 0;
    for (double &score : scores) {
        score = std::exp(score - best);
        sum += score;
    }
    for (double &score : scores)
        score *= total / sum;
    return scores;
}

std::vector<std::vector<double>> valuesOf(const Evidence &evidence)
{
    std::vector<double> scores;
    std::ranges::transform(evidence, std::back_inserter(scores), fileScore);
    std::vector<std::vector<double>> values;
    for (const double share : sharesOf(scores, 1))
        values.push_back(sharesOf(blockScores(evidence[values.size()]), share));
    return values;
}

std::vector<BlockEvidence> blankBlocks(const Digest &digest)
{
    std::vector<BlockEvidence> blocks;
    blocks.reserve(digest.blocks.size());
    for (int i = 0; i < digest.blocks.size(); ++i)
        blocks.push_back({.head = i});
    for (const Symbol &symbol : digest.symbols) {
        if (!symbol.isCallable())
            continue;
        const int head = digest.blockAt(symbol.head);
        for (int i = digest.blockAt(symbol.end - 1); i > head; --i)
            blocks[i].head = head;
    }
    return blocks;
}

} // namespace

std::vector<RankedFile> rankFiles(const Index &index, const QList<const IndexedFile *> &candidates,
                                  const QList<QueryTerm> &query)
{
    const bool hasCode = std::ranges::any_of(candidates, isProgramming, &IndexedFile::language);
    Evidence evidence;
    for (const IndexedFile *file : candidates)
        evidence.push_back(
            {file, !hasCode || isProgramming(file->language), blankBlocks(*file->digest)});
    matchText(evidence, query);
    matchPaths(evidence, query);
    matchHistory(evidence, query, index.pastCommits());
    followLinks(evidence, valuesOf(evidence));

    std::vector<RankedFile> ranked;
    for (std::vector<double> &values : valuesOf(evidence)) {
        const double value = std::accumulate(values.begin(), values.end(), 0.0);
        ranked.push_back({std::move(evidence[ranked.size()]), std::move(values), value});
    }
    std::ranges::stable_sort(ranked, std::greater(), &RankedFile::value);
    return ranked;
}

} // namespace cairn::select
