// Plain message arrays: bare, one message a line, or inside a request's body.
#include "messagetext.h"
#include "plainmessages.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/tr.h"

#include <QJsonArray>

namespace cairn {
namespace {

bool isPlainMessage(const QJsonObject &record)
{
    return roleOfMessage(record) != MessageRole::Unknown
           && (!contentOfMessage(record).isNull() || record[u"tool_calls"].isArray());
}

QJsonArray messagesInBody(const QJsonObject &body)
{
    if (body[u"user"].isString() && body[u"bot"].isString()) {
        return {QJsonObject{{"role", "user"}, {"content", body[u"user"]}},
                QJsonObject{{"role", "assistant"}, {"content", body[u"bot"]}}};
    }
    const QJsonArray messages = firstValueOf(body, {u"messages", u"history", u"bubbles"}).toArray();
    const auto isMessage = [](const QJsonValue &each) { return isPlainMessage(each.toObject()); };
    return std::any_of(messages.begin(), messages.end(), isMessage) ? messages : QJsonArray();
}

class MessagesReader final : public TranscriptReader
{
public:
    explicit MessagesReader(RunBuilder &builder) : m_builder(builder), m_messages(builder) {}

    void read(const QJsonObject &record) override
    {
        const QJsonArray messages = messagesInBody(record);
        if (messages.isEmpty())
            return readMessage(record);

        Run &run = m_builder.run();
        run.model = record[u"model"].toString(run.model);
        QJsonObject settings;
        for (const QStringView key : {u"temperature", u"top_p", u"top_k", u"seed", u"max_tokens",
                                      u"max_completion_tokens", u"reasoning_effort"}) {
            if (record.contains(key))
                settings[key] = record[key];
        }
        if (!settings.isEmpty())
            run.modelParameters = canonicalJson(settings);
        m_messages.readSystem(textOfContent(record[u"system"]));
        for (const QJsonValue message : messages)
            readMessage(message.toObject());
    }

private:
    void readMessage(const QJsonObject &message)
    {
        if (!m_builder.hasOpened()) {
            m_builder.nameByOpening(canonicalJson(message),
                                    roleOfMessage(message) == MessageRole::Assistant);
        }
        m_messages.read(message);
    }

    RunBuilder &m_builder;
    PlainMessages m_messages;
};

} // namespace

const TranscriptFormat &messagesFormat()
{
    static const TranscriptFormat format{
        .name = "messages",
        .agent = "API messages",
        .recognises =
            [](const QJsonObject &record) {
                return isPlainMessage(record) || !messagesInBody(record).isEmpty();
            },
        .createReader = makeReader<MessagesReader>,
        .gaps =
            [] {
                return Tr::tr(
                    "A list of messages records no folder or commit, and seldom times. File "
                    "changes are told from the tools' names.");
            }};
    return format;
}

} // namespace cairn
