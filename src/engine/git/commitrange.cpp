#include "commitrange.h"

#include "libgit.h"

#include "engine/base/limits.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

namespace cairn {
namespace {

git_oid rangeOid(const GitId &id)
{
    git_oid oid = {};
    git_oid_fromraw(&oid, id.bytes.data());
    return oid;
}

GitId rangeId(const git_oid &oid)
{
    GitId id;
    std::copy_n(oid.id, id.bytes.size(), id.bytes.begin());
    return id;
}

Error historyIsCut()
{
    return {ErrorCode::NotFound,
            Tr::tr("the range needs commits that this clone lacks; fetch its whole history")};
}

Result<QList<RangeCommit>> walkRange(git_repository *repository, const GitId &start,
                                     const GitId &tip)
{
    git_revwalk *walk = nullptr;
    if (git_revwalk_new(&walk, repository) != 0)
        return libgit::lastError();
    const libgit::Handle<git_revwalk, git_revwalk_free> ownedWalk(walk);
    const git_oid from = rangeOid(start);
    git_oid next = rangeOid(tip);
    git_revwalk_sorting(walk, GIT_SORT_TOPOLOGICAL | GIT_SORT_TIME | GIT_SORT_REVERSE);
    if (git_revwalk_push(walk, &next) != 0
        || (!start.isNull() && git_revwalk_hide(walk, &from) != 0))
        return historyIsCut();

    QList<RangeCommit> commits;
    for (int status = 0; (status = git_revwalk_next(&next, walk)) != GIT_ITEROVER;) {
        git_commit *commit = nullptr;
        if (status != 0 || git_commit_lookup(&commit, repository, &next) != 0)
            return historyIsCut();
        const libgit::Handle<git_commit, git_commit_free> owned(commit);
        commits += RangeCommit{rangeId(next), git_commit_time(commit),
                               QString::fromUtf8(git_commit_author(commit)->name),
                               QString::fromUtf8(git_commit_summary(commit))};
        if (commits.size() > limits::historyCommits)
            return Error{ErrorCode::TooLarge,
                         Tr::tr("the range has more than %L1 commits").arg(limits::historyCommits)};
    }
    return commits;
}

} // namespace

Result<CommitRange> readCommitRange(const QString &folder, const QString &range)
{
    static const QRegularExpression dots(R"(\.{2,3})");
    CAIRN_ASSIGN(const std::unique_ptr<GitObjects> objects, GitObjects::open(folder));
    const QStringList ends = range.trimmed().split(dots);
    if (ends.size() > 2)
        return Error{ErrorCode::NotFound, Tr::tr("unknown revision: %1").arg(range)};
    const auto resolve = [&objects](const QString &end) {
        return objects->resolve(end.trimmed().isEmpty() ? "HEAD" : end.trimmed());
    };
    CommitRange read;
    CAIRN_ASSIGN(read.tip, resolve(ends.last()));
    GitId start = objects->commit(read.tip).value_or(GitCommit()).parents.value(0);
    if (ends.size() == 2) {
        CAIRN_ASSIGN(start, resolve(ends.first()));
    }

    CAIRN_ASSIGN(const libgit::Repository repository, libgit::openRepository(folder));
    CAIRN_ASSIGN(read.commits, walkRange(repository.get(), start, read.tip));
    const git_oid one = rangeOid(start);
    const git_oid other = rangeOid(read.tip);
    if (git_oid base; !start.isNull() && git_merge_base(&base, repository.get(), &one, &other) == 0)
        read.base = rangeId(base);
    return read;
}

} // namespace cairn
