#include "forgetting.h"

#include "caches.h"
#include "cleanup.h"
#include "namedpacks.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/base/userfolders.h"
#include "engine/provenance/projectpath.h"
#include "engine/store/batch.h"

#include <QDir>

namespace cairn {
namespace {

QString unfinishedMark(const Store &store)
{
    return store.path() + "/forgetting";
}

/// The one forgotten key that a name stands for; null if there is none.
ObjectId forgottenKeyNamed(const Store &store, const QString &name)
{
    if (isForgotten(store, forgottenKey(name.trimmed())))
        return forgottenKey(name.trimmed());
    constexpr qsizetype shortestPrefix = 4;
    const QString prefix = name.trimmed().toLower().remove("ctx://").remove("sha256:");
    QList<ObjectId> keys = forgottenKeys(store);
    keys.removeIf([&prefix](const ObjectId &key) { return !key.hex().startsWith(prefix); });
    return keys.size() == 1 && prefix.size() >= shortestPrefix ? keys.first() : ObjectId();
}

Result<ObjectId> keyNamed(const Store &store, const Inventory &inventory, const QString &name)
{
    if (!name.trimmed().isEmpty()
        && std::ranges::count(inventory.packs, name.trimmed(), &StoredPack::run) > 0)
        return forgottenKey(name.trimmed());
    Result<ObjectId> pack = store.resolve(name);
    if (pack && store.hasPack(*pack))
        return pack;
    if (!pack && pack.error().code == ErrorCode::Ambiguous)
        return pack;
    if (const ObjectId key = forgottenKeyNamed(store, name); !key.isNull())
        return key;
    return Error{ErrorCode::NotFound, Tr::tr("the store has no run or pack \"%1\"").arg(name)};
}

/// Grows `keys` by every pack and run that holds the same history, and returns those packs.
QSet<ObjectId> gatherKin(const Inventory &inventory, QSet<ObjectId> &keys)
{
    QSet<ObjectId> packs;
    for (qsizetype before = -1; before != packs.size();) {
        before = packs.size();
        for (const StoredPack &pack : inventory.packs) {
            if (!keys.contains(pack.id) && !keys.contains(pack.origin)
                && !keys.contains(forgottenKey(pack.run))
                && !keys.contains(forgottenKey(pack.parentRun)))
                continue;
            packs += pack.id;
            keys += pack.id;
            // Forgetting an edited fork leaves the record that it was made from.
            if (!pack.run.isEmpty() && !pack.isFork)
                keys += forgottenKey(pack.run);
        }
    }
    return packs;
}

struct ForgettingPlan
{
    Forgetting forgetting;
    QList<QSet<ObjectId>> groups; ///< The keys to record, for each name.
};

Result<ForgettingPlan> planForgetting(const Store &store, const QStringList &names,
                                      const Progress &progress)
{
    CAIRN_ASSIGN(const Inventory inventory, Inventory::take(store, progress));
    ForgettingPlan plan;
    for (const QString &name : names) {
        CAIRN_ASSIGN(const ObjectId key, keyNamed(store, inventory, name));
        plan.groups += QSet<ObjectId>{key};
    }
    if (isForgettingUnfinished(store)) {
        const QList<ObjectId> recorded = forgottenKeys(store);
        plan.groups += QSet<ObjectId>(recorded.begin(), recorded.end());
    }
    QSet<ObjectId> packs;
    QSet<ObjectId> keys;
    for (QSet<ObjectId> &group : plan.groups) {
        packs += gatherKin(inventory, group);
        keys += group;
    }
    Forgetting &forgetting = plan.forgetting;
    // A killed import may have left the run's text in objects that no pack names.
    forgetting.removal = planRemoval(inventory, packs, Leftovers::All);

    // It only adds a warning, so a repository that cannot be read stops nothing.
    const QHash<ObjectId, Hold> named = packsNamedInProject(store, progress).valueOr({});
    CAIRN_TRY(progress.check());
    QMap<QString, StoredPack> continuations;
    for (const StoredPack &pack : inventory.packs) {
        if (!packs.contains(pack.id)) {
            if (keys.contains(forgottenKey(pack.forkedFrom)))
                continuations.insert(pack.run, pack);
            continue;
        }
        forgetting.holds += QSet<Hold>(pack.holds.begin(), pack.holds.end());
        if (named.contains(pack.id))
            forgetting.holds += named[pack.id];
    }
    forgetting.continuations = continuations.values();
    return plan;
}

/// Handoff keeps the chat packs that were sent, and a round trip holds its own word for word.
Result<void> removeSentCopies(const Store &store, const QList<ObjectId> &objects)
{
    const QSet<ObjectId> going(objects.begin(), objects.end());
    const QDir sent(userfolders::projectData(store.projectRoot()) + "/chat-packs");
    for (const QString &name : sent.entryList(QDir::Files)) {
        CAIRN_ASSIGN(const QByteArray text,
                     readPlainFile(sent.filePath(name), limits::objectBytes));
        if (QFile file(sent.filePath(name)); going.contains(ObjectId::of(text)) && !file.remove())
            return writeError(file.fileName(), file.errorString());
    }
    return {};
}

} // namespace

QStringList Forgetting::describe() const
{
    QStringList sentences = {Tr::tr("Packs to remove: %L1. Drafts: %L2. Space to free: %3.")
                                 .arg(removal.packs.size())
                                 .arg(removal.drafts.size())
                                 .arg(describeBytes(removal.bytes))};
    if (holds.contains(Hold::Attested))
        sentences += Tr::tr("Files that were attested with these packs will no longer verify.");
    if (holds.contains(Hold::Cited))
        sentences += Tr::tr("Links to these packs, in the memory or a report, will lead nowhere.");
    if (holds.contains(Hold::Pushed) || holds.contains(Hold::Pulled))
        sentences += Tr::tr("Copies on remotes and in bundles stay there.");
    if (!continuations.isEmpty())
        sentences += Tr::tr("%n other run(s) continued this history and may repeat its text.",
                            nullptr, int(continuations.size()));
    if (removal.sharedObjects > 0)
        sentences += Tr::tr("%n text(s) will stay, since other runs hold the very same bytes.",
                            nullptr, removal.sharedObjects);
    if (removal.unreadablePacks > 0)
        sentences += Tr::tr("%n damaged pack(s) cannot be told apart from this run and will stay.",
                            nullptr, removal.unreadablePacks);
    return sentences << Tr::tr("The agent's own transcript stays, but is not imported again.");
}

Result<Forgetting> previewForgetting(const Store &store, const QStringList &names,
                                     const Progress &progress)
{
    CAIRN_ASSIGN(const ForgettingPlan plan, planForgetting(store, names, progress));
    return plan.forgetting;
}

Result<Forgetting> forget(const Store &store, const QStringList &names, const Progress &progress)
{
    CAIRN_ASSIGN(const std::unique_ptr<QLockFile> lock, lockForSweep(store, progress));
    CAIRN_ASSIGN(const ForgettingPlan plan, planForgetting(store, names, progress));
    const Removal &removal = plan.forgetting.removal;
    CAIRN_TRY(refuseLink(unfinishedMark(store)));
    CAIRN_TRY(writeFile(unfinishedMark(store), {}));
    for (const QSet<ObjectId> &group : plan.groups)
        CAIRN_TRY(recordForgotten(store, group.values()));
    CAIRN_TRY(removeSentCopies(store, removal.objects));
    CAIRN_TRY(carryOut(store, removal));
    CAIRN_TRY(renewCaches(store));
    if (QFile mark(unfinishedMark(store)); !mark.remove())
        return writeError(mark.fileName(), mark.errorString());
    return plan.forgetting;
}

bool isForgettingUnfinished(const Store &store)
{
    return platform::statusOf(unfinishedMark(store)).kind != platform::FileKind::Missing;
}

Result<void> allowAgain(const Store &store, const QString &name, const Progress &progress)
{
    const ObjectId key = forgottenKeyNamed(store, name);
    if (key.isNull())
        return Error{ErrorCode::NotFound, Tr::tr("no run or pack \"%1\" is forgotten").arg(name)};
    if (isForgettingUnfinished(store))
        CAIRN_TRY(forget(store, {}, progress));
    return clearForgotten(store, key);
}

} // namespace cairn
