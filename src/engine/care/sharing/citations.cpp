#include "citations.h"

#include "engine/provenance/verifier.h"

namespace cairn {
namespace {

Result<Attested> moveSidecar(Attester &attester, const Verification &file, const ObjectId &copy,
                             const Result<Identity> &user, const Progress &progress)
{
    // What does not hold now must not come out signed.
    if (file.integrity != FileVerdict::Verified)
        return Error{ErrorCode::Conflict, file.cause};
    const SidecarFile &sidecar = file.sidecar.value();
    AttestOptions options{copy, sidecar.confidence, sidecar.notes, {}, true};
    if (sidecar.claimsSignature()) {
        if (!user || file.vouching == Vouching::BadSignature
            || user->signer().key.fingerprint() != sidecar.signer.key.fingerprint())
            return Error{
                ErrorCode::Conflict,
                Tr::tr("it was not signed with your key, so its signer must attest it again")};
        options.signer = *user;
    }
    Result<Attested> attested = attester.attest(file.file, options, progress);
    if (!attested && attested.error().code == ErrorCode::Conflict)
        return Error{ErrorCode::Conflict,
                     Tr::tr("it holds a secret, so the redacted pack cannot bear it out")};
    return attested;
}

} // namespace

QList<ObjectId> missingPacksOf(const QList<Verification> &files)
{
    QSet<ObjectId> packs;
    for (const Verification &file : files) {
        if (file.integrity == FileVerdict::PackMissing && !file.pack.isNull())
            packs += file.pack;
    }
    return packs.values();
}

Result<QList<Verification>> attestedFiles(const QString &projectRoot, const Progress &progress)
{
    CAIRN_ASSIGN(QList<Verification> files,
                 Verifier(projectRoot, TrustList()).verify({projectRoot}, progress));
    files.removeIf([](const Verification &file) { return file.pack.isNull(); });
    return files;
}

Result<QList<ObjectId>> attestedPacks(const Store &store, const Progress &progress)
{
    CAIRN_ASSIGN(const QList<Verification> files, attestedFiles(store.projectRoot(), progress));
    QSet<ObjectId> packs;
    for (const Verification &file : files) {
        if (store.hasPack(file.pack))
            packs += file.pack;
    }
    return packs.values();
}

Result<AttestReport> moveSidecars(const Store &store, const QList<Redacted> &redacted,
                                  const Progress &progress)
{
    QHash<ObjectId, ObjectId> copies;
    for (const Redacted &each : redacted) {
        if (each.pack != each.origin)
            copies.insert(each.origin, each.pack);
    }
    CAIRN_ASSIGN(const QList<Verification> files, attestedFiles(store.projectRoot(), progress));
    const Result<Identity> user = loadIdentity();
    Attester attester(store);
    AttestReport report;
    for (const Verification &file : files) {
        if (!copies.contains(file.pack))
            continue;
        const Result<Attested> moved =
            moveSidecar(attester, file, copies.value(file.pack), user, progress);
        CAIRN_TRY(progress.check());
        if (moved)
            report.attested += *moved;
        else
            report.refused.emplace_back(file.path, moved.error());
    }
    return report;
}

} // namespace cairn
