#include "newhistory.h"

#include "libgit.h"

namespace cairn {
namespace {

Result<void> outcomeOfGitCall(int status)
{
    if (status < 0)
        return libgit::lastError();
    return {};
}

Result<git_oid> stageFiles(git_repository *repository, const QStringList &files)
{
    git_index *index = nullptr;
    CAIRN_TRY(outcomeOfGitCall(git_repository_index(&index, repository)));
    const libgit::Handle<git_index, git_index_free> ownedIndex(index);
    for (const QString &file : files)
        CAIRN_TRY(outcomeOfGitCall(git_index_add_bypath(index, qUtf8Printable(file))));
    CAIRN_TRY(outcomeOfGitCall(git_index_write(index)));
    git_oid tree;
    CAIRN_TRY(outcomeOfGitCall(git_index_write_tree(&tree, index)));
    return tree;
}

} // namespace

Result<void> createRepository(const QString &folder)
{
    libgit::start();
    git_repository_init_options options = GIT_REPOSITORY_INIT_OPTIONS_INIT;
    options.initial_head = "main";
    git_repository *repository = nullptr;
    const int status = git_repository_init_ext(&repository, qUtf8Printable(folder), &options);
    const libgit::Repository owned(repository);
    return outcomeOfGitCall(status);
}

Result<void> addCommit(const QString &folder, const NewCommit &commit)
{
    CAIRN_ASSIGN(const libgit::Repository repository, libgit::openRepository(folder));
    CAIRN_ASSIGN(const git_oid treeId, stageFiles(repository.get(), commit.files));
    git_tree *tree = nullptr;
    CAIRN_TRY(outcomeOfGitCall(git_tree_lookup(&tree, repository.get(), &treeId)));
    const libgit::Handle<git_tree, git_tree_free> ownedTree(tree);

    git_signature *author = nullptr;
    CAIRN_TRY(outcomeOfGitCall(git_signature_new(&author, qUtf8Printable(commit.name),
                                                 qUtf8Printable(commit.email),
                                                 commit.time.unixSeconds(), 0)));
    const libgit::Handle<git_signature, git_signature_free> ownedAuthor(author);

    git_oid id;
    git_commit *parent = nullptr;
    if (git_reference_name_to_id(&id, repository.get(), "HEAD") == 0)
        CAIRN_TRY(outcomeOfGitCall(git_commit_lookup(&parent, repository.get(), &id)));
    const libgit::Handle<git_commit, git_commit_free> ownedParent(parent);
    return outcomeOfGitCall(git_commit_create_v(&id, repository.get(), "HEAD", author, author,
                                                nullptr, qUtf8Printable(commit.message + '\n'),
                                                tree, parent ? 1 : 0, parent));
}

} // namespace cairn
