#include "objectfolder.h"

#include "libgit.h"

#include "engine/base/files.h"
#include "engine/base/tr.h"

#include <algorithm>

namespace cairn {

struct GitObjectFolder::Opened
{
    using Object = libgit::Handle<git_object, git_object_free>;

    static git_oid oid(const GitId &id)
    {
        git_oid converted{};
        std::ranges::copy(id.bytes, converted.id);
        return converted;
    }

    static GitId id(const git_oid *from)
    {
        GitId converted;
        std::copy_n(from->id, converted.bytes.size(), converted.bytes.begin());
        return converted;
    }

    Result<Object> lookUp(const GitId &wanted, git_object_t type, qint64 maxBytes) const
    {
        const git_oid name = oid(wanted);
        size_t size = 0;
        git_object_t found = GIT_OBJECT_INVALID;
        if (git_odb_read_header(&size, &found, database.get(), &name) != 0)
            return libgit::lastError();
        if (found != type)
            return Error{ErrorCode::Invalid,
                         Tr::tr("git object %1 is of the wrong type").arg(wanted.hex())};
        if (std::cmp_greater(size, maxBytes))
            return tooLargeError(wanted.hex(), maxBytes);
        git_object *object = nullptr;
        if (git_object_lookup(&object, repository.get(), &name, type) != 0)
            return libgit::lastError();
        return Object(object);
    }

    libgit::Handle<git_odb, git_odb_free> database;
    libgit::Repository repository;
};

GitObjectFolder::GitObjectFolder(std::unique_ptr<Opened> opened) : m_opened(std::move(opened)) {}

GitObjectFolder::~GitObjectFolder() = default;

Result<std::unique_ptr<GitObjectFolder>> GitObjectFolder::open(const QString &folder)
{
    libgit::start();
    auto opened = std::make_unique<Opened>();
    git_odb *database = nullptr;
    if (git_odb_open(&database, qUtf8Printable(folder)) != 0)
        return libgit::lastError();
    opened->database.reset(database);
    git_repository *repository = nullptr;
    if (git_repository_wrap_odb(&repository, database) != 0)
        return libgit::lastError();
    opened->repository.reset(repository);
    return std::unique_ptr<GitObjectFolder>(new GitObjectFolder(std::move(opened)));
}

bool GitObjectFolder::has(const GitId &id) const
{
    const git_oid name = Opened::oid(id);
    return git_odb_exists_ext(m_opened->database.get(), &name, GIT_ODB_LOOKUP_NO_REFRESH) == 1;
}

Result<GitId> GitObjectFolder::treeOfCommit(const GitId &commit, qint64 maxBytes) const
{
    CAIRN_ASSIGN(const auto object, m_opened->lookUp(commit, GIT_OBJECT_COMMIT, maxBytes));
    return Opened::id(git_commit_tree_id(reinterpret_cast<const git_commit *>(object.get())));
}

Result<QList<GitTreeEntry>> GitObjectFolder::tree(const GitId &id, qint64 maxBytes) const
{
    CAIRN_ASSIGN(const auto object, m_opened->lookUp(id, GIT_OBJECT_TREE, maxBytes));
    const auto *found = reinterpret_cast<const git_tree *>(object.get());
    QList<GitTreeEntry> entries;
    for (size_t i = 0; i < git_tree_entrycount(found); ++i) {
        const git_tree_entry *entry = git_tree_entry_byindex(found, i);
        entries += {git_tree_entry_name(entry), Opened::id(git_tree_entry_id(entry)),
                    git_tree_entry_type(entry) == GIT_OBJECT_TREE};
    }
    return entries;
}

Result<QByteArray> GitObjectFolder::blob(const GitId &id, qint64 maxBytes) const
{
    CAIRN_ASSIGN(const auto object, m_opened->lookUp(id, GIT_OBJECT_BLOB, maxBytes));
    const auto *found = reinterpret_cast<const git_blob *>(object.get());
    return QByteArray(static_cast<const char *>(git_blob_rawcontent(found)),
                      qsizetype(git_blob_rawsize(found)));
}

GitId gitIdFromHex(const QByteArray &hex)
{
    GitId id;
    const QByteArray raw = QByteArray::fromHex(hex);
    if (hex.size() == 2 * raw.size() && std::cmp_equal(raw.size(), id.bytes.size()))
        std::ranges::copy(raw, id.bytes.begin());
    return id;
}

} // namespace cairn
