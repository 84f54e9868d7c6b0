#include "removal.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"

#include <QDateTime>
#include <QFileInfo>

namespace cairn {
namespace {

void addAll(QSet<ObjectId> &set, const QList<ObjectId> &ids)
{
    for (const ObjectId &id : ids)
        set += id;
}

QList<ObjectId> leftoversIn(const Inventory &inventory, const QSet<ObjectId> &named,
                            Leftovers which)
{
    constexpr qint64 graceSeconds = 3600;
    const qint64 newestNs = (QDateTime::currentSecsSinceEpoch() - graceSeconds) * 1'000'000'000;
    QList<ObjectId> ids;
    for (const auto &[id, object] : inventory.objects.asKeyValueRange()) {
        if (!named.contains(id) && (which == Leftovers::All || object.modifiedNs < newestNs))
            ids += id;
    }
    return ids;
}

Result<void> removeDurably(const QStringList &paths)
{
    QSet<QString> folders;
    for (const QString &path : paths) {
        if (platform::statusOf(path).kind == platform::FileKind::Missing)
            continue;
        CAIRN_TRY(platform::removeFile(path));
        folders += QFileInfo(path).path();
    }
    return folders.isEmpty() ? Result<void>() : platform::syncToDisk(folders.values());
}

} // namespace

Removal planRemoval(const Inventory &inventory, const QSet<ObjectId> &packs, Leftovers leftovers)
{
    Removal removal;
    QSet<ObjectId> needed;
    QSet<ObjectId> released;
    for (const StoredPack &pack : inventory.packs) {
        const bool goes = packs.contains(pack.id);
        addAll(goes ? released : needed, pack.everyObject());
        if (goes)
            removal.packs += pack;
        else if (pack.damage)
            ++removal.unreadablePacks;
    }
    for (const StoredDraft &draft : inventory.drafts) {
        if (draft.named.intersects(packs))
            removal.drafts += draft.path;
        else
            needed += draft.named;
    }

    if (removal.unreadablePacks == 0)
        removal.objects = leftoversIn(inventory, needed + released, leftovers);
    removal.leftovers = int(removal.objects.size());
    for (const ObjectId &id : released - packs) {
        if (needed.contains(id))
            ++removal.sharedObjects;
        else
            removal.objects += id;
    }
    for (const StoredPack &pack : std::as_const(removal.packs))
        removal.objects += pack.id;
    removal.objects.removeIf([&](const ObjectId &id) { return !inventory.objects.contains(id); });
    for (const ObjectId &id : std::as_const(removal.objects))
        removal.bytes += inventory.objects[id].size;
    return removal;
}

Result<void> carryOut(const Store &store, const Removal &removal)
{
    QStringList entries = removal.drafts;
    for (const StoredPack &pack : removal.packs)
        entries += store.packPath(pack.id);
    CAIRN_TRY(removeDurably(entries));

    QStringList objects;
    for (const ObjectId &id : removal.objects)
        objects += store.objectPath(id);
    return removeDurably(objects);
}

} // namespace cairn
