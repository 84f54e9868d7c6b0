#pragma once

#include "sidecar.h"

#include "engine/base/timestamp.h"
#include "engine/git/textdiff.h"

namespace cairn {

enum class FileVerdict : quint8 {
    Verified,
    NoProvenance,
    UnknownSigner, ///< The hashes hold. It fails only where a signature is required.
    Unsigned,      ///< The hashes hold, but a signature is required.
    LineEnds,
    PackMissing,
    Unconfirmed, ///< The run edited the file, but the text that it began with is not to be had.
    NotARecord,
    Modified,
    Moved,
    FileMissing,
    Unreadable,
    PackDamaged,
    Contradicted,
    BadSignature,
};

/// Who stands behind a sidecar. No hash can tell.
enum class Vouching : quint8 { Unsigned, Trusted, UnknownSigner, BadSignature };

/// One link of the chain from a file to its signer, and how it held.
struct Check
{
    enum class Kind : quint8 { Sidecar, Pack, Record, Claims, File, Signature, Trust };
    enum class State : quint8 { Passed, Failed, Open }; ///< Open: neither shown nor required.

    Kind kind = Kind::Sidecar;
    State state = State::Open;
    QString text; ///< A translated clause, which may quote untrusted text.
};

/// All that is known of one file's claim. A member is empty if the checks did not get that far.
struct Verification
{
    QString file;          ///< Absolute.
    QString path;          ///< In the project; the bare name for a file outside it.
    bool isFolder = false; ///< A folder that holds no sidecar, or cannot be read.

    /// What the hashes show, whoever signed: never one of the verdicts about signatures.
    FileVerdict integrity = FileVerdict::NoProvenance;
    QString cause; ///< The check that decided `integrity`, unless that is Verified.
    Vouching vouching = Vouching::Unsigned;
    QString trustedAs; ///< The signer's name in the reader's own list.
    bool signatureRequired = false;
    QList<Check> checks;

    std::optional<SidecarFile> sidecar;
    ObjectId pack;
    Timestamp created;
    QStringList tools; ///< From the pack, never from the sidecar.
    int step = -1;     ///< The last one that wrote the file.
    bool fromRecordAlone = true;
    ObjectId expected;
    ObjectId actual;
    TextDiff diff; ///< From what the run left to the file as it is; empty for binary or huge files.

    /// Integrity and vouching in one word.
    FileVerdict verdict() const;
    bool holds() const;
    /// Null if it was not made.
    const Check *check(Check::Kind kind) const;
};

/// Stable names for JSON.
const char *nameOf(FileVerdict verdict);
const char *nameOf(Vouching vouching);
const char *nameOf(Check::Kind kind);
const char *nameOf(Check::State state);

/// A few translated words: "Pack missing".
QString describe(FileVerdict verdict);

} // namespace cairn
