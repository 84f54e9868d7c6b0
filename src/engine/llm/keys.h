#pragma once

#include "provider.h"

#include "engine/base/progress.h"

namespace cairn::llm {

enum class KeySource { None, Environment, Keychain };

/// Where keyFor() would look. It does not open the keychain.
KeySource keySourceOf(const Target &target);

/// Fails, saying what to set up, unless the target could be asked. It does not open the keychain.
Result<void> checkReady(const Target &target);

struct ProviderStatus
{
    Target target;
    KeySource key = KeySource::None;
    std::optional<Error> lack; ///< What checkReady() says.
};

/// In the order of allProviders.
QList<ProviderStatus> providerStatuses();

/// `given` if there is one, else the provider's own from the environment or the keychain. It is
/// empty for a server that may need none. Fails with Unsafe if the key is another vendor's, or
/// would cross a network in the clear.
Result<QByteArray> keyFor(const Target &target, const QString &given = {},
                          const Progress &progress = {});

/// Keeps the key in the keychain, for this provider at this address alone.
Result<void> storeKey(const Target &target, const QString &key, const Progress &progress = {});
Result<void> forgetKey(Provider provider, const Progress &progress = {});

} // namespace cairn::llm
