#include "codexshell.h"

#include "messagetext.h"

#include "engine/base/json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace cairn {
namespace {

QString shellQuoted(QString word)
{
    static const QRegularExpression plain(R"(\A[\w@%+=:,./-]+\z)");
    return word.contains(plain) ? word : '\'' + word.replace('\'', "'\\''") + '\'';
}

std::optional<int> numberAfter(QStringView header, QStringView label)
{
    const qsizetype at = header.lastIndexOf(label);
    if (at < 0)
        return std::nullopt;
    const QStringView rest = header.sliced(at + label.size());
    bool isNumber = false;
    const int number = rest.left(rest.indexOf('\n')).toInt(&isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

void unwrapHeader(CodexOutput &output)
{
    static const QRegularExpression opening(
        R"(\A(Command: |Chunk ID: |Exit code: |Wall time|Script (completed|failed|running|terminated)))");
    constexpr QStringView closing = u"\nOutput:";
    if (!opening.match(output.text.left(20)).hasMatch())
        return;
    // The header can quote the command, but that comes before the time.
    const qsizetype time = output.text.indexOf(u"Wall time");
    const qsizetype end = time < 0 ? -1 : output.text.indexOf(closing, time);
    if (end < 0)
        return;
    const QString header = output.text.first(end);
    output.text.remove(0, end + closing.size() + 1);
    output.exitCode = header.startsWith(u"Exit code: ")
                          ? numberAfter(header, u"Exit code: ")
                          : numberAfter(header, u"\nProcess exited with code ");
    output.runningAs = numberAfter(header, u"\nProcess running with session ID ");
    output.cut = header.contains(u"\nTotal output lines: ");
    output.failed = header.startsWith(u"Script failed") || header.startsWith(u"Script terminated");
}

void unwrapJson(CodexOutput &output)
{
    const QJsonDocument wrapper = parseJson(output.text.toUtf8());
    const QJsonValue exitCode = wrapper[u"metadata"][u"exit_code"];
    if (!wrapper[u"output"].isString() || !exitCode.isDouble())
        return;
    output.text = wrapper[u"output"].toString();
    output.exitCode = exitCode.toInt();
}

} // namespace

QString shellCommandOf(const QJsonValue &command)
{
    static const QRegularExpression scriptOption(R"(\A(-l?c|-Command|/c)\z)");
    static const QRegularExpression shell(R"((sh|powershell|cmd)(\.exe)?\z)");
    if (!command.isArray())
        return command.toString();
    QStringList words;
    for (const QJsonValue word : command.toArray())
        words += word.toString();
    if (words.size() >= 3 && words.first().contains(shell)
        && words[words.size() - 2].contains(scriptOption))
        return words.last();
    std::ranges::transform(words, words.begin(), shellQuoted);
    return words.join(' ');
}

std::optional<QString> patchFolderOf(const QString &command)
{
    static const QRegularExpression invocation(
        R"re((?m)(?:^|&&|;) ?(?:cd (?|'([^'\n]+)'|"([^"\n]+)"|([^\s;&]+)) && )?apply_?patch\s)re");
    if (!command.contains(u"*** Begin Patch"))
        return std::nullopt;
    const QRegularExpressionMatch match = invocation.match(command);
    return match.hasMatch() ? std::optional(match.captured(1)) : std::nullopt;
}

CodexOutput CodexOutput::of(const QJsonValue &output)
{
    static const QRegularExpression cutMark(
        R"(…\d+ \w+ truncated…|\[\.\.\. (omitted \d|output truncated))");
    // Where a tool did not run, a bare sentence stands in place of its output.
    static const QRegularExpression refusal(
        R"(\A(aborted|failed |execution error|unsupported call|[\w/]+( \w+)? (failed(:| for)|rejected)))");
    CodexOutput result;
    result.text = textOfContent(output.isObject() ? output[u"content"] : output);
    result.failed = result.text.left(200).contains(refusal);
    if (result.text.startsWith('{'))
        unwrapJson(result);
    else
        unwrapHeader(result);
    result.cut = result.cut || result.text.startsWith(u"Total output lines: ")
                 || result.text.startsWith(u"Warning: truncated output")
                 || result.text.contains(cutMark);
    return result;
}

std::optional<ShellRead> ShellRead::of(const QString &command)
{
    static const QString file =
        R"re((?|'(?<file>[^'\n-][^'\n]*)'|"(?<file>[^"$`\\\n-][^"$`\\\n]*)"|(?<file>[\w./][\w./@+=,-]*)))re";
    static const QString lines =
        R"(sed -n (['"]?)(?<first>[1-9]\d{0,8}),(?<last>[1-9]\d{0,8})p\g-3)";
    static const QRegularExpression forms[] = {
        QRegularExpression(QRegularExpression::anchoredPattern("cat " + file)),
        QRegularExpression(QRegularExpression::anchoredPattern(lines + ' ' + file)),
        QRegularExpression(
            QRegularExpression::anchoredPattern(R"(head -(?:n ?)?(?<last>[1-9]\d{0,8}) )" + file)),
        QRegularExpression(
            QRegularExpression::anchoredPattern("nl -ba " + file + R"((?: \| )" + lines + ")?")),
    };
    for (const QRegularExpression &form : forms) {
        const QRegularExpressionMatch match = form.match(command);
        if (!match.hasMatch())
            continue;
        const ShellRead read{.path = match.captured(u"file"),
                             .firstLine = std::max(1, match.capturedView(u"first").toInt()),
                             .lastLine = match.capturedView(u"last").toInt(),
                             .numbered = command.startsWith(u"nl")};
        if (read.lastLine == 0 || read.lastLine >= read.firstLine)
            return read;
    }
    return std::nullopt;
}

std::optional<QString> ShellRead::textIn(const QString &output) const
{
    // A terminal adds carriage returns, and bytes that are no text were replaced.
    if (output.isEmpty() || output.contains('\r') || output.contains(QChar::ReplacementCharacter))
        return std::nullopt;
    const QList<QStringView> lines =
        QStringView(output).chopped(output.endsWith('\n') ? 1 : 0).split('\n');
    if (lastLine != 0 && lines.size() > lastLine - firstLine + 1)
        return std::nullopt;
    if (!numbered)
        return output;

    QString text;
    qsizetype expected = firstLine;
    for (const QStringView line : lines) {
        const qsizetype tab = line.indexOf('\t');
        if (tab < 0 || line.first(tab).toInt() != expected++)
            return std::nullopt;
        text.append(line.sliced(tab + 1)).append('\n');
    }
    return text;
}

} // namespace cairn
