#include "fileaction.h"

#include "lines.h"
#include "textedit.h"
#include "toolrequest.h"

#include <QDir>
#include <QRegularExpression>

namespace cairn {
namespace {

Result<void> loadTexts(FileAction &action, const ContentSource &content)
{
    const FileEffect &effect = action.effect;
    if (!effect.before.isNull()) {
        CAIRN_ASSIGN(action.before, content.read(effect.before));
    }
    if (!effect.after.isNull()) {
        CAIRN_ASSIGN(action.after, content.read(effect.after));
    }
    if (!effect.change.isNull()) {
        CAIRN_ASSIGN(const QByteArray encoded, content.read(effect.change));
        CAIRN_ASSIGN(action.change, FileChange::decode(encoded));
    }
    return {};
}

/// The text without its line numbers, if every line has one and they count up.
std::optional<QByteArray> withoutLineNumbers(const QByteArray &output)
{
    static const QRegularExpression number(R"(\A *(\d{1,9})(?:\t|\x{2192}| ?\| ?|: ?|\z))");
    QByteArray text;
    int previous = -1;
    for (const QByteArrayView bytes : splitLines(output)) {
        const QString line = QString::fromUtf8(bytes);
        const QRegularExpressionMatch match = number.match(line);
        const int current = match.capturedView(1).toInt();
        if (!match.hasMatch() || (previous >= 0 && current != previous + 1))
            return std::nullopt;
        previous = current;
        text += QStringView(line).sliced(match.capturedEnd()).toUtf8() + '\n';
    }
    return text.trimmed().isEmpty() ? std::nullopt : std::optional(text);
}

std::optional<FileAction> requestedAction(const OpenRun &run, const Step &step)
{
    const ToolRequest request = requestOf(step);
    if (request.path.isEmpty())
        return std::nullopt;
    FileAction action{.effect = {.path = normalPath(*run.run, request.path)},
                      .change = request.change,
                      .fromRequest = true};
    if (request.action == Action::Write) {
        action.effect.kind = request.deletes   ? FileEffect::Kind::Delete
                             : request.content ? FileEffect::Kind::Replace
                                               : FileEffect::Kind::Edit;
        if (request.content)
            action.after = request.content->toUtf8();
    } else if (!run.run->details) {
        // Only in a log is the output of a read the bare text of the file.
        action.effect.after = step.output;
        action.after.emplace();
        if (!loadTexts(action, *run.content))
            action.flaw = Reason::DamagedObject;
        // The numbers may be the tool's or the file's, so such an output settles no whole text.
        action.effect.firstLine = request.readsPart || withoutLineNumbers(*action.after) ? 0 : 1;
    }
    return action;
}

/// Tools adapt the style of quotes and white space, so two texts are compared without those.
QByteArray substanceOf(const QByteArray &text)
{
    return withStraightQuotes(text).replace("\xef\xbb\xbf", "").simplified().replace(" ", "");
}

bool isWhatWasAsked(const FileAction &action, const ToolRequest &request)
{
    if (request.content && action.after && !action.change)
        return substanceOf(request.content->toUtf8()) == substanceOf(*action.after);
    if (!request.change || !action.change)
        return true;
    return std::ranges::equal(textsOf(*request.change), textsOf(*action.change),
                              [](const ChangeTexts &a, const ChangeTexts &b) {
                                  return substanceOf(a.before) == substanceOf(b.before)
                                         && substanceOf(a.after) == substanceOf(b.after);
                              });
}

/// An output may number the lines of a file, and cut the long ones.
bool showsLines(const QByteArray &output, const QByteArray &text)
{
    constexpr qsizetype keptOfLine = 200;
    const QList<QByteArrayView> shown = splitLines(output);
    auto next = shown.begin();
    return std::ranges::all_of(splitLines(text), [&](QByteArrayView line) {
        line = line.trimmed();
        if (line.isEmpty())
            return true;
        next = std::find_if(next, shown.end(), [line](QByteArrayView candidate) {
            return line.size() > keptOfLine ? candidate.contains(line.first(keptOfLine))
                                            : candidate.trimmed().endsWith(line);
        });
        if (next == shown.end())
            return false;
        ++next;
        return true;
    });
}

std::optional<Reason> flawOf(const FileAction &action, const OpenRun &run, const Step &step)
{
    if (action.effect.kind == FileEffect::Kind::Read) {
        if (!action.after || !step.isToolCall() || step.outputCut)
            return std::nullopt;
        const Result<QByteArray> output = run.content->read(step.output);
        if (!output)
            return Reason::DamagedObject;
        if (showsLines(*output, *action.after))
            return std::nullopt;
        return run.run->details->edited && !action.isRedacted() ? Reason::OtherText
                                                                : Reason::RequestDiffers;
    }
    if (action.change && contradictsItself(*action.change))
        return action.isRedacted() ? Reason::Redacted : Reason::Contradiction;
    if (step.effects.size() == 1 && !isWhatWasAsked(action, requestOf(step)))
        return Reason::RequestDiffers;
    return std::nullopt;
}

} // namespace

bool FileAction::readsWholeFile() const
{
    return effect.firstLine == 1 && effect.lineCount == effect.totalLines
           && (fromRequest || effect.totalLines > 0);
}

bool FileAction::isReadOf(const QByteArray &text) const
{
    if (readsWholeFile())
        return fromRequest ? text == *after : haveSameLines(text, *after);
    if (effect.firstLine < 1)
        return isReadFromWithin(text);
    const QList<QByteArrayView> shown = splitLines(*after);
    return splitLines(text).mid(effect.firstLine - 1, shown.size()) == shown;
}

bool FileAction::isReadFromWithin(const QByteArray &text) const
{
    const auto plain = [](QByteArray bytes) { return bytes.replace("\r\n", "\n"); };
    const QByteArray whole = plain(text + '\n');
    if (whole.contains(plain(*after)))
        return true;
    const std::optional<QByteArray> bare = fromRequest ? withoutLineNumbers(*after) : std::nullopt;
    return bare && ('\n' + whole).contains('\n' + *bare);
}

bool FileAction::isRedacted() const
{
    QByteArrayList texts = {before.value_or(QByteArray()), after.value_or(QByteArray())};
    if (change) {
        for (const ChangeTexts &part : textsOf(*change) + textsOf({.patch = change->landed}))
            texts << part.before << part.after;
    }
    return std::ranges::any_of(texts, [](const QByteArray &text) {
        return text.contains("REDACTED") || text.contains("[redacted");
    });
}

bool mayHaveSucceeded(const OpenRun &run, const Step &step)
{
    if (run.run->details)
        return step.outcome != Outcome::Failed && step.outcome != Outcome::Unanswered;
    // A log has no outcomes, but a tool that refuses says so first.
    static const QRegularExpression refusal(R"(\A\W*(error|failed)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    // A file may well start with "Error", so a read must say, in one line, that there is none.
    static const QRegularExpression noFile(
        R"(\A\W*(?=error|failed|enoent|file\b|no such).*(no such file|not found|not exist).*\s*\z)",
        QRegularExpression::CaseInsensitiveOption);
    const Action action = actionOf(*run.run, step);
    if (action != Action::Write && action != Action::Read)
        return true;
    constexpr qsizetype longestRefusal = 1000;
    return !QString::fromUtf8(run.content->read(step.output).valueOr({}).left(longestRefusal))
                .contains(action == Action::Write ? refusal : noFile);
}

QList<FileAction> fileActionsOf(const OpenRun &run, int position)
{
    const Step &step = run.run->steps[position];
    if (!mayHaveSucceeded(run, step))
        return {};
    QList<FileAction> actions;
    if (standsOnRequest(*run.run, step)) {
        if (std::optional<FileAction> action = requestedAction(run, step)) {
            action->step = position;
            actions += *action;
        }
    }
    for (int i = 0; i < step.effects.size(); ++i) {
        FileAction &action = actions.emplaceBack(FileAction{step.effects[i], position, i});
        action.flaw =
            loadTexts(action, *run.content) ? flawOf(action, run, step) : Reason::DamagedObject;
    }
    return actions;
}

Result<TextDiff> recordedDiff(const FileAction &action, const ContentSource &content)
{
    if (!action.fromRequest)
        return diffOf(action.effect, content);
    MemoryContent asked;
    FileEffect effect = action.effect;
    effect.change = action.change ? asked.keep(action.change->encode()) : ObjectId();
    effect.after = action.after ? asked.keep(*action.after) : ObjectId();
    return diffOf(effect, asked);
}

QString normalPath(const Run &run, const QString &path)
{
    const QString plain = QString(path).replace('\\', '/');
    const bool isRelative = !plain.startsWith('/') && plain.mid(1, 2) != u":/";
    const QString cwd = run.details ? run.details->cwd : QString();
    return QDir::cleanPath(isRelative && !cwd.isEmpty() ? cwd + '/' + plain : plain);
}

qint64 timeOfStep(const Run &run, int step)
{
    const Timestamp started = run.details ? run.details->started : Timestamp();
    for (const Timestamp &time : {run.steps[step].time, started, run.created}) {
        if (!time.isNull())
            return time.unixSeconds();
    }
    return unknownTime;
}

} // namespace cairn
