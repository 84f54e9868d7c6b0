#pragma once

#include "sidecar.h"

namespace cairn {

// A sidecar is signed as an in-toto Statement v1 in a DSSE envelope. The statement's subject is the
// file, and its predicate is every other member of the sidecar, which names the pack and the
// signer.

/// The envelope for a sidecar whose `signer` holds the public half of `key`.
Result<QJsonObject> signSidecar(const Sidecar &sidecar, const PrivateKey &key);

/// Succeeds if the key that the sidecar names signed exactly these claims. Whether that key
/// deserves trust is another question. Fails with Invalid, saying what is wrong.
Result<void> checkSignature(const SidecarFile &sidecar);

} // namespace cairn
