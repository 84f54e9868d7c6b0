#include "routes.h"

#include "mcp/transports.h"

#include "engine/library/rest.h"

#include <algorithm>

namespace cairn::serve {
namespace {

namespace rest = library::rest;
using library::Scope;

constexpr auto mcpRoute = "/mcp";

HttpResponse failureResponse(const Error &error)
{
    HttpResponse response = HttpResponse::json(rest::errorBody(error), rest::statusOf(error));
    response.summary = error.message;
    return response;
}

HttpResponse restResponse(const Result<QJsonObject> &result)
{
    return result ? HttpResponse::json(*result) : failureResponse(result.error());
}

Result<library::AccessKey> keyOf(const library::KeyRing &keys, const HttpRequest &request)
{
    const QByteArrayList words = request.headers.value("authorization").simplified().split(' ');
    if (words.size() != 2 || words[0].toLower() != "bearer")
        return Error{ErrorCode::Unsafe, "send a key in the header \"Authorization: Bearer …\""};
    return keys.verify(words[1]);
}

HttpResponse keyRefusal(const Error &error)
{
    HttpResponse response = failureResponse(error);
    if (error.code == ErrorCode::Unsafe) {
        response.status = 401;
        response.headers.emplaceBack("WWW-Authenticate", "Bearer");
    }
    return response;
}

Result<QJsonObject> runOperation(const library::Library &store, const library::Operation &operation,
                                 const HttpRequest &request)
{
    CAIRN_ASSIGN(const QJsonObject arguments, operation.argumentsFrom(request.query));
    return store.call(operation, arguments,
                      {.withCursors = true, .progress = {.isCancelled = request.hasLeft}});
}

Result<QJsonObject> takeSubmission(const library::Library &store, const HttpRequest &request)
{
    CAIRN_ASSIGN(const library::Submission submission, library::Submission::parse(request.body));
    // The tracker scans what it sends, but any program with a key can be at the other end.
    CAIRN_TRY(submission.checkSecrets());
    CAIRN_ASSIGN(const library::Receipt receipt, store.submit(submission));
    return receipt.toJson();
}

} // namespace

Routes::Routes(const ServerOptions &options)
    : m_openRoutes(options.openRoutes),
      m_keys(options.libraryRoot),
      m_library(options.libraryRoot),
      m_offers(options.projectRoot, options.autoApprove, options.onInboxChanged)
{}

Admission Routes::admit(const HttpRequest &head)
{
    if (const std::optional<HttpEndpoint> open = openEndpointFor(head))
        return {*open};
    const Result<library::AccessKey> key = keyOf(m_keys, head);
    if (!key)
        return {keyRefusal(key.error())};
    Admission admission{endpointFor(head, *key), key->grant.name};
    if (auto *endpoint = std::get_if<HttpEndpoint>(&admission.outcome);
        endpoint && endpoint->maxBodyBytes > 0) {
        // A body can take minutes to arrive, and the key may have been revoked by then.
        endpoint->answer = [this, answer = endpoint->answer](const HttpRequest &request) {
            const Result<library::AccessKey> still = keyOf(m_keys, request);
            return still ? answer(request) : keyRefusal(still.error());
        };
    }
    return admission;
}

std::optional<HttpEndpoint> Routes::openEndpointFor(const HttpRequest &head) const
{
    if (head.path == mcpRoute || head.path == rest::healthRoute
        || head.path.startsWith(rest::operationsRoute))
        return {};
    for (const OpenRoute &route : m_openRoutes) {
        const bool covers = route.path.endsWith('*') ? head.path.startsWith(route.path.chopped(1))
                                                     : head.path == route.path;
        if (covers && route.method == (head.method == "HEAD" ? "GET" : head.method))
            return route.endpoint;
    }
    return {};
}

std::variant<HttpResponse, HttpEndpoint> Routes::endpointFor(const HttpRequest &head,
                                                             const library::AccessKey &key)
{
    const auto route =
        [&](const QByteArray &method, const QList<Scope> &anyOf,
            const HttpEndpoint &endpoint) -> std::variant<HttpResponse, HttpEndpoint> {
        if (std::ranges::none_of(anyOf, [&key](Scope scope) { return key.grant.has(scope); }))
            return failureResponse(key.grant.require(anyOf.first()).error());
        if (head.method != method)
            return HttpResponse::wrongMethod(method);
        return endpoint;
    };
    const library::LocalLibrary store = m_library.as(key.grant);
    if (head.path == mcpRoute) {
        return route("POST", {Scope::Read, Scope::Memory, Scope::Code, Scope::Runs, Scope::Status},
                     {[this, key](const HttpRequest &request) { return answerMcp(request, key); },
                      limits::mcpMessageBytes});
    }
    if (head.path == rest::healthRoute)
        return route("GET", {Scope::Status},
                     {[store](const HttpRequest &) { return restResponse(store.health()); }});
    if (head.path == rest::submissionsRoute) {
        return route("POST", {Scope::Submit},
                     {[store](const HttpRequest &request) {
                          return restResponse(takeSubmission(store, request));
                      },
                      limits::submissionBytes});
    }
    for (const library::Operation &operation : library::operations()) {
        if (head.path == rest::operationsRoute + operation.slug()) {
            return route("GET", {Scope::Read}, {[store, &operation](const HttpRequest &request) {
                             return restResponse(runOperation(store, operation, request));
                         }});
        }
    }
    // Not "detail", by which a client knows that it is a file that is missing.
    return HttpResponse::json({{"error", "there is no such route"}}, 404);
}

HttpResponse Routes::answerMcp(const HttpRequest &request, const library::AccessKey &key)
{
    const auto read = [store = m_library.as(key.grant)](
                          const library::Operation &operation, const QJsonObject &arguments,
                          const library::CallOptions &options) -> Result<QJsonObject> {
        const Result<QJsonObject> result = store.call(operation, arguments, options);
        if (result)
            return result;
        return Error{result.error().code, rest::errorBody(result.error())["detail"].toString()};
    };
    return answerPost(request, m_offers.to(key.grant, read), m_cancellations,
                      key.id + ' ' + request.peer);
}

} // namespace cairn::serve
