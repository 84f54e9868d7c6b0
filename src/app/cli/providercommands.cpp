#include "providercommands.h"

#include "engine/base/platform.h"
#include "engine/base/text.h"
#include "engine/llm/client.h"

#include <QJsonArray>

namespace cairn::cli {
namespace {

QJsonObject providerJson(const llm::ProviderStatus &status)
{
    const llm::Target &target = status.target;
    return {{"name", nameOf(target.provider)},
            {"model", target.model},
            {"address", target.address.toDisplayString()},
            {"key", QStringList{"none", "environment", "keychain"}.at(int(status.key))},
            {"key_variable", keyVariable(target.provider)},
            {"ready", !status.lack}};
}

void printProvider(Console &console, const llm::ProviderStatus &status)
{
    const llm::Target &target = status.target;
    const QStringList keys = {isVendor(target.provider) ? Tr::tr("no key") : Tr::tr("key optional"),
                              Tr::tr("key from the environment"), Tr::tr("key in the keychain")};
    console.line(nameOf(target.provider).leftJustified(12)
                 + (target.check()
                        ? singleLine(target.description()) + " (" + keys.at(int(status.key)) + ')'
                        : Tr::tr("not set up")));
}

/// Shows every provider, or the one that the command names.
Result<int> runProvidersList(const Call &call)
{
    QJsonArray json;
    for (const llm::ProviderStatus &status : llm::providerStatuses()) {
        if (!call.arguments.isEmpty()
            && *llm::providerNamed(call.arguments.first()) != status.target.provider)
            continue;
        json += providerJson(status);
        if (!call.has("json"))
            printProvider(call.console, status);
    }
    if (call.has("json"))
        call.console.json(QJsonObject{{"providers", json}});
    return 0;
}

Result<int> runProvidersSet(const Call &call)
{
    CAIRN_ASSIGN(const llm::Provider provider, llm::providerNamed(call.arguments.first()));
    if (!call.has("model") && !call.has("address"))
        return Error{ErrorCode::Invalid, Tr::tr("give --model or --address")};
    if (call.has("address"))
        CAIRN_TRY(setAddress(provider, call.value("address")));
    if (call.has("model"))
        CAIRN_TRY(setModel(provider, call.value("model")));
    return runProvidersList(call);
}

Result<int> runProvidersKey(const Call &call)
{
    CAIRN_ASSIGN(const llm::Provider provider, llm::providerNamed(call.arguments.first()));
    if (call.has("remove")) {
        CAIRN_TRY(forgetKey(provider));
        return runProvidersList(call);
    }
    const llm::Target target = configuredTarget(provider);
    CAIRN_TRY(target.check());
    platform::setEcho(false);
    const std::optional<QString> key =
        call.console.ask(Tr::tr("Key for %1:").arg(labelOf(provider)));
    platform::setEcho(true);
    CAIRN_TRY(storeKey(target, key.value_or(QString())));
    return runProvidersList(call);
}

Result<int> runProvidersTest(const Call &call)
{
    CAIRN_ASSIGN(const llm::Target target, llm::targetNamed(call.arguments.first()));
    const llm::Request greeting{.messages = {{.text = "Reply with the single word: ready"}},
                                .maxOutputTokens = 1024};
    const llm::Reply reply = llm::ask(target, {greeting, {}});
    if (call.has("json")) {
        call.console.json(QJsonObject{
            {"ending", nameOf(reply.ending)}, {"text", reply.text}, {"problem", reply.problem}});
    } else if (reply.isComplete()) {
        call.console.line(
            Tr::tr("%1 answered: %2").arg(target.description(), singleLine(reply.text)));
    }
    if (!reply.isComplete())
        return reply.error();
    return 0;
}

Command onOneProvider(Command command)
{
    command.usage = "<provider>";
    command.minArguments = command.maxArguments = 1;
    command.completes = Command::Completes::Choices;
    for (const llm::Provider provider : llm::allProviders)
        command.choices += nameOf(provider);
    command.options += jsonOption();
    return command;
}

} // namespace

Command providersCommand()
{
    return {
        .name = "providers",
        .summary = Tr::tr("Set up the models that Cairn may be told to ask"),
        .subcommands =
            {{.name = "list",
              .summary = Tr::tr("Show each provider's model, address and source of its key"),
              .options = {jsonOption()},
              .run = runProvidersList},
             onOneProvider(
                 {.name = "set",
                  .summary = Tr::tr("Set a provider's model, or the address of your own server"),
                  .options = {{"model", Tr::tr("The model to ask; empty for the default"), "NAME"},
                              {"address", Tr::tr("The base address of the server's API"), "URL"}},
                  .run = runProvidersSet}),
             onOneProvider(
                 {.name = "key",
                  .summary = Tr::tr("Read a key from standard input into the system keychain"),
                  .options = {{"remove", Tr::tr("Remove the stored key instead")}},
                  .run = runProvidersKey}),
             {.name = "test",
              .usage = "<provider or model>",
              .summary = Tr::tr("Send a provider one fixed sentence, to see that it answers"),
              .minArguments = 1,
              .maxArguments = 1,
              .options = {jsonOption()},
              .run = runProvidersTest}},
        .defaultSubcommand = "list"};
}

} // namespace cairn::cli
