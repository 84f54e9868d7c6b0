#include "inventory.h"

#include "caches.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/provenance/projectpath.h"
#include "engine/runs/drafts.h"
#include "engine/runs/pack.h"
#include "engine/runs/redactedfrom.h"
#include "engine/runs/runtext.h"

#include <QDirIterator>
#include <QtConcurrentMap>

#include <atomic>

namespace cairn {
namespace {

Result<QHash<ObjectId, StoredObject>> listObjects(const Store &store)
{
    const QDir top(store.path() + "/objects");
    QHash<ObjectId, StoredObject> objects;
    for (const QString &prefix : top.entryList({"??"}, QDir::Dirs | QDir::NoDotAndDotDot)) {
        const QString folder = top.filePath(prefix);
        CAIRN_TRY(refuseLink(folder));
        if (!QFileInfo(folder).isReadable())
            return readError(folder, qt_error_string(EACCES));
        for (QDirIterator entries(folder, QDir::Files | QDir::System); entries.hasNext();) {
            const QString path = entries.next();
            const std::optional<ObjectId> id =
                ObjectId::fromHex((prefix + entries.fileName()).toLatin1());
            if (!id)
                continue;
            const platform::FileStatus status = platform::statusOf(path);
            objects.insert(*id, {status.size, status.modifiedNs});
        }
    }
    return objects;
}

void readStoredPack(const Store &store, StoredPack &pack)
{
    const Result<OpenRun> open = openPack(store, pack.id);
    if (!open || hasUnreadDetails(store, *open))
        pack.objects = refsIn(uncheckedBytes(store, pack.id));
    if (!open) {
        pack.damage = open.error();
        return;
    }
    const Run &run = *open->run;
    pack.title = titleOf(run, *open->content);
    pack.created = run.created;
    pack.isFork = !run.parent.isNull();
    pack.origin = pack.isFork ? run.parent : redactedFrom(run);
    if (pack.objects.isEmpty())
        pack.objects = run.objects();
    pack.objects.removeAll(pack.origin);
    if (!run.details)
        return;
    pack.run = run.details->id();
    pack.parentRun = run.details->parentRun;
    pack.forkedFrom = run.details->forkedFrom;
    if (pack.origin.isNull()) {
        pack.chunks = run.details->source.chunks;
        pack.sourceHash = run.details->source.hash;
        pack.sourceSize = run.details->source.size;
    }
}

} // namespace

Result<Inventory> Inventory::take(const Store &store, const Progress &progress)
{
    // Packs are listed before objects, so that one which arrives meanwhile does not look damaged.
    CAIRN_ASSIGN(const QList<ObjectId> registered, store.packs());
    CAIRN_ASSIGN(const auto holds, readHolds(store));
    Inventory inventory;
    CAIRN_ASSIGN(inventory.objects, listObjects(store));
    for (const ObjectId &id : registered)
        inventory.packs += StoredPack{.id = id, .holds = holds.value(id)};
    // A whole hash opens a manifest that has lost its entry.
    QSet<ObjectId> listed(registered.begin(), registered.end());
    for (const ObjectId &id : holds.keys() + forgottenKeys(store)) {
        if (!listed.contains(id) && inventory.objects.contains(id))
            inventory.packs +=
                StoredPack{.id = id, .isRegistered = false, .holds = holds.value(id)};
        listed += id;
    }

    std::atomic<qint64> done = 0;
    const qint64 total = inventory.packs.size();
    QtConcurrent::blockingMap(inventory.packs, [&](StoredPack &pack) {
        if (progress.check())
            readStoredPack(store, pack);
        progress.advance(++done, total);
    });
    CAIRN_TRY(progress.check());
    std::ranges::sort(inventory.packs, {},
                      [](const StoredPack &pack) { return std::pair(pack.created, pack.id); });

    CAIRN_ASSIGN(const QList<DraftEntry> drafts, listDrafts(store));
    for (const DraftEntry &draft : drafts) {
        CAIRN_ASSIGN(const QByteArray text, readPlainFile(draft.path, limits::objectBytes));
        const QList<ObjectId> named = refsIn(text) + QList{draft.parent};
        inventory.drafts += StoredDraft{draft.path, {named.begin(), named.end()}};
    }
    return inventory;
}

Result<StoreSize> measureStore(const Store &store)
{
    CAIRN_ASSIGN(const QList<ObjectId> packs, store.packs());
    CAIRN_ASSIGN(const auto objects, listObjects(store));
    StoreSize size{.cacheBytes = cacheBytes(store),
                   .packs = int(packs.size()),
                   .objects = int(objects.size())};
    for (const StoredObject &object : objects)
        size.bytes += object.size;
    return size;
}

QList<ObjectId> refsIn(const QByteArray &text)
{
    const QByteArrayView mark = "sha256:";
    const qsizetype length = mark.size() + 2 * ObjectId::Size;
    QList<ObjectId> ids;
    for (qsizetype at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) {
        if (const std::optional<ObjectId> id = ObjectId::fromRef(text.mid(at, length)))
            ids += *id;
    }
    return ids;
}

QByteArray uncheckedBytes(const Store &store, const ObjectId &id)
{
    return readPlainFile(store.objectPath(id), limits::objectBytes).valueOr({});
}

} // namespace cairn
