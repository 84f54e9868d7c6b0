#include "assistantroutes.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/library/rest.h"

#include <QHostAddress>
#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace cairn::serve {
namespace {

using assistant::Desk;
using assistant::Refusal;

/// One form for an IPv4 address, however it arrived.
QHostAddress plainAddress(const QString &text)
{
    const QHostAddress address(text.trimmed());
    bool isV4 = false;
    const quint32 v4 = address.toIPv4Address(&isV4);
    return isV4 ? QHostAddress(v4) : address;
}

QString visitorOf(const HttpRequest &request, const QList<QHostAddress> &proxies)
{
    QHostAddress address = plainAddress(request.peer);
    // Each proxy appends whom it heard from; what stands before that, the visitor may have written.
    QStringList hops = QString::fromLatin1(request.headers.value("x-forwarded-for"))
                           .split(',', Qt::SkipEmptyParts);
    while (proxies.contains(address) && !hops.isEmpty())
        address = plainAddress(hops.takeLast());
    // One household has a whole /64 of IPv6.
    return address.protocol() == QAbstractSocket::IPv6Protocol
               ? QHostAddress::parseSubnet(address.toString().section('%', 0, 0) + "/64")
                     .first.toString()
               : address.toString();
}

QJsonObject refusalJson(const Refusal &refusal)
{
    static const QHash<QString, QString> details{
        {"no_model", "No model is set up here. Searching and reading still work."},
        {"visitor_limit", "You have asked as many questions as are allowed for now."},
        {"service_limit", "This assistant has given as many answers as are allowed for now."},
        {"busy", "Too many questions are waiting."},
        {"model_failed", "The model gave no answer."},
        {"unavailable", "The library cannot be read now."}};
    return {{"code", refusal.reason},
            {"detail", details.value(refusal.reason)},
            {"retry_after_seconds", qint64(refusal.retryAfter.count())}};
}

HttpResponse refusalResponse(const Refusal &refusal)
{
    const qint64 seconds = refusal.retryAfter.count();
    HttpResponse response = HttpResponse::json(refusalJson(refusal), seconds > 0 ? 429 : 503);
    if (seconds > 0)
        response.headers.emplaceBack("Retry-After", QByteArray::number(seconds));
    response.summary = refusal.reason;
    return response;
}

/// The store's own faults may name files of this machine, so visitors do not get those.
HttpResponse visitorResponse(const Result<QJsonObject> &result)
{
    if (result)
        return HttpResponse::json(*result);
    const int status = library::rest::statusOf(result.error());
    HttpResponse response =
        status >= 500 ? refusalResponse({"unavailable"})
                      : HttpResponse::json(library::rest::errorBody(result.error()), status);
    response.summary = result.error().message;
    return response;
}

Result<assistant::Question> questionIn(const HttpRequest &request)
{
    const QJsonObject body = parseJson(request.body).object();
    if (!body["question"].isString())
        return Error{ErrorCode::Invalid, "send a JSON object with the text \"question\""};
    assistant::Question question{.text = body["question"].toString()};
    const QJsonArray history = body["history"].toArray();
    for (const auto &turn : history)
        question.history +=
            assistant::Turn{turn[u"question"].toString(), turn[u"answer"].toString()};
    CAIRN_TRY(question.check());
    return question;
}

Result<QJsonObject> deskConfig(const Desk &desk, const HttpRequest &)
{
    const assistant::DeskOptions &options = desk.options();
    return QJsonObject{{"model", options.target ? QJsonValue(options.target->model) : QJsonValue()},
                       {"prefixes", QJsonArray::fromStringList(options.prefixes)},
                       {"suggestions", QJsonArray::fromStringList(options.suggestions)},
                       {"question_characters", qint64(limits::questionCharacters)},
                       {"history_turns", qint64(limits::historyTurns)},
                       {"history_characters", qint64(limits::historyCharacters)}};
}

Result<QJsonObject> deskStatus(const Desk &desk, const HttpRequest &)
{
    CAIRN_ASSIGN(const library::Listing top, desk.store().ls({}, {.limit = 1}));
    return QJsonObject{{"revision", top.revision}, {"answers", desk.options().target.has_value()}};
}

Result<QJsonObject> deskSources(const Desk &desk, const HttpRequest &request)
{
    constexpr int mostListed = 5000;
    CAIRN_ASSIGN(const library::Listing listing,
                 desk.store().glob("**/*", request.parameter("prefix"), {.limit = mostListed}));
    QJsonArray files;
    for (const library::Item &item : listing.items) {
        files += QJsonObject{{"path", item.path},
                             {"line_count", item.lineCount},
                             {"content_hash", item.contentHash}};
    }
    return QJsonObject{{"revision", listing.revision},
                       {"files", files},
                       {"complete", listing.stoppedBy.isEmpty()}};
}

Result<QJsonObject> deskSource(const Desk &desk, const HttpRequest &request)
{
    library::Reading reading;
    if (const QString revision = request.parameter("revision"); !revision.isEmpty())
        reading.revision = revision.toInt();
    const qint64 first = qMax(1, request.parameter("start").toInt());
    CAIRN_ASSIGN(const library::Document page,
                 desk.store().readLines(request.parameter("path"), first,
                                        first + limits::visitorPageLines - 1, reading));
    QJsonObject json =
        assistant::Place{page.file.path, first, first + page.lines.size() - 1, page.origin}
            .toJson();
    json["revision"] = page.revision;
    json["line_count"] = page.file.lineCount;
    json["content_hash"] = page.file.contentHash;
    json["lines"] = QJsonArray::fromStringList(page.lines);
    return json;
}

HttpResponse deskSearch(Desk &desk, const HttpRequest &request)
{
    const Result<assistant::Question> question = questionIn(request);
    if (!question)
        return visitorResponse(question.error());
    const auto found = desk.search(*question, {.isCancelled = request.hasLeft});
    if (const auto *refusal = std::get_if<Refusal>(&found))
        return refusalResponse(*refusal);
    return HttpResponse::json(
        assistant::outcomeJson(std::get<assistant::Inquiry>(found).evidence, {}));
}

void streamAnswer(Desk &desk, const assistant::Question &question, const Progress &progress,
                  const SendChunk &send)
{
    const auto tell = [&send](const char *type, QJsonObject event) {
        event["type"] = type;
        send(QJsonDocument(event).toJson(QJsonDocument::Compact) + '\n');
    };
    tell("progress", {{"stage", "searching"}});
    const auto found = desk.search(question, progress);
    if (const auto *refusal = std::get_if<Refusal>(&found))
        return tell("error", refusalJson(*refusal));
    const auto &inquiry = std::get<assistant::Inquiry>(found);
    if (inquiry.evidence.passages.isEmpty())
        return tell("done", assistant::outcomeJson(inquiry.evidence, {}));
    tell("tool", inquiry.evidence.toJson());
    tell("progress", {{"stage", "answering"}});
    const auto outcome = desk.answer(
        question, inquiry,
        [&tell](const QString &text) {
            tell("progress", {{"stage", "answering"}, {"text", text}});
        },
        progress);
    if (const auto *refusal = std::get_if<Refusal>(&outcome))
        return tell("error", refusalJson(*refusal));
    tell("done", assistant::outcomeJson(inquiry.evidence, std::get<assistant::Answer>(outcome)));
}

HttpResponse deskAsk(Desk &desk, const HttpRequest &request, const QList<QHostAddress> &proxies)
{
    const Result<assistant::Question> question = questionIn(request);
    if (!question)
        return visitorResponse(question.error());
    if (const std::optional<Refusal> refusal = desk.admit(visitorOf(request, proxies)))
        return refusalResponse(*refusal);
    return {.contentType = "application/x-ndjson",
            .stream = [&desk, asked = *question, hasLeft = request.hasLeft](const SendChunk &send) {
                streamAnswer(desk, asked, {.isCancelled = hasLeft}, send);
            }};
}

Result<OpenRoute> pageRoute(const QString &path, const QString &file, const QByteArray &type)
{
    CAIRN_ASSIGN(const QByteArray body, readFile(":/assistant/" + file, limits::MiB));
    const HttpResponse response{
        .contentType = type + "; charset=utf-8",
        .body = body,
        .headers = {{"Content-Security-Policy",
                     "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
                     "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
                     "require-trusted-types-for 'script'"},
                    {"Referrer-Policy", "same-origin"}}};
    return OpenRoute{"GET", path, {[response](const HttpRequest &) { return response; }}};
}

} // namespace

Result<QList<OpenRoute>> assistantRoutes(const assistant::DeskOptions &options,
                                         const QStringList &trustedProxies)
{
    if (options.suggestions.size() > limits::suggestedQuestions)
        return Error{ErrorCode::Invalid, Tr::tr("at most three questions can be suggested")};
    for (const QString &suggestion : options.suggestions)
        CAIRN_TRY(assistant::Question{.text = suggestion}.check());
    QList<QHostAddress> proxies;
    for (const QString &proxy : trustedProxies) {
        if (proxies.emplaceBack(plainAddress(proxy)).isNull())
            return Error{ErrorCode::Invalid,
                         Tr::tr("\"%1\" is not an IP address").arg(singleLine(proxy))};
    }

    QList<OpenRoute> routes;
    CAIRN_ASSIGN(routes.emplaceBack(), pageRoute("/", "index.html", "text/html"));
    CAIRN_ASSIGN(routes.emplaceBack(), pageRoute("/page.css", "page.css", "text/css"));
    CAIRN_ASSIGN(routes.emplaceBack(), pageRoute("/page.js", "page.js", "text/javascript"));
    CAIRN_ASSIGN(routes.emplaceBack(), pageRoute("/words.js", "words.js", "text/javascript"));

    const auto desk = std::make_shared<Desk>(options);
    const auto addReading = [&](const QString &path, decltype(&deskStatus) read) {
        routes += OpenRoute{"GET", path, {[desk, read](const HttpRequest &request) {
                                return visitorResponse(read(*desk, request));
                            }}};
    };
    addReading("/api/config", deskConfig);
    addReading("/api/status", deskStatus);
    addReading("/api/sources", deskSources);
    addReading("/api/source", deskSource);
    routes += OpenRoute{"POST",
                        "/api/search",
                        {[desk](const HttpRequest &request) { return deskSearch(*desk, request); },
                         limits::visitorBodyBytes}};
    routes += OpenRoute{
        "POST",
        "/api/ask",
        {[desk, proxies](const HttpRequest &request) { return deskAsk(*desk, request, proxies); },
         limits::visitorBodyBytes}};
    return routes;
}

} // namespace cairn::serve
