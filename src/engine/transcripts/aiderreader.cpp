#include "aideredits.h"
#include "pasted.h"
#include "recordedpath.h"
#include "runbuilder.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace cairn {
namespace {

constexpr QStringView aiderHeading = u"# aider chat started at ";

/// "3.2k" or "33,817".
qint64 roundedCountOf(QString text)
{
    const double unit = text.endsWith('k') ? 1e3 : text.endsWith('M') ? 1e6 : 1;
    return qRound64(qMin(text.remove(',').remove('k').remove('M').toDouble() * unit, 1e11));
}

FileChange::Hunk hunkOfBlock(const FileChange::Replacement &block)
{
    FileChange::Hunk hunk{.atEnd = block.oldText.isEmpty()};
    for (const auto &[mark, text] :
         {std::pair('-', block.oldText), std::pair('+', block.newText)}) {
        for (const QString &line : text.isEmpty() ? QStringList() : text.chopped(1).split('\n'))
            hunk.lines += mark + line;
    }
    return hunk;
}

/// A history file is one run: it has no id of its own for a session, and only ever grows.
class AiderReader final : public TranscriptReader
{
public:
    explicit AiderReader(RunBuilder &builder) : m_builder(builder) {}

    void readText(const QString &text) override;
    /// Starting Aider and leaving it again makes no run.
    void complete(Run &run) const override
    {
        if (run.prompts.isEmpty() && run.toolCalls() == 0)
            run.steps.clear();
    }

private:
    enum class Part { Reply, Prompt, Notice };

    void readLine(const QString &line);
    void enter(Part part);
    void flush();
    void startSession(const QString &line);
    void readNotice(const QString &notice);
    bool readUsage(const QString &notice);
    void applyEdit(const QString &path);
    void describeEdit(int position, const QString &path, const AiderEdit &edit);

    RunBuilder &m_builder;
    /// Aider ends its own lines in two spaces, unless an editor has trimmed them since.
    bool m_isPadded = true;
    Part m_part = Part::Reply;
    QStringList m_lines;
    bool m_noticeGoesOn = false;
    QString m_model;
    QString m_editFormat;
    QMap<QString, AiderEdit> m_edits; ///< Those of the last reply.
    QSet<QString> m_created;
    QList<int> m_uncommitted;
};

void AiderReader::readText(const QString &text)
{
    static const QRegularExpression padded(R"((?m)^(>|####) .*  $)");
    m_isPadded = text.contains(padded);
    for (const QString &line : text.sliced(text.indexOf(aiderHeading)).split('\n'))
        readLine(line);
    flush();
}

void AiderReader::readLine(const QString &line)
{
    const bool endsOwnLine = !m_isPadded || line.endsWith(u"  ");
    const QString bare = m_isPadded && endsOwnLine ? line.chopped(2) : line;
    const bool isQuoted = line.startsWith(u"> ") || line == u">";
    if (line.startsWith(aiderHeading)) {
        startSession(line);
    } else if (endsOwnLine && (line.startsWith(u"#### ") || line == u"####")) {
        enter(Part::Prompt);
        m_lines += bare.mid(5);
    } else if (isQuoted && (endsOwnLine || m_part != Part::Reply)) {
        enter(Part::Notice);
        readNotice(bare.mid(2));
        // Only the first line of a long notice is marked, and only its last is padded.
        m_noticeGoesOn = !endsOwnLine;
    } else if (m_noticeGoesOn) {
        m_lines += bare;
        m_noticeGoesOn = !endsOwnLine;
    } else {
        enter(Part::Reply);
        m_lines += line;
    }
}

void AiderReader::enter(Part part)
{
    if (part != m_part)
        flush();
    m_part = part;
    m_noticeGoesOn = false;
}

void AiderReader::flush()
{
    const QStringList lines = std::exchange(m_lines, {});
    const QString text = lines.join('\n').trimmed();
    if (text.isEmpty())
        return;
    if (m_part == Part::Notice)
        return m_builder.addText(steptype::notice, text);
    if (m_part == Part::Prompt) {
        m_builder.nameByOpening(toValidUtf8(text), true);
        return m_builder.addPrompt(text);
    }
    m_builder.addMessage(steptype::reply, text);
    m_edits = editsInAiderReply(lines, m_editFormat);
    m_created.clear();
    m_uncommitted.clear();
}

/// The time has no zone. It is taken as the earliest that it can be, so that no commit seems to
/// come before the edit that it holds.
void AiderReader::startSession(const QString &line)
{
    flush();
    enter(Part::Notice);
    m_edits.clear();
    const QString time = line.sliced(aiderHeading.size()).trimmed();
    m_builder.nameByOpening(toValidUtf8(time), false);
    m_builder.setTime(QJsonValue(QString(time).replace(' ', 'T') + "+14:00"));
    m_builder.addMessage(steptype::notice, {}, "Session started at " + time);
}

void AiderReader::readNotice(const QString &notice)
{
    static const QRegularExpression event(
        R"(\A(?:Applied edit to (?<edited>.+)|Running (?<command>.+))"
        R"(|Commit (?<commit>[0-9a-f]{7,64}) |Aider v(?<version>\S+))"
        R"(|(?:Models?|Main model|Editor model): (?<model>\S+) with (?<format>\S+) edit format)"
        R"(|(?:Allow creation of new file (?<created>.+)\? y|Creating empty file (?<empty>.+)))"
        R"(|(?<creates>Create new file\?.*: y)))");
    const QRegularExpressionMatch match = event.match(notice);
    const auto has = [&match](QStringView name) { return match.capturedLength(name) > 0; };
    if (has(u"edited")) {
        flush();
        return applyEdit(match.captured(u"edited").trimmed());
    }
    if (has(u"command")) {
        flush();
        const QString command = match.captured(u"command");
        const int position = m_builder.addCall({}, "run", {{"command", command}}).value_or(0);
        m_builder.setCommand(position, command);
        m_builder.step(position).outcome = Outcome::NotRecorded;
        return;
    }
    if (readUsage(notice))
        return;

    if (has(u"commit")) {
        for (const int position : std::exchange(m_uncommitted, {}))
            m_builder.step(position).commit = match.captured(u"commit");
    } else if (has(u"version")) {
        m_builder.details().agentVersion = match.captured(u"version");
    } else if (has(u"model")) {
        m_editFormat = match.captured(u"format");
        if (!notice.startsWith(u"Editor"))
            m_builder.run().model = m_model = match.captured(u"model");
    } else if (has(u"creates") && !m_lines.isEmpty()) {
        m_created += recordedPath(m_lines.last().trimmed());
    } else if (has(u"created") || has(u"empty")) {
        m_created += recordedPath(match.captured(has(u"empty") ? u"empty" : u"created"));
    }
    m_lines += notice;
}

bool AiderReader::readUsage(const QString &notice)
{
    static const QRegularExpression counts(
        R"(\A(?:Tokens: )?([\d.,]+[kM]?) (?:sent|prompt tokens),(?: ([\d.,]+[kM]?) cache write,)?)"
        R"((?: ([\d.,]+[kM]?) cache hit,)? ([\d.,]+[kM]?) (?:received|completion tokens))");
    const QRegularExpressionMatch match = counts.match(notice);
    if (!match.hasMatch())
        return false;
    const auto count = [&match](int group) { return roundedCountOf(match.captured(group)); };
    m_builder.addUsage(m_model, {.input = qMax<qint64>(0, count(1) - count(2) - count(3)),
                                 .cacheRead = count(3),
                                 .cacheWrite = count(2),
                                 .output = count(4)});
    return true;
}

void AiderReader::applyEdit(const QString &path)
{
    // Aider forgives a name with a folder too many or too few.
    const QString file = recordedPath(QString(path).replace('\\', '/'));
    QString named = path;
    for (auto name = m_edits.keyBegin(); !m_edits.contains(named) && name != m_edits.keyEnd();
         ++name) {
        const QString spelt = recordedPath(QString(*name).replace('\\', '/'));
        if (spelt == file || spelt.endsWith('/' + file) || file.endsWith('/' + spelt))
            named = *name;
    }
    const AiderEdit edit = m_edits.take(named);

    QJsonObject input{{"path", path}};
    QJsonArray blocks;
    for (const FileChange::Replacement &block : edit.blocks)
        blocks += QJsonObject{{"search", block.oldText}, {"replace", block.newText}};
    if (!blocks.isEmpty())
        input["blocks"] = blocks;
    if (edit.wholeText)
        input["content"] = *edit.wholeText;

    const int position = m_builder.addCall({}, "edit", input).value_or(0);
    Step &step = m_builder.step(position);
    step.action = Action::Write;
    step.outcome = Outcome::Succeeded;
    step.deterministic = true;
    describeEdit(position, file, edit);
    m_builder.setSubject(position, file);
    m_uncommitted += position;
}

void AiderReader::describeEdit(int position, const QString &path, const AiderEdit &edit)
{
    const bool isNew = m_created.contains(path);
    std::optional<QString> whole = edit.wholeText;
    if (isNew && !edit.blocks.isEmpty()) {
        whole.emplace();
        for (const FileChange::Replacement &block : edit.blocks) {
            if (whole && block.oldText.isEmpty())
                *whole += block.newText;
            else if (whole)
                whole = FileChange{.replacements = {block}}.replacedIn(*whole);
        }
    }
    if (whole) {
        m_builder
            .addEffect(position, isNew ? FileEffect::Kind::Create : FileEffect::Kind::Replace, path)
            .after = m_builder.keep(*whole);
        return;
    }

    m_builder.addEffect(position, FileEffect::Kind::Edit, path);
    FileChange change{.replacements = edit.blocks, .patch = edit.hunks};
    if (std::ranges::any_of(edit.blocks, &QString::isEmpty, &FileChange::Replacement::oldText)) {
        for (const FileChange::Replacement &block : std::exchange(change.replacements, {}))
            change.patch += hunkOfBlock(block);
    }
    if (change != FileChange())
        m_builder.setChange(position, 0, change);
}

} // namespace

const TranscriptFormat &aiderFormat()
{
    static const TranscriptFormat format{
        .name = "aider",
        .agent = "Aider",
        .recognisesText =
            [](const QString &text) {
                return !text.startsWith(QLatin1String(pastedTextHeading))
                       && (text.startsWith(aiderHeading)
                           || text.contains('\n' + aiderHeading.toString()));
            },
        .createReader = makeReader<AiderReader>,
        .gaps =
            [] {
                return Tr::tr("Aider records no file reads, command output or time zone: times may "
                              "show up to a day early. Token counts are rounded.");
            }};
    return format;
}

} // namespace cairn
