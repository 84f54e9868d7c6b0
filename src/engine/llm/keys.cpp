#include "keys.h"

#include "keychain.h"
#include "llmlimits.h"

#include <algorithm>

namespace cairn::llm {
namespace {

/// The setting that names the keychain's entry, so that the keychain is not opened in vain.
const QString entrySetting = QStringLiteral("keychain-entry");

QString entryFor(const Target &target)
{
    return nameOf(target.provider) + ' ' + target.origin();
}

std::optional<Provider> vendorOfKey(const QString &key)
{
    if (key.startsWith("AIza"))
        return Provider::Gemini;
    if (key.startsWith("sk-"))
        return key.startsWith("sk-ant") ? Provider::Claude : Provider::OpenAi;
    return std::nullopt;
}

QString keyInEnvironment(Provider provider)
{
    if (const QString own = qEnvironmentVariable(qPrintable(keyVariable(provider))).trimmed();
        !own.isEmpty())
        return own;
    // pactx has one variable for every vendor, so only the key's shape can tell whose it is.
    const QString shared = qEnvironmentVariable("PACTX_API_KEY").trimmed();
    return vendorOfKey(shared) == provider ? shared : QString();
}

Result<QByteArray> soundKey(const Target &target, const QString &written)
{
    const QByteArray key = written.trimmed().toUtf8();
    if (key.isEmpty() || key.size() > limits::modelKeyBytes
        || !std::ranges::all_of(key, [](char byte) { return byte > ' ' && byte <= '~'; }))
        return Error{ErrorCode::Invalid, Tr::tr("a key is one word of ASCII letters and signs")};
    if (target.address.scheme() != u"https" && !target.isOnThisMachine()) {
        return Error{ErrorCode::Unsafe,
                     Tr::tr("a key is not sent to %1 without encryption; use https")
                         .arg(target.address.authority())};
    }
    // Gateways and other servers give out keys that start like OpenAI's.
    const std::optional<Provider> owner = vendorOfKey(written.trimmed());
    const bool mayBeGateways =
        owner == Provider::OpenAi
        && qEnvironmentVariableIsSet(qPrintable(addressVariable(target.provider)))
        && keyInEnvironment(target.provider) == written;
    if (isVendor(target.provider) && owner && owner != target.provider && !mayBeGateways) {
        return Error{ErrorCode::Unsafe,
                     Tr::tr("this looks like a key for %1, so it is not sent to %2")
                         .arg(labelOf(*owner), labelOf(target.provider))};
    }
    return key;
}

Error missingKey(Provider provider)
{
    return {ErrorCode::NotFound,
            Tr::tr("there is no key for %1; set %2, or store one with “cairn providers key %3”")
                .arg(labelOf(provider), keyVariable(provider), nameOf(provider))};
}

} // namespace

KeySource keySourceOf(const Target &target)
{
    if (!keyInEnvironment(target.provider).isEmpty())
        return KeySource::Environment;
    return settingOf(target.provider, entrySetting) == entryFor(target) ? KeySource::Keychain
                                                                        : KeySource::None;
}

Result<void> checkReady(const Target &target)
{
    CAIRN_TRY(target.check());
    if (isVendor(target.provider) && keySourceOf(target) == KeySource::None)
        return missingKey(target.provider);
    return {};
}

QList<ProviderStatus> providerStatuses()
{
    QList<ProviderStatus> statuses;
    for (const Provider provider : allProviders) {
        const Target target = configuredTarget(provider);
        const Result<void> ready = checkReady(target);
        statuses +=
            {target, keySourceOf(target), ready ? std::nullopt : std::optional(ready.error())};
    }
    return statuses;
}

Result<QByteArray> keyFor(const Target &target, const QString &given, const Progress &progress)
{
    if (!given.isEmpty())
        return soundKey(target, given);
    CAIRN_TRY(checkReady(target));
    const KeySource source = keySourceOf(target);
    if (source == KeySource::None)
        return QByteArray();
    if (source == KeySource::Environment)
        return soundKey(target, keyInEnvironment(target.provider));
    const Result<QByteArray> stored = keychain::read(entryFor(target), progress);
    if (!stored)
        return stored.error().code == ErrorCode::NotFound ? missingKey(target.provider)
                                                          : stored.error();
    return soundKey(target, QString::fromUtf8(*stored));
}

Result<void> storeKey(const Target &target, const QString &key, const Progress &progress)
{
    CAIRN_TRY(target.check());
    CAIRN_ASSIGN(const QByteArray sound, soundKey(target, key));
    if (const Result<void> kept = keychain::write(entryFor(target), sound, progress); !kept) {
        return Error{kept.error().code,
                     Tr::tr("the key was not stored: %1; you can set %2 instead")
                         .arg(kept.error().message, keyVariable(target.provider))};
    }
    if (settingOf(target.provider, entrySetting) != entryFor(target))
        CAIRN_TRY(forgetKey(target.provider, progress));
    return setSetting(target.provider, entrySetting, entryFor(target));
}

Result<void> forgetKey(Provider provider, const Progress &progress)
{
    const QString entry = settingOf(provider, entrySetting);
    if (entry.isEmpty())
        return {};
    CAIRN_TRY(keychain::remove(entry, progress));
    return setSetting(provider, entrySetting, {});
}

} // namespace cairn::llm
