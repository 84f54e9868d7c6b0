#include "reasons.h"

#include "commits.h"
#include "digest.h"

#include "engine/base/text.h"

namespace cairn::select {
namespace {

QString wordsFound(const QList<QueryTerm> &query, const std::function<bool(Term)> &isThere)
{
    constexpr qsizetype mostWords = 5;
    QStringList words;
    for (const QueryTerm &term : query) {
        if (!term.isPair && term.text.size() > 1 && words.size() < mostWords && isThere(term.term))
            words += singleLine(term.text, 40);
    }
    return words.join(", ");
}

/// Of the symbols that start in a block, the one whose name has the most of the task in it.
QString bestNameIn(const Digest &digest, int block, const QList<QueryTerm> &query)
{
    QString best;
    qsizetype most = 0;
    for (const Symbol &symbol : digest.symbols) {
        if (digest.blockAt(symbol.head) != block)
            continue;
        const QList<Term> terms = distinctTermsOf(symbol.name);
        const qsizetype shared = std::ranges::count_if(
            query, [&terms](const QueryTerm &term) { return terms.contains(term.term); });
        if (shared > most)
            best = singleLine(symbol.fullName());
        most = qMax(most, shared);
    }
    return best;
}

QString linkSentence(const Digest &digest, int block, Term name)
{
    for (const Symbol &symbol : digest.symbols) {
        if (termOfName(symbol.name) == name && digest.blockAt(symbol.head) == block)
            return Tr::tr("Defines %1, which matching code uses.")
                .arg(singleLine(symbol.fullName()));
    }
    return Tr::tr("Uses code that matches the task.");
}

} // namespace

std::pair<Reason, QString> reasonFor(const FileEvidence &file, int first, int end,
                                     const QList<QueryTerm> &query)
{
    constexpr float strong = 0.5;
    constexpr float fair = 0.25;
    const Digest &digest = *file.file->digest;
    const auto bestBy = [&](float BlockEvidence::*signal) {
        return int(std::ranges::max_element(file.blocks.begin() + first, file.blocks.begin() + end,
                                            {}, signal)
                   - file.blocks.begin());
    };
    if (const int named = bestBy(&BlockEvidence::name); file.blocks[named].name >= strong)
        return {Reason::Defines, Tr::tr("Defines %1.").arg(bestNameIn(digest, named, query))};

    const QString words = wordsFound(query, [&](Term term) {
        return std::ranges::any_of(digest.find(term), [=](const Posting &posting) {
            return int(posting.block) >= first && int(posting.block) < end;
        });
    });
    const std::pair mentions(Reason::Words, Tr::tr("Mentions %1.").arg(words));
    if (file.blocks[bestBy(&BlockEvidence::text)].text >= fair && !words.isEmpty())
        return mentions;
    if (const int linked = bestBy(&BlockEvidence::link); file.blocks[linked].link >= fair)
        return {Reason::Reference, linkSentence(digest, linked, file.blocks[linked].linkedName)};
    if (file.path >= strong) {
        const QList<Term> terms = distinctTermsOf(file.file->path.toUtf8());
        return {Reason::Path, Tr::tr("Its path has %1.").arg(wordsFound(query, [&terms](Term term) {
                    return terms.contains(term);
                }))};
    }
    if (file.similarCommits >= strong)
        return {Reason::SimilarCommit, Tr::tr("Its file was changed by a similar commit: %1")
                                           .arg(singleLine(file.mostSimilar->subject, 80))};
    if (!words.isEmpty())
        return mentions;
    if (file.text >= fair)
        return {Reason::Context, Tr::tr("Near code that matches the task.")};
    if (file.file->isUncommitted)
        return {Reason::Recent, Tr::tr("Its file has uncommitted changes.")};
    if (file.recency >= fair)
        return {Reason::Recent, Tr::tr("Its file has changed lately.")};
    return {Reason::Context, Tr::tr("There was room for it.")};
}

} // namespace cairn::select
