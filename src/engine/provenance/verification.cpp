#include "verification.h"

#include "engine/base/tr.h"

namespace cairn {

FileVerdict Verification::verdict() const
{
    if (vouching == Vouching::BadSignature)
        return FileVerdict::BadSignature;
    if (integrity != FileVerdict::Verified || vouching == Vouching::Trusted)
        return integrity;
    if (vouching == Vouching::UnknownSigner)
        return FileVerdict::UnknownSigner;
    return signatureRequired ? FileVerdict::Unsigned : FileVerdict::Verified;
}

bool Verification::holds() const
{
    return verdict() == FileVerdict::Verified
           || (verdict() == FileVerdict::UnknownSigner && !signatureRequired);
}

const Check *Verification::check(Check::Kind kind) const
{
    const auto found = std::ranges::find(checks, kind, &Check::kind);
    return found == checks.end() ? nullptr : &*found;
}

const char *nameOf(FileVerdict verdict)
{
    switch (verdict) {
    case FileVerdict::Verified:
        return "verified";
    case FileVerdict::NoProvenance:
        return "no_provenance";
    case FileVerdict::UnknownSigner:
        return "unknown_signer";
    case FileVerdict::Unsigned:
        return "unsigned";
    case FileVerdict::LineEnds:
        return "line_ends_differ";
    case FileVerdict::PackMissing:
        return "pack_missing";
    case FileVerdict::Unconfirmed:
        return "unconfirmed";
    case FileVerdict::NotARecord:
        return "not_a_record";
    case FileVerdict::Modified:
        return "modified";
    case FileVerdict::Moved:
        return "moved";
    case FileVerdict::FileMissing:
        return "file_missing";
    case FileVerdict::Unreadable:
        return "unreadable";
    case FileVerdict::PackDamaged:
        return "pack_damaged";
    case FileVerdict::Contradicted:
        return "claim_contradicts_pack";
    case FileVerdict::BadSignature:
        return "bad_signature";
    }
    return "";
}

const char *nameOf(Vouching vouching)
{
    switch (vouching) {
    case Vouching::Unsigned:
        return "unsigned";
    case Vouching::Trusted:
        return "trusted";
    case Vouching::UnknownSigner:
        return "unknown_signer";
    case Vouching::BadSignature:
        return "bad_signature";
    }
    return "";
}

const char *nameOf(Check::Kind kind)
{
    switch (kind) {
    case Check::Kind::Sidecar:
        return "sidecar";
    case Check::Kind::Pack:
        return "pack";
    case Check::Kind::Record:
        return "record";
    case Check::Kind::Claims:
        return "claims";
    case Check::Kind::File:
        return "file";
    case Check::Kind::Signature:
        return "signature";
    case Check::Kind::Trust:
        return "trust";
    }
    return "";
}

const char *nameOf(Check::State state)
{
    switch (state) {
    case Check::State::Passed:
        return "passed";
    case Check::State::Failed:
        return "failed";
    case Check::State::Open:
        return "open";
    }
    return "";
}

QString describe(FileVerdict verdict)
{
    switch (verdict) {
    case FileVerdict::Verified:
        return Tr::tr("Verified");
    case FileVerdict::NoProvenance:
        return Tr::tr("No provenance");
    case FileVerdict::UnknownSigner:
        return Tr::tr("Unknown signer");
    case FileVerdict::Unsigned:
        return Tr::tr("Not signed");
    case FileVerdict::LineEnds:
        return Tr::tr("Line ends differ");
    case FileVerdict::PackMissing:
        return Tr::tr("Pack missing");
    case FileVerdict::Unconfirmed:
        return Tr::tr("Cannot be confirmed");
    case FileVerdict::NotARecord:
        return Tr::tr("Not a record");
    case FileVerdict::Modified:
        return Tr::tr("Modified");
    case FileVerdict::Moved:
        return Tr::tr("Renamed or moved");
    case FileVerdict::FileMissing:
        return Tr::tr("File missing");
    case FileVerdict::Unreadable:
        return Tr::tr("Unreadable");
    case FileVerdict::PackDamaged:
        return Tr::tr("Pack damaged");
    case FileVerdict::Contradicted:
        return Tr::tr("Claim contradicts pack");
    case FileVerdict::BadSignature:
        return Tr::tr("Bad signature");
    }
    return {};
}

} // namespace cairn
