#include "targets.h"

#include "engine/provenance/signature.h"

namespace cairn::fuzz {
namespace {

Result<void> checkKeys(const QByteArray &input)
{
    for (const NamedPem &block : NamedPem::readAll(input).valueOr({})) {
        const std::optional<PublicKey> key = PublicKey::fromDer(block.der);
        CAIRN_TRY(expect(!key || PublicKey::fromDer(key->der()) == key, "a key can be exported"));
    }
    return {};
}

/// Whatever claims were read can be signed, and then hold only as long as they are not changed.
Result<void> checkSigning(Sidecar sidecar)
{
    static const PrivateKey key = *PrivateKey::generate();
    sidecar.signer.key = key.publicKey();
    CAIRN_ASSIGN(const QJsonObject envelope, signSidecar(sidecar, key));
    CAIRN_ASSIGN(SidecarFile signedFile, parseSidecar(sidecarText(sidecar.toClaims(), envelope)));
    CAIRN_TRY(checkSignature(signedFile));
    signedFile.claims["notes"] = QString(sidecar.notes + '!');
    return expect(!checkSignature(signedFile), "a changed claim breaks the signature");
}

} // namespace

Result<void> checkSidecar(const QByteArray &input)
{
    CAIRN_TRY(checkKeys(input));
    const Result<SidecarFile> sidecar = parseSidecar(input);
    if (!sidecar)
        return {};
    CAIRN_TRY(expect(!sidecar->pack.isEmpty(), "a sidecar names a pack"));
    CAIRN_TRY(expect(!checkSignature(*sidecar) || !sidecar->signer.key.isNull(),
                     "nothing is signed without a signer"));
    CAIRN_ASSIGN(const SidecarFile again, parseSidecar(sidecarText(sidecar->claims)));
    CAIRN_TRY(expect(again.toClaims() == sidecar->toClaims(), "claims survive being written"));
    return sidecar->path.isEmpty() ? Result<void>() : checkSigning(*sidecar);
}

} // namespace cairn::fuzz
