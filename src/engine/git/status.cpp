#include "status.h"

#include "libgit.h"
#include "worktrees.h"

#include "engine/base/tr.h"

namespace cairn {
namespace {

/// Reads HEAD itself, since a branch with no commit yet resolves to nothing.
QString currentBranch(git_repository *repository)
{
    git_reference *head = nullptr;
    if (git_reference_lookup(&head, repository, "HEAD") != 0)
        return {};
    const libgit::Handle<git_reference, git_reference_free> owned(head);
    const QString name = QString::fromUtf8(git_reference_symbolic_target(head));
    const QLatin1String branches("refs/heads/");
    return name.startsWith(branches) ? name.mid(branches.size()) : name;
}

CommitSummary summaryOf(git_commit *commit)
{
    git_buf id = GIT_BUF_INIT;
    const libgit::Handle<git_buf, git_buf_dispose> owned(&id);
    git_object_short_id(&id, reinterpret_cast<git_object *>(commit));
    return {QString::fromLatin1(id.ptr), QString::fromUtf8(git_commit_summary(commit))};
}

/// Ends quietly where history does: before the first commit, or at the edge of a shallow clone.
QList<CommitSummary> recentCommits(git_repository *repository, int maxCommits)
{
    using Commit = libgit::Handle<git_commit, git_commit_free>;
    std::vector<Commit> waiting;
    QSet<QByteArray> seen;
    const auto reach = [&](const git_oid *id) {
        const QByteArray name(git_oid_tostr_s(id));
        git_commit *commit = nullptr;
        if (!seen.contains(name) && git_commit_lookup(&commit, repository, id) == 0)
            waiting.emplace_back(commit);
        seen.insert(name);
    };
    if (git_oid head; git_reference_name_to_id(&head, repository, "HEAD") == 0)
        reach(&head);

    QList<CommitSummary> commits;
    while (commits.size() < maxCommits && !waiting.empty()) {
        const auto newest = std::ranges::max_element(
            waiting, {}, [](const Commit &commit) { return git_commit_time(commit.get()); });
        const Commit commit = std::move(*newest);
        waiting.erase(newest);
        commits += summaryOf(commit.get());
        for (unsigned i = 0; i < git_commit_parentcount(commit.get()); ++i)
            reach(git_commit_parent_id(commit.get(), i));
    }
    return commits;
}

QString conflictCode(git_repository *repository, const char *path)
{
    git_index *index = nullptr;
    if (git_repository_index(&index, repository) != 0)
        return "UU";
    const libgit::Handle<git_index, git_index_free> owned(index);
    const git_index_entry *base = nullptr;
    const git_index_entry *ours = nullptr;
    const git_index_entry *theirs = nullptr;
    git_index_conflict_get(&base, &ours, &theirs, index, path);
    constexpr std::array codes = {"UU", "UA", "AU", "AA", "DD", "DU", "UD", "UU"};
    return codes.at((base ? 4 : 0) + (ours ? 2 : 0) + (theirs ? 1 : 0));
}

QChar statusColumn(const git_diff_delta *delta)
{
    if (!delta || delta->status == GIT_DELTA_UNTRACKED)
        return ' ';
    return QLatin1Char(git_diff_status_char(delta->status));
}

Result<QList<ChangedFile>> changedFiles(git_repository *repository)
{
    git_status_options options;
    git_status_options_init(&options, GIT_STATUS_OPTIONS_VERSION);
    // A submodule has settings of its own, with which it could have any folder scanned.
    options.flags = GIT_STATUS_OPT_INCLUDE_UNTRACKED | GIT_STATUS_OPT_RENAMES_HEAD_TO_INDEX
                    | GIT_STATUS_OPT_EXCLUDE_SUBMODULES | GIT_STATUS_OPT_SORT_CASE_SENSITIVELY;
    git_status_list *list = nullptr;
    if (git_status_list_new(&list, repository, &options) != 0)
        return libgit::lastError();
    const libgit::Handle<git_status_list, git_status_list_free> owned(list);

    QList<ChangedFile> tracked;
    QList<ChangedFile> untracked;
    for (size_t i = 0; i < git_status_list_entrycount(list); ++i) {
        const git_status_entry *entry = git_status_byindex(list, i);
        const git_diff_delta *staged = entry->head_to_index;
        const git_diff_delta *delta = staged ? staged : entry->index_to_workdir;
        ChangedFile file{.code =
                             QString(statusColumn(staged)) + statusColumn(entry->index_to_workdir),
                         .path = QString::fromUtf8(delta->new_file.path)};
        if (entry->status & GIT_STATUS_CONFLICTED)
            file.code = conflictCode(repository, delta->new_file.path);
        if (entry->status & GIT_STATUS_INDEX_RENAMED)
            file.renamedFrom = QString::fromUtf8(delta->old_file.path);
        if (entry->status & GIT_STATUS_WT_NEW)
            untracked += {.code = "??", .path = file.path};
        if (file.code != u"  ")
            tracked += file;
    }
    std::ranges::sort(tracked, {}, &ChangedFile::path);
    return tracked + untracked;
}

} // namespace

QString ChangedFile::line() const
{
    return code + ' ' + (renamedFrom.isEmpty() ? path : renamedFrom + " -> " + path);
}

Result<GitStatus> gitStatus(const QString &folder, int maxCommits)
{
    const QString top = gitTopLevel(folder);
    if (top.isEmpty())
        return Error{ErrorCode::NotFound, Tr::tr("not a git repository: %1").arg(folder)};
    CAIRN_ASSIGN(const libgit::Repository repository, libgit::openRepository(top));
    // Otherwise core.worktree could have the names of files anywhere on the disk listed.
    // libgit2 1.5 leaks the path if it is set to what it was.
    const bool isElsewhere =
        QString::fromUtf8(git_repository_workdir(repository.get())) != top + '/';
    if (isElsewhere
        && git_repository_set_workdir(repository.get(), top.toUtf8().constData(), 0) != 0)
        return libgit::lastError();
    CAIRN_ASSIGN(const QList<ChangedFile> changes, changedFiles(repository.get()));
    return GitStatus{currentBranch(repository.get()), recentCommits(repository.get(), maxCommits),
                     changes};
}

} // namespace cairn
