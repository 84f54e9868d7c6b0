#include "delta.h"

#include "filekinds.h"
#include "index.h"
#include "syntax.h"
#include "terms.h"

#include "engine/base/objectid.h"

#include <array>

namespace cairn::select {
namespace {

/// By name and kind, a hash of the lines that are the symbol's own. Overloads share one.
using SymbolHashes = QMap<std::pair<QString, QString>, quint64>;

SymbolHashes symbolHashes(const GitObjects &git, const GitId &blob, const QString &path)
{
    const QByteArray bytes = git.blob(blob).value_or(QByteArray());
    if (omissionByContent(bytes, languageOf(path)) != Omission::None)
        return {};
    const SourceText text(bytes);
    const QList<Symbol> symbols = parseSyntax(text, grammarOf(path)).symbols;
    SymbolHashes hashes;
    for (qsizetype i = 0; i < symbols.size(); ++i) {
        const Symbol &symbol = symbols[i];
        quint64 hash = 0;
        for (int line = symbol.first, next = int(i) + 1; line < symbol.end;) {
            if (next < symbols.size() && symbols[next].first <= line && line > symbol.head) {
                line = qMax(line, symbols[next++].end);
                continue;
            }
            if (!text.line(line).trimmed().isEmpty())
                hash = stableHash(text.line(line), hash);
            ++line;
        }
        hashes[{symbol.fullName(), nameOf(symbol.kind)}] += hash;
    }
    return hashes;
}

QList<SymbolChange> symbolsChangedBy(const GitObjects &git, const GitChange &change)
{
    if (grammarOf(change.path).isEmpty() || omissionByPath(change.path) != Omission::None)
        return {};
    const SymbolHashes before = symbolHashes(git, change.before, change.path);
    const SymbolHashes after = symbolHashes(git, change.after, change.path);
    SymbolHashes all = before;
    all.insert(after);
    QList<SymbolChange> changes;
    for (const auto &key : all.keys()) {
        using Kind = SymbolChange::Kind;
        const Kind kind = !before.contains(key) ? Kind::Added
                          : after.contains(key) ? Kind::Modified
                                                : Kind::Deleted;
        if (kind != Kind::Modified || before.value(key) != after.value(key))
            changes.append({change.path, key.first, key.second, kind});
    }
    return changes;
}

} // namespace

const char *nameOf(SymbolChange::Kind kind)
{
    constexpr std::array names = {"added", "modified", "deleted"};
    return names.at(size_t(kind));
}

QString symbolId(const QString &path, const QString &kind, const QString &name)
{
    const auto id = [](const QString &text) { return ObjectId::of(text.toUtf8()).hex().left(32); };
    return id(id(path) + ':' + kind + ':' + name);
}

Result<Delta> deltaBetween(const QString &projectRoot, const QString &base, const QString &head,
                           const Progress &progress)
{
    CAIRN_ASSIGN(const std::unique_ptr<GitObjects> git, GitObjects::open(projectRoot));
    Delta delta;
    CAIRN_ASSIGN(delta.base, git->resolve(base));
    CAIRN_ASSIGN(delta.head, git->resolve(head));
    const auto treeOf = [&git](const GitId &id) {
        return git->commit(id).value_or(GitCommit()).tree;
    };
    CAIRN_ASSIGN(QList<GitChange> changes, git->changes(treeOf(delta.base), treeOf(delta.head)));
    std::ranges::sort(changes, {}, [](const GitChange &change) { return change.path.toUtf8(); });
    for (qint64 done = 0; const GitChange &change : std::as_const(changes)) {
        CAIRN_TRY(progress.check());
        (change.before.isNull()  ? delta.added
         : change.after.isNull() ? delta.deleted
                                 : delta.modified) += change.path;
        delta.symbols += symbolsChangedBy(*git, change);
        progress.advance(++done, changes.size());
    }
    return delta;
}

Result<QList<CommitCost>> commitCosts(const QString &projectRoot, int commits,
                                      const Progress &progress)
{
    CAIRN_ASSIGN(const std::unique_ptr<GitObjects> git, GitObjects::open(projectRoot));
    QList<GitId> line;
    for (GitId id = git->resolve("HEAD").valueOr({}); line.size() < commits;) {
        const std::optional<GitCommit> commit = git->commit(id);
        if (!commit)
            break;
        line.prepend(id);
        id = commit->parents.value(0);
    }
    if (line.size() < 2)
        return Error{ErrorCode::Invalid,
                     Tr::tr("need at least 2 commits for benchmarking, got %1").arg(line.size())};

    QList<CommitCost> costs;
    Index::Shared previous;
    for (const GitId &id : std::as_const(line)) {
        CAIRN_ASSIGN(const Index::Shared index,
                     Index::ofCommit(projectRoot, id.hex(), previous,
                                     {.isCancelled = progress.isCancelled}));
        if (previous) {
            CommitCost cost{id, index->baselineTokens()};
            for (const IndexedFile &file : index->files()) {
                if (previous->files().value(previous->find(file.path)).blob != file.blob)
                    cost.warmTokens += file.tokens;
            }
            costs += cost;
        }
        previous = index;
        progress.advance(costs.size() + 1, line.size());
    }
    return costs;
}

} // namespace cairn::select
