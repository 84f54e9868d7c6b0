#include "servecommands.h"

#include "askcommands.h"

#include "engine/base/platform.h"
#include "engine/base/text.h"
#include "engine/library/endpoint.h"
#include "engine/library/keyring.h"
#include "engine/serve/mcp/transports.h"
#include "engine/serve/offers.h"
#include "engine/serve/server.h"
#include "engine/store/store.h"

#include <QDir>
#include <QThread>

#include <algorithm>

namespace cairn::cli {
namespace {

const QStringList stdioOnlyFlags = {"mcp", "scope", "endpoint", "ca-file"};
const QStringList httpOnlyFlags = {"host",    "port",       "allow-network", "tls-cert",
                                   "tls-key", "allow-host", "assistant"};

/// Empty if only a library is to be served: a store with a root of its own belongs to no project.
Result<QString> servedProject(const Call &call)
{
    if (!call.has("project"))
        return call.has("root") ? QString() : QDir::currentPath();
    const QFileInfo folder(call.value("project"));
    if (!folder.isDir())
        return Error{ErrorCode::NotFound, Tr::tr("%1 is not a folder").arg(call.value("project"))};
    return folder.absoluteFilePath();
}

QString servedLibrary(const Call &call, const QString &project)
{
    return call.has("root") ? QDir(call.value("root")).absolutePath()
                            : library::rootOf(Store::projectRootFor(project));
}

Result<int> serveStdio(const Call &call, const QString &project)
{
    library::Grant grant = library::Grant::owner();
    if (call.has("scope"))
        grant.scopes.clear();
    for (const QString &name :
         call.parser.values("scope").join(',').split(',', Qt::SkipEmptyParts)) {
        CAIRN_ASSIGN(grant.scopes.emplace_back(), library::parseScope(name));
    }
    // A bad endpoint fails the library's tools, where the agent can tell its user, and no others.
    const QString root = servedLibrary(call, project);
    const Result<library::Endpoint> endpoint =
        library::findEndpoint(root, call.value("endpoint"), call.value("ca-file"));
    const auto store = endpoint ? library::openLibrary(root, *endpoint) : nullptr;
    const auto read = [&](const auto &...arguments) {
        return store ? store->call(arguments...) : endpoint.error();
    };
    if (platform::isTerminal(stdin))
        call.console.notice(Tr::tr(
            "this is for an MCP client to start; it now waits for messages on standard input"));
    serve::serveLines(serve::Offers(project, call.has("auto-approve")).to(grant, read), stdin,
                      stdout);
    return 0;
}

QString requestLine(const serve::LoggedRequest &request)
{
    return QStringList{request.time.toUTC().toString(Qt::ISODate),
                       request.peer,
                       request.caller.isEmpty() ? "-" : singleLine(request.caller),
                       singleLine(request.method + ' ' + request.path),
                       QString::number(request.status),
                       QString::number(request.milliseconds) + " ms",
                       singleLine(request.summary)}
        .join("  ")
        .trimmed();
}

Result<serve::ServerOptions> httpOptions(const Call &call, const QString &project)
{
    CAIRN_ASSIGN(const int port, call.number("port"));
    if (port < 0 || port > std::numeric_limits<quint16>::max())
        return Error{ErrorCode::Invalid, Tr::tr("a port is a number from 0 to 65535")};
    return serve::ServerOptions{.projectRoot = project,
                                .libraryRoot = servedLibrary(call, project),
                                .host = call.value("host"),
                                .port = quint16(port),
                                .allowNetwork = call.has("allow-network"),
                                .tlsCertificate = call.value("tls-cert"),
                                .tlsKey = call.value("tls-key"),
                                .allowedHosts = call.parser.values("allow-host"),
                                .autoApprove = call.has("auto-approve")};
}

Result<int> serveHttp(const Call &call, const QString &project)
{
    constexpr std::chrono::milliseconds tick{100};
    CAIRN_ASSIGN(serve::ServerOptions options, httpOptions(call, project));
    CAIRN_ASSIGN(options.openRoutes, assistantRoutesFor(call, options.libraryRoot));
    CAIRN_ASSIGN(const QList<library::AccessKey> keys,
                 library::KeyRing(options.libraryRoot).list());

    // Printing can block, so it is left to this thread, and lines that pile up are dropped.
    constexpr qsizetype longestBacklog = 10'000;
    QMutex logLock;
    QList<serve::LoggedRequest> log;
    options.onRequest = [&](const serve::LoggedRequest &request) {
        if (const QMutexLocker locked(&logLock); log.size() < longestBacklog)
            log += request;
    };
    const auto takeLog = [&] {
        const QMutexLocker locked(&logLock);
        return std::exchange(log, {});
    };

    platform::catchInterrupt();
    CAIRN_ASSIGN(const std::unique_ptr<serve::Server> server, serve::Server::start(options));
    call.console.line(Tr::tr("Serving at %1 (MCP: %2). Press Ctrl+C to stop.")
                          .arg(server->url().toString(), server->mcpUrl().toString()));
    CAIRN_TRY(call.console.finish());
    if (!call.has("assistant") && std::ranges::none_of(keys, &library::AccessKey::isActive))
        call.console.notice(Tr::tr(
            "every request needs a key, and there is none yet; “cairn keys create” makes one"));
    for (bool isStopping = false; !isStopping;) {
        QThread::msleep(tick.count());
        isStopping = platform::wasInterrupted();
        for (const serve::LoggedRequest &request : takeLog())
            call.console.detail(requestLine(request));
    }
    return 0;
}

Result<int> runServe(const Call &call)
{
    const bool isHttp = call.has("http");
    for (const QString &flag : isHttp ? stdioOnlyFlags : httpOnlyFlags) {
        if (call.has(flag)) {
            return Error{ErrorCode::Invalid, (isHttp ? Tr::tr("--%1 does not go with --http")
                                                     : Tr::tr("--%1 needs --http"))
                                                 .arg(flag)};
        }
    }
    for (const QCommandLineOption &option : assistantOptions()) {
        if (call.parser.isSet(option) && !call.has("assistant"))
            return Error{ErrorCode::Invalid,
                         Tr::tr("--%1 needs --assistant").arg(option.names().first())};
    }
    CAIRN_ASSIGN(const QString project, servedProject(call));
    return isHttp ? serveHttp(call, project) : serveStdio(call, project);
}

} // namespace

Command serveCommand()
{
    return {
        .name = "serve",
        .summary = Tr::tr("Offer the project's memory, code, runs and library to agents"),
        .description = Tr::tr("Over HTTP every request needs a key, and --verbose logs each one."),
        .options =
            QList<QCommandLineOption>{
                {"mcp", Tr::tr("Speak MCP on standard input and output (the default)")},
                {"http", Tr::tr("Serve MCP and the library's REST routes over HTTP")},
                {"project", Tr::tr("Serve this project instead of the current one"), "FOLDER"},
                {"root",
                 Tr::tr("Serve the library in this folder, and no project unless one is named"),
                 "FOLDER"},
                {"scope", Tr::tr("On standard input, offer only these: read, memory, code, runs"),
                 "SCOPE,SCOPE"},
                {"endpoint", Tr::tr("Use the library of this server, or \"local\""), "URL"},
                {"ca-file", Tr::tr("Trust only the authority in this PEM file"), "FILE"},
                {"auto-approve", Tr::tr("Let agents apply their own proposals, with no review")},
                {"host", Tr::tr("Listen on this IP address"), "ADDRESS", "127.0.0.1"},
                {"port", Tr::tr("Listen on this port; 0 takes a free one"), "N",
                 QString::number(serve::ServerOptions::usualPort)},
                {"allow-network", Tr::tr("Allow an address that other machines can reach")},
                {"tls-cert", Tr::tr("The TLS certificate, with its chain, in PEM"), "FILE"},
                {"tls-key", Tr::tr("Its private key, in PEM"), "FILE"},
                {"allow-host", Tr::tr("Also answer to this host name"), "NAME"}}
            + assistantOptions(),
        .run = runServe};
}

} // namespace cairn::cli
