#include "librarycommands.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"
#include "engine/library/locallibrary.h"
#include "engine/library/remotelibrary.h"

#include <QDir>

namespace cairn::cli {
namespace {

using library::Endpoint;

QString endpointLine(const Call &call, const Endpoint &endpoint)
{
    return endpoint.isLocal() ? Tr::tr("The library is on this machine, in %1.")
                                    .arg(QDir::toNativeSeparators(libraryRoot(call)))
                              : Tr::tr("The library is at %1.").arg(endpoint.url.toString());
}

QJsonObject endpointJson(const Call &call, const Endpoint &endpoint)
{
    return {{"url", endpoint.isLocal() ? QJsonValue() : endpoint.url.toString()},
            {"root", libraryRoot(call)},
            {"ca_file", endpoint.caFile.isEmpty() ? QJsonValue() : endpoint.caFile},
            {"has_key", !endpoint.token.isEmpty()}};
}

Result<int> runEndpointSet(const Call &call)
{
    const QString root = libraryRoot(call);
    CAIRN_ASSIGN(const Endpoint endpoint,
                 library::findEndpoint(root, call.arguments.first(), call.value("ca-file")));
    if (!endpoint.caFile.isEmpty())
        CAIRN_TRY(readFile(endpoint.caFile, limits::keyFileBytes));
    CAIRN_TRY(library::saveEndpoint(root, endpoint));
    if (call.has("json")) {
        call.console.json(endpointJson(call, endpoint));
        return 0;
    }
    call.console.line(endpointLine(call, endpoint));
    if (!endpoint.isLocal() && endpoint.token.isEmpty())
        call.console.line(Tr::tr("Give its key to “cairn login”."));
    return 0;
}

Result<int> runEndpointStatus(const Call &call)
{
    CAIRN_ASSIGN(const Endpoint endpoint, libraryEndpoint(call));
    const Result<QJsonObject> health = endpoint.isLocal()
                                           ? library::LocalLibrary(libraryRoot(call)).health()
                                           : library::RemoteLibrary(endpoint).checkKey();
    const QJsonValue revision = health ? health->value("revision") : QJsonValue();
    if (call.has("json")) {
        QJsonObject json = endpointJson(call, endpoint);
        json["ok"] = bool(health);
        json["revision"] = revision.isDouble() ? revision : QJsonValue();
        json["problem"] = health ? QJsonValue() : health.error().message;
        call.console.json(json);
        return health ? 0 : 1;
    }
    call.console.line(endpointLine(call, endpoint));
    CAIRN_TRY(health);
    call.console.line(revision.isDouble()
                          ? Tr::tr("It answers, at revision %1.").arg(revision.toInteger())
                          : Tr::tr("It answers, and accepts the key."));
    return 0;
}

Result<Endpoint> remoteEndpoint(const Call &call)
{
    Result<Endpoint> endpoint = libraryEndpoint(call);
    if (endpoint && endpoint->isLocal()) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr(
                "the library on this machine needs no key; name a server with --endpoint or “cairn endpoint set”")};
    }
    return endpoint;
}

Result<int> runLogin(const Call &call)
{
    CAIRN_ASSIGN(Endpoint endpoint, remoteEndpoint(call));
    const QString address = endpoint.url.toString();
    platform::setEcho(false);
    endpoint.token = call.console.ask(Tr::tr("Key for %1:").arg(address)).value_or(QString());
    platform::setEcho(true);
    if (endpoint.token.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("no key came on standard input")};
    CAIRN_TRY(library::RemoteLibrary(endpoint).checkKey());
    CAIRN_TRY(library::saveToken(endpoint.url, endpoint.token));
    call.console.line(Tr::tr("The key for %1 is saved.").arg(address));
    return 0;
}

Result<int> runLogout(const Call &call)
{
    CAIRN_ASSIGN(const Endpoint endpoint, remoteEndpoint(call));
    CAIRN_TRY(library::forgetToken(endpoint.url));
    call.console.line(Tr::tr("The key for %1 is forgotten.").arg(endpoint.url.toString()));
    return 0;
}

} // namespace

Command endpointCommand()
{
    return withLibraryExits(
        {.name = "endpoint",
         .summary = Tr::tr("Choose the server that holds the project's library"),
         .subcommands = {{.name = "set",
                          .usage = "<url>|local",
                          .summary = Tr::tr("Read and publish there from now on"),
                          .minArguments = 1,
                          .maxArguments = 1,
                          .options = {libraryOptions().last(), libraryRootOption(), jsonOption()},
                          .run = runEndpointSet},
                         {.name = "status",
                          .summary = Tr::tr("Say where the library is, and whether it answers"),
                          .options = libraryOptions() << jsonOption(),
                          .run = runEndpointStatus}},
         .defaultSubcommand = "status"});
}

Command loginCommand()
{
    return withLibraryExits(
        {.name = "login",
         .summary = Tr::tr("Save the key for a library's server, read from standard input"),
         .options = libraryOptions(),
         .run = runLogin});
}

Command logoutCommand()
{
    return withLibraryExits({.name = "logout",
                             .summary = Tr::tr("Forget the key for a library's server"),
                             .options = libraryOptions(),
                             .run = runLogout});
}

} // namespace cairn::cli
