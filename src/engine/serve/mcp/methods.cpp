#include "methods.h"

#include "revisions.h"
#include "schema.h"

#include "engine/base/text.h"

#include <QJsonDocument>

#include <algorithm>

namespace cairn::serve {
namespace {

using MethodOutcome = std::variant<QJsonObject, rpc::Fault>;

QJsonObject serverInfo()
{
    return {{"name", "cairn"}, {"title", "Cairn"}, {"version", CAIRN_SERVER_VERSION}};
}

QJsonObject introduction(const Offer &offer)
{
    return {{"capabilities", QJsonObject{{"tools", QJsonObject()}, {"resources", QJsonObject()}}},
            {"instructions", offer.instructions.join("\n\n")}};
}

QJsonObject described(const Tool &tool)
{
    QJsonObject json{
        {"name", tool.name},
        {"title", tool.title},
        {"description", tool.description},
        {"inputSchema", tool.inputSchema},
        {"annotations", QJsonObject{{"title", tool.title},
                                    {"readOnlyHint", tool.effect == Tool::Effect::Reads},
                                    {"destructiveHint", tool.effect == Tool::Effect::Changes},
                                    {"idempotentHint", true},
                                    {"openWorldHint", false}}}};
    if (!tool.outputSchema.isEmpty())
        json.insert("outputSchema", tool.outputSchema);
    return json;
}

QJsonObject described(const Resource &resource)
{
    return {{"uri", resource.uri},
            {"name", resource.name},
            {"description", resource.description},
            {"mimeType", resource.mimeType}};
}

template <typename Entry>
MethodOutcome listed(const rpc::Message &request, const QString &key, const QList<Entry> &entries)
{
    if (!request.params["cursor"].toString().isEmpty())
        return rpc::Fault{rpc::InvalidParams, "unknown cursor: this list has one page"};
    QJsonArray list;
    for (const Entry &entry : entries)
        list += described(entry);
    return QJsonObject{{key, list}};
}

QJsonObject toolResult(const Result<ToolReply> &reply)
{
    QJsonObject result{{"isError", !reply}};
    QString text = reply ? reply->text : reply.error().message;
    if (reply && reply->structured) {
        result.insert("structuredContent", *reply->structured);
        text = QString::fromUtf8(QJsonDocument(*reply->structured).toJson(QJsonDocument::Compact));
    }
    result.insert("content", QJsonArray{QJsonObject{{"type", "text"}, {"text", text}}});
    return result;
}

MethodOutcome calledTool(const rpc::Message &request, const Offer &offer, const Progress &progress)
{
    const auto tool = std::ranges::find(offer.tools, subjectOf(request), &Tool::name);
    if (tool == offer.tools.end()) {
        return rpc::Fault{rpc::InvalidParams, "unknown tool, or one that this key is not granted: "
                                                  + singleLine(subjectOf(request))};
    }
    const QJsonValue given = request.params["arguments"];
    if (!given.isObject() && !given.isUndefined() && !given.isNull())
        return rpc::Fault{rpc::InvalidParams, "arguments must be an object"};
    const Result<QJsonObject> arguments = schema::checked(tool->inputSchema, given.toObject());
    return toolResult(arguments ? tool->run(*arguments, progress) : arguments.error());
}

MethodOutcome resourceContents(const rpc::Message &request, bool isStateless, const Offer &offer)
{
    const QString uri = subjectOf(request);
    const auto resource = std::ranges::find(offer.resources, uri, &Resource::uri);
    const Result<QString> text =
        resource != offer.resources.end()
            ? resource->read()
            : Error{ErrorCode::NotFound,
                    "unknown resource, or one that this key is not granted: " + singleLine(uri)};
    if (text) {
        return QJsonObject{
            {"contents", QJsonArray{QJsonObject{
                             {"uri", uri}, {"mimeType", resource->mimeType}, {"text", *text}}}}};
    }
    const rpc::Code missing = isStateless ? rpc::InvalidParams : rpc::ResourceNotFound;
    return rpc::Fault{text.error().code == ErrorCode::NotFound ? missing : rpc::InternalError,
                      text.error().message, QJsonObject{{"uri", uri}}};
}

MethodOutcome outcomeOf(const rpc::Message &request, bool isStateless, const Offer &offer,
                        const Progress &progress)
{
    const QString &method = request.method;
    if (method == u"tools/call")
        return calledTool(request, offer, progress);
    if (method == u"tools/list")
        return listed(request, "tools", offer.tools);
    if (method == u"resources/read")
        return resourceContents(request, isStateless, offer);
    if (method == u"resources/list")
        return listed(request, "resources", offer.resources);
    if (method == u"resources/templates/list")
        return listed(request, "resourceTemplates", QList<Resource>());
    if (method == u"server/discover") {
        QJsonObject result = introduction(offer);
        result.insert("supportedVersions", QJsonArray::fromStringList(QStringList(statelessRevision)
                                                                      + handshakeRevisions));
        return result;
    }
    if (method == u"initialize" && !isStateless) {
        const QString asked = request.params["protocolVersion"].toString();
        QJsonObject result = introduction(offer);
        result.insert("serverInfo", serverInfo());
        result.insert("protocolVersion",
                      handshakeRevisions.contains(asked) ? asked : handshakeRevisions.first());
        return result;
    }
    if (method == u"ping" && !isStateless)
        return QJsonObject();
    return rpc::Fault{rpc::MethodNotFound, "unknown method " + singleLine(method)};
}

} // namespace

MethodOutcome callMethod(const rpc::Message &request, bool isStateless, const Offer &offer,
                         const Progress &progress)
{
    MethodOutcome outcome = outcomeOf(request, isStateless, offer, progress);
    QJsonObject *result = std::get_if<QJsonObject>(&outcome);
    if (!result || !isStateless)
        return outcome;
    result->insert("resultType", "complete");
    result->insert("_meta", QJsonObject{{"io.modelcontextprotocol/serverInfo", serverInfo()}});
    if (request.method != u"tools/call") {
        // The lists depend on the key alone, but what a resource says can change at any moment.
        constexpr int listLifetimeMs = 300'000;
        result->insert("ttlMs", request.method == u"resources/read" ? 0 : listLifetimeMs);
        result->insert("cacheScope", "private");
    }
    return outcome;
}

} // namespace cairn::serve
