#include "pack.h"

#include "details.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"
#include "engine/store/batch.h"
#include "engine/store/holds.h"
#include "engine/store/manifestreader.h"
#include "engine/store/manifestwriter.h"

namespace cairn {
namespace {

Result<Manifest> loadManifest(const Store &store, const ObjectId &pack)
{
    const Result<QByteArray> bytes = store.read(pack);
    if (bytes && !pack.isNull()) {
        Result<Manifest> manifest = readManifest(*bytes);
        if (manifest)
            return manifest;
        return Error{manifest.error().code,
                     manifest.error().message + " [" + pack.shortHex() + ']'};
    }
    const ErrorCode code = bytes ? ErrorCode::NotFound : bytes.error().code;
    if (code == ErrorCode::NotFound && !store.hasPack(pack))
        return Error{code, Tr::tr("pack not found: %1").arg(pack.shortHex())};
    if (code != ErrorCode::NotFound && code != ErrorCode::Damaged)
        return bytes.error();
    return Error{ErrorCode::Damaged,
                 code == ErrorCode::NotFound
                     ? Tr::tr("pack %1 is damaged: its manifest is missing").arg(pack.shortHex())
                     : Tr::tr("pack %1 is damaged: its manifest does not match its hash")
                           .arg(pack.shortHex())};
}

/// An edited run's source belongs to the pack that it came from.
QList<ObjectId> ownSource(const Run &run)
{
    return run.details && !run.details->edited ? run.details->source.chunks : QList<ObjectId>();
}

Result<void> checkEach(const Store &store, const QList<ObjectId> &objects)
{
    for (const ObjectId &id : objects) {
        if (!store.isIntact(id))
            CAIRN_TRY(StoredContent(store).read(id));
    }
    return {};
}

Result<void> streamManifest(const Run &run, const ContentSource &content, const Batch::Write &write)
{
    JsonWriter json;
    Result<void> written;
    const auto drain = [&] {
        if (json.size() < limits::MiB)
            return;
        const QByteArray part = json.take();
        if (written)
            written = write(part);
    };

    json.beginObject();
    if (run.details)
        writeDetails(json.key("cairn"), run, drain);
    writeManifestStart(json, run, {run.prompts.begin(), run.prompts.end()});
    for (const Step &step : run.steps) {
        ManifestStep whole = static_cast<const ManifestStep &>(step);
        CAIRN_ASSIGN(whole.parameters, content.parameters(step));
        writeManifestStep(json, whole);
        drain();
    }
    writeManifestEnd(json, run);
    CAIRN_TRY(written);
    return write(json.take());
}

} // namespace

Result<OpenRun> openPack(const Store &store, const ObjectId &pack)
{
    CAIRN_ASSIGN(Manifest manifest, loadManifest(store, pack));
    Result<Run> read = runOf(std::move(manifest));
    if (!read) { // What ctx can read of it is still worth showing.
        CAIRN_ASSIGN(manifest, loadManifest(store, pack));
        manifest.extension.clear();
        read = runOf(std::move(manifest));
    }
    CAIRN_ASSIGN(Run run, std::move(read));
    return OpenRun{pack, std::make_shared<const Run>(std::move(run)),
                   std::make_shared<StoredContent>(store)};
}

Result<void> checkObjects(const Store &store, const Run &run)
{
    return checkEach(store, run.objects());
}

Result<void> checkSource(const Store &store, const Run &run)
{
    return checkEach(store, ownSource(run));
}

bool hasUnreadDetails(const Store &store, const OpenRun &open)
{
    return !open.run->details && !loadManifest(store, open.pack).valueOr({}).extension.isEmpty();
}

bool isForgotten(const Store &store, const Run &run)
{
    return run.details
           && (isForgotten(store, forgottenKey(run.details->id()))
               || isForgotten(store, forgottenKey(run.details->parentRun)));
}

Result<void> refuseForgotten(const Store &store, const Run &run, const ObjectId &pack)
{
    if (!isForgotten(store, run) && !isForgotten(store, pack))
        return {};
    QString name = pack.hex();
    if (run.details) {
        for (const QString &id : {run.details->parentRun, run.details->id()}) {
            if (isForgotten(store, forgottenKey(id)))
                name = id;
        }
    }
    return Error{ErrorCode::Conflict,
                 Tr::tr("this run was forgotten; 'cairn forget --allow-again %1' lets it in again")
                     .arg(name)};
}

Result<ObjectId> putManifest(Batch &batch, const Run &run, const ContentSource &content)
{
    if (qMax(run.steps.size(), run.prompts.size()) > limits::runSteps)
        return Error{ErrorCode::TooLarge,
                     Tr::tr("the run has more than %L1 steps").arg(limits::runSteps)};
    CAIRN_ASSIGN(const ObjectId pack, batch.putInParts([&](const Batch::Write &write) {
        return streamManifest(run, content, write);
    }));
    CAIRN_TRY(refuseForgotten(batch.store(), run, pack));
    batch.addPack(pack);
    return pack;
}

Result<PackedLog> packLog(const Store &store, const QString &logFile, const Timestamp &created)
{
    const Result<QByteArray> bytes = readFile(logFile, limits::executionLogBytes);
    if (!bytes)
        return Error{bytes.error().code, Tr::tr("opening log file: %1").arg(bytes.error().message)};
    CAIRN_ASSIGN(ManifestWithTexts log, readExecutionLog(*bytes));
    log.manifest.created = created.toUtc();
    CAIRN_ASSIGN(const Run run, runOf(std::move(log.manifest)));
    CAIRN_ASSIGN(const ObjectId pack, storeRun(store, run, MemoryContent(std::move(log.texts))));
    return PackedLog{pack, log.warnings};
}

Result<ObjectId> storeRun(const Store &store, const Run &run, const ContentSource &content)
{
    CAIRN_ASSIGN(const std::unique_ptr<Batch> batch, Batch::begin(store));
    for (const ObjectId &id : run.objects() + ownSource(run)) {
        CAIRN_ASSIGN(const QByteArray bytes, content.read(id));
        CAIRN_TRY(batch->put(bytes));
    }
    CAIRN_ASSIGN(const ObjectId pack, putManifest(*batch, run, content));
    CAIRN_TRY(batch->commit());
    return pack;
}

} // namespace cairn
