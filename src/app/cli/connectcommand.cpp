#include "servecommands.h"

#include "engine/library/endpoint.h"
#include "engine/serve/connect/connection.h"
#include "engine/store/store.h"

#include <QDir>

namespace cairn::cli {
namespace {

int listClients(const Call &call, const QString &project)
{
    QJsonArray clients;
    for (const serve::Client &client : serve::knownClients()) {
        const bool isConnected = serve::isConnected(client, project);
        clients += QJsonObject{{"id", client.id},
                               {"name", client.name},
                               {"file", client.userFile},
                               {"connected", isConnected}};
        if (!call.has("json"))
            call.console.line(client.id.leftJustified(16)
                              + (isConnected ? Tr::tr("connected") : QString("-")).leftJustified(11)
                              + QDir::toNativeSeparators(client.userFile));
    }
    if (call.has("json"))
        call.console.json(QJsonObject{{"clients", clients}});
    return 0;
}

Result<serve::ConnectRequest> connectionAsTyped(const Call &call, const QString &project)
{
    const QList<serve::Client> clients = serve::knownClients();
    const auto client = std::ranges::find(clients, call.arguments.first(), &serve::Client::id);
    if (client == clients.end())
        return Error{ErrorCode::NotFound,
                     Tr::tr("no client is called \"%1\"; “cairn connect” lists them")
                         .arg(call.arguments.first())};
    serve::ConnectRequest request{*client, project, call.has("in-project"), {}, call.has("remove")};
    if (call.has("http")) {
        CAIRN_ASSIGN(request.address, library::Endpoint::parseUrl(call.value("http")));
        if (!request.address.path().endsWith("/mcp"))
            request.address.setPath(request.address.path() + "/mcp");
    }
    return request;
}

bool confirmsConnection(const Call &call)
{
    if (call.has("yes") || call.has("json"))
        return call.has("yes");
    const QString answer =
        call.console.ask(Tr::tr("Make this change? [y/N]")).value_or(QString()).toLower();
    return QStringList{"y", "yes", "s", "sim"}.contains(answer);
}

Result<int> runConnect(const Call &call)
{
    const QString project = Store::projectRootFor(QDir::currentPath());
    if (call.arguments.isEmpty())
        return listClients(call, project);
    CAIRN_ASSIGN(const serve::ConnectRequest request, connectionAsTyped(call, project));
    CAIRN_ASSIGN(const serve::SettingsChange change, serve::planConnection(request));
    const auto say = [&call](const QString &text) {
        if (!call.has("json"))
            call.console.line(text);
    };
    say(change.changesNothing()
            ? Tr::tr("%1 needs no change.").arg(QDir::toNativeSeparators(change.file))
            : QDir::toNativeSeparators(change.file) + '\n' + unifiedDiff(change.diff));
    const bool writes = !change.changesNothing() && confirmsConnection(call);
    QString backup;
    if (writes) {
        CAIRN_ASSIGN(backup, serve::applyConnection(change));
        say(Tr::tr("Done. Restart %1 for it to take effect.").arg(request.client.name));
        if (!backup.isEmpty())
            say(Tr::tr("The earlier file is kept as %1.").arg(QDir::toNativeSeparators(backup)));
        if (!request.address.isEmpty())
            say(Tr::tr("The client reads its key from the variable %1.").arg(serve::keyVariable));
    } else if (!change.changesNothing()) {
        say(Tr::tr("Nothing was written."));
    }
    if (call.has("json"))
        call.console.json(QJsonObject{{"file", change.file},
                                      {"name", change.entryName},
                                      {"diff", unifiedDiff(change.diff)},
                                      {"written", writes},
                                      {"backup", backup.isEmpty() ? QJsonValue() : backup}});
    return writes || change.changesNothing() || call.has("json") ? 0 : 1;
}

} // namespace

Command connectCommand()
{
    QStringList ids;
    for (const serve::Client &client : serve::knownClients())
        ids += client.id;
    return {
        .name = "connect",
        .usage = "[client]",
        .summary = Tr::tr("Add this project's server to an MCP client, showing the change first"),
        .description =
            Tr::tr("With no client, it lists them. With --json it writes only if --yes is given."),
        .maxArguments = 1,
        .completes = Command::Completes::Choices,
        .choices = ids,
        .options =
            {{"in-project", Tr::tr("Change the client's file in this project, not your own")},
             {"http",
              Tr::tr("Use the server at this address, instead of starting one on standard input"),
              "URL"},
             {"remove", Tr::tr("Take the entry out again")},
             {{"y", "yes"}, Tr::tr("Do not ask")},
             jsonOption()},
        .run = runConnect};
}

} // namespace cairn::cli
