#include "otlpspans.h"

#include "messagetext.h"
#include "transcriptlimits.h"

#include "engine/base/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cairn {
namespace {

qint64 integerOfOtlp(const QJsonValue &value)
{
    return value.isString() ? value.toString().toLongLong() : value.toInteger();
}

QJsonValue plainValueOf(const QJsonValue &value);

QJsonObject objectOfPairs(const QJsonArray &pairs)
{
    // Inserting into a QJsonObject in any order but the keys' is quadratic.
    QMap<QString, QJsonValue> sorted;
    for (const QJsonValue pair : pairs)
        sorted[pair[u"key"].toString()] = plainValueOf(pair[u"value"]);
    QJsonObject object;
    for (const auto &[key, value] : sorted.asKeyValueRange())
        object[key] = value;
    return object;
}

QJsonValue plainValueOf(const QJsonValue &value)
{
    if (const QJsonValue number = value[u"intValue"]; !number.isUndefined())
        return integerOfOtlp(number);
    if (value[u"kvlistValue"].isObject())
        return objectOfPairs(value[u"kvlistValue"][u"values"].toArray());
    if (!value[u"arrayValue"].isObject())
        return firstValueOf(value.toObject(), {u"stringValue", u"doubleValue", u"boolValue"});
    QJsonArray values;
    for (const QJsonValue each : value[u"arrayValue"][u"values"].toArray())
        values += plainValueOf(each);
    return values;
}

QJsonValue batchesOf(const QJsonObject &record)
{
    return firstValueOf(record, {u"resourceSpans", u"batches"});
}

} // namespace

bool isOtlpRecord(const QJsonObject &record)
{
    return batchesOf(record).isArray();
}

QJsonObject attributesOf(const QJsonObject &holder)
{
    return objectOfPairs(holder[u"attributes"].toArray());
}

QList<OtlpSpan> spansOfRecord(const QJsonObject &record)
{
    QList<OtlpSpan> spans;
    for (const QJsonValue batch : batchesOf(record).toArray()) {
        const QJsonValue scopes =
            firstValueOf(batch.toObject(), {u"scopeSpans", u"instrumentationLibrarySpans"});
        for (const QJsonValue scope : scopes.toArray()) {
            for (const QJsonValue span : scope[u"spans"].toArray()) {
                spans += {.recorded = span.toObject(),
                          .resource = batch[u"resource"].toObject(),
                          .attributes = attributesOf(span.toObject()),
                          .trace = span[u"traceId"].toString(),
                          .id = span[u"spanId"].toString(),
                          .parent = span[u"parentSpanId"].toString(),
                          .start = integerOfOtlp(span[u"startTimeUnixNano"]),
                          .end = integerOfOtlp(span[u"endTimeUnixNano"])};
            }
        }
    }
    return spans;
}

Result<void> SpanGroups::add(const QJsonObject &record)
{
    for (const OtlpSpan &span : spansOfRecord(record)) {
        Trace &trace = m_traces[span.trace];
        const QStringList keys = span.attributes.keys();
        trace.involvesModel = trace.involvesModel || !keys.filter("gen_ai.").isEmpty();
        const std::pair named(span.start, span.attributes[u"gen_ai.conversation.id"].toString());
        if (!named.second.isEmpty()
            && (trace.conversation.second.isEmpty() || named < trace.conversation))
            trace.conversation = named;

        const QJsonObject scope{{"spans", QJsonArray{span.recorded}}};
        const QByteArray batch = QJsonDocument(QJsonObject{{"resource", span.resource},
                                                           {"scopeSpans", QJsonArray{scope}}})
                                     .toJson(QJsonDocument::Compact);
        trace.spans[{span.start, span.id}] = batch;
        m_heldBytes += batch.size();
        if (m_heldBytes > limits::heldSpanBytes) {
            return Error{ErrorCode::TooLarge, Tr::tr("it has more than %1 MiB of spans")
                                                  .arg(limits::heldSpanBytes / limits::MiB)};
        }
    }
    return {};
}

Result<void>
SpanGroups::forEachConversation(const std::function<Result<void>(const QByteArray &)> &take) const
{
    QMap<QString, QByteArrayList> conversations;
    for (const auto &[id, trace] : m_traces.asKeyValueRange()) {
        const QString &named = trace.conversation.second;
        if (trace.involvesModel)
            conversations[named.isEmpty() ? id : named] += trace.spans.values();
    }
    if (conversations.isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("none of its spans has a gen_ai attribute")};
    for (const QByteArrayList &batches : std::as_const(conversations))
        CAIRN_TRY(take("{\"resourceSpans\":[\n" + batches.join(",\n") + "\n]}\n"));
    return {};
}

} // namespace cairn
