#pragma once

#include "engine/base/progress.h"
#include "engine/base/timestamp.h"
#include "engine/store/holds.h"

#include <QSet>

namespace cairn {

/// A pack, and the objects that it keeps alive. Its texts are untrusted.
struct StoredPack
{
    ObjectId id;
    bool isRegistered = true;
    /// Why its manifest cannot be read. `objects` is then whatever hashes can be made out in it.
    std::optional<Error> damage;
    QString run;
    QString parentRun;
    QString forkedFrom;
    QString title;
    Timestamp created;
    ObjectId origin; ///< The pack that it is a fork or a redacted copy of.
    bool isFork = false;
    QList<ObjectId> objects;
    QList<ObjectId> chunks; ///< Of the source that it was read from; a copy has none.
    ObjectId sourceHash;
    qint64 sourceSize = 0;
    QList<Hold> holds;

    /// The manifest comes last.
    QList<ObjectId> everyObject() const { return objects + chunks + QList{id}; }
};

struct StoredDraft
{
    QString path;
    QSet<ObjectId> named; ///< Its parent and its texts, even if it is not valid as it stands.
};

struct StoredObject
{
    qint64 size = 0;
    qint64 modifiedNs = 0;
};

/// All that a store holds, read from its files and never from a cache.
struct Inventory
{
    QList<StoredPack> packs; ///< Oldest first.
    QList<StoredDraft> drafts;
    QHash<ObjectId, StoredObject> objects;

    /// Fails rather than leave out what it may not read.
    static Result<Inventory> take(const Store &store, const Progress &progress = {});
};

struct StoreSize
{
    qint64 bytes = 0;
    qint64 cacheBytes = 0; ///< In the user's own folders.
    int packs = 0;
    int objects = 0;
};

Result<StoreSize> measureStore(const Store &store);

/// The hashes that a text spells as "sha256:…", in order.
QList<ObjectId> refsIn(const QByteArray &text);
/// The bytes under an object's name, whether or not they match it; empty if it is no plain file.
QByteArray uncheckedBytes(const Store &store, const ObjectId &id);

} // namespace cairn
