#pragma once

#include "gitobjects.h"

namespace cairn {

struct GitTreeEntry
{
    QByteArray name;
    GitId id;
    bool isTree = false;
};

/// Reads git objects by id from an `objects` folder, as it was when opened. It knows no refs and no
/// configuration, so it never fetches what a partial clone lacks. For one thread at a time.
class GitObjectFolder
{
public:
    static Result<std::unique_ptr<GitObjectFolder>> open(const QString &folder);
    ~GitObjectFolder();

    bool has(const GitId &id) const;

    // These look at an object's size before they unpack it. They fail with TooLarge, with Invalid
    // for an object of another type, and with Io if it is missing or cannot be read.
    Result<GitId> treeOfCommit(const GitId &commit, qint64 maxBytes) const;
    Result<QList<GitTreeEntry>> tree(const GitId &id, qint64 maxBytes) const;
    Result<QByteArray> blob(const GitId &id, qint64 maxBytes) const;

private:
    struct Opened;
    explicit GitObjectFolder(std::unique_ptr<Opened> opened);

    std::unique_ptr<Opened> m_opened;
};

/// Null unless `hex` is 40 hex digits.
GitId gitIdFromHex(const QByteArray &hex);

} // namespace cairn
