#include "origin.h"

#include <QRegularExpression>
#include <QUrl>

namespace cairn::serve {

bool isLoopback(const QString &host)
{
    static const QRegularExpression loopback(R"(\A(?:localhost|::1|127(?:\.\d{1,3}){3})\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    return host.contains(loopback);
}

std::optional<HttpResponse> refuseForeign(const HttpRequest &request, quint16 port, bool isSecure,
                                          const std::function<bool(const QString &)> &isOurs)
{
    const auto isBare = [](const QUrl &url) {
        return url.isValid() && !url.host().isEmpty() && url.userInfo().isEmpty()
               && url.path().isEmpty() && !url.hasQuery() && !url.hasFragment();
    };
    const auto isThisPort = [port](const QUrl &url) {
        return isLoopback(url.host()) && url.port(url.scheme() == u"https" ? 443 : 80) == port;
    };
    const QUrl host((isSecure ? "https://" : "http://")
                        + QString::fromLatin1(request.headers.value("host")),
                    QUrl::StrictMode);
    if (!isBare(host) || !(isThisPort(host) || isOurs(host.host()))) {
        return HttpResponse::refusal(
            403, "host_not_allowed: the server does not go by this name; see --allow-host");
    }
    if (!request.headers.contains("origin"))
        return {};
    const QUrl origin(QString::fromLatin1(request.headers.value("origin")), QUrl::StrictMode);
    if (isBare(origin) && (origin.authority() == host.authority() || isThisPort(origin)))
        return {};
    return HttpResponse::refusal(
        403, "origin_not_allowed: pages of other sites may not call this server");
}

} // namespace cairn::serve
