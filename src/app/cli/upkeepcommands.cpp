#include "upkeepcommands.h"

#include "memorycommands.h"
#include "packaccess.h"

#include "engine/base/text.h"
#include "engine/care/upkeep/cleanup.h"
#include "engine/care/upkeep/forgetting.h"
#include "engine/care/upkeep/health.h"

#include <QDir>
#include <QJsonArray>

namespace cairn::cli {
namespace {

constexpr int upkeepFailed = 2;

QJsonArray faultsJson(const QList<StoreFault> &faults)
{
    QJsonArray list;
    for (const StoreFault &fault : faults) {
        QJsonArray packs;
        for (const ObjectId &pack : fault.packs)
            packs += pack.hex();
        list += QJsonObject{{"kind", nameOf(fault.kind)},
                            {"subject", fault.subject},
                            {"detail", fault.text},
                            {"packs", packs}};
    }
    return list;
}

void printFaults(Console &console, const QString &label, const QList<StoreFault> &faults)
{
    constexpr qsizetype longest = 500;
    for (const StoreFault &fault : faults) {
        QStringList packs;
        for (const ObjectId &pack :
             fault.kind == StoreFault::Kind::Manifest ? QList<ObjectId>() : fault.packs.mid(0, 3))
            packs += "ctx://" + pack.shortHex();
        if (fault.packs.size() > 3)
            packs += "…";
        console.line(label.leftJustified(10) + QString(nameOf(fault.kind)).leftJustified(12)
                     + singleLine(fault.text, longest)
                     + (packs.isEmpty() ? QString() : " (" + packs.join(", ") + ')'));
    }
}

Result<int> runFsck(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    const bool repairs = call.has("repair") || call.has("from");
    const Progress progress = call.console.progress(Tr::tr("Checking"));
    CAIRN_ASSIGN(const StoreHealth health,
                 repairs ? repairStore(store, call.value("from"), Prompts::Allowed, progress)
                         : checkStore(store, progress));
    if (health.remoteError)
        call.console.notice(health.remoteError->message);
    if (call.has("json")) {
        call.console.json(QJsonObject{{"ok", health.faults.isEmpty()},
                                      {"packs", health.packs},
                                      {"objects", health.objects},
                                      {"bytes", health.bytes},
                                      {"faults", faultsJson(health.faults)},
                                      {"repaired", faultsJson(health.repaired)}});
    } else {
        printFaults(call.console, Tr::tr("repaired", "a fault"), health.repaired);
        printFaults(call.console, Tr::tr("fault"), health.faults);
        call.console.line(health.describe().join(' '));
        if (!health.faults.isEmpty())
            call.console.line(
                repairs
                    ? Tr::tr("Import the transcripts again with --force, take the packs --from a "
                             "remote or bundle that has them, or give them up with 'cairn forget'.")
                    : Tr::tr("'cairn fsck --repair' mends what it can."));
    }
    return health.faults.isEmpty() ? 0 : 1;
}

QJsonObject storedPackJson(const StoredPack &pack)
{
    return {{"pack", pack.id.hex()},
            {"run", pack.run.isEmpty() ? QJsonValue() : pack.run},
            {"title", pack.title}};
}

QJsonArray holdsJson(QList<Hold> holds)
{
    std::ranges::sort(holds);
    QJsonArray names;
    for (const Hold hold : std::as_const(holds))
        names += nameOf(hold);
    return names;
}

QJsonObject removalJson(const Removal &removal, bool isDone)
{
    QJsonArray packs;
    for (const StoredPack &pack : removal.packs)
        packs += storedPackJson(pack);
    return {{"done", isDone},
            {"packs", packs},
            {"objects", removal.objects.size()},
            {"leftovers", removal.leftovers},
            {"bytes", removal.bytes},
            {"unreadable_packs", removal.unreadablePacks}};
}

void printStoredPack(Console &console, const QString &label, const StoredPack &pack,
                     const QString &note = {})
{
    console.line(label.leftJustified(8) + pack.id.shortHex() + "  "
                 + singleLine(pack.damage ? pack.damage->message : pack.title, 60)
                 + (note.isEmpty() ? note : "  (" + note + ')'));
}

QJsonObject forgettingJson(const Forgetting &forgetting, bool isDone)
{
    QJsonArray continuations;
    for (const StoredPack &pack : forgetting.continuations)
        continuations += storedPackJson(pack);
    QJsonObject json = removalJson(forgetting.removal, isDone);
    json["drafts"] = QJsonArray::fromStringList(forgetting.removal.drafts);
    json["shared_objects"] = forgetting.removal.sharedObjects;
    json["holds"] = holdsJson(forgetting.holds.values());
    json["continuations"] = continuations;
    return json;
}

void printForgetting(Console &console, const Forgetting &forgetting)
{
    for (const StoredPack &pack : forgetting.removal.packs)
        printStoredPack(console, Tr::tr("remove"), pack);
    for (const QString &draft : forgetting.removal.drafts)
        console.line(Tr::tr("remove").leftJustified(8) + QDir::toNativeSeparators(draft));
    for (const StoredPack &pack : forgetting.continuations)
        printStoredPack(console, Tr::tr("keep"), pack, Tr::tr("continues this history"));
    console.line(forgetting.describe().join('\n'));
}

Result<int> runAllow(const Call &call, const Store &store)
{
    for (const QString &name : call.has("dry-run") ? QStringList() : call.arguments)
        CAIRN_TRY(allowAgain(store, name));
    if (call.has("json"))
        call.console.json(QJsonObject{{"done", !call.has("dry-run")}});
    else if (!call.has("dry-run"))
        call.console.line(Tr::tr("It can be imported or pulled again."));
    return 0;
}

Result<int> runForget(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    if (call.has("allow-again"))
        return runAllow(call, store);
    const Progress progress = call.console.progress(Tr::tr("Reading the store"));
    CAIRN_ASSIGN(Forgetting forgetting, previewForgetting(store, call.arguments, progress));
    if (!call.has("json"))
        printForgetting(call.console, forgetting);
    if (!call.has("dry-run")) {
        CAIRN_ASSIGN(const bool isWanted,
                     isConfirmed(call, Tr::tr("Forget for good? This cannot be undone.")));
        if (!isWanted)
            return 1;
        CAIRN_ASSIGN(forgetting, forget(store, call.arguments, progress));
        if (!call.has("json"))
            call.console.line(
                Tr::tr("Forgot %n pack(s).", nullptr, int(forgetting.removal.packs.size())));
    }
    if (call.has("json"))
        call.console.json(forgettingJson(forgetting, !call.has("dry-run")));
    return 0;
}

QJsonObject cleanupJson(const Cleanup &cleanup, bool isDone)
{
    QJsonArray kept;
    for (const auto &[pack, holds] : cleanup.kept) {
        QJsonObject entry = storedPackJson(pack);
        entry["holds"] = holdsJson(holds);
        kept += entry;
    }
    QJsonObject json = removalJson(cleanup.removal, isDone);
    json["kept"] = kept;
    return json;
}

Result<int> runGc(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    const Progress progress = call.console.progress(Tr::tr("Reading the store"));
    CAIRN_ASSIGN(Cleanup cleanup, previewCleanup(store, progress));
    if (!call.has("json")) {
        for (const StoredPack &pack : std::as_const(cleanup.removal.packs))
            printStoredPack(call.console, Tr::tr("remove"), pack);
        for (const auto &[pack, holds] : std::as_const(cleanup.kept))
            printStoredPack(call.console, Tr::tr("keep"), pack, describe(holds));
        call.console.line(cleanup.describe().join(' '));
    }
    if (!call.has("dry-run") && !cleanup.removal.isEmpty()) {
        CAIRN_ASSIGN(const bool isWanted, isConfirmed(call, Tr::tr("Clean up?")));
        if (!isWanted)
            return 1;
        CAIRN_ASSIGN(cleanup, cleanUp(store, cleanup, progress));
        if (!call.has("json"))
            call.console.line(Tr::tr("Freed %1.").arg(describeBytes(cleanup.removal.bytes)));
    }
    if (call.has("json"))
        call.console.json(cleanupJson(cleanup, !call.has("dry-run")));
    return 0;
}

} // namespace

Command fsckCommand()
{
    return {.name = "fsck",
            .summary = Tr::tr("Check every object, manifest and cache of the store"),
            .description = Tr::tr("It exits with 0 if the store is sound, and 1 if it has faults."),
            .options = {{"repair", Tr::tr("Make again what is damaged, from kept transcripts")},
                        {"from", Tr::tr("Repair, and take the rest from this remote or bundle"),
                         "REMOTE"},
                        jsonOption()},
            .run = runFsck,
            .errorExit = upkeepFailed};
}

Command forgetCommand()
{
    return {.name = "forget",
            .usage = "<id>...",
            .summary = Tr::tr("Remove a run for good, and keep it from being imported again"),
            .description = Tr::tr("Name the run, or any of its packs. Its other packs, sub-agents, "
                                  "forks and drafts go too. It shows them and asks first."),
            .minArguments = 1,
            .maxArguments = Command::unlimited,
            .completes = Command::Completes::Packs,
            .options = {{"allow-again", Tr::tr("Let a forgotten run be imported or pulled again")},
                        yesOption(),
                        dryRunOption(),
                        jsonOption()},
            .run = runForget,
            .errorExit = upkeepFailed};
}

Command gcCommand()
{
    return {.name = "gc",
            .summary = Tr::tr("Drop superseded packs that nothing needs"),
            .description = Tr::tr("A pack that was ever attested, cited, pushed or pulled stays. "
                                  "It shows what would go and asks first."),
            .options = {yesOption(), dryRunOption(), jsonOption()},
            .run = runGc,
            .errorExit = upkeepFailed};
}

} // namespace cairn::cli
