#include "claudetools.h"
#include "claudeusertext.h"
#include "messagetext.h"

#include "engine/base/text.h"

#include <QJsonArray>

namespace cairn {
namespace {

// Kinds that we know to say nothing of what was asked or done. They stay in the source.

bool isClaudeBookkeepingLine(const QString &type)
{
    static const QSet<QString> types = {"agent-color",
                                        "agent-name",
                                        "agent-setting",
                                        "ai-title",
                                        "attribution-snapshot",
                                        "bridge-session",
                                        "content-replacement",
                                        "custom-title",
                                        "file-history-delta",
                                        "file-history-snapshot",
                                        "last-prompt",
                                        "mode",
                                        "permission-mode",
                                        "pr-link",
                                        "progress",
                                        "queue-operation",
                                        "summary",
                                        "tag",
                                        "worktree-state"};
    return types.contains(type);
}

bool isClaudeBookkeepingAttachment(const QString &type)
{
    static const QSet<QString> types = {"auto_mode",
                                        "auto_mode_exit",
                                        "command_permissions",
                                        "compact_file_reference",
                                        "date_change",
                                        "diagnostics",
                                        "directory",
                                        "goal_status",
                                        "invoked_skills",
                                        "nested_memory",
                                        "opened_file_in_ide",
                                        "output_style",
                                        "selected_lines_in_ide",
                                        "skill_listing",
                                        "task_status",
                                        "todo"};
    return types.contains(type) || type.startsWith(u"hook_") || type.startsWith(u"plan_")
           || type.startsWith(u"ultra") || type.endsWith(u"_delta") || type.endsWith(u"_reminder");
}

bool isClaudeBookkeepingNotice(const QString &subtype)
{
    static const QSet<QString> subtypes = {"away_summary",      "bridge_status",
                                           "compact_boundary",  "microcompact_boundary",
                                           "stop_hook_summary", "turn_duration"};
    return subtypes.contains(subtype);
}

class ClaudeReader final : public TranscriptReader
{
public:
    explicit ClaudeReader(RunBuilder &builder) : m_builder(builder), m_tools(builder) {}

    void read(const QJsonObject &record) override;
    void complete(Run &run) const override;

private:
    void enter(const QJsonObject &record);
    void enterSession(const QString &session, bool continuesChain);
    void readUser(const QJsonObject &record);
    void readUserText(const ClaudeUserText &text, bool beginsTurn);
    void readAssistant(const QJsonObject &record);
    void readAssistantBlock(const QJsonObject &block, bool isSynthetic);
    void readUsage(const QJsonObject &record, const QJsonObject &message);
    void readSystem(const QJsonObject &record);
    void readAttachment(const QJsonObject &attachment);
    void addText(const QString &type, const QString &text, const QString &subject = {});

    RunBuilder &m_builder;
    ClaudeTools m_tools;
    IdTable m_turnOfLine;
    IdTable m_requests;
    QSet<QString> m_sessions;
    bool m_isRepeat = false; ///< The current line was written before.

    bool m_hasMainLine = false;
    QString m_sidechainName;
    TurnTree::Turn m_lastSidechain = TurnTree::root;

    /// How much stands before the line where this session took over from an earlier one.
    qsizetype m_inheritedPrompts = 0;
    qsizetype m_inheritedSteps = 0;
    qsizetype m_inheritedRequests = 0;
};

void ClaudeReader::read(const QJsonObject &record)
{
    const QString type = record[u"type"].toString();
    const bool isInChain = record.contains(u"parentUuid") || record.contains(u"uuid");
    m_isRepeat = false;
    if (isInChain)
        enter(record);

    if (type == u"user")
        readUser(record);
    else if (type == u"assistant")
        readAssistant(record);
    else if (type == u"system")
        readSystem(record);
    else if (type == u"attachment")
        readAttachment(record[u"attachment"].toObject());
    else if (!isClaudeBookkeepingLine(type))
        m_builder.countUnknown(type);

    if (!m_isRepeat)
        m_turnOfLine.insert(record[u"uuid"].toString(), m_builder.context().turn);
}

/// Works out where a line belongs from its parent. One whose parent is missing, or still to come,
/// stays with the lines around it.
void ClaudeReader::enter(const QJsonObject &record)
{
    const QString id = record[u"uuid"].toString();
    const QString parentId =
        record[u"parentUuid"].toString(record[u"logicalParentUuid"].toString());
    const std::optional<TurnTree::Turn> parent = m_turnOfLine.find(parentId);
    const bool isSidechain = record[u"isSidechain"].toBool();
    const bool opensChain = parentId.isEmpty() && record[u"type"] == "user";
    m_isRepeat = m_turnOfLine.find(id).has_value();

    TurnTree &turns = m_builder.turns();
    RunBuilder::Context &context = m_builder.context();
    const QString session = record[u"sessionId"].toString();
    if (isSidechain) {
        if (parent && turns.threadOf(*parent) != 0)
            m_lastSidechain = *parent;
        else if ((opensChain && !m_isRepeat) || m_lastSidechain == TurnTree::root)
            m_lastSidechain = turns.beginThread();
        context.turn = m_lastSidechain;
        if (m_sidechainName.isEmpty())
            m_sidechainName = record[u"agentId"].toString(id);
    } else if (parent && turns.threadOf(*parent) == 0) {
        context.turn = *parent;
    } else {
        const bool startsOver = opensChain && session == m_builder.details().session;
        context.turn = startsOver ? TurnTree::root : turns.tip();
    }
    m_hasMainLine = m_hasMainLine || !isSidechain;

    RunDetails &details = m_builder.details();
    // A sub-agent that is resumed from a later session stays the run that it was.
    if (!isSidechain || details.session.isEmpty())
        enterSession(session, parent.has_value());
    const QString origin = record[u"forkedFrom"][u"sessionId"].toString();
    context.copied = !origin.isEmpty();
    if (context.copied)
        details.forkedFrom = RunDetails::idFor(details.format, origin);

    m_builder.setTime(record[u"timestamp"]);
    m_builder.setCwd(record[u"cwd"].toString());
    if (details.branch.isEmpty())
        details.branch = record[u"gitBranch"].toString();
    if (details.agentVersion.isEmpty())
        details.agentVersion = record[u"version"].toString();
}

/// A continued session's file opens with lines of the session before it.
void ClaudeReader::enterSession(const QString &session, bool continuesChain)
{
    if (session.isEmpty() || m_sessions.contains(session))
        return;
    m_sessions += session;
    RunDetails &details = m_builder.details();
    if (!details.session.isEmpty())
        details.forkedFrom = details.id();
    details.session = session;
    if (continuesChain) {
        m_inheritedPrompts = m_builder.run().prompts.size();
        m_inheritedSteps = m_builder.run().steps.size();
        m_inheritedRequests = details.requests.size();
        details.started = {};
    }
}

void ClaudeReader::addText(const QString &type, const QString &text, const QString &subject)
{
    if (!m_isRepeat && !QStringView(text).trimmed().isEmpty())
        m_builder.addMessage(type, text, subject);
}

void ClaudeReader::readUser(const QJsonObject &record)
{
    const QJsonValue content = record[u"message"][u"content"];
    if (record[u"isCompactSummary"].toBool())
        return addText(steptype::compaction, textOfContent(content), "Conversation compacted");

    QList<QJsonObject> results;
    for (const QJsonValue block : content.toArray()) {
        if (block[u"type"] == "tool_result")
            results += block.toObject();
    }
    // With several results on one line, nothing says which of them the detail belongs to.
    const QJsonValue detail = results.size() == 1 ? record[u"toolUseResult"] : QJsonValue();
    for (const QJsonObject &result : std::as_const(results))
        m_tools.readResult(result, detail.toObject());
    readUserText(ClaudeUserText::of(content, record[u"isMeta"].toBool()), results.isEmpty());
}

void ClaudeReader::readUserText(const ClaudeUserText &text, bool beginsTurn)
{
    addText(steptype::notice, text.notice, text.noticeSubject);
    if (text.typed.isEmpty() || m_isRepeat)
        return;
    TurnTree::Turn &turn = m_builder.context().turn;
    if (beginsTurn && m_builder.turns().threadOf(turn) == 0)
        turn = m_builder.turns().begin(turn);
    m_builder.addPrompt(text.typed);
}

void ClaudeReader::readAssistant(const QJsonObject &record)
{
    const QJsonObject message = record[u"message"].toObject();
    const QString model = message[u"model"].toString();
    const bool isSynthetic = model == u"<synthetic>";
    const QJsonValue content = message[u"content"];
    addText(isSynthetic ? steptype::notice : steptype::reply, content.toString());
    for (const QJsonValue block : content.toArray())
        readAssistantBlock(block.toObject(), isSynthetic);
    if (isSynthetic)
        return;
    if (m_builder.run().model.isEmpty())
        m_builder.run().model = model;
    readUsage(record, message);
}

void ClaudeReader::readAssistantBlock(const QJsonObject &block, bool isSynthetic)
{
    const QString type = block[u"type"].toString();
    if (type == u"text")
        addText(isSynthetic ? steptype::notice : steptype::reply, block[u"text"].toString());
    else if (type == u"thinking")
        addText(steptype::reasoning, block[u"thinking"].toString());
    else if (type == u"tool_use" || type == u"server_tool_use")
        m_tools.readCall(block);
    else if (type.endsWith(u"_tool_result"))
        m_tools.readResult(block, {});
    else if (type != u"redacted_thinking")
        m_builder.countUnknown("assistant/" + type);
}

/// Each line of a reply repeats its usage, and the last one is right.
void ClaudeReader::readUsage(const QJsonObject &record, const QJsonObject &message)
{
    constexpr qsizetype shortestUniqueId = 20;
    const QJsonObject usage = message[u"usage"].toObject();
    const QString id = message[u"id"].toString(record[u"uuid"].toString());
    if (usage.isEmpty())
        return;
    std::optional<int> known = m_requests.find(id);
    if (!known) {
        // Some gateways merely number their replies. A copy keeps the time of its original.
        const QByteArray unique = toValidUtf8(
            id.size() < shortestUniqueId ? id + '@' + record[u"timestamp"].toString() : id);
        known = m_builder.addRequest(unique, message[u"model"].toString());
        m_requests.insert(id, *known);
    } else if (m_isRepeat) {
        return;
    }
    Request &request = m_builder.details().requests[*known];
    request.stepsSoFar = int(m_builder.run().steps.size());
    request.usage = {.input = tokenCountOf(usage[u"input_tokens"]),
                     .cacheRead = tokenCountOf(usage[u"cache_read_input_tokens"]),
                     .cacheWrite = tokenCountOf(usage[u"cache_creation_input_tokens"]),
                     .output = tokenCountOf(usage[u"output_tokens"])};
}

void ClaudeReader::readSystem(const QJsonObject &record)
{
    const QString subtype = record[u"subtype"].toString();
    if (isClaudeBookkeepingNotice(subtype))
        return;
    if (subtype == u"api_error") {
        const QJsonValue error = record[u"error"];
        addText(steptype::notice,
                "API error: "
                    + error[u"formatted"].toString(error[u"message"].toString("retrying")));
    } else if (record[u"content"].isString()) {
        readUserText(ClaudeUserText::of(record[u"content"], true), false);
    } else {
        m_builder.countUnknown("system/" + subtype);
    }
}

void ClaudeReader::readAttachment(const QJsonObject &attachment)
{
    const QString type = attachment[u"type"].toString();
    if (m_isRepeat)
        return;
    if (type == u"queued_command")
        readUserText(ClaudeUserText::of(attachment[u"prompt"], attachment[u"isMeta"].toBool()),
                     false);
    else if (type == u"file")
        m_tools.readAttachedFile(attachment);
    else if (type == u"edited_text_file")
        m_tools.readChangedFile(attachment);
    else if (!isClaudeBookkeepingAttachment(type))
        m_builder.countUnknown("attachment/" + type);
}

void ClaudeReader::complete(Run &run) const
{
    RunDetails &details = *run.details;
    const bool isSubAgent = !m_hasMainLine && !m_sidechainName.isEmpty();
    if (isSubAgent) {
        details.parentRun = details.id();
        details.subAgent = m_sidechainName;
    }
    const auto settle = [isSubAgent](auto &items, qsizetype inherited) {
        for (qsizetype i = 0; i < inherited; ++i)
            items[i].standing.copied = true;
        for (qsizetype i = 0; isSubAgent && i < items.size(); ++i)
            items[i].standing.thread = 0;
    };
    settle(run.prompts, m_inheritedPrompts);
    settle(run.steps, m_inheritedSteps);
    settle(details.requests, m_inheritedRequests);
    if (const qint64 unpaired = m_tools.unpairedResults())
        details.source.unknownRecords["tool_result without a call"] = unpaired;
}

} // namespace

const TranscriptFormat &claudeCodeFormat()
{
    static const TranscriptFormat format{
        .name = "claude-code",
        .agent = "Claude Code",
        .readerVersion = 2,
        .recognises =
            [](const QJsonObject &record) {
                return record.contains(u"parentUuid") && record.contains(u"sessionId");
            },
        .cwdOf = [](const QJsonObject &record) { return record[u"cwd"].toString(); },
        .createReader = makeReader<ClaudeReader>};
    return format;
}

} // namespace cairn
