#include "claudetools.h"

#include "messagetext.h"
#include "recordedpath.h"

#include "engine/base/text.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QStringTokenizer>

namespace cairn {
namespace {

constexpr qsizetype earlyResultsHeld = 1024;

Action actionOfClaudeTool(const QString &tool)
{
    static const QHash<QString, Action> actions = {
        {"Read", Action::Read},          {"Write", Action::Write},
        {"Edit", Action::Write},         {"MultiEdit", Action::Write},
        {"NotebookEdit", Action::Write}, {"Bash", Action::Command},
        {"PowerShell", Action::Command}, {"Grep", Action::Search},
        {"Glob", Action::Search},        {"LS", Action::Search},
        {"WebFetch", Action::Web},       {"WebSearch", Action::Web},
        {"web_fetch", Action::Web},      {"web_search", Action::Web},
        {"Task", Action::Agent},         {"Agent", Action::Agent},
    };
    return actions.value(tool, Action::Other);
}

FileChange::Replacement claudeReplacement(const QString &oldText, const QString &newText, bool all)
{
    return {.oldText = oldText,
            .newText = newText,
            .everywhere = all,
            .takesLineFeed = newText.isEmpty() && !oldText.endsWith('\n')};
}

QList<FileChange::Replacement> replacementsAsked(const QJsonObject &input)
{
    QList<FileChange::Replacement> replacements;
    for (const QJsonValue edit : input[u"edits"].toArray({input})) {
        if (edit[u"old_string"].isString()) {
            replacements +=
                claudeReplacement(edit[u"old_string"].toString(), edit[u"new_string"].toString(),
                                  edit[u"replace_all"].toBool() || edit[u"replace_all"] == "true");
        }
    }
    return replacements;
}

QList<FileChange::Hunk> hunksOfStructuredPatch(const QJsonArray &patch)
{
    QList<FileChange::Hunk> hunks;
    for (const QJsonValue recorded : patch) {
        FileChange::Hunk &hunk = hunks.emplaceBack();
        hunk.oldStart = recorded[u"oldStart"].toInt();
        hunk.newStart = recorded[u"newStart"].toInt();
        for (const QJsonValue value : recorded[u"lines"].toArray()) {
            const QString line = value.toString();
            if (!line.isEmpty() && QStringView(u" +-").contains(line[0]) && !line.contains('\n'))
                hunk.lines += line;
        }
    }
    return hunks;
}

/// The lines that a Read showed, each after its number and an arrow or a tab.
std::optional<QString> textOfNumberedLines(const QString &output, FileEffect &effect)
{
    QString text;
    int first = 0;
    int count = 0;
    for (const QStringView line : qTokenize(output, u'\n')) {
        const auto endsNumber = [](QChar c) { return c == '\t' || c == u'→'; };
        const auto *separator = std::find_if(line.begin(), line.end(), endsNumber);
        const int number = QStringView(line.begin(), separator).toInt();
        if (separator == line.end() || number < 1 || (count > 0 && number - count != first))
            break;
        if (count++ == 0)
            first = number;
        else
            text += '\n';
        text += QStringView(separator + 1, line.end());
    }
    effect.firstLine = first;
    effect.lineCount = count;
    return count > 0 ? std::optional(text) : std::nullopt;
}

} // namespace

QString ClaudeTools::pathIn(const QJsonValue &recorded) const
{
    return recordedPath(recorded.toString(), m_builder.context().cwd);
}

void ClaudeTools::readCall(const QJsonObject &block)
{
    const QString id = block[u"id"].toString();
    const QJsonValue given = block[u"input"];
    const QJsonObject input = given.isString() ? QJsonObject{{"input", given}} : given.toObject();
    const std::optional<int> position = m_builder.addCall(id, block[u"name"].toString(), input);
    if (!position)
        return;
    describe(*position, input);

    const auto early = std::ranges::find(m_earlyResults, id, &ToolResult::callId);
    if (early != m_earlyResults.end()) {
        answer(*position, *early);
        m_earlyResults.removeIf([&id](const ToolResult &result) { return result.callId == id; });
    }
}

void ClaudeTools::readResult(const QJsonObject &block, const QJsonObject &detail)
{
    const ToolResult result{block[u"tool_use_id"].toString(), block, detail};
    if (const std::optional<int> position = m_builder.findCall(result.callId)) {
        if (m_builder.step(*position).outcome == Outcome::Unanswered)
            answer(*position, result);
        return;
    }
    m_earlyResults += result;
    if (m_earlyResults.size() > earlyResultsHeld) {
        m_earlyResults.removeFirst();
        ++m_droppedResults;
    }
}

void ClaudeTools::describe(int position, const QJsonObject &input)
{
    Step &call = m_builder.step(position);
    call.action = actionOfClaudeTool(call.tool);
    if (call.action == Action::Command)
        m_builder.setCommand(position, input[u"command"].toString());
    else if (call.action == Action::Read || call.action == Action::Write)
        describeFileCall(position, input);
    else if (call.tool == u"TaskUpdate")
        m_builder.setSubject(position,
                             '#' + input[u"taskId"].toString() + ' ' + tellingValueOf(input));
    else
        m_builder.setSubject(position, tellingValueOf(input));
}

void ClaudeTools::describeFileCall(int position, const QJsonObject &input)
{
    const QString path = pathIn(firstStringOf(input, {u"file_path", u"notebook_path"}));
    if (path.isEmpty())
        return;
    Step &call = m_builder.step(position);
    call.deterministic = true;

    FileChange change;
    change.replacements = replacementsAsked(input);
    if (call.action == Action::Read) {
        m_builder.addEffect(position, FileEffect::Kind::Read, path);
    } else if (call.tool == u"Write") {
        m_builder.addEffect(position, FileEffect::Kind::Replace, path).after =
            m_builder.keep(input[u"content"].toString());
    } else if (!change.replacements.isEmpty() && change.replacements.first().oldText.isEmpty()) {
        // Replacing nothing is how an edit fills a missing or empty file.
        const QString start = change.replacements.takeFirst().newText;
        FileEffect &effect = m_builder.addEffect(position, FileEffect::Kind::Replace, path);
        if (const std::optional<QString> text = change.replacedIn(start))
            effect.after = m_builder.keep(*text);
    } else {
        m_builder.addEffect(position, FileEffect::Kind::Edit, path);
        if (!change.replacements.isEmpty())
            m_builder.setChange(position, 0, change);
    }
    m_builder.setSubject(position, m_builder.run().relativePath(path));
}

void ClaudeTools::answer(int position, const ToolResult &result)
{
    const QJsonValue content = result.block[u"content"];
    const QString output = textOfContent(content);
    const bool failed =
        result.block[u"is_error"].toBool() || content[u"type"].toString().endsWith(u"_error");
    m_builder.setOutput(position, output.startsWith(u"<tool_use_error>")
                                      ? textInTag(output, u"tool_use_error")
                                      : output);
    Step &call = m_builder.step(position);
    call.outcome = failed ? Outcome::Failed : Outcome::Succeeded;
    call.outputCut = output.startsWith(u"<persisted-output>");

    if (call.action == Action::Command) {
        answerCommand(position, output, result.detail);
    } else if (call.action == Action::Agent) {
        static const QRegularExpression mention(R"((?m)^agentId: ([\w-]+))");
        const QString agent = result.detail[u"agentId"].toString(mention.match(output).captured(1));
        if (!agent.isEmpty()) {
            const RunDetails &details = m_builder.details();
            call.childRun = RunDetails::idFor(details.format, details.session, agent);
        }
    } else if (!failed && !call.effects.isEmpty()) {
        if (call.action == Action::Read)
            answerRead(call.effects.first(), output, result.detail);
        else
            answerWrite(position, output, result.detail);
    }
}

void ClaudeTools::answerCommand(int position, const QString &output, const QJsonObject &detail)
{
    static const QRegularExpression exitCode(R"(\AExit code (\d{1,9})\b)");
    static const QRegularExpression cut(R"(\.\.\. \[\d+ (lines|characters) truncated\] \.\.\.)");
    Step &call = m_builder.step(position);
    if (call.outcome == Outcome::Failed) {
        if (const QRegularExpressionMatch match = exitCode.match(output); match.hasMatch())
            call.exitCode = match.capturedView(1).toInt();
    } else if (!detail[u"returnCodeInterpretation"].toString().isEmpty()) {
        // The agent explains the 1 of grep, diff, find or test, and counts it as a success.
        call.exitCode = 1;
    }
    if (detail[u"interrupted"].toBool())
        call.outcome = Outcome::Failed;
    call.outputCut = call.outputCut || output.contains(cut);
    call.commit = detail[u"gitOperation"][u"commit"][u"sha"].toString();
    if (call.commit.isEmpty())
        m_builder.findCommit(position, output);
}

void ClaudeTools::answerRead(FileEffect &effect, const QString &output, const QJsonObject &detail)
{
    const QJsonValue file = detail[u"file"];
    if (detail[u"type"] == "text" && file[u"content"].isString()) {
        effect.after = m_builder.keep(file[u"content"].toString());
        effect.firstLine = std::max(1, file[u"startLine"].toInt());
        effect.lineCount = file[u"numLines"].toInt();
        effect.totalLines = file[u"totalLines"].toInt();
    } else if (detail.isEmpty()) {
        if (const std::optional<QString> text = textOfNumberedLines(output, effect))
            effect.after = m_builder.keep(*text);
    }
}

void ClaudeTools::answerWrite(int position, const QString &output, const QJsonObject &detail)
{
    FileEffect &effect = m_builder.step(position).effects.first();
    const QJsonValue original =
        firstStringOf(detail, {u"originalFile", u"originalFileContents", u"original_file"});
    if (effect.kind == FileEffect::Kind::Replace
        && (detail[u"type"] == "create" || output.startsWith(u"File created successfully")))
        effect.kind = FileEffect::Kind::Create;
    else if (original.isString())
        effect.before = m_builder.keep(original.toString());

    // The result outranks the request: the tool adapts quotes, and the user can alter an edit.
    if (const QJsonValue text = firstStringOf(detail, {u"content", u"updated_file"});
        text.isString())
        effect.after = m_builder.keep(text.toString());
    std::optional<FileChange> change = m_builder.takeChange(position, 0);
    if (!change)
        return;
    if (!detail[u"oldString"].toString().isEmpty() && detail[u"newString"].isString()) {
        change->replacements = {claudeReplacement(
            detail[u"oldString"].toString(), detail[u"newString"].toString(),
            detail[u"replaceAll"].toBool(change->replacements.first().everywhere))};
    }
    change->landed = hunksOfStructuredPatch(detail[u"structuredPatch"].toArray());
    if (const std::optional<QString> text = change->replacedIn(original.toString()))
        effect.after = m_builder.keep(*text);
    m_builder.setChange(position, 0, *std::move(change));
}

void ClaudeTools::readAttachedFile(const QJsonObject &attachment)
{
    const QString path = pathIn(attachment[u"filename"]);
    if (path.isEmpty())
        return;
    const QString name = m_builder.run().relativePath(path);
    const int position = m_builder.addMessage(steptype::notice, {}, "Attached " + name);
    const QJsonObject content = attachment[u"content"].toObject();
    FileEffect &effect = m_builder.addEffect(position, FileEffect::Kind::Read, path);
    answerRead(effect, {}, content);

    if (!effect.after.isNull() && !m_attachedPaths.contains(path)) {
        m_attachedPaths += path;
        const qint64 size = toValidUtf8(content[u"file"][u"content"].toString()).size();
        m_builder.run().inputs += ManifestFile{name, effect.after, size};
    }
}

void ClaudeTools::readChangedFile(const QJsonObject &attachment)
{
    const QString path = pathIn(attachment[u"filename"]);
    if (path.isEmpty())
        return;
    const int position = m_builder.addMessage(steptype::notice, attachment[u"snippet"].toString(),
                                              m_builder.run().relativePath(path)
                                                  + " changed outside the edit tools");
    m_builder.addEffect(position, FileEffect::Kind::Outside, path);
}

} // namespace cairn
