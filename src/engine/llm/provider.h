#pragma once

#include "engine/base/result.h"

#include <QUrl>

#include <array>

/// Asking a language model (docs/providers.md). To ask one:
///
///     CAIRN_ASSIGN(const Target target, targetNamed("claude"));
///     const Outgoing outgoing(request, secrets::Allowed::load(root)); // show it, then
///     const Reply reply = ask(target, outgoing, {}, progress);
///
/// Functions of this room are safe on any thread, and may wait on the disk or the network.
namespace cairn::llm {

enum class Provider { Gemini, Claude, OpenAi, Compatible, Ollama };
inline constexpr std::array allProviders = {Provider::Gemini, Provider::Claude, Provider::OpenAi,
                                            Provider::Compatible, Provider::Ollama};

/// Stable: "gemini", "claude", "openai", "compatible" or "ollama".
QString nameOf(Provider provider);
/// Fails with NotFound, listing the names.
Result<Provider> providerNamed(const QString &name);
/// For people: "Claude".
QString labelOf(Provider provider);

/// A vendor needs a key, and its address is no setting. The other providers are servers that the
/// user names.
bool isVendor(Provider provider);
QString keyVariable(Provider provider);
QString addressVariable(Provider provider);

/// Whom a request goes to.
struct Target
{
    Provider provider = Provider::Ollama;
    QString model;
    QUrl address; ///< The base of the API.

    bool isOnThisMachine() const;
    /// Scheme, host and port.
    QString origin() const;
    /// "gpt-4o at api.openai.com", translated.
    QString description() const;
    /// Fails with Invalid if the model or the address is missing or unsound.
    Result<void> check() const;
    bool operator==(const Target &) const = default;
};

/// What the environment, the settings and the defaults give. It may fail its check().
Target configuredTarget(Provider provider);

/// For "claude", "ollama:qwen3:8b", or a model whose name tells its provider. Fails with Ambiguous
/// rather than guess where a text should go.
Result<Target> targetNamed(const QString &name);

/// These write the settings. An empty value brings back the default.
Result<void> setModel(Provider provider, const QString &model);
Result<void> setAddress(Provider provider, const QString &address);

/// One of a provider's settings. None of them is a secret.
QString settingOf(Provider provider, const QString &name);
Result<void> setSetting(Provider provider, const QString &name, const QString &value);

} // namespace cairn::llm
