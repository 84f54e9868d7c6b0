#include "packcommands.h"

#include "packaccess.h"
#include "packjson.h"

#include "engine/runs/drafts.h"
#include "engine/runs/pack.h"

#include <QDir>

namespace cairn::cli {
namespace {

QCommandLineOption createdOption()
{
    return {"created", Tr::tr("Use this time instead of now, so that the hash can be reproduced"),
            "TIME"};
}

Result<Timestamp> createdTime(const Call &call)
{
    return call.has("created") ? timeFlag(call, "created") : Timestamp::now();
}

void printNewPack(const Call &call, const ObjectId &pack)
{
    if (call.has("json"))
        call.console.json(QJsonObject{{"pack", pack.hex()}});
    else
        call.console.line("ctx://" + pack.hex());
}

Result<int> runInit(const Call &call)
{
    CAIRN_ASSIGN(const Store store, Store::create(QDir::currentPath()));
    call.console.line("Initialized context store at " + QDir::toNativeSeparators(store.path()));
    return 0;
}

Result<int> runPackLog(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const Timestamp created, createdTime(call));
    CAIRN_ASSIGN(const PackedLog packed, packLog(store, call.arguments.first(), created));
    printNewPack(call, packed.pack);
    for (const QString &warning : packed.warnings)
        call.console.notice(Tr::tr("warning: %1").arg(warning));

    // The pack is stored, so trouble with the catalog is no failure of this command.
    Result<Catalog> catalog = Catalog::open(store);
    const QList<ObjectId> duplicates =
        catalog ? catalog->duplicatesOf(packed.pack).valueOr({}) : QList<ObjectId>();
    if (!duplicates.isEmpty()) {
        call.console.notice(
            Tr::tr("the same log was packed before, as %1; --created gives it one hash every time")
                .arg(duplicates.first().shortHex()));
    }
    return 0;
}

Result<int> runFork(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const ObjectId pack, resolvePack(store, call.arguments.first()));
    CAIRN_ASSIGN(const QString draft, forkPack(store, pack));
    if (call.has("json")) {
        call.console.json(
            QJsonObject{{"draft", QDir::toNativeSeparators(draft)}, {"parent", pack.hex()}});
        return 0;
    }
    call.console.line("Draft created at " + QDir::toNativeSeparators(draft));
    call.console.line(
        call.console.program() == u"ctx"
            ? QString("Edit the draft, then finalize with 'ctx finalize <draft-path>'")
            : Tr::tr("Edit the draft, then finalize with 'cairn finalize <draft-path>'"));
    return 0;
}

Result<int> runDrafts(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    if (call.has("discard"))
        CAIRN_TRY(discardDraft(store, call.value("discard")));
    CAIRN_ASSIGN(const QList<DraftEntry> drafts, listDrafts(store));
    if (call.has("json")) {
        JsonWriter json;
        json.beginObject().key("drafts").beginArray();
        for (const DraftEntry &draft : drafts) {
            json.beginObject().member("draft", QDir::toNativeSeparators(draft.path));
            writeOrNull(json, "parent", draft.parent.hex());
            json.endObject();
        }
        call.console.json(json.endArray().endObject().take());
        return 0;
    }
    for (const DraftEntry &draft : drafts)
        call.console.line(QDir::toNativeSeparators(draft.path));
    if (drafts.isEmpty())
        call.console.line(Tr::tr("No drafts."));
    return 0;
}

Result<int> runFinalize(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const Timestamp created, createdTime(call));
    const QString draft = call.arguments.first();
    CAIRN_ASSIGN(const ObjectId pack, finalizeDraft(store, draft, created));
    printNewPack(call, pack);
    // A draft that the user keeps outside the store is theirs to delete.
    if (!call.has("keep") && discardDraft(store, draft))
        call.console.detail(Tr::tr("removed the draft"));
    return 0;
}

} // namespace

Command initCommand()
{
    return {.name = "init", .summary = Tr::tr("Create a store in this folder"), .run = runInit};
}

Command packCommand()
{
    return {.name = "pack",
            .usage = "<log>",
            .summary = Tr::tr("Store an execution log as a pack"),
            .minArguments = 1,
            .maxArguments = 1,
            .completes = Command::Completes::Files,
            .options = {createdOption(), jsonOption()},
            .run = runPackLog};
}

Command forkCommand()
{
    return {
        .name = "fork",
        .usage = "<id>",
        .summary = Tr::tr("Make an editable draft of a pack"),
        .description = Tr::tr(
            "To change a text, put \"content\" in place of \"content_ref\", or \"output\" in place of\n\"output_ref\", with the new text as its value. \"system_prompt\" takes a text too."),
        .minArguments = 1,
        .maxArguments = 1,
        .completes = Command::Completes::Packs,
        .options = {jsonOption()},
        .run = runFork};
}

Command draftsCommand()
{
    return {.name = "drafts",
            .summary = Tr::tr("List the drafts that are not finalized"),
            .options = {{"discard", Tr::tr("Delete this draft first"), "FILE"}, jsonOption()},
            .run = runDrafts};
}

Command finalizeCommand()
{
    return {
        .name = "finalize",
        .usage = "<draft>",
        .summary = Tr::tr("Store a draft as a new pack"),
        .minArguments = 1,
        .maxArguments = 1,
        .completes = Command::Completes::Files,
        .options = {createdOption(), {"keep", Tr::tr("Keep the draft afterwards")}, jsonOption()},
        .run = runFinalize};
}

} // namespace cairn::cli
