#include "provenancecommands.h"

#include "engine/base/text.h"
#include "engine/provenance/identity.h"
#include "engine/provenance/signature.h"
#include "engine/provenance/trust.h"

#include <QDir>
#include <QJsonArray>

namespace cairn::cli {
namespace {

QJsonObject signerJson(const Signer &signer)
{
    return {{"name", signer.name},
            {"fingerprint", signer.key.fingerprint().hex()},
            {"public_key", QString::fromLatin1(signer.key.der().toBase64())}};
}

Result<int> printIdentity(const Call &call, const Result<Identity> &identity)
{
    CAIRN_TRY(identity);
    const QString file = QDir::toNativeSeparators(identityFile());
    if (call.has("json")) {
        QJsonObject json = signerJson(identity->signer());
        json["file"] = file;
        call.console.json(json);
        return 0;
    }
    call.console.line(Tr::tr("Name:        %1").arg(singleLine(identity->name)));
    call.console.line(Tr::tr("Fingerprint: %1").arg(identity->key.publicKey().fingerprint().hex()));
    call.console.line(Tr::tr("Private key: %1").arg(file));
    return 0;
}

Result<int> runIdentityShow(const Call &call)
{
    return printIdentity(call, loadIdentity());
}

Result<int> runIdentityCreate(const Call &call)
{
    return printIdentity(call, createIdentity(call.arguments.join(' '),
                                              call.has("replace") ? ExistingIdentity::Retire
                                                                  : ExistingIdentity::Refuse));
}

Result<int> runIdentityExport(const Call &call)
{
    CAIRN_ASSIGN(const Identity identity, loadIdentity());
    call.console.bytes(publicKeyText(identity.signer()));
    return 0;
}

QString trustFileOf(const Call &call)
{
    return call.has("trust") ? call.value("trust") : TrustList::usersFile();
}

/// `line` takes the fingerprint and the name.
Result<int> printSigners(const Call &call, const QList<Signer> &signers, const QString &line)
{
    QJsonArray keys;
    for (const Signer &signer : signers) {
        keys += signerJson(signer);
        if (!call.has("json"))
            call.console.line(line.arg(signer.key.fingerprint().hex(), singleLine(signer.name)));
    }
    if (call.has("json"))
        call.console.json(QJsonObject{{"keys", keys}});
    else if (signers.isEmpty())
        call.console.line(Tr::tr("No key is trusted."));
    return 0;
}

Result<int> runTrustList(const Call &call)
{
    if (call.has("trust")) {
        CAIRN_ASSIGN(const QList<Signer> signers, readPublicKeys(call.value("trust")));
        return printSigners(call, signers, "%1  %2");
    }
    CAIRN_ASSIGN(const TrustList list, TrustList::ofUser());
    return printSigners(call, list.signers(), "%1  %2");
}

/// A key that comes with the very claim that it signs is taken only once the user has confirmed it.
Result<QList<Signer>> signerOfSidecar(const Call &call, const QString &path)
{
    CAIRN_ASSIGN(const SidecarFile sidecar, readSidecar(path));
    if (!sidecar.claimsSignature())
        return Error{ErrorCode::Invalid,
                     Tr::tr("the sidecar is not signed, so nobody vouches for it")};
    CAIRN_TRY(checkSignature(sidecar));
    if (call.has("fingerprint"))
        return QList{sidecar.signer};
    return Error{
        ErrorCode::Invalid,
        Tr::tr(
            "the signer calls itself \"%1\" and has the fingerprint %2; ask its owner for theirs by another route, and give that with --fingerprint")
            .arg(singleLine(sidecar.signer.name), sidecar.signer.key.fingerprint().hex())};
}

Result<int> runTrustAdd(const Call &call)
{
    const QString source = call.arguments.first();
    const QString sidecar = sidecarPathOf(artifactPathOf(source));
    CAIRN_ASSIGN(QList<Signer> signers, QFileInfo::exists(sidecar) ? signerOfSidecar(call, sidecar)
                                                                   : readPublicKeys(source));
    if (call.has("fingerprint")) {
        const QString digits = fingerprintDigits(call.value("fingerprint"));
        signers.removeIf(
            [&digits](const Signer &signer) { return signer.key.fingerprint().hex() != digits; });
        if (signers.isEmpty())
            return Error{
                ErrorCode::Conflict,
                Tr::tr("no key in %1 has that fingerprint; all 64 digits must match").arg(source)};
    }
    if (signers.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("%1 holds no key").arg(source)};
    if (call.has("name") && signers.size() > 1)
        return Error{
            ErrorCode::Ambiguous,
            Tr::tr("%1 holds several keys; choose the one to name with --fingerprint").arg(source)};
    if (call.has("name"))
        signers.first().name = call.value("name");
    CAIRN_TRY(TrustList::add(trustFileOf(call), signers));
    return printSigners(call, signers, Tr::tr("Now trusted: %1  %2"));
}

Result<int> runTrustRemove(const Call &call)
{
    CAIRN_ASSIGN(const Signer removed,
                 TrustList::remove(trustFileOf(call), call.arguments.join(' ')));
    return printSigners(call, {removed}, Tr::tr("No longer trusted: %1  %2"));
}

} // namespace

Command identityCommand()
{
    return {
        .name = "identity",
        .summary = Tr::tr("Manage the key that you sign with"),
        .subcommands =
            {
                {.name = "show",
                 .summary = Tr::tr("Show your key's name and fingerprint"),
                 .options = {jsonOption()},
                 .run = runIdentityShow},
                {.name = "create",
                 .usage = "<name>",
                 .summary = Tr::tr("Make a key, and trust it"),
                 .minArguments = 1,
                 .maxArguments = Command::unlimited,
                 .options = {{"replace", Tr::tr("Retire the key that you have; its file is kept")},
                             jsonOption()},
                 .run = runIdentityCreate},
                {.name = "export",
                 .summary = Tr::tr("Print your public key, for others to trust"),
                 .run = runIdentityExport},
            },
        .defaultSubcommand = "show"};
}

Command trustCommand()
{
    const QCommandLineOption file("trust", Tr::tr("Work on this list instead of your own"), "FILE");
    return {
        .name = "trust",
        .summary = Tr::tr("Manage the keys whose signatures you accept"),
        .subcommands =
            {
                {.name = "list",
                 .summary = Tr::tr("List the trusted keys"),
                 .options = {file, jsonOption()},
                 .run = runTrustList},
                {.name = "add",
                 .usage = "<file>",
                 .summary = Tr::tr("Trust the keys in a file, or the signer of a sidecar"),
                 .minArguments = 1,
                 .maxArguments = 1,
                 .completes = Command::Completes::Files,
                 .options = {{"name", Tr::tr("What you call the key's owner"), "NAME"},
                             {"fingerprint",
                              Tr::tr("Take only the key with this fingerprint; a sidecar needs it"),
                              "HEX"},
                             file,
                             jsonOption()},
                 .run = runTrustAdd},
                {.name = "remove",
                 .usage = "<name or fingerprint>",
                 .summary = Tr::tr("Stop trusting a key"),
                 .minArguments = 1,
                 .maxArguments = Command::unlimited,
                 .options = {file, jsonOption()},
                 .run = runTrustRemove},
            },
        .defaultSubcommand = "list"};
}

} // namespace cairn::cli
