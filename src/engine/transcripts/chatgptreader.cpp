#include "chatexports.h"
#include "messagetext.h"
#include "messagetree.h"
#include "plaintools.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QJsonArray>

#include <cmath>

namespace cairn {
namespace {

Timestamp timeOfSeconds(const QJsonValue &value)
{
    constexpr double year9999 = 253'402'300'799;
    if (value.isString())
        return Timestamp::parse(value.toString().toLatin1()).value_or(Timestamp());
    const double seconds = value.toDouble();
    if (seconds <= 0 || seconds >= year9999)
        return {};
    const qint64 microseconds = std::llround(seconds * 1e6);
    return Timestamp::fromUnix(microseconds / 1'000'000, int(microseconds % 1'000'000) * 1000);
}

bool isHiddenByChatGpt(const QJsonObject &message)
{
    const QString type = message[u"content"][u"content_type"].toString();
    return message[u"metadata"][u"is_visually_hidden_from_conversation"].toBool()
           || type.endsWith(u"_editable_context") || type == u"thoughts"
           || type == u"reasoning_recap";
}

QString textOfChatGpt(const QJsonValue &content)
{
    if (!content[u"parts"].isArray())
        return firstStringOf(content.toObject(), {u"text", u"result"}).toString(content.toString());
    QJsonArray parts;
    for (const QJsonValue part : content[u"parts"].toArray()) {
        const bool isImage = part[u"content_type"] == "image_asset_pointer";
        parts += isImage ? QJsonValue("[image]") : part;
    }
    return textOfContent(parts);
}

class ChatGptReader final : public TranscriptReader
{
public:
    explicit ChatGptReader(RunBuilder &builder) : m_builder(builder) {}

    void read(const QJsonObject &record) override
    {
        const ConversationSummary summary = summaryOfChatGpt(record);
        m_builder.details().session = summary.id;
        m_builder.details().title = summary.title;
        m_builder.run().model = record[u"default_model_slug"].toString();
        m_builder.setTime(timeOfSeconds(record[u"create_time"]));

        QList<TreeMessage> messages;
        const QJsonObject mapping = record[u"mapping"].toObject();
        for (auto node = mapping.begin(); node != mapping.end(); ++node) {
            const QJsonObject fields = node->toObject();
            const QJsonObject message = fields[u"message"].toObject();
            messages += {node.key(), fields[u"parent"].toString(),
                         timeOfSeconds(message[u"create_time"]), message};
        }
        readMessageTree(m_builder, messages, record[u"current_node"].toString(),
                        [this](const TreeMessage &message) { readMessage(message); });
        for (const auto &[position, texts] : m_results.asKeyValueRange())
            answerPlainCall(m_builder, position, texts.join("\n\n"), false);
    }

private:
    void readMessage(const TreeMessage &node)
    {
        const QJsonObject &message = node.body;
        const QString role = message[u"author"][u"role"].toString();
        const QString recipient = message[u"recipient"].toString("all");
        const QString text = textOfChatGpt(message[u"content"]);
        const int call = m_callAbove.value(node.parent, -1);
        if (const QJsonValue model = message[u"metadata"][u"model_slug"];
            role == u"assistant" && model.isString())
            m_builder.run().model = model.toString();

        if (role == u"assistant" && recipient != u"all") {
            m_callAbove[node.id] = addPlainCall(m_builder, recipient, toolInputOf(text));
        } else if (role == u"tool" && call >= 0) {
            m_callAbove[node.id] = call;
            m_results[call] += text;
        } else if (message.isEmpty() || isHiddenByChatGpt(message)) {
            m_callAbove[node.id] = call;
        } else if (role == u"user") {
            if (!text.trimmed().isEmpty())
                m_builder.addPrompt(text);
        } else if (role == u"assistant") {
            m_builder.addText(steptype::reply, text);
        } else if (role == u"system" || role == u"tool") {
            m_builder.addText(steptype::notice, text);
        } else {
            m_builder.countUnknown("role/" + role);
        }
    }

    RunBuilder &m_builder;
    QHash<QString, int> m_callAbove; ///< The call that tool messages under a node answer.
    QMap<int, QStringList> m_results;
};

} // namespace

ConversationSummary summaryOfChatGpt(const QJsonObject &conversation)
{
    ConversationSummary summary{
        .id = firstStringOf(conversation, {u"conversation_id", u"id"}).toString(),
        .format = chatGptFormat().name,
        .title = singleLine(conversation[u"title"].toString(), Step::subjectLength),
        .updated = timeOfSeconds(firstValueOf(conversation, {u"update_time", u"create_time"}))};
    for (const QJsonValue node : conversation[u"mapping"].toObject()) {
        const QJsonObject message = node[u"message"].toObject();
        const QJsonValue role = message[u"author"][u"role"];
        summary.messages += (role == "user" || role == "assistant") && !isHiddenByChatGpt(message);
    }
    return summary;
}

const TranscriptFormat &chatGptFormat()
{
    static const TranscriptFormat format{
        .name = "chatgpt",
        .agent = "ChatGPT",
        .runs = TranscriptFormat::Runs::ByRecord,
        .recognises =
            [](const QJsonObject &record) {
                const QJsonObject mapping = record[u"mapping"].toObject();
                return record.contains(u"current_node")
                       || (record.contains(u"conversation_id") && record.contains(u"create_time")
                           && record.contains(u"title"))
                       || (!mapping.isEmpty() && mapping.begin()->toObject().contains(u"message"));
            },
        .createReader = makeReader<ChatGptReader>,
        .gaps =
            [] {
                return Tr::tr(
                    "A ChatGPT export records no changes to the project's files. Images and "
                    "attachments are not imported.");
            }};
    return format;
}

} // namespace cairn
