#include "transports.h"

#include "engine/base/text.h"
#include "engine/serve/servelimits.h"

#include <QThreadPool>

#include <algorithm>

namespace cairn::serve {
namespace {

/// Nothing once the input has ended.
std::optional<rpc::Delivery> nextDelivery(std::FILE *input)
{
    QByteArray line;
    for (int byte = 0; byte != EOF;) {
        line.clear();
        while ((byte = std::getc(input)) != EOF && byte != '\n') {
            if (line.size() <= limits::mcpMessageBytes)
                line += char(byte);
        }
        if (line.size() > limits::mcpMessageBytes) {
            return rpc::faulty(
                {rpc::InvalidRequest, QString("the message is over the limit of %1 bytes")
                                          .arg(limits::mcpMessageBytes)});
        }
        if (!line.trimmed().isEmpty())
            return rpc::parse(line);
    }
    return {};
}

QString summaryOf(const Exchange &exchange, const Exchange::Reply &reply)
{
    QStringList calls;
    for (const rpc::Message &message : exchange.messages()) {
        if (!message.fault)
            calls += (message.method + ' ' + subjectOf(message)).trimmed();
    }
    QStringList parts = {calls.join(", "), reply.failure};
    parts.removeAll(QString());
    return singleLine(parts.join(": "));
}

} // namespace

void serveLines(const Offer &offer, std::FILE *input, std::FILE *output)
{
    constexpr int toolsAtOnce = 8;
    Cancellations cancellations;
    QMutex writing;
    std::atomic_int waiting = 0;
    const auto answer = [&](const Exchange &exchange) {
        const QByteArray line = exchange.answer(offer).json + '\n';
        const QMutexLocker locked(&writing);
        if (line.size() > 1 && std::fwrite(line.constData(), size_t(line.size()), 1, output) == 1)
            std::fflush(output);
    };
    QThreadPool workers;
    workers.setMaxThreadCount(toolsAtOnce);

    while (std::optional<rpc::Delivery> delivery = nextDelivery(input)) {
        bool isSlow = false;
        for (rpc::Message &message : delivery->messages) {
            if (!message.isRequest() || subjectOf(message).isEmpty())
                continue;
            if (waiting < limits::mcpWaitingRequests)
                isSlow = true;
            else
                message.fault = {rpc::InternalError, "too many requests are waiting; try again"};
        }
        const Exchange exchange(*std::move(delivery), std::nullopt, cancellations);
        if (!isSlow) {
            answer(exchange);
            continue;
        }
        // Reading goes on meanwhile, or a cancellation could never arrive.
        ++waiting;
        workers.start([&answer, &waiting, exchange] {
            answer(exchange);
            --waiting;
        });
    }
}

HttpResponse answerPost(const HttpRequest &request, const Offer &offer,
                        Cancellations &cancellations, const QString &client)
{
    const Exchange exchange(rpc::parse(request.body), request.headers, cancellations, client);
    const Exchange::Reply reply = exchange.answer(offer, request.hasLeft);
    HttpResponse response{reply.httpStatus, "application/json", reply.json};
    if (reply.json.isEmpty()) {
        // The one way to leave a cancelled request unanswered is an event stream with no event.
        const bool wasCancelled =
            std::ranges::any_of(exchange.messages(), &rpc::Message::isRequest);
        response = wasCancelled ? HttpResponse{200, "text/event-stream"} : HttpResponse{202};
    }
    response.summary = summaryOf(exchange, reply);
    response.carriesFailure = !reply.failure.isEmpty();
    return response;
}

} // namespace cairn::serve
