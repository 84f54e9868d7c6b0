#include "provenancecommands.h"

#include "packaccess.h"

#include "engine/base/text.h"
#include "engine/provenance/attester.h"
#include "engine/provenance/sidecar.h"

#include <QJsonArray>

namespace cairn::cli {
namespace {

Result<AttestOptions> attestOptionsOf(const Call &call, const Store &store)
{
    AttestOptions options{.confidence = call.value("confidence"),
                          .notes = call.value("notes"),
                          .force = call.has("force")};
    if (call.has("pack")) {
        CAIRN_ASSIGN(options.pack, resolvePack(store, call.value("pack")));
    }
    if (call.has("sign")) {
        CAIRN_ASSIGN(options.signer, loadIdentity());
    }
    return options;
}

Result<int> runAttest(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    CAIRN_ASSIGN(const AttestOptions options, attestOptionsOf(call, store));
    CAIRN_ASSIGN(const AttestReport report,
                 Attester(store).attestAll(call.arguments, options,
                                           call.console.progress(Tr::tr("Attesting"))));

    if (call.has("json")) {
        QJsonArray attested;
        for (const Attested &file : report.attested) {
            attested += QJsonObject{{"path", file.path},
                                    {"sidecar", sidecarPathOf(file.path)},
                                    {"pack", file.pack.hex()},
                                    {"content", file.content.hex()},
                                    {"signed", options.signer.has_value()},
                                    {"replaced", file.replaced}};
        }
        QJsonArray refused;
        for (const auto &[path, error] : report.refused)
            refused += QJsonObject{
                {"path", path}, {"error", nameOf(error.code)}, {"reason", error.message}};
        call.console.json(QJsonObject{{"attested", attested}, {"refused", refused}});
    } else {
        const QString line = options.signer ? Tr::tr("Attested and signed %1, from pack %2")
                                            : Tr::tr("Attested %1, from pack %2");
        for (const Attested &file : report.attested)
            call.console.line(line.arg(singleLine(file.path), file.pack.shortHex()));
        for (const auto &refusal : report.refused)
            call.console.notice(singleLine(refusal.second.message, 1000));
    }
    return report.refused.isEmpty() ? 0 : 1;
}

} // namespace

Command attestCommand()
{
    return {
        .name = "attest",
        .usage = "<path>...",
        .summary = Tr::tr("Write sidecars that tie files to the runs that wrote them"),
        .description = Tr::tr(
            "A file is attested only if a run left exactly its bytes at its path. For a folder, that is\nevery such file in it."),
        .minArguments = 1,
        .maxArguments = Command::unlimited,
        .completes = Command::Completes::Files,
        .options = {{"pack", Tr::tr("Name the pack, instead of finding it by content"), "ID"},
                    {"sign", Tr::tr("Sign the sidecar with your key")},
                    {"confidence", Tr::tr("How far you rely on the file, in your own words"),
                     "TEXT"},
                    {"notes", Tr::tr("Notes for whoever verifies it"), "TEXT"},
                    {"force", Tr::tr("Replace a sidecar even if its notes or signature are lost")},
                    jsonOption()},
        .run = runAttest};
}

} // namespace cairn::cli
