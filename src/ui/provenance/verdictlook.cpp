#include "verdictlook.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "model/common/formats.h"

namespace cairn {
namespace {

QString plainWordsFor(const Verification &verification)
{
    switch (verification.integrity) {
    case FileVerdict::Verified:
        return verification.fromRecordAlone
                   ? Tr::tr("The file is byte for byte what the run left here.")
                   : Tr::tr(
                         "The file is byte for byte what the run's edits make of a version in git.");
    case FileVerdict::NoProvenance:
        return Tr::tr("No sidecar ties this file to a run.");
    case FileVerdict::Modified:
        return Tr::tr("The file has changed since the run left it.");
    case FileVerdict::PackMissing:
        return Tr::tr(
            "The pack is not in this project's store. Fetch it, or import its transcript.");
    case FileVerdict::PackDamaged:
        return sentenceOf(verification.cause) + ' '
               + Tr::tr("Check Store, on the Packs page, may repair it.");
    case FileVerdict::FileMissing:
        return verification.sidecar ? Tr::tr("The sidecar is here, but its file is gone.")
                                    : sentenceOf(verification.cause);
    default:
        return sentenceOf(verification.cause);
    }
}

} // namespace

Glyph glyphOf(FileVerdict verdict)
{
    switch (verdict) {
    case FileVerdict::Verified:
    case FileVerdict::UnknownSigner:
        return {"check-circle", Tone::Success};
    case FileVerdict::NoProvenance:
        return {"dash-circle", Tone::Dim};
    case FileVerdict::Unsigned:
    case FileVerdict::PackMissing:
    case FileVerdict::Unconfirmed:
        return {"question-circle", Tone::Warning};
    case FileVerdict::LineEnds:
    case FileVerdict::NotARecord:
    case FileVerdict::Modified:
    case FileVerdict::Moved:
        return {"exclamation-triangle", Tone::Warning};
    case FileVerdict::FileMissing:
    case FileVerdict::Unreadable:
    case FileVerdict::PackDamaged:
    case FileVerdict::Contradicted:
    case FileVerdict::BadSignature:
        break;
    }
    return {"x-octagon", Tone::Error};
}

Glyph glyphOf(Vouching vouching)
{
    switch (vouching) {
    case Vouching::Unsigned:
        return {"shield", Tone::Dim};
    case Vouching::Trusted:
        return {"shield-check", Tone::Success};
    case Vouching::UnknownSigner:
        return {"shield-exclamation", Tone::Warning};
    case Vouching::BadSignature:
        break;
    }
    return {"shield-x", Tone::Error};
}

Glyph glyphOf(Check::State state)
{
    if (state == Check::State::Open)
        return {"question-circle", Tone::Dim};
    return state == Check::State::Passed ? Glyph{"check-circle", Tone::Success}
                                         : Glyph{"x-circle", Tone::Error};
}

Finding integrityFinding(const Verification &verification)
{
    // The hashes may agree with a sidecar that someone has rewritten; that earns no green mark.
    if (verification.integrity == FileVerdict::Verified
        && verification.vouching == Vouching::BadSignature)
        return {
            {"exclamation-triangle", Tone::Warning},
            Tr::tr("Hashes match"),
            Tr::tr("The file agrees with its sidecar, but the sidecar's signature does not hold.")};
    return {glyphOf(verification.integrity), describe(verification.integrity),
            plainWordsFor(verification)};
}

Finding vouchingFinding(const Verification &verification)
{
    const Glyph glyph = glyphOf(verification.vouching);
    switch (verification.vouching) {
    case Vouching::Unsigned:
        break;
    case Vouching::Trusted:
        if (!verification.holds())
            return {
                {glyph.icon, Tone::Dim},
                Tr::tr("Sidecar signed by %1").arg(verification.trustedAs),
                Tr::tr("The signature is for the attested version, which was not confirmed here.")};
        return {glyph, Tr::tr("Signed by %1").arg(verification.trustedAs),
                Tr::tr("A key that you trust vouches for this file and its sidecar.")};
    case Vouching::UnknownSigner:
        return {
            glyph, describe(FileVerdict::UnknownSigner),
            Tr::tr(
                "The signature is valid, but you have not trusted its key, which calls itself \"%1\".")
                .arg(singleLine(verification.sidecar->signer.name, 60))};
    case Vouching::BadSignature:
        return {glyph, describe(FileVerdict::BadSignature),
                sentenceOf(verification.check(Check::Kind::Signature)->text)};
    }
    return {glyph, Tr::tr("Nobody"),
            verification.sidecar
                ? Tr::tr("The sidecar is not signed, so anyone could have written it.")
                : Tr::tr("There is no signature to check.")};
}

QString sentenceOf(const QString &clause)
{
    return formats::sentence({ErrorCode::Invalid, singleLine(clause, 300)});
}

} // namespace cairn
