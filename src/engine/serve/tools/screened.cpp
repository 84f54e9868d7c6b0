#include "tools.h"

#include <QJsonArray>

namespace cairn::serve {
namespace {

QJsonValue maskedValue(const QJsonValue &value, const secrets::Allowed &allowed)
{
    if (value.isString())
        return secrets::screen(value.toString(), allowed).text;
    if (value.isArray()) {
        QJsonArray items = value.toArray();
        for (QJsonValueRef item : items)
            item = maskedValue(item, allowed);
        return items;
    }
    QJsonObject members = value.toObject();
    for (QJsonValueRef member : members)
        member = maskedValue(member, allowed);
    return value.isObject() ? members : value;
}

Error maskedError(const Error &error, const secrets::Allowed &allowed)
{
    return {error.code, secrets::screen(error.message, allowed).text};
}

} // namespace

Offer screened(Offer offer, const QString &projectRoot)
{
    for (Tool &tool : offer.tools) {
        tool.run = [run = tool.run, projectRoot](const QJsonObject &arguments,
                                                 const Progress &progress) -> Result<ToolReply> {
            const secrets::Allowed allowed = secrets::Allowed::load(projectRoot);
            const Result<ToolReply> reply = run(arguments, progress);
            if (!reply)
                return maskedError(reply.error(), allowed);
            if (reply->structured)
                return ToolReply{.structured = maskedValue(*reply->structured, allowed).toObject()};
            return ToolReply{secrets::screen(reply->text, allowed).text};
        };
    }
    for (Resource &resource : offer.resources) {
        resource.read = [read = resource.read, projectRoot]() -> Result<QString> {
            const secrets::Allowed allowed = secrets::Allowed::load(projectRoot);
            const Result<QString> text = read();
            if (!text)
                return maskedError(text.error(), allowed);
            return secrets::screen(*text, allowed).text;
        };
    }
    return offer;
}

} // namespace cairn::serve
