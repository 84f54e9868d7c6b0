#include "sharingcommands.h"

#include "packaccess.h"

#include "engine/base/text.h"
#include "engine/care/sharing/citations.h"

#include <QJsonArray>

namespace cairn::cli {
namespace {

QJsonObject redactionJson(const QList<Redacted> &redacted, const AttestReport &moved)
{
    QJsonArray packs;
    for (const Redacted &each : redacted)
        packs += QJsonObject{
            {"origin", each.origin.hex()}, {"pack", each.pack.hex()}, {"secrets", each.secrets}};
    QJsonArray attested;
    for (const Attested &file : moved.attested)
        attested += file.path;
    QJsonArray refused;
    for (const auto &[path, error] : moved.refused)
        refused += QJsonObject{{"path", path}, {"reason", error.message}};
    return {{"packs", packs}, {"attested", attested}, {"refused", refused}};
}

void printRedaction(Console &out, const QList<Redacted> &redacted, const AttestReport &moved)
{
    for (const Redacted &each : redacted) {
        out.line(each.secrets == 0
                     ? Tr::tr("%1 holds nothing to mask.").arg(each.origin.shortHex())
                     : Tr::tr("%1 is a copy of %2 with %n secret(s) masked.", nullptr, each.secrets)
                           .arg("ctx://" + each.pack.hex(), each.origin.shortHex()));
    }
    if (!moved.attested.isEmpty())
        out.line(Tr::tr("Attested %n file(s) anew. Commit the sidecars.", nullptr,
                        int(moved.attested.size())));
}

Result<void> noteUnmovedSidecars(const Call &call, const Store &store,
                                 const QList<Redacted> &redacted)
{
    CAIRN_ASSIGN(const QList<ObjectId> attested, attestedPacks(store));
    for (const Redacted &each : redacted) {
        if (each.secrets > 0 && attested.contains(each.origin))
            call.console.notice(Tr::tr("sidecars still name %1; --attest moves them to the copy")
                                    .arg(each.origin.shortHex()));
    }
    return {};
}

Result<int> runRedact(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    QList<Redacted> redacted;
    for (const QString &id : call.arguments) {
        CAIRN_ASSIGN(const ObjectId pack, resolvePack(store, id));
        CAIRN_ASSIGN(redacted.emplace_back(),
                     redact(store, pack, call.has("guesses") ? Guesses::Mask : Guesses::Keep));
    }
    AttestReport moved;
    if (call.has("attest")) {
        CAIRN_ASSIGN(moved, moveSidecars(store, redacted));
    }
    if (call.has("json"))
        call.console.json(redactionJson(redacted, moved));
    else
        printRedaction(call.console, redacted, moved);
    for (const auto &[path, error] : std::as_const(moved.refused))
        call.console.notice(singleLine(path + ": " + error.message, 1000));
    if (!call.has("attest"))
        CAIRN_TRY(noteUnmovedSidecars(call, store, redacted));
    return moved.refused.isEmpty() ? 0 : 1;
}

} // namespace

Command redactCommand()
{
    return {
        .name = "redact",
        .usage = "<id>...",
        .summary = Tr::tr("Make a copy of a pack with its secrets masked"),
        .description = Tr::tr(
            "The copy names its origin, which stays as it is. Files that held no secret verify against the copy."),
        .minArguments = 1,
        .maxArguments = Command::unlimited,
        .completes = Command::Completes::Packs,
        .options =
            {{"attest",
              Tr::tr("Move the sidecars that name the origin to the copy, signing yours again")},
             {"guesses", Tr::tr("Also mask what only looks like a password or secret")},
             jsonOption()},
        .run = runRedact};
}

} // namespace cairn::cli
