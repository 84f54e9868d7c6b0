#pragma once

#include "keys.h"

namespace cairn {

/// Someone who can sign.
struct Identity
{
    QString name;
    PrivateKey key;

    Signer signer() const { return {name, key.publicKey()}; }
};

/// Where the user's key is kept, in the user's own folders.
QString identityFile();

/// Fails with NotFound if the user has none, and with Unsafe if other users can read it.
Result<Identity> loadIdentity();

enum class ExistingIdentity { Refuse, Retire };

/// Makes the user a key, and adds it to the keys that they trust. If they have one already, fails
/// with AlreadyExists or moves it to a file of its own beside the new one: no key is ever deleted.
Result<Identity> createIdentity(const QString &name,
                                ExistingIdentity existing = ExistingIdentity::Refuse);

} // namespace cairn
