#include "evidence.h"

#include "commits.h"
#include "digest.h"

#include <QHash>

#include <cmath>
#include <numeric>

namespace cairn::select {
namespace {

/// BM25's share of a term's weight for `count` occurrences in a text of this length.
double saturated(double count, double length, double meanLength)
{
    return count / (count + 1.2 * (0.25 + 0.75 * length / qMax(meanLength, 1.0)));
}

float scaled(float value, float best)
{
    return value > 0 ? qMin(value / best, 1.0F) : 0;
}

void scaleFiles(Evidence &evidence, float FileEvidence::*signal)
{
    float best = std::numeric_limits<float>::min();
    for (const FileEvidence &file : evidence)
        best = qMax(best, file.setsScale ? file.*signal : 0);
    for (FileEvidence &file : evidence)
        file.*signal = scaled(file.*signal, best);
}

void scaleBlocks(std::span<FileEvidence> files, float BlockEvidence::*signal)
{
    float best = std::numeric_limits<float>::min();
    for (const FileEvidence &file : files) {
        for (const BlockEvidence &block : file.blocks)
            best = qMax(best, file.setsScale || files.size() == 1 ? block.*signal : 0);
    }
    for (FileEvidence &file : files) {
        for (BlockEvidence &block : file.blocks)
            block.*signal = scaled(block.*signal, best);
    }
}

struct CorpusSize
{
    double files = 0;
    double blocks = 0;
    double words = 0;
};

CorpusSize sizeOf(const Evidence &evidence)
{
    CorpusSize size;
    for (const FileEvidence &file : evidence) {
        if (file.setsScale)
            size = {size.files + 1, size.blocks + double(file.blocks.size()),
                    size.words + file.file->digest->words};
    }
    return size;
}

void matchTerm(Evidence &evidence, const QueryTerm &term, const CorpusSize &size)
{
    std::vector<std::pair<FileEvidence *, std::span<const Posting>>> holders;
    CorpusSize holding;
    for (FileEvidence &file : evidence) {
        const std::span<const Posting> postings = file.file->digest->find(term.term);
        if (postings.empty())
            continue;
        holders.emplace_back(&file, postings);
        if (file.setsScale)
            holding = {holding.files + 1, holding.blocks + double(postings.size())};
    }
    const double amongBlocks = term.weight() * rarityOf(holding.blocks, size.blocks);
    const double amongFiles = term.weight() * rarityOf(holding.files, size.files);
    for (const auto &[file, postings] : holders) {
        const Digest &digest = *file->file->digest;
        const double inFile =
            term.weight() * rarityOf(double(postings.size()), double(digest.blocks.size()));
        double total = 0;
        for (const Posting &posting : postings) {
            BlockEvidence &block = file->blocks[posting.block];
            const double count = posting.count;
            block.bm25 += float(
                amongBlocks
                * saturated(count, digest.blocks[posting.block].words, size.words / size.blocks));
            block.text = block.bm25;
            block.textInFile += float(inFile * saturated(count, 1, 1));
            total += count;
        }
        file->text += float(amongFiles * saturated(total, digest.words, size.words / size.files));
        for (const Posting &posting : digest.find(inName(term.term)))
            file->blocks[posting.block].name += float(amongBlocks);
    }
}

std::vector<double> similarities(const QList<PastCommit> &commits, const QList<QueryTerm> &query)
{
    double meanLength = 0;
    for (const PastCommit &commit : commits)
        meanLength += double(commit.terms.size()) / double(commits.size());
    std::vector<double> scores(commits.size());
    for (const QueryTerm &term : query) {
        const auto holds = [&term](const PastCommit &commit) {
            return std::ranges::binary_search(commit.terms, term.term);
        };
        const double weight =
            term.weight()
            * rarityOf(double(std::ranges::count_if(commits, holds)), double(commits.size()));
        for (qsizetype i = 0; i < commits.size(); ++i)
            scores[i] += holds(commits[i])
                             ? weight * saturated(1, double(commits[i].terms.size()), meanLength)
                             : 0;
    }
    return scores;
}

/// One name, as it links the likely blocks to others.
struct LinkedName
{
    double valueOfDefinitions = 0;
    double valueOfUses = 0;
    int definitions = 0;
    int uses = 0;

    /// A name that is defined or used all over says little about any one place.
    double diluted(double value) const { return value / qMax(definitions, 1) / qMax(uses, 1); }
};

using LinkedNames = QHash<Term, LinkedName>;

void collectLikelyNames(const Digest &digest, const std::vector<double> &values, double least,
                        LinkedNames &names)
{
    if (std::ranges::max(values) < least)
        return;
    for (const Posting &use : digest.references) {
        if (values[use.block] >= least)
            names[use.term].valueOfUses += values[use.block];
    }
    for (const Symbol &symbol : digest.symbols) {
        const int first = digest.blockAt(symbol.head);
        const int last = symbol.isCallable() ? digest.blockAt(symbol.end - 1) : first;
        const double value =
            std::accumulate(values.begin() + first, values.begin() + last + 1, 0.0);
        if (value >= least)
            names[termOfName(symbol.name)].valueOfDefinitions += value;
    }
}

/// Calls `visit` with each of `names` that a file defines or uses.
void forEachLink(const Digest &digest, LinkedNames &names, const auto &visit)
{
    for (const Symbol &symbol : digest.symbols) {
        if (const auto name = names.find(termOfName(symbol.name)); name != names.end())
            visit(name, digest.blockAt(symbol.head), true);
    }
    for (const Posting &use : digest.references) {
        if (const auto name = names.find(use.term); name != names.end())
            visit(name, int(use.block), false);
    }
}

} // namespace

void matchText(Evidence &evidence, const QList<QueryTerm> &query)
{
    const CorpusSize size = sizeOf(evidence);
    for (const QueryTerm &term : query)
        matchTerm(evidence, term, size);
    scaleFiles(evidence, &FileEvidence::text);
    scaleBlocks(evidence, &BlockEvidence::text);
    scaleBlocks(evidence, &BlockEvidence::name);
    for (FileEvidence &file : evidence)
        scaleBlocks({&file, 1}, &BlockEvidence::textInFile);
}

void matchPaths(Evidence &evidence, const QList<QueryTerm> &query)
{
    std::vector<std::pair<QList<Term>, QList<Term>>> paths;
    for (const FileEvidence &file : evidence) {
        const QByteArray path = file.file->path.toUtf8();
        const qsizetype name = path.lastIndexOf('/') + 1;
        const qsizetype extension = path.lastIndexOf('.');
        paths.emplace_back(distinctTermsOf(path.first(name)),
                           distinctTermsOf(extension > name ? path.first(extension) : path));
    }
    const double files = sizeOf(evidence).files;
    for (const QueryTerm &term : query) {
        double holders = 0;
        for (size_t i = 0; i < paths.size(); ++i)
            holders += evidence[i].setsScale && paths[i].second.contains(term.term);
        const auto weight = float(term.weight() * rarityOf(holders, files));
        for (size_t i = 0; i < paths.size(); ++i) {
            evidence[i].folder += paths[i].first.contains(term.term) ? weight : 0;
            evidence[i].path += paths[i].second.contains(term.term) ? weight : 0;
        }
    }
    scaleFiles(evidence, &FileEvidence::path);
    scaleFiles(evidence, &FileEvidence::folder);
}

void matchHistory(Evidence &evidence, const QList<QueryTerm> &query,
                  const QList<PastCommit> &commits)
{
    QHash<QString, size_t> positions;
    const auto uncommitted = std::ranges::count_if(
        evidence, [](const FileEvidence &file) { return file.file->isUncommitted; });
    for (size_t i = 0; i < evidence.size(); ++i) {
        positions.insert(evidence[i].file->path, i);
        // Work under way counts as the newest commit.
        evidence[i].recency = evidence[i].file->isUncommitted ? 1 / float(uncommitted) : 0;
    }
    constexpr double halvingAge = 30;
    const std::vector<double> scores = similarities(commits, query);
    std::vector<double> strongest(evidence.size());
    for (qsizetype age = 0; age < commits.size(); ++age) {
        std::vector<size_t> changed;
        double sharers = 0;
        for (const QString &path : commits[age].paths) {
            if (const auto found = positions.constFind(path); found != positions.cend()) {
                changed.push_back(*found);
                sharers += evidence[*found].setsScale;
            }
        }
        const double share = 1 / qMax(sharers, 1.0);
        const double similarity =
            share * scores[age] * scores[age] / (1 + double(age) / halvingAge);
        for (const size_t i : changed) {
            evidence[i].recency += float(share / double(1 + age));
            evidence[i].similarCommits += float(similarity);
            if (similarity > strongest[i]) {
                strongest[i] = similarity;
                evidence[i].mostSimilar = &commits[age];
            }
        }
    }
    scaleFiles(evidence, &FileEvidence::similarCommits);
}

void followLinks(Evidence &evidence, const std::vector<std::vector<double>> &values)
{
    double best = std::numeric_limits<double>::min();
    for (const std::vector<double> &blocks : values)
        best = qMax(best, std::ranges::max(blocks));
    LinkedNames names;
    for (size_t i = 0; i < evidence.size(); ++i)
        collectLikelyNames(*evidence[i].file->digest, values[i], best / 100, names);
    for (const FileEvidence &file : evidence)
        forEachLink(*file.file->digest, names, [](auto name, int, bool defines) {
            ++(defines ? name->definitions : name->uses);
        });
    for (FileEvidence &file : evidence) {
        forEachLink(
            *file.file->digest, names, [&file, best](auto name, int position, bool defines) {
                BlockEvidence &block = file.blocks[position];
                const auto strength = float(
                    name->diluted(defines ? name->valueOfUses : name->valueOfDefinitions) / best);
                block.linkedName = strength > block.link ? name.key() : block.linkedName;
                block.link += strength;
            });
        for (BlockEvidence &block : file.blocks)
            block.link = std::sqrt(block.link);
    }
}

} // namespace cairn::select
