#include "chatexports.h"
#include "messagetext.h"
#include "messagetree.h"
#include "plainmessages.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QJsonArray>

namespace cairn {
namespace {

Timestamp timeOfClaudeAi(const QJsonValue &value)
{
    return Timestamp::parse(value.toString().toLatin1()).value_or(Timestamp());
}

bool isFromHuman(const QJsonObject &message)
{
    return roleOfMessage(message) == MessageRole::User;
}

/// Older exports name no parents, and their order is not the chat's.
QList<TreeMessage> treeOfClaudeAi(const QJsonArray &recorded)
{
    QList<TreeMessage> messages;
    for (const QJsonValue message : recorded) {
        messages += {message[u"uuid"].toString(), message[u"parent_message_uuid"].toString(),
                     timeOfClaudeAi(message[u"created_at"]), message.toObject()};
    }
    if (std::ranges::none_of(messages, &QString::isEmpty, &TreeMessage::parent))
        return messages;
    std::ranges::stable_sort(messages, {}, [](const TreeMessage &message) {
        return std::pair(message.time, !message.time.isNull() && !isFromHuman(message.body));
    });
    for (qsizetype i = 0; i < messages.size(); ++i) {
        messages[i].id = QString::number(i);
        messages[i].parent = QString::number(i - 1);
    }
    return messages;
}

class ClaudeAiReader final : public TranscriptReader
{
public:
    explicit ClaudeAiReader(RunBuilder &builder) : m_builder(builder), m_messages(builder) {}

    void read(const QJsonObject &record) override
    {
        const ConversationSummary summary = summaryOfClaudeAi(record);
        m_builder.details().session = summary.id;
        m_builder.details().title = summary.title;
        m_builder.run().model = record[u"model"].toString();
        m_builder.setTime(record[u"created_at"]);
        readMessageTree(m_builder, treeOfClaudeAi(record[u"chat_messages"].toArray()),
                        record[u"current_leaf_message_uuid"].toString(),
                        [this](const TreeMessage &message) { readMessage(message.body); });
    }

private:
    void readMessage(const QJsonObject &message)
    {
        const QJsonValue blocks = message[u"content"];
        const QJsonValue content =
            blocks.isString() || !blocks.toArray().isEmpty() ? blocks : message[u"text"];
        if (!isFromHuman(message))
            return m_messages.readAssistant(content);
        m_messages.readUser(content);
        for (const QStringView key : {u"attachments", u"files"}) {
            for (const QJsonValue file : message[key].toArray()) {
                m_builder.addMessage(steptype::notice, file[u"extracted_content"].toString(),
                                     ("Attached " + file[u"file_name"].toString()).trimmed());
            }
        }
    }

    RunBuilder &m_builder;
    PlainMessages m_messages;
};

} // namespace

ConversationSummary summaryOfClaudeAi(const QJsonObject &conversation)
{
    return {.id = conversation[u"uuid"].toString(),
            .format = claudeAiFormat().name,
            .title = singleLine(conversation[u"name"].toString(), Step::subjectLength),
            .updated = timeOfClaudeAi(firstStringOf(conversation, {u"updated_at", u"created_at"})),
            .messages = int(conversation[u"chat_messages"].toArray().size())};
}

const TranscriptFormat &claudeAiFormat()
{
    static const TranscriptFormat format{
        .name = "claude-ai",
        .agent = "Claude.ai",
        .runs = TranscriptFormat::Runs::ByRecord,
        .recognises = [](const QJsonObject &record) { return record[u"chat_messages"].isArray(); },
        .createReader = makeReader<ClaudeAiReader>,
        .gaps =
            [] {
                return Tr::tr(
                    "A Claude.ai export seldom records the model. The files that it writes "
                    "lie in a remote sandbox, not in the project.");
            }};
    return format;
}

} // namespace cairn
