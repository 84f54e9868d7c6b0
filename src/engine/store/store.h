#pragma once

#include "engine/base/objectid.h"
#include "engine/base/result.h"

#include <QList>

namespace cairn {

/// A project's `.ctx` folder, in ctx's layout. It holds only a path, so it is cheap to copy and
/// safe on any thread. Links inside it are refused. Writing goes through a Batch.
class Store
{
public:
    /// The project that `folder` is part of: the nearest folder at or above it that has a store or
    /// is the top of a git working tree, else itself.
    static QString projectRootFor(const QString &folder);

    /// The nearest store at or above `folder`. Fails with NotFound.
    static Result<Store> find(const QString &folder);
    static Result<Store> open(const QString &projectRoot);
    /// Fails with AlreadyExists.
    static Result<Store> create(const QString &projectRoot);
    static Result<Store> openOrCreate(const QString &projectRoot);

    const QString &projectRoot() const { return m_projectRoot; }
    QString path() const { return m_path; }
    QString objectPath(const ObjectId &id) const;
    QString packPath(const ObjectId &id) const { return m_path + "/packs/" + id.hex(); }
    /// A folder of the store, created if it is missing.
    Result<QString> folder(const QString &name) const;

    /// Only bytes that hash to `id`; the null id is the empty text. Fails with NotFound or Damaged.
    Result<QByteArray> read(const ObjectId &id) const;
    /// Whether read() would succeed, without holding the object in memory.
    bool isIntact(const ObjectId &id) const;

    /// The registered packs, in no order.
    Result<QList<ObjectId>> packs() const;
    bool hasPack(const ObjectId &id) const;
    /// A hash or a prefix of 4 or more digits, in either case, bare or after ctx:// or sha256:.
    Result<ObjectId> resolve(const QString &id) const;

    /// The same for any object.
    Result<ObjectId> resolveObject(const QString &id) const;

    /// Closes the store to other users and hides it from git. True if git could see it until now.
    Result<bool> makePrivate() const;

private:
    explicit Store(const QString &projectRoot);

    QString m_projectRoot;
    QString m_path;
};

} // namespace cairn
