#include "revisions.h"

#include "engine/base/text.h"

namespace cairn::serve {
namespace {

QJsonValue metaOf(const rpc::Message &message, const QString &name)
{
    return message.params["_meta"]["io.modelcontextprotocol/" + name];
}

QString headerText(const McpHeaders &headers, const QByteArray &name)
{
    const QByteArray value = headers ? headers->value(name.toLower()) : QByteArray();
    const QByteArray opening = "=?base64?";
    const bool isEncoded = value.startsWith(opening) && value.mid(opening.size()).endsWith("?=");
    if (!isEncoded)
        return QString::fromUtf8(value);
    return QString::fromUtf8(QByteArray::fromBase64(value.mid(opening.size()).chopped(2),
                                                    QByteArray::AbortOnBase64DecodingErrors));
}

rpc::Fault unsupported(const QString &version)
{
    const QJsonArray supported =
        QJsonArray::fromStringList(QStringList(statelessRevision) + handshakeRevisions);
    return {rpc::UnsupportedVersion, "unsupported protocol version " + singleLine(version),
            QJsonObject{{"supported", supported}, {"requested", version}}};
}

} // namespace

bool isStateless(const rpc::Message &message, const McpHeaders &headers)
{
    return !metaOf(message, "protocolVersion").isUndefined() || message.method == u"server/discover"
           || (message.method != u"initialize"
               && headerText(headers, "MCP-Protocol-Version") == statelessRevision);
}

std::optional<rpc::Fault> revisionFault(const rpc::Message &message, const McpHeaders &headers)
{
    if (!isStateless(message, headers)) {
        const QString announced = headerText(headers, "MCP-Protocol-Version");
        if (announced.isEmpty() || message.method == u"initialize"
            || handshakeRevisions.contains(announced))
            return {};
        return unsupported(announced);
    }

    const QString version = metaOf(message, "protocolVersion").toString();
    if (version.isEmpty() || !metaOf(message, "clientCapabilities").isObject()) {
        return rpc::Fault{rpc::InvalidParams,
                          "params._meta must hold io.modelcontextprotocol/protocolVersion and "
                          "io.modelcontextprotocol/clientCapabilities"};
    }
    const QList<std::pair<QByteArray, QString>> mirrored = {{"MCP-Protocol-Version", version},
                                                            {"Mcp-Method", message.method},
                                                            {"Mcp-Name", subjectOf(message)}};
    for (const auto &[name, value] : mirrored) {
        if (headers && !value.isEmpty() && headerText(headers, name) != value) {
            return rpc::Fault{rpc::HeaderMismatch, "the header " + QString::fromLatin1(name)
                                                       + " is missing or differs from the body"};
        }
    }
    if (version != statelessRevision && !handshakeRevisions.contains(version))
        return unsupported(version);
    return {};
}

QString subjectOf(const rpc::Message &message)
{
    if (message.method == u"resources/read")
        return message.params["uri"].toString();
    const bool isNamed = message.method == u"tools/call" || message.method == u"prompts/get";
    return isNamed ? message.params["name"].toString() : QString();
}

} // namespace cairn::serve
