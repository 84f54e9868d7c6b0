#include "gitobjects.h"

#include "libgit.h"
#include "worktrees.h"

#include "engine/base/limits.h"
#include "engine/base/tr.h"

#include <QCryptographicHash>
#include <QDir>

#include <utility>

namespace cairn {
namespace {

using TreeHandle = libgit::Handle<git_tree, git_tree_free>;
using EntryHandle = libgit::Handle<git_tree_entry, git_tree_entry_free>;
using ObjectHandle = libgit::Handle<git_object, git_object_free>;

GitId idOf(const git_oid *oid)
{
    GitId id;
    std::copy_n(oid->id, id.bytes.size(), id.bytes.begin());
    return id;
}

git_oid oidOf(const GitId &id)
{
    git_oid oid = {};
    git_oid_fromraw(&oid, id.bytes.data());
    return oid;
}

TreeHandle treeNamed(git_repository *repository, const GitId &id)
{
    const git_oid oid = oidOf(id);
    git_tree *tree = nullptr;
    return TreeHandle(!id.isNull() && git_tree_lookup(&tree, repository, &oid) == 0 ? tree
                                                                                    : nullptr);
}

EntryHandle entryAt(git_repository *repository, const GitId &treeId, const QString &path)
{
    const TreeHandle tree = treeNamed(repository, treeId);
    git_tree_entry *entry = nullptr;
    const bool found =
        tree && git_tree_entry_bypath(&entry, tree.get(), path.toUtf8().constData()) == 0;
    return EntryHandle(found ? entry : nullptr);
}

bool hasMode(const git_tree_entry *entry, git_filemode_t mode)
{
    return entry && git_tree_entry_filemode(entry) == mode;
}

GitId fileIn(const git_tree_entry *entry)
{
    const bool isFile =
        hasMode(entry, GIT_FILEMODE_BLOB) || hasMode(entry, GIT_FILEMODE_BLOB_EXECUTABLE);
    return isFile ? idOf(git_tree_entry_id(entry)) : GitId();
}

GitId folderIn(const git_tree_entry *entry)
{
    return hasMode(entry, GIT_FILEMODE_TREE) ? idOf(git_tree_entry_id(entry)) : GitId();
}

/// Calls `visit` with the two entries of each name that the trees disagree on; one may be null.
void forEachDifference(const git_tree *oldTree, const git_tree *newTree, const auto &visit)
{
    const auto at = [](const git_tree *tree, size_t i) {
        return tree ? git_tree_entry_byindex(tree, i) : nullptr;
    };
    for (size_t i = 0, j = 0;;) {
        const git_tree_entry *was = at(oldTree, i);
        const git_tree_entry *is = at(newTree, j);
        if (!was && !is)
            return;
        const int order = !was ? 1 : !is ? -1 : git_tree_entry_cmp(was, is);
        if (order != 0 || !git_oid_equal(git_tree_entry_id(was), git_tree_entry_id(is)))
            visit(order <= 0 ? was : nullptr, order >= 0 ? is : nullptr);
        i += order <= 0;
        j += order >= 0;
    }
}

} // namespace

struct GitObjects::Opened
{
    libgit::Repository repository;
    QString prefix; ///< The project's folder from the top of the working tree: "" or "a/b/".
};

GitId GitId::ofBlob(QByteArrayView content)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(QByteArray("blob " + QByteArray::number(content.size()) + '\0'));
    hash.addData(content);
    GitId id;
    std::ranges::copy(hash.resultView(), id.bytes.begin());
    return id;
}

GitObjects::GitObjects(std::unique_ptr<Opened> opened) : m_opened(std::move(opened)) {}

GitObjects::~GitObjects() = default;

Result<std::unique_ptr<GitObjects>> GitObjects::open(const QString &projectRoot)
{
    CAIRN_ASSIGN(libgit::Repository repository, libgit::openRepository(projectRoot));
    const QString top = gitTopLevel(projectRoot);
    const QString folder = top.isEmpty() ? "." : QDir(top).relativeFilePath(projectRoot);
    return std::unique_ptr<GitObjects>(new GitObjects(std::make_unique<Opened>(
        Opened{std::move(repository), folder == "." ? "" : folder + '/'})));
}

Result<GitId> GitObjects::resolve(const QString &revision) const
{
    git_object *found = nullptr;
    git_object *peeled = nullptr;
    const bool isCommit =
        git_revparse_single(&found, m_opened->repository.get(), revision.toUtf8().constData()) == 0
        && git_object_peel(&peeled, found, GIT_OBJECT_COMMIT) == 0;
    const ObjectHandle ownedFound(found);
    const ObjectHandle ownedPeeled(peeled);
    if (!isCommit)
        return Error{ErrorCode::NotFound, Tr::tr("unknown revision: %1").arg(revision)};
    return idOf(git_object_id(peeled));
}

QList<GitId> GitObjects::branchTips() const
{
    git_branch_iterator *branches = nullptr;
    if (git_branch_iterator_new(&branches, m_opened->repository.get(), GIT_BRANCH_ALL) != 0)
        return {};
    const libgit::Handle<git_branch_iterator, git_branch_iterator_free> owned(branches);
    QList<GitId> tips;
    git_reference *branch = nullptr;
    for (git_branch_t kind = {}; git_branch_next(&branch, &kind, branches) == 0;
         git_reference_free(branch)) {
        if (const git_oid *target = git_reference_target(branch))
            tips += idOf(target);
    }
    return tips;
}

std::optional<GitCommit> GitObjects::commit(const GitId &id) const
{
    const git_oid oid = oidOf(id);
    git_commit *found = nullptr;
    if (git_commit_lookup(&found, m_opened->repository.get(), &oid) != 0)
        return std::nullopt;
    const libgit::Handle<git_commit, git_commit_free> owned(found);
    GitCommit facts{git_commit_time(found),
                    {},
                    idOf(git_commit_tree_id(found)),
                    git_commit_author(found)->when.time};
    for (unsigned i = 0; i < git_commit_parentcount(found); ++i)
        facts.parents += idOf(git_commit_parent_id(found, i));
    if (!m_opened->prefix.isEmpty())
        facts.tree =
            folderIn(entryAt(m_opened->repository.get(), facts.tree, m_opened->prefix).get());
    return facts;
}

QString GitObjects::subjectOf(const GitId &commit) const
{
    const git_oid oid = oidOf(commit);
    git_commit *found = nullptr;
    if (git_commit_lookup(&found, m_opened->repository.get(), &oid) != 0)
        return {};
    const libgit::Handle<git_commit, git_commit_free> owned(found);
    return QString::fromUtf8(git_commit_summary(found));
}

std::optional<QByteArray> GitObjects::blob(const GitId &id) const
{
    const git_oid oid = oidOf(id);
    git_blob *found = nullptr;
    const std::optional<qint64> size = blobSize(id);
    if (!size || *size > limits::sourceFileBytes
        || git_blob_lookup(&found, m_opened->repository.get(), &oid) != 0)
        return std::nullopt;
    const libgit::Handle<git_blob, git_blob_free> owned(found);
    return QByteArray(static_cast<const char *>(git_blob_rawcontent(found)),
                      qsizetype(git_blob_rawsize(found)));
}

std::optional<qint64> GitObjects::blobSize(const GitId &id) const
{
    git_odb *database = nullptr;
    if (id.isNull() || git_repository_odb(&database, m_opened->repository.get()) != 0)
        return std::nullopt;
    const libgit::Handle<git_odb, git_odb_free> owned(database);
    const git_oid oid = oidOf(id);
    size_t size = 0;
    git_object_t type = GIT_OBJECT_INVALID;
    if (git_odb_read_header(&size, &type, database, &oid) != 0 || type != GIT_OBJECT_BLOB
        || !std::in_range<qint64>(size))
        return std::nullopt;
    return qint64(size);
}

GitId GitObjects::blobAt(const GitId &tree, const QString &path) const
{
    return fileIn(entryAt(m_opened->repository.get(), tree, path).get());
}

Result<QList<GitChange>> GitObjects::changes(const GitId &oldTree, const GitId &newTree) const
{
    git_repository *repository = m_opened->repository.get();
    QList<GitChange> files;
    // A few small trees can name each other so often that they spell out billions of paths.
    qint64 spelt = 0;
    for (QList<GitChange> folders = {{{}, oldTree, newTree}}; !folders.isEmpty();) {
        const GitChange folder = folders.takeLast();
        forEachDifference(
            treeNamed(repository, folder.before).get(), treeNamed(repository, folder.after).get(),
            [&](const git_tree_entry *was, const git_tree_entry *is) {
                const QString path =
                    folder.path + QString::fromUtf8(git_tree_entry_name(is ? is : was));
                spelt += path.size();
                if (folderIn(was) != folderIn(is))
                    folders += {path + '/', folderIn(was), folderIn(is)};
                if (fileIn(was) != fileIn(is))
                    files +=
                        {path, fileIn(was), fileIn(is), hasMode(is, GIT_FILEMODE_BLOB_EXECUTABLE)};
            });
        if (spelt > limits::commitPathCharacters)
            return Error{ErrorCode::TooLarge, Tr::tr("a commit holds too many files")};
    }
    return files;
}

QStringList GitObjects::trackedPaths() const
{
    git_index *index = nullptr;
    if (git_repository_index(&index, m_opened->repository.get()) != 0)
        return {};
    const libgit::Handle<git_index, git_index_free> owned(index);
    QStringList paths;
    for (size_t i = 0; i < git_index_entrycount(index); ++i) {
        const QString path = QString::fromUtf8(git_index_get_byindex(index, i)->path);
        if (path.startsWith(m_opened->prefix))
            paths += path.sliced(m_opened->prefix.size());
    }
    return paths;
}

bool GitObjects::isIgnored(const QString &path) const
{
    int ignored = 0;
    git_ignore_path_is_ignored(&ignored, m_opened->repository.get(),
                               (m_opened->prefix + path).toUtf8().constData());
    return ignored != 0;
}

} // namespace cairn
