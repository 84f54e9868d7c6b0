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
        action.effect.firstLine = request.readsPart ? 0 : 1;
        action.after.emplace();
        if (!loadTexts(action, *run.content))
            action.flaw = Reason::DamagedObject;
    }
    return action;
}

/// Tools adapt quotes and white space, so only the letters and digits of two texts are compared.
QByteArray lettersIn(QByteArray text)
{
    return text.removeIf(
        [](char c) { return uchar(c) >= 0x80 || !QChar::isLetterOrNumber(uchar(c)); });
}

bool isWhatWasAsked(const FileAction &action, const ToolRequest &request)
{
    if (request.content && action.after && !action.change)
        return lettersIn(request.content->toUtf8()) == lettersIn(*action.after);
    if (!request.change || !action.change)
        return true;
    return std::ranges::equal(textsOf(*request.change), textsOf(*action.change),
                              [](const ChangeTexts &a, const ChangeTexts &b) {
                                  return lettersIn(a.before) == lettersIn(b.before)
                                         && lettersIn(a.after) == lettersIn(b.after);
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
        return next != shown.end() && (++next, true);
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
    return plain(text + '\n').contains(plain(*after));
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
    // A log has no outcomes, but an edit tool that refuses says so first.
    static const QRegularExpression refusal(R"(\A\W*(error|failed)\b)",
                                            QRegularExpression::CaseInsensitiveOption);
    return actionOf(*run.run, step) != Action::Write
           || !QString::fromUtf8(run.content->read(step.output).valueOr({}).left(40))
                   .contains(refusal);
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
