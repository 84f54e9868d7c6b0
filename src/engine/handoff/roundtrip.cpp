#include "roundtrip.h"

#include "roundtriprun.h"

#include "engine/base/tr.h"
#include "engine/memory/anchors.h"
#include "engine/runs/pack.h"
#include "engine/store/batch.h"
#include "engine/store/holds.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace cairn::handoff {

using memory::Reply;

namespace {

/// Leaves the pack in `batch`, so that it is dropped unless the memory gets written.
Result<ObjectId> stageRoundTrip(const memory::Folder &folder, const QString &reply,
                                const memory::Plan &plan, std::unique_ptr<Batch> &batch,
                                QStringList &warnings)
{
    CAIRN_ASSIGN(const Store store,
                 Store::openOrCreate(Store::projectRootFor(folder.projectRoot())));
    CAIRN_ASSIGN(const bool wasVisibleToGit, store.makePrivate());
    if (wasVisibleToGit) {
        warnings += Tr::tr("round trips are stored in .ctx, which git now ignores; note that "
                           "\"git clean -x\" deletes it");
    }
    MemoryContent content;
    const RoundTrip trip{folder, findSent(folder, plan.update.baseRevision), reply, plan,
                         Timestamp::now()};
    const Run run = runOf(trip, content);
    CAIRN_ASSIGN(batch, Batch::begin(store));
    for (const ObjectId &id : run.objects())
        CAIRN_TRY(batch->put(content.read(id).valueOr({})));
    CAIRN_ASSIGN(const ObjectId pack, putManifest(*batch, run, content));
    CAIRN_TRY(holdPacks(store, {pack}, Hold::Cited));
    return pack;
}

} // namespace

Result<QString> decodeReply(const QByteArray &bytes)
{
    QStringDecoder decoder(
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decoder(bytes);
    if (decoder.hasError())
        return Error{ErrorCode::Invalid, Tr::tr("the reply is not UTF-8; save it as UTF-8")};
    return text;
}

Reply readChatReply(const QString &text)
{
    if (!isChatPack(text))
        return memory::withAnchors(memory::readReply(text), text);
    const QString cause = Tr::tr("this is the chat pack itself; copy the chat's reply to it");
    return {.refusal = memory::Refusal{ErrorCode::NotFound, cause}};
}

bool looksLikeReply(const QString &text)
{
    const Reply reply = readChatReply(text);
    if (!reply.refusal) {
        // Any YAML or JSON with a `version` reads as an update that asks for nothing.
        return std::ranges::any_of(reply.candidates, [](const memory::Candidate &candidate) {
            return candidate.update && !candidate.update->items.isEmpty();
        });
    }
    static const QRegularExpression sign(R"([`~:]\h*pactx-update|\bbase_revision:)",
                                         QRegularExpression::CaseInsensitiveOption);
    return reply.refusal->code != ErrorCode::NotFound && reply.refusal->code != ErrorCode::TooLarge
           && text.contains(sign);
}

Result<Applied> applyReply(const memory::Folder &folder, const QString &reply,
                           const memory::Plan &plan, memory::ApplyOptions options)
{
    Applied applied;
    std::unique_ptr<Batch> batch;
    const auto giveUpStoring = [&applied](const Error &error) {
        applied.warnings += Tr::tr("the round trip was not stored: %1").arg(error.message);
        applied.roundTrip = {};
    };
    options.storeOrigin = [&](const memory::Plan &settled) {
        if (settled.files.isEmpty())
            return ObjectId();
        const Result<ObjectId> pack =
            stageRoundTrip(folder, reply, settled, batch, applied.warnings);
        if (!pack)
            giveUpStoring(pack.error());
        applied.roundTrip = pack.valueOr({});
        return applied.roundTrip;
    };
    CAIRN_ASSIGN(applied.plan, memory::applyPlan(folder, plan, options));
    if (!applied.roundTrip.isNull()) {
        if (const Result<void> stored = batch->commit(); !stored)
            giveUpStoring(stored.error());
    }
    return applied;
}

} // namespace cairn::handoff
