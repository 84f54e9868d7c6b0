#pragma once

#include "engine/base/result.h"

#include <QHashFunctions>
#include <QList>

#include <array>
#include <functional>
#include <memory>

namespace cairn {

/// The name of a git object. The default one is null and stands for "nothing".
struct GitId
{
    std::array<uchar, 20> bytes{};

    static GitId ofBlob(QByteArrayView content);
    bool isNull() const { return *this == GitId(); }
    QString hex() const { return QString::fromLatin1(QByteArrayView(bytes).toByteArray().toHex()); }

    auto operator<=>(const GitId &) const = default;
    friend size_t qHash(const GitId &id, size_t seed = 0)
    {
        return qHash(QByteArrayView(id.bytes), seed);
    }
};

struct GitCommit
{
    qint64 time = 0; ///< The committer's, in Unix seconds.
    QList<GitId> parents;
    GitId tree;            ///< Of the project's folder; null if the commit lacks it.
    qint64 authorTime = 0; ///< Unlike `time`, it survives an amend or a rebase.
};

/// A regular file that differs between two trees. A side that lacks it is null.
struct GitChange
{
    QString path;
    GitId before;
    GitId after;
    bool executable = false;
};

/// Reads the commits and files of the repository that holds a project. Paths are relative to the
/// project's folder, which need not be the top of the working tree, and are untrusted. Links and
/// submodules count as absent. It runs nothing that the repository names. For one thread at a time.
class GitObjects
{
public:
    /// Fails with NotFound outside git, and with Io if libgit2 cannot read the repository.
    static Result<std::unique_ptr<GitObjects>> open(const QString &projectRoot);
    ~GitObjects();

    /// The commit that a revision names. Fails with NotFound.
    Result<GitId> resolve(const QString &revision) const;
    /// The tips of all local and remote branches.
    QList<GitId> branchTips() const;

    // A shallow or partial clone lacks some objects, so these may give nothing.
    std::optional<GitCommit> commit(const GitId &id) const;
    QString subjectOf(const GitId &commit) const;
    /// Nothing, too, for one past limits::sourceFileBytes.
    std::optional<QByteArray> blob(const GitId &id) const;
    /// Without unpacking it.
    std::optional<qint64> blobSize(const GitId &id) const;
    GitId blobAt(const GitId &tree, const QString &path) const;
    /// From a null tree, every file. Fails with TooLarge.
    Result<QList<GitChange>> changes(const GitId &oldTree, const GitId &newTree) const;

    /// The paths in the index.
    QStringList trackedPaths() const;
    bool isIgnored(const QString &path) const;

private:
    struct Opened;
    explicit GitObjects(std::unique_ptr<Opened> opened);

    std::unique_ptr<Opened> m_opened;
};

} // namespace cairn

Q_DECLARE_TYPEINFO(cairn::GitId, Q_PRIMITIVE_TYPE);
