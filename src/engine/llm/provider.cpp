#include "provider.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/base/userfolders.h"

#include <QHostAddress>
#include <QRegularExpression>
#include <QSettings>

namespace cairn::llm {
namespace {

struct ProviderFacts
{
    const char *name;
    const char *keyVariable;
    const char *addressVariable; ///< The one that the vendor's own SDK reads.
    const char *address;
    const char *model;
    const char *modelPattern;
};

constexpr int ollamaPort = 11434;

const ProviderFacts &factsOf(Provider provider)
{
    static constexpr std::array<ProviderFacts, allProviders.size()> facts = {{
        {"gemini", "GEMINI_API_KEY", "GOOGLE_GEMINI_BASE_URL",
         "https://generativelanguage.googleapis.com", "gemini-3.5-flash-lite", "^gemini-[^:/]+$"},
        {"claude", "ANTHROPIC_API_KEY", "ANTHROPIC_BASE_URL", "https://api.anthropic.com",
         "claude-haiku-4-5", "^claude-[^:/]+$"},
        {"openai", "OPENAI_API_KEY", "OPENAI_BASE_URL", "https://api.openai.com/v1", "gpt-5.4-mini",
         R"(^(?:(?:chat)?gpt-(?!oss)|o\d\b)[^:/]*$)"},
        {"compatible", "CAIRN_COMPATIBLE_API_KEY", "CAIRN_COMPATIBLE_BASE_URL", "", "", "(?!)"},
        {"ollama", "CAIRN_OLLAMA_API_KEY", "OLLAMA_HOST", "127.0.0.1", "qwen2.5-coder",
         "qwen|llama"},
    }};
    return facts.at(size_t(provider));
}

QUrl addressFrom(Provider provider, const QString &written)
{
    const QString text = written.trimmed();
    // Ollama's own variable holds a bare host, with or without a port.
    const bool isBareHost = provider == Provider::Ollama && !text.contains("://");
    QUrl address(isBareHost ? "http://" + text : text, QUrl::StrictMode);
    if (isBareHost)
        address.setPort(address.port(ollamaPort));
    return address.adjusted(address.path() == u"/" ? QUrl::RemovePath : QUrl::StripTrailingSlash);
}

Result<void> checkAddress(const QUrl &address)
{
    if (address.isValid() && (address.scheme() == u"https" || address.scheme() == u"http")
        && !address.host().isEmpty() && address.userInfo().isEmpty() && !address.hasQuery()
        && !address.hasFragment())
        return {};
    return Error{ErrorCode::Invalid,
                 Tr::tr("a provider's address must start with https:// or http://, and hold no "
                        "password, “?” or “#”")};
}

Result<void> checkModel(const QString &model)
{
    static const QRegularExpression shape(R"(\A\w[\w.:/@+-]{0,199}\z)");
    if (shape.match(model).hasMatch() && !model.contains(".."))
        return {};
    return Error{ErrorCode::Invalid, Tr::tr("“%1” is not a model's name").arg(singleLine(model))};
}

std::optional<Provider> providerOfModel(const QString &model)
{
    // A model that the user has set up on their own server stays there, whatever it is called.
    for (const Provider own : {Provider::Ollama, Provider::Compatible}) {
        if (settingOf(own, "model") == model)
            return own;
    }
    for (const Provider provider : allProviders) {
        if (model.toLower().contains(QRegularExpression(factsOf(provider).modelPattern)))
            return provider;
    }
    return std::nullopt;
}

QString settingKey(Provider provider, const QString &name)
{
    return "providers/" + nameOf(provider) + '/' + name;
}

} // namespace

QString nameOf(Provider provider)
{
    return factsOf(provider).name;
}

Result<Provider> providerNamed(const QString &name)
{
    const QString wanted = name.trimmed().toLower();
    QStringList names;
    for (const Provider provider : allProviders) {
        if (nameOf(provider) == wanted || (provider == Provider::Claude && wanted == u"anthropic"))
            return provider;
        names += nameOf(provider);
    }
    return Error{
        ErrorCode::NotFound,
        Tr::tr("there is no provider “%1”; there are: %2").arg(singleLine(name), names.join(", "))};
}

QString labelOf(Provider provider)
{
    return QStringList{"Gemini", "Claude", "OpenAI", Tr::tr("OpenAI-compatible"), "Ollama"}.at(
        int(provider));
}

bool isVendor(Provider provider)
{
    return provider != Provider::Compatible && provider != Provider::Ollama;
}

QString keyVariable(Provider provider)
{
    return factsOf(provider).keyVariable;
}

QString addressVariable(Provider provider)
{
    return factsOf(provider).addressVariable;
}

bool Target::isOnThisMachine() const
{
    return address.host() == u"localhost" || QHostAddress(address.host()).isLoopback();
}

QString Target::origin() const
{
    return address.scheme() + "://" + address.authority();
}

QString Target::description() const
{
    return Tr::tr("%1 at %2").arg(model, address.authority());
}

Result<void> Target::check() const
{
    if (address.isEmpty() || model.isEmpty()) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr("the provider “%1” needs an address and a model's name").arg(nameOf(provider))};
    }
    CAIRN_TRY(checkAddress(address));
    return checkModel(model);
}

Target configuredTarget(Provider provider)
{
    const ProviderFacts &facts = factsOf(provider);
    QString address = qEnvironmentVariable(facts.addressVariable);
    if (address.isEmpty() && !isVendor(provider))
        address = settingOf(provider, "address");
    const QString model = settingOf(provider, "model");
    return {provider, model.isEmpty() ? facts.model : model,
            addressFrom(provider, address.isEmpty() ? facts.address : address)};
}

Result<Target> targetNamed(const QString &name)
{
    static const QRegularExpression prefixed(R"(\A([^:/]*)(?:[:/](.*))?\z)");
    const QString wanted = name.trimmed();
    const QRegularExpressionMatch parts = prefixed.match(wanted);
    const Result<Provider> named = providerNamed(parts.captured(1));
    const std::optional<Provider> provider = named              ? *named
                                             : wanted.isEmpty() ? std::nullopt
                                                                : providerOfModel(wanted);
    if (!provider) {
        return Error{ErrorCode::Ambiguous,
                     Tr::tr("“%1” does not tell which provider to ask; put gemini:, claude:, "
                            "openai:, compatible: or ollama: before it")
                         .arg(singleLine(name))};
    }
    Target target = configuredTarget(*provider);
    if (const QString model = named ? parts.captured(2) : wanted; !model.isEmpty())
        target.model = model;
    CAIRN_TRY(target.check());
    return target;
}

Result<void> setModel(Provider provider, const QString &model)
{
    if (!model.trimmed().isEmpty())
        CAIRN_TRY(checkModel(model.trimmed()));
    return setSetting(provider, "model", model.trimmed());
}

Result<void> setAddress(Provider provider, const QString &address)
{
    if (isVendor(provider)) {
        return Error{ErrorCode::Invalid,
                     Tr::tr("the address of %1 is not a setting; for another server, use the "
                            "provider “compatible”")
                         .arg(labelOf(provider))};
    }
    if (!address.trimmed().isEmpty())
        CAIRN_TRY(checkAddress(addressFrom(provider, address)));
    return setSetting(provider, "address", address.trimmed());
}

QString settingOf(Provider provider, const QString &name)
{
    return QSettings(userfolders::settingsFile(), QSettings::IniFormat)
        .value(settingKey(provider, name))
        .toString();
}

Result<void> setSetting(Provider provider, const QString &name, const QString &value)
{
    QSettings settings(userfolders::settingsFile(), QSettings::IniFormat);
    if (value.isEmpty())
        settings.remove(settingKey(provider, name));
    else
        settings.setValue(settingKey(provider, name), value);
    settings.sync();
    if (settings.status() != QSettings::NoError)
        return writeError(settings.fileName(), Tr::tr("it is damaged or read-only"));
    return {};
}

} // namespace cairn::llm
