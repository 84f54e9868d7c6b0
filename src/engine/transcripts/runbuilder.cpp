#include "runbuilder.h"

#include "messagetext.h"
#include "recordedpath.h"
#include "runoverview.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QRegularExpression>

namespace cairn {
namespace {

constexpr qint64 waitingCharacters = 1'000'000;
constexpr qsizetype unknownKindsNamed = 100;

qint64 charactersIn(const FileChange &change)
{
    constexpr qint64 overhead = 32;
    qint64 size = overhead;
    for (const FileChange::Replacement &replacement : change.replacements)
        size += overhead + replacement.oldText.size() + replacement.newText.size();
    for (const FileChange::Hunk &hunk : change.patch + change.landed) {
        for (const QString &line : hunk.lines)
            size += overhead + line.size();
    }
    return size;
}

/// Without spare capacity. squeeze() would leave a hole in the heap for each string.
template <typename String>
String exactCopy(const String &text)
{
    return text.isEmpty() ? String() : String(text.constData(), text.size());
}

template <typename Item>
void markAbandoned(QList<Item> &items, const QList<TurnTree::Turn> &turns,
                   const QList<bool> &abandoned)
{
    for (qsizetype i = 0; i < items.size(); ++i) {
        if (abandoned[turns[i]])
            items[i].standing.abandoned = true;
    }
}

} // namespace

RunBuilder::RunBuilder(const TranscriptFormat &format, ContentSink &sink) : m_sink(sink)
{
    m_run.details.emplace();
    details().format = format.name;
    details().agent = format.agent;
    details().readerVersion = format.readerVersion;
}

void RunBuilder::setTime(const QJsonValue &text)
{
    setTime(Timestamp::parse(text.toString().toLatin1()).value_or(Timestamp()));
}

void RunBuilder::setTime(const Timestamp &time)
{
    m_context.time = time;
    if (time.isNull())
        return;
    if (details().started.isNull())
        details().started = time;
    m_run.created = std::max(m_run.created, time);
}

void RunBuilder::nameByOpening(const QByteArray &part, bool isLast)
{
    if (m_hasOpened)
        return;
    m_hasOpened = isLast;
    m_opening.add(ObjectId::of(part).raw());
    details().session = m_opening.result().shortHex();
}

void RunBuilder::setCwd(const QString &recorded)
{
    if (recorded.isEmpty() || recorded == m_recordedCwd)
        return;
    m_recordedCwd = recorded;
    m_context.cwd = shared(recordedPath(recorded));
    if (details().cwd.isEmpty())
        details().cwd = m_context.cwd;
}

Standing RunBuilder::standing() const
{
    return {.copied = m_context.copied, .thread = m_turns.threadOf(m_context.turn)};
}

void RunBuilder::addPrompt(const QString &text, QStringView request)
{
    Prompt prompt;
    prompt.role = QStringLiteral("user");
    prompt.content = keep(text);
    prompt.beforeStep = int(m_run.steps.size());
    prompt.time = m_context.time;
    prompt.standing = standing();
    m_run.prompts += prompt;
    m_promptTurns += m_context.turn;
    m_promptHeadlines += exactCopy(headlineOf(request.trimmed().isEmpty() ? text : request));
}

void RunBuilder::dropUnansweredPrompts()
{
    while (!m_run.prompts.isEmpty() && m_run.prompts.constLast().beforeStep == m_run.steps.size()) {
        m_run.prompts.removeLast();
        m_promptTurns.removeLast();
        m_promptHeadlines.removeLast();
    }
}

int RunBuilder::addStep(const QString &type, const QString &tool)
{
    Step &added = m_run.steps.emplaceBack();
    added.index = m_run.steps.size() - 1;
    added.type = type;
    added.tool = shared(tool);
    added.time = m_context.time;
    added.standing = standing();
    m_stepTurns += m_context.turn;
    return int(added.index);
}

int RunBuilder::addMessage(const QString &type, const QString &text, const QString &subject)
{
    const bool fromModel = type == steptype::reply || type == steptype::reasoning;
    const int position = addStep(type, fromModel ? "assistant" : "system");
    setOutput(position, text);
    setSubject(position, subject.isEmpty() ? headlineOf(text) : subject);
    return position;
}

void RunBuilder::addText(const QString &type, const QString &text)
{
    if (!QStringView(text).trimmed().isEmpty())
        addMessage(type, text);
}

std::optional<int> RunBuilder::addCall(const QString &id, const QString &tool,
                                       const QJsonObject &input)
{
    if (findCall(id))
        return std::nullopt;
    const int position = addStep(steptype::toolCall, tool.isEmpty() ? "unnamed" : tool);
    Step &call = step(position);
    call.outcome = Outcome::Unanswered;
    call.callId = exactCopy(toValidUtf8(id));
    if (m_context.cwd != details().cwd)
        call.cwd = m_context.cwd;
    m_sink.keepParameters(call, canonicalJson(input));
    m_calls.insert(id, position);
    return position;
}

int RunBuilder::addRequest(const QByteArray &id, const QString &model)
{
    details().requests +=
        Request{exactCopy(id), shared(model), int(m_run.steps.size()), {}, standing()};
    m_requestTurns += m_context.turn;
    return int(details().requests.size() - 1);
}

void RunBuilder::addUsage(const QString &model, const TokenUsage &usage)
{
    const QString place = details().id() + '#' + QString::number(details().requests.size());
    const int request = addRequest(ObjectId::of(place.toUtf8()).hex().left(24).toLatin1(), model);
    details().requests[request].usage = usage;
}

void RunBuilder::countUnknown(const QString &kind)
{
    QMap<QString, qint64> &counts = details().source.unknownRecords;
    const QString name = kind.isEmpty() ? "untyped" : singleLine(kind, 80);
    ++counts[counts.size() < unknownKindsNamed || counts.contains(name) ? name : "other"];
}

void RunBuilder::setSubject(int position, QStringView text)
{
    Step &described = step(position);
    described.subject = exactCopy(singleLine(text, Step::subjectLength));
    // Paths come up again and again.
    if (!described.effects.isEmpty())
        described.subject = shared(described.subject);
}

void RunBuilder::setCommand(int position, const QString &command)
{
    setSubject(position, command);
    step(position).action = Action::Command;
    if (step(position).subject != command)
        step(position).command = keep(command);
    if (command.contains(u"git ") && command.contains(u" commit"))
        m_committingSteps += position;
}

void RunBuilder::setOutput(int position, const QString &text)
{
    step(position).output = text.isEmpty() ? ObjectId() : keep(text);
}

void RunBuilder::findCommit(int position, const QString &output)
{
    static const QRegularExpression announcement(
        R"((?m)^\[(?:detached HEAD|[^\s\]]+)(?: \(root-commit\))? ([0-9a-f]{7,64})\] )");
    if (!m_committingSteps.contains(position))
        return;
    for (const QRegularExpressionMatch &match : announcement.globalMatch(output))
        step(position).commit = match.captured(1);
}

FileEffect &RunBuilder::addEffect(int position, FileEffect::Kind kind, const QString &path)
{
    QList<FileEffect> &effects = step(position).effects;
    if (effects.isEmpty())
        effects.reserve(1);
    FileEffect &effect = effects.emplaceBack();
    effect.kind = kind;
    effect.path = shared(path);
    return effect;
}

void RunBuilder::clearEffects(int position)
{
    for (int effect = 0; effect < step(position).effects.size(); ++effect)
        takeChange(position, effect);
    step(position).effects.clear();
}

void RunBuilder::setChange(int position, int effect, FileChange change)
{
    while (m_waitingSize > waitingCharacters) {
        const auto [oldStep, oldEffect] = m_waitingChanges.begin()->first;
        step(oldStep).effects[oldEffect].change =
            m_sink.keep(takeChange(oldStep, oldEffect)->encode());
    }
    m_waitingSize += charactersIn(change);
    m_waitingChanges[{position, effect}] = std::move(change);
}

std::optional<FileChange> RunBuilder::takeChange(int position, int effect)
{
    auto waiting = m_waitingChanges.extract({position, effect});
    if (!waiting)
        return std::nullopt;
    m_waitingSize -= charactersIn(waiting.mapped());
    return std::move(waiting.mapped());
}

ObjectId RunBuilder::keep(const QString &text)
{
    return m_sink.keep(toValidUtf8(text));
}

Result<void> RunBuilder::status() const
{
    if (m_run.steps.size() + m_run.prompts.size() > limits::runSteps) {
        return Error{ErrorCode::TooLarge,
                     Tr::tr("it has more than %L1 prompts and steps").arg(limits::runSteps)};
    }
    return m_sink.status();
}

Run RunBuilder::completed(Run run, const TranscriptReader &reader)
{
    for (const auto &[place, change] : m_waitingChanges)
        run.steps[place.first].effects[place.second].change = m_sink.keep(change.encode());

    const QList<bool> abandoned = m_turns.abandoned();
    markAbandoned(run.prompts, m_promptTurns, abandoned);
    markAbandoned(run.steps, m_stepTurns, abandoned);
    markAbandoned(run.details->requests, m_requestTurns, abandoned);

    reader.complete(run);
    fillOverview(run, m_promptHeadlines);
    return run;
}

} // namespace cairn
