#include "message.h"

#include <QJsonDocument>

namespace cairn::serve {

void HttpRequest::setTarget(const QByteArray &target)
{
    const auto splitAt = [](const QByteArray &text, char mark) {
        const qsizetype at = text.indexOf(mark);
        return at < 0 ? std::pair(text, QByteArray()) : std::pair(text.first(at), text.mid(at + 1));
    };
    const auto decoded = [](const QByteArray &text) {
        return QString::fromUtf8(QByteArray::fromPercentEncoding(text));
    };
    auto [place, form] = splitAt(target, '?');
    path = decoded(place);
    // QUrlQuery would keep the plus signs that browsers and most HTTP libraries send for spaces.
    for (const QByteArray &field : form.replace('+', ' ').split('&')) {
        if (const auto [name, value] = splitAt(field, '='); !field.isEmpty())
            query.emplaceBack(decoded(name), decoded(value));
    }
}

QString HttpRequest::parameter(const QString &name) const
{
    for (const auto &[key, value] : query) {
        if (key == name)
            return value;
    }
    return {};
}

HttpResponse HttpResponse::json(const QJsonObject &object, int code)
{
    return {code, "application/json", QJsonDocument(object).toJson(QJsonDocument::Compact)};
}

HttpResponse HttpResponse::refusal(int code, const QString &detail)
{
    HttpResponse response = json({{"detail", detail}}, code);
    response.summary = detail;
    return response;
}

HttpResponse HttpResponse::wrongMethod(const QByteArray &allowed)
{
    HttpResponse response = refusal(405, "this route takes only " + QString::fromLatin1(allowed));
    response.headers.emplaceBack("Allow", allowed);
    return response;
}

} // namespace cairn::serve
