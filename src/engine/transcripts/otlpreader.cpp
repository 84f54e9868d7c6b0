#include "messagetext.h"
#include "otlpspans.h"
#include "plaintools.h"

#include "engine/base/json.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/tr.h"

#include <QJsonArray>

namespace cairn {
namespace {

struct SpanMessage
{
    QString role;
    QString text;
    QString reasoning;
};

Timestamp timeOfNanoseconds(qint64 time)
{
    constexpr qint64 second = 1'000'000'000;
    return time > 0 ? Timestamp::fromUnix(time / second, int(time % second)) : Timestamp();
}

/// A list, which may have been written as JSON in a string.
QJsonArray listInAttribute(const QJsonValue &value)
{
    return value.toArray(parseJson(value.toString().toUtf8()).array());
}

QString textOfSpanParts(const QJsonArray &parts, const QString &type)
{
    QJsonArray texts;
    for (const QJsonValue part : parts) {
        if (part[u"type"] == type)
            texts += firstStringOf(part.toObject(), {u"content", u"text"});
    }
    return textOfContent(texts);
}

/// From `key`, or from the older attributes that are numbered under `flatKey`.
QList<SpanMessage> messagesOfSpan(const QJsonObject &attributes, QStringView key,
                                  const QString &flatKey)
{
    QList<SpanMessage> messages;
    for (const QJsonValue message : listInAttribute(attributes[key])) {
        const QJsonArray parts = message[u"parts"].toArray();
        messages +=
            {message[u"role"].toString(),
             parts.isEmpty() ? textOfContent(message[u"content"]) : textOfSpanParts(parts, "text"),
             textOfSpanParts(parts, "reasoning")};
    }
    if (!messages.isEmpty())
        return messages;
    for (int i = 0;; ++i) {
        const QString prefix = flatKey + '.' + QString::number(i);
        const QJsonValue role = attributes[QString(prefix + ".role")];
        const QJsonValue text = attributes[QString(prefix + ".content")];
        if (!role.isString() && !text.isString())
            return messages;
        messages += {role.toString("user"), text.toString(), {}};
    }
}

QList<SpanMessage> inputsOf(const OtlpSpan &span)
{
    return messagesOfSpan(span.attributes, u"gen_ai.input.messages", "gen_ai.prompt");
}

QList<SpanMessage> outputsOf(const OtlpSpan &span)
{
    return messagesOfSpan(span.attributes, u"gen_ai.output.messages", "gen_ai.completion");
}

std::optional<TokenUsage> usageOfSpan(const OtlpSpan &span)
{
    const auto count = [&span](std::initializer_list<QStringView> keys) {
        const QJsonValue value = firstValueOf(span.attributes, keys);
        return tokenCountOf(value.isString() ? QJsonValue(value.toString().toLongLong()) : value);
    };
    TokenUsage usage{.input = count({u"gen_ai.usage.input_tokens", u"gen_ai.usage.prompt_tokens"}),
                     .cacheRead = count({u"gen_ai.usage.cache_read.input_tokens",
                                         u"gen_ai.usage.cache_read_input_tokens"}),
                     .cacheWrite = count({u"gen_ai.usage.cache_creation.input_tokens",
                                          u"gen_ai.usage.cache_creation_input_tokens"}),
                     .output =
                         count({u"gen_ai.usage.output_tokens", u"gen_ai.usage.completion_tokens"})};
    usage.input = qMax<qint64>(0, usage.input - usage.cacheRead - usage.cacheWrite);
    return usage.total() > 0 ? std::optional(usage) : std::nullopt;
}

/// For each span, whether one inside it has what `has` looks for. Outer spans repeat inner ones.
QList<bool> enclosesAny(const QList<OtlpSpan> &spans, bool (*has)(const OtlpSpan &))
{
    QHash<QString, qsizetype> places;
    for (qsizetype i = 0; i < spans.size(); ++i)
        places.insert(spans[i].trace + '/' + spans[i].id, i);
    const auto parentOf = [&](qsizetype i) {
        return spans[i].parent.isEmpty() ? -1
                                         : places.value(spans[i].trace + '/' + spans[i].parent, -1);
    };
    QList<bool> encloses(spans.size(), false);
    for (qsizetype i = 0; i < spans.size(); ++i) {
        if (!has(spans[i]))
            continue;
        for (qsizetype up = parentOf(i); up >= 0 && !encloses[up]; up = parentOf(up))
            encloses[up] = true;
    }
    return encloses;
}

class OtlpReader final : public TranscriptReader
{
public:
    explicit OtlpReader(RunBuilder &builder) : m_builder(builder) {}

    void read(const QJsonObject &record) override;

private:
    void name(const QList<OtlpSpan> &spans);
    void readInputs(const OtlpSpan &span);
    void readEnd(const OtlpSpan &span, bool readsOutputs, bool readsUsage);
    void readTool(const OtlpSpan &span);

    RunBuilder &m_builder;
    QHash<QString, int> m_timesAsked; ///< How often each text is a prompt already.
};

void OtlpReader::read(const QJsonObject &record)
{
    QList<OtlpSpan> spans = spansOfRecord(record);
    std::ranges::stable_sort(spans, {}, &OtlpSpan::start);
    name(spans);
    const QList<bool> repeatsOutputs =
        enclosesAny(spans, [](const OtlpSpan &span) { return !outputsOf(span).isEmpty(); });
    const QList<bool> repeatsUsage =
        enclosesAny(spans, [](const OtlpSpan &span) { return usageOfSpan(span).has_value(); });

    // What a span was asked belongs at its start, and what it answered at its end.
    QList<std::tuple<qint64, qsizetype, bool>> events;
    for (qsizetype i = 0; i < spans.size(); ++i)
        events << std::tuple(spans[i].start, i, false)
               << std::tuple(qMax(spans[i].start, spans[i].end), i, true);
    std::ranges::sort(events);
    for (const auto &[time, i, isEnd] : std::as_const(events)) {
        m_builder.setTime(timeOfNanoseconds(time));
        if (isEnd)
            readEnd(spans.at(i), !repeatsOutputs[i], !repeatsUsage[i]);
        else if (spans.at(i).attributes[u"gen_ai.operation.name"] == "execute_tool")
            readTool(spans.at(i));
        else
            readInputs(spans.at(i));
    }
}

void OtlpReader::name(const QList<OtlpSpan> &spans)
{
    const auto first = [&spans](QStringView key) {
        for (const OtlpSpan &span : spans) {
            if (const QString text = span.attributes[key].toString(); !text.isEmpty())
                return text;
        }
        return QString();
    };
    RunDetails &details = m_builder.details();
    const QString conversation = first(u"gen_ai.conversation.id");
    // A conversation may go on in another file, whose run must not take the place of this one.
    const QString trace = spans.value(0).trace;
    details.session = conversation.isEmpty() ? trace : conversation + '@' + trace.right(8);
    const QString agent = first(u"gen_ai.agent.name");
    const QString service = attributesOf(spans.value(0).resource).value(u"service.name").toString();
    if (!agent.isEmpty() || !service.isEmpty())
        details.agent = agent.isEmpty() ? service : agent;
    m_builder.run().model = first(u"gen_ai.response.model");
    if (m_builder.run().model.isEmpty())
        m_builder.run().model = first(u"gen_ai.request.model");
}

/// Each request repeats the history, so a prompt is new only where it outnumbers those before.
void OtlpReader::readInputs(const OtlpSpan &span)
{
    const QJsonValue instructions = span.attributes[u"gen_ai.system_instructions"];
    const QJsonArray parts = listInAttribute(instructions);
    QString system = parts.isEmpty() ? instructions.toString() : textOfSpanParts(parts, "text");
    QHash<QString, int> times;
    for (const SpanMessage &message : inputsOf(span)) {
        if (message.role == u"system" && system.isEmpty())
            system = message.text;
        if (message.role != u"user" || message.text.trimmed().isEmpty())
            continue;
        if (++times[message.text] > m_timesAsked.value(message.text)) {
            ++m_timesAsked[message.text];
            m_builder.addPrompt(message.text);
        }
    }
    if (m_builder.run().systemPrompt.isNull() && !system.isEmpty())
        m_builder.run().systemPrompt = m_builder.keep(system);
}

void OtlpReader::readEnd(const OtlpSpan &span, bool readsOutputs, bool readsUsage)
{
    const QList<SpanMessage> outputs = outputsOf(span);
    for (const SpanMessage &message : readsOutputs ? outputs : QList<SpanMessage>()) {
        m_builder.addText(steptype::reasoning, message.reasoning);
        m_builder.addText(steptype::reply, message.text);
    }
    const std::optional<TokenUsage> usage = usageOfSpan(span);
    if (!usage || !readsUsage)
        return;
    // Recording content is optional; without it, the request itself is all there is to show.
    if (outputs.isEmpty())
        m_builder.addMessage(steptype::notice, {}, span.recorded[u"name"].toString());
    m_builder.addUsage(
        firstStringOf(span.attributes, {u"gen_ai.response.model", u"gen_ai.request.model"})
            .toString(),
        *usage);
}

void OtlpReader::readTool(const OtlpSpan &span)
{
    const QJsonObject &attributes = span.attributes;
    const int position =
        addPlainCall(m_builder, attributes[u"gen_ai.tool.name"].toString(),
                     toolInputOf(firstValueOf(attributes, {u"gen_ai.tool.call.arguments",
                                                           u"gcp.vertex.agent.tool_call_args"})));
    const QJsonValue result =
        firstValueOf(attributes, {u"gen_ai.tool.call.result", u"gcp.vertex.agent.tool_response"});
    const QJsonValue status = span.recorded[u"status"];
    const bool failed = status[u"code"] == 2 || status[u"code"] == "STATUS_CODE_ERROR"
                        || attributes.contains(u"error.type");
    if (result.isNull() && !failed)
        m_builder.step(position).outcome = Outcome::NotRecorded;
    else if (result.isNull() || result.isString())
        answerPlainCall(m_builder, position, result.toString(status[u"message"].toString()),
                        failed);
    else
        answerPlainCall(m_builder, position, QString::fromUtf8(canonicalJson(result)), failed);
}

} // namespace

const TranscriptFormat &otlpFormat()
{
    static const TranscriptFormat format{
        .name = "otlp",
        .agent = "OpenTelemetry",
        .runs = TranscriptFormat::Runs::ByTrace,
        .recognises = isOtlpRecord,
        .createReader = makeReader<OtlpReader>,
        .gaps = [] {
            return Tr::tr("Traces record no folder or commit, and texts only if the application "
                          "chose to. File changes are told from the tools' names.");
        }};
    return format;
}

} // namespace cairn
