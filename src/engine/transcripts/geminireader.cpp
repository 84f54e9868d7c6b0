#include "messagetext.h"
#include "plaintools.h"
#include "recordedpath.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace cairn {
namespace {

/// What a person typed: the text parts, without the tool results that Gemini files under "user".
QString textOfGeminiParts(const QJsonValue &content)
{
    QJsonArray parts;
    for (const QJsonValue part : content.toArray({content})) {
        if (!part[u"thought"].toBool())
            parts += part;
    }
    return textOfContent(parts);
}

class GeminiReader final : public TranscriptReader
{
public:
    explicit GeminiReader(RunBuilder &builder) : m_builder(builder) {}

    void read(const QJsonObject &record) override;
    void complete(Run &run) const override;

private:
    /// A message is written again each time that it gains something.
    struct Message
    {
        TurnTree::Turn turn = TurnTree::root;
        TurnTree::Turn parent = TurnTree::root;
        int thoughts = 0;
        int reply = -1;
        int request = -1;
    };

    void readHeader(const QJsonObject &header);
    void readList(const QJsonArray &messages);
    void readMessage(const QJsonObject &message);
    void readUser(const QString &text);
    void readReply(const QJsonObject &message, Message &known);
    void readCall(const QJsonObject &call);
    void answerCall(int position, const QJsonObject &call);
    void answerFile(int position, const QString &output, const QJsonObject &call);
    void findRoot(const QString &path);

    RunBuilder &m_builder;
    QHash<QString, Message> m_messages;
    QString m_projectHash;
};

void GeminiReader::read(const QJsonObject &record)
{
    if (record.contains(u"$rewindTo")) {
        if (const auto known = m_messages.constFind(record[u"$rewindTo"].toString());
            known != m_messages.cend())
            m_builder.turns().begin(known->parent);
    } else if (record.contains(u"$set")) {
        readHeader(record[u"$set"].toObject());
    } else if (record.contains(u"sessionId")) {
        readHeader(record);
    } else if (record.contains(u"id")) {
        readMessage(record);
    } else {
        m_builder.countUnknown(record[u"type"].toString());
    }
}

void GeminiReader::readHeader(const QJsonObject &header)
{
    if (m_builder.details().session.isEmpty()) {
        m_builder.details().session = header[u"sessionId"].toString();
        m_projectHash = header[u"projectHash"].toString();
        m_builder.setTime(header[u"startTime"]);
    }
    readList(header[u"messages"].toArray());
}

/// A list replaces the conversation, which goes on from the last message that it still has.
void GeminiReader::readList(const QJsonArray &messages)
{
    std::optional<TurnTree::Turn> last;
    for (const QJsonValue message : messages) {
        if (const auto known = m_messages.constFind(message[u"id"].toString());
            known != m_messages.cend())
            last = known->turn;
    }
    if (last)
        m_builder.turns().begin(*last);
    for (const QJsonValue message : messages)
        readMessage(message.toObject());
}

void GeminiReader::readMessage(const QJsonObject &message)
{
    const QString id = message[u"id"].toString();
    const bool isNew = id.isEmpty() || !m_messages.contains(id);
    Message &known = m_messages[id];
    if (isNew) {
        const TurnTree::Turn parent = m_builder.turns().tip();
        known = {.turn = m_builder.turns().begin(parent), .parent = parent};
    }
    m_builder.context().turn = known.turn;
    m_builder.setTime(message[u"timestamp"]);

    const QString type = message[u"type"].toString();
    if (type == u"gemini")
        return readReply(message, known);
    if (!isNew)
        return;
    if (type == u"user")
        readUser(textOfGeminiParts(firstValueOf(message, {u"displayContent", u"content"})));
    else if (type == u"info" || type == u"warning" || type == u"error")
        m_builder.addText(steptype::notice, textOfGeminiParts(message[u"content"]));
    else
        m_builder.countUnknown(type);
}

void GeminiReader::readUser(const QString &text)
{
    static const QRegularExpression workspace(R"(Workspace Directories:\**\s+- (.+))");
    if (openingTagOf(text) == u"session_context")
        findRoot(workspace.match(text).captured(1).trimmed());
    else if (text.contains(u"<state_snapshot>"))
        m_builder.addMessage(steptype::compaction, text, "Conversation compacted");
    else if (!text.trimmed().isEmpty())
        m_builder.addPrompt(text);
}

void GeminiReader::readReply(const QJsonObject &message, Message &known)
{
    const QJsonArray thoughts = message[u"thoughts"].toArray();
    for (; known.thoughts < thoughts.size(); ++known.thoughts) {
        const QJsonValue thought = thoughts[known.thoughts];
        const QString subject = thought[u"subject"].toString();
        m_builder.addMessage(steptype::reasoning, thought[u"description"].toString(subject),
                             subject);
    }
    if (const QString text = textOfGeminiParts(message[u"content"]); !text.trimmed().isEmpty()) {
        if (known.reply < 0)
            known.reply = m_builder.addMessage(steptype::reply, text);
        else
            m_builder.setOutput(known.reply, text);
    }
    const qsizetype stepsBefore = m_builder.run().steps.size();
    for (const QJsonValue call : message[u"toolCalls"].toArray())
        readCall(call.toObject());

    const QString model = message[u"model"].toString();
    if (m_builder.run().model.isEmpty())
        m_builder.run().model = model;
    const QJsonObject tokens = message[u"tokens"].toObject();
    if (tokens.isEmpty())
        return;
    if (known.request < 0) {
        known.request = m_builder.addRequest(
            toValidUtf8(message[u"id"].toString() + '@' + message[u"timestamp"].toString()), model);
    }
    Request &request = m_builder.details().requests[known.request];
    if (m_builder.run().steps.size() > stepsBefore)
        request.stepsSoFar = int(m_builder.run().steps.size());
    const qint64 input = tokenCountOf(tokens[u"input"]);
    const qint64 cached = qMin(input, tokenCountOf(tokens[u"cached"]));
    request.usage = {.input = input - cached + tokenCountOf(tokens[u"tool"]),
                     .cacheRead = cached,
                     .output = tokenCountOf(tokens[u"output"]) + tokenCountOf(tokens[u"thoughts"])};
}

void GeminiReader::readCall(const QJsonObject &call)
{
    const QString id = call[u"id"].toString();
    const QJsonObject input = call[u"args"].toObject();
    std::optional<int> position = m_builder.findCall(id);
    if (!position) {
        findRoot(call[u"resultDisplay"][u"filePath"].toString(input[u"file_path"].toString()));
        position = m_builder.addCall(id, call[u"name"].toString(), input);
        if (position)
            describePlainCall(m_builder, *position, input);
    }
    const QString status = call[u"status"].toString();
    if (position && m_builder.step(*position).outcome == Outcome::Unanswered
        && (status == u"success" || status == u"error" || status == u"cancelled"))
        answerCall(*position, call);
}

void GeminiReader::answerCall(int position, const QJsonObject &call)
{
    static const QRegularExpression exitCode(R"((?m)^Exit Code: (\d{1,9})$)");
    const QJsonObject response = call[u"result"][0][u"functionResponse"][u"response"].toObject();
    const QString output =
        firstStringOf(response, {u"output", u"error"}).toString(call[u"resultDisplay"].toString());
    answerPlainCall(m_builder, position, output, call[u"status"] != "success");

    Step &step = m_builder.step(position);
    if (const QString agent = call[u"agentId"].toString(); !agent.isEmpty())
        step.childRun = RunDetails::idFor(m_builder.details().format, agent);
    if (step.action == Action::Command) {
        for (const QRegularExpressionMatch &match : exitCode.globalMatch(output))
            step.exitCode = match.capturedView(1).toInt();
        if (step.exitCode.value_or(0) != 0)
            step.outcome = Outcome::Failed;
    } else if (step.outcome == Outcome::Succeeded && !step.effects.isEmpty()) {
        answerFile(position, output, call);
    }
}

void GeminiReader::answerFile(int position, const QString &output, const QJsonObject &call)
{
    FileEffect &effect = m_builder.step(position).effects.first();
    if (effect.kind == FileEffect::Kind::Read) {
        // Only a whole text comes without a word from the tool.
        static const QRegularExpression remark(
            R"(\A\s*(IMPORTANT: The file content|Cannot display content|Binary content|<tool_output_masked>))");
        if (output.contains(remark) || !call[u"resultDisplay"].toString().isEmpty())
            return;
        effect.after = m_builder.keep(output);
        effect.firstLine = 1;
        effect.lineCount = effect.totalLines = int(output.count('\n')) + 1;
        return;
    }
    // The whole texts outrank the request: `replace` matches loosely, and the user can alter it.
    const QJsonObject shown = call[u"resultDisplay"].toObject();
    if (!shown[u"newContent"].isString())
        return;
    const QString after = shown[u"newContent"].toString();
    const QJsonValue before = shown[u"originalContent"];
    effect.after = m_builder.keep(after);
    if (shown[u"isNewFile"].toBool() || output.startsWith(u"Successfully created")
        || output.startsWith(u"Created new file"))
        effect.kind = FileEffect::Kind::Create;
    else if (before.isString())
        effect.before = m_builder.keep(before.toString());

    const std::optional<FileChange> change = m_builder.takeChange(position, 0);
    if (change && change->replacedIn(before.toString()) == after)
        m_builder.setChange(position, 0, *change);
    else if (effect.kind == FileEffect::Kind::Edit)
        effect.kind = FileEffect::Kind::Replace;
}

/// The header has only a hash of the project's folder, but any path inside it gives it away.
void GeminiReader::findRoot(const QString &path)
{
    constexpr qsizetype longestPath = 4096;
    for (qsizetype end = qMin(path.size(), longestPath); end > 0; --end) {
        if (!m_builder.details().cwd.isEmpty())
            return;
        const bool endsFolder = end == path.size() || path[end] == '/' || path[end] == '\\';
        if (endsFolder && ObjectId::of(path.first(end).toUtf8()).hex() == m_projectHash)
            m_builder.setCwd(path.first(end));
    }
}

/// Paths that came before the folder was known.
void GeminiReader::complete(Run &run) const
{
    for (Step &step : run.steps) {
        for (FileEffect &effect : step.effects)
            effect.path = recordedPath(effect.path, run.details->cwd);
        step.cwd = recordedPath(step.cwd, run.details->cwd);
    }
}

} // namespace

const TranscriptFormat &geminiFormat()
{
    static const TranscriptFormat format{
        .name = "gemini-cli",
        .agent = "Gemini CLI",
        .recognises =
            [](const QJsonObject &record) {
                return record.contains(u"sessionId") && record.contains(u"projectHash");
            },
        .createReader = makeReader<GeminiReader>,
        .gaps = [] { return Tr::tr("Gemini CLI records no system prompt, branch or commit."); }};
    return format;
}

} // namespace cairn
