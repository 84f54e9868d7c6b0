#include "codexlineage.h"
#include "codextools.h"
#include "messagetext.h"

#include "engine/base/json.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"

#include <QJsonArray>

namespace cairn {
namespace {

/// Events that mirror a response item, or say nothing of what was asked or done.
bool isCodexBookkeepingEvent(const QString &type)
{
    static const QSet<QString> types = {
        "context_compacted", "entered_review_mode", "exited_review_mode", "guardian_assessment",
        "item_started",      "plan_update",         "sub_agent_activity", "task_complete",
        "turn_complete",     "turn_diff",           "undo_completed",     "view_image_tool_call"};
    return types.contains(type) || type.startsWith(u"agent_") || type.startsWith(u"thread_")
           || type.startsWith(u"collab_") || type.startsWith(u"dynamic_tool_call_")
           || type.endsWith(u"_begin") || type.endsWith(u"_end");
}

bool isCodexBookkeepingItem(const QString &type)
{
    static const QSet<QString> types = {"compaction",
                                        "compaction_summary",
                                        "context_compaction",
                                        "ghost_snapshot",
                                        "inter_agent_communication_metadata",
                                        "world_state"};
    return types.contains(type);
}

/// Instructions and surroundings that Codex sends in the user's name.
bool isInjectedByCodex(const QString &text)
{
    const QStringView tag = openingTagOf(text);
    const bool isWrapped = QStringView(text).trimmed().endsWith('>');
    return text.startsWith(u"# AGENTS.md instructions")
           || (isWrapped && (tag.contains('_') || tag == u"skill" || tag.endsWith(u"image")));
}

QString cwdOfCodexRecord(const QJsonObject &record)
{
    if (record.contains(u"payload"))
        return record[u"payload"][u"cwd"].toString();
    if (record[u"role"] != "user")
        return record[u"cwd"].toString();
    return textInTag(textInTag(textOfContent(record[u"content"]), u"environment_context"), u"cwd");
}

bool isOldCodexHeader(const QJsonObject &record)
{
    return record[u"id"].isString() && record[u"timestamp"].isString() && !record.contains(u"type");
}

bool isCodexRecord(const QJsonObject &record)
{
    static const QSet<QString> types = {"session_meta", "turn_context", "response_item",
                                        "event_msg", "compacted"};
    if (record[u"payload"].isObject())
        return types.contains(record[u"type"].toString());
    return record[u"record_type"] == "state"
           || (isOldCodexHeader(record) && record.contains(u"instructions"));
}

/// Codex counts cached tokens as input too.
TokenUsage codexUsageOf(const QJsonValue &usage)
{
    const qint64 read = tokenCountOf(usage[u"cached_input_tokens"]);
    const qint64 written = tokenCountOf(usage[u"cache_write_input_tokens"]);
    return {.input = std::max<qint64>(0, tokenCountOf(usage[u"input_tokens"]) - read - written),
            .cacheRead = read,
            .cacheWrite = written,
            .output = tokenCountOf(usage[u"output_tokens"])};
}

class CodexReader final : public TranscriptReader
{
public:
    explicit CodexReader(RunBuilder &builder) : m_builder(builder), m_tools(builder) {}

    void read(const QJsonObject &record) override;

private:
    void readWrapped(const QString &type, const QJsonObject &payload);
    void readHeader(const QJsonObject &header);
    void readTurnContext(const QJsonObject &turn);
    void readItem(const QJsonObject &item, const QString &kindPrefix);
    void readUserItem(const QJsonValue &content);
    void readSubAgentReport(const QString &json);
    void readAgentMessage(const QString &text);
    void readEvent(const QJsonObject &event);
    void readCompletedItem(const QJsonObject &item);
    void readTypedPrompt(const QString &text);
    void readUsage(const QJsonValue &info);
    void addPrompt(const QString &text);
    void addText(const QString &type, const QString &text, const QString &subject = {});

    RunBuilder &m_builder;
    CodexTools m_tools;
    CodexLineage m_lineage;
    QString m_model;
    std::optional<TokenUsage> m_total;
    bool m_hasHeader = false;
    bool m_hasOwnSettings = false;
    bool m_hasPromptEvents = false;
    bool m_hasModelOutput = false;
};

void CodexReader::read(const QJsonObject &record)
{
    m_builder.setTime(record[u"timestamp"]);
    m_lineage.readLine(record[u"ordinal"], m_builder.context().time);
    m_builder.context().copied = m_lineage.isCopying();
    if (record.contains(u"payload"))
        readWrapped(record[u"type"].toString(), record[u"payload"].toObject());
    else if (isOldCodexHeader(record))
        readHeader(record);
    else if (!record.contains(u"record_type"))
        readItem(record, {});
}

void CodexReader::readWrapped(const QString &type, const QJsonObject &payload)
{
    if (type == u"event_msg")
        readEvent(payload);
    else if (type == u"response_item")
        readItem(payload, QStringLiteral("response_item/"));
    else if (type == u"turn_context")
        readTurnContext(payload);
    else if (type == u"session_meta")
        readHeader(payload);
    else if (type == u"compacted")
        m_builder.addMessage(steptype::compaction, payload[u"message"].toString(),
                             "Conversation compacted");
    else if (type == u"inter_agent_communication")
        readAgentMessage(textOfContent(payload[u"content"]));
    else if (!isCodexBookkeepingItem(type))
        m_builder.countUnknown(type);
}

void CodexReader::readHeader(const QJsonObject &header)
{
    RunDetails &details = m_builder.details();
    if (std::exchange(m_hasHeader, true))
        return m_lineage.readLaterHeader(header, details);

    m_lineage.readOwnHeader(header, m_builder.context().time, details);
    m_builder.setCwd(header[u"cwd"].toString());
    details.agentVersion = header[u"cli_version"].toString();
    details.commit = header[u"git"][u"commit_hash"].toString();
    details.branch = header[u"git"][u"branch"].toString();
    details.repositoryUrl = header[u"git"][u"repository_url"].toString();
    const QString instructions =
        textOfContent(header.contains(u"base_instructions") ? header[u"base_instructions"]
                                                            : header[u"instructions"]);
    if (!instructions.isEmpty())
        m_builder.run().systemPrompt = m_builder.keep(instructions);
}

void CodexReader::readTurnContext(const QJsonObject &turn)
{
    m_lineage.readTurn(turn[u"turn_id"].toString());
    m_builder.setCwd(turn[u"cwd"].toString());
    m_model = turn[u"model"].toString(m_model);
    if (m_hasOwnSettings)
        return;
    m_hasOwnSettings = !m_lineage.isCopying();
    m_builder.run().model = m_model;
    m_builder.run().modelParameters = turn[u"effort"].isString()
                                          ? canonicalJson(QJsonObject{{"effort", turn[u"effort"]}})
                                          : QByteArray();
}

void CodexReader::addText(const QString &type, const QString &text, const QString &subject)
{
    if (!QStringView(text).trimmed().isEmpty())
        m_builder.addMessage(type, text, subject);
}

void CodexReader::readItem(const QJsonObject &item, const QString &kindPrefix)
{
    const QString type = item[u"type"].toString();
    const QString role = item[u"role"].toString();
    const bool isReply = type == u"message" && role == u"assistant";
    m_hasModelOutput =
        m_hasModelOutput || isReply || type == u"reasoning" || type.endsWith(u"_call");

    if (type.endsWith(u"_call"))
        m_tools.readCall(item);
    else if (type.endsWith(u"_output"))
        m_tools.readOutput(item);
    else if (isReply)
        addText(steptype::reply, textOfContent(item[u"content"]));
    else if (type == u"reasoning")
        addText(steptype::reasoning,
                textOfContent(item[item[u"summary"][0].isObject() ? u"summary" : u"content"]));
    else if (type == u"message" && role == u"user")
        readUserItem(item[u"content"]);
    else if (type == u"agent_message")
        readAgentMessage(textOfContent(item[u"content"]));
    else if (type == u"message" && role != u"developer" && role != u"system")
        m_builder.countUnknown("message/" + role);
    else if (type != u"message" && !isCodexBookkeepingItem(type))
        m_builder.countUnknown(kindPrefix + type);
}

void CodexReader::readUserItem(const QJsonValue &content)
{
    QJsonArray typed;
    for (const QJsonValue block : content.toArray({content})) {
        const QString text = textOfContent(block);
        const QStringView tag = openingTagOf(text);
        if (tag == u"environment_context")
            m_builder.setCwd(textInTag(text, u"cwd"));
        else if (tag == u"subagent_notification")
            readSubAgentReport(textInTag(text, tag));
        else if (tag == u"user_shell_command")
            addText(steptype::notice, textInTag(text, tag), '!' + textInTag(text, u"command"));
        else if (!isInjectedByCodex(text))
            typed += text;
    }
    if (!m_hasPromptEvents)
        addPrompt(textOfContent(typed));
}

void CodexReader::readSubAgentReport(const QString &json)
{
    const QString report = parseJson(json.toUtf8())[u"status"][u"completed"].toString(json);
    addText(steptype::notice, report, "Sub-agent: " + headlineOf(report));
}

/// What another agent sent: to a sub-agent that is its task.
void CodexReader::readAgentMessage(const QString &text)
{
    if (m_builder.details().parentRun.isEmpty())
        addText(steptype::notice, text);
    else
        addPrompt(text);
}

/// Events tell what was typed from what was injected, so they replace the user's items.
void CodexReader::readTypedPrompt(const QString &text)
{
    const Run &run = m_builder.run();
    if (!std::exchange(m_hasPromptEvents, true))
        m_builder.dropUnansweredPrompts();
    // A review announces its prompt twice.
    const bool isEcho = !run.prompts.isEmpty() && run.prompts.last().beforeStep == run.steps.size()
                        && run.prompts.last().content == ObjectId::of(toValidUtf8(text));
    if (!isEcho)
        addPrompt(text);
}

void CodexReader::addPrompt(const QString &text)
{
    // Editors put open and mentioned files before the request.
    constexpr QStringView requestHeading = u"## My request for Codex:";
    if (QStringView(text).trimmed().isEmpty())
        return;
    m_builder.context().turn = m_builder.turns().begin(m_builder.turns().tip());
    const qsizetype heading = text.indexOf(requestHeading);
    m_builder.addPrompt(text, heading < 0
                                  ? QStringView()
                                  : QStringView(text).sliced(heading + requestHeading.size()));
}

void CodexReader::readEvent(const QJsonObject &event)
{
    const QString type = event[u"type"].toString();
    if (type == u"token_count") {
        readUsage(event[u"info"]);
    } else if (type == u"user_message") {
        const QString text = event[u"message"].toString();
        if (event[u"kind"].toString("plain") == u"plain")
            readTypedPrompt(text.isEmpty() ? QStringLiteral("[image]") : text);
    } else if (type == u"exec_command_end") {
        m_tools.readExit(event[u"call_id"].toString(), event[u"exit_code"]);
    } else if (type == u"patch_apply_end") {
        m_tools.readAppliedPatch(event[u"call_id"].toString(), event[u"success"].toBool(),
                                 event[u"changes"].toObject());
    } else if (type == u"item_completed") {
        readCompletedItem(event[u"item"].toObject());
    } else if (type == u"task_started" || type == u"turn_started") {
        m_lineage.readTurn(event[u"turn_id"].toString());
    } else if (type == u"thread_rolled_back") {
        m_builder.turns().rewind(event[u"num_turns"].toInt());
        m_builder.context().turn = m_builder.turns().tip();
    } else if (type == u"turn_aborted") {
        addText(steptype::notice, "Turn aborted: " + event[u"reason"].toString("no reason given"));
    } else if (type == u"error" || type == u"stream_error" || type == u"warning") {
        addText(steptype::notice, event[u"message"].toString());
    } else if (!isCodexBookkeepingEvent(type)) {
        m_builder.countUnknown("event_msg/" + type);
    }
}

/// Paged sessions record these in place of the separate events.
void CodexReader::readCompletedItem(const QJsonObject &item)
{
    const QString type = item[u"type"].toString();
    const QString id = item[u"id"].toString();
    if (type == u"UserMessage")
        readTypedPrompt(textOfContent(item[u"content"]));
    else if (type == u"FileChange")
        m_tools.readAppliedPatch(id, item[u"status"] == "completed", item[u"changes"].toObject());
    else if (type == u"CommandExecution")
        m_tools.readExit(id, item[u"exit_code"]);
}

void CodexReader::readUsage(const QJsonValue &info)
{
    if (!info[u"total_token_usage"].isObject())
        return;
    const TokenUsage total = codexUsageOf(info[u"total_token_usage"]);
    const TokenUsage last = codexUsageOf(info[u"last_token_usage"]);
    // A fork or a later page may start by restating the total that it inherited.
    const bool isInherited = !m_hasModelOutput && !m_builder.details().forkedFrom.isEmpty();
    if (std::exchange(m_total, total) == total || isInherited || last.total() == 0)
        return;

    const QString place = QStringLiteral("%1 %2 %3")
                              .arg(m_lineage.landmark(), QString::number(total.total()),
                                   QString::number(total.output));
    const QByteArray id = ObjectId::of(place.toUtf8()).hex().left(24).toLatin1();
    const int request = m_builder.addRequest(id, m_model);
    m_builder.details().requests[request].usage = last;
}

} // namespace

const TranscriptFormat &codexFormat()
{
    static const TranscriptFormat format{.name = "codex",
                                         .agent = "Codex",
                                         .readerVersion = 1,
                                         .recognises = isCodexRecord,
                                         .cwdOf = cwdOfCodexRecord,
                                         .createReader = makeReader<CodexReader>};
    return format;
}

} // namespace cairn
