#include "clipboard.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QOperatingSystemVersion>
#include <QProcess>
#include <QStandardPaths>

namespace cairn::cli {
namespace {

constexpr std::chrono::seconds clipboardPatience(5);

/// Two command lines that carry UTF-8 on their standard streams.
struct ClipboardTool
{
    QStringList copy;
    QStringList paste;
    QByteArrayList emptySigns; ///< How `paste` complains when the clipboard holds no text.
};

// Raw streams, since PowerShell's own pass through the console's code page.
ClipboardTool powerShellClipboard()
{
    const QStringList shell = {"powershell.exe", "-NoProfile", "-NonInteractive", "-Command"};
    const QString copy = "Set-Clipboard -Value ([IO.StreamReader]::new("
                         "[Console]::OpenStandardInput(), [Text.Encoding]::UTF8).ReadToEnd())";
    const QString paste = "$b = [Text.Encoding]::UTF8.GetBytes([string](Get-Clipboard -Raw)); "
                          "[Console]::OpenStandardOutput().Write($b, 0, $b.Length)";
    return {shell + QStringList(copy), shell + QStringList(paste)};
}

QList<ClipboardTool> toolsOfThisDesktop()
{
    constexpr auto system = QOperatingSystemVersion::currentType();
    if (system == QOperatingSystemVersion::Windows)
        return {powerShellClipboard()};
    if (system == QOperatingSystemVersion::MacOS)
        return {{{"pbcopy"}, {"pbpaste"}}};

    QList<ClipboardTool> tools;
    if (!qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        tools += {{"wl-copy", "--type", "text/plain;charset=utf-8"},
                  {"wl-paste", "--no-newline", "--type", "text"},
                  {"No selection", "Nothing is copied", "No suitable type", "not available"}};
    }
    if (!qEnvironmentVariableIsEmpty("DISPLAY")) {
        tools += {{"xclip", "-selection", "clipboard", "-in"},
                  {"xclip", "-selection", "clipboard", "-out"},
                  {"not available"}};
        tools += {{"xsel", "--clipboard", "--input"}, {"xsel", "--clipboard", "--output"}};
    }
    if (!qEnvironmentVariableIsEmpty("WSL_DISTRO_NAME"))
        tools += powerShellClipboard();
    return tools;
}

void startClipboardProgram(QProcess &process, const QStringList &command)
{
    // pbcopy and pbpaste take their encoding from the locale.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "en_US.UTF-8");
    process.setProcessEnvironment(environment);
    // What stays behind to serve the text must not keep the project's folder busy.
    process.setWorkingDirectory(QDir::rootPath());
    process.start(QStandardPaths::findExecutable(command.first()), command.mid(1));
}

Result<void> outcomeOf(QProcess &process, const QString &name)
{
    if (process.state() != QProcess::NotRunning) {
        process.kill();
        process.waitForFinished();
        return Error{ErrorCode::Io, Tr::tr("the clipboard did not answer %1").arg(name)};
    }
    if (process.error() != QProcess::UnknownError || process.exitCode() != 0)
        return Error{ErrorCode::Unsupported, Tr::tr("%1 cannot reach the clipboard").arg(name)};
    return {};
}

Result<void> copyWith(const ClipboardTool &tool, const QByteArray &bytes)
{
    QProcess process;
    // A pipe would stay open for as long as the text is served.
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    startClipboardProgram(process, tool.copy);
    process.write(bytes);
    process.closeWriteChannel();
    process.waitForFinished(int(QDeadlineTimer(clipboardPatience).remainingTime()));
    return outcomeOf(process, tool.copy.first());
}

Result<QString> pasteWith(const ClipboardTool &tool, qint64 maxBytes)
{
    QProcess process;
    process.setStandardInputFile(QProcess::nullDevice());
    startClipboardProgram(process, tool.paste);
    const QDeadlineTimer deadline(clipboardPatience);
    while (process.bytesAvailable() <= maxBytes && !deadline.hasExpired()
           && process.waitForReadyRead(int(deadline.remainingTime()))) {
    }
    if (process.bytesAvailable() <= maxBytes)
        process.waitForFinished(int(deadline.remainingTime()));

    const Result<void> outcome = outcomeOf(process, tool.paste.first());
    if (process.bytesAvailable() > maxBytes)
        return tooLargeError(Tr::tr("the text on the clipboard"), maxBytes);
    if (outcome)
        return QString::fromUtf8(process.readAllStandardOutput());
    const QByteArray complaint = process.readAllStandardError();
    if (std::ranges::any_of(tool.emptySigns, [&](auto &sign) { return complaint.contains(sign); }))
        return QString();
    return outcome.error();
}

/// Tries the installed tools in turn, until one reaches a clipboard.
template <typename T>
Result<T> withClipboard(const std::function<Result<T>(const ClipboardTool &)> &use)
{
    const QList<ClipboardTool> tools = toolsOfThisDesktop();
    if (tools.isEmpty())
        return Error{ErrorCode::Unsupported, Tr::tr("there is no clipboard without a desktop")};
    Result<T> result = Error{
        ErrorCode::Unsupported,
        Tr::tr("the clipboard needs %1, which is not installed").arg(tools.first().copy.first())};
    for (const ClipboardTool &tool : tools) {
        if (QStandardPaths::findExecutable(tool.copy.first()).isEmpty())
            continue;
        result = use(tool);
        if (result || result.error().code == ErrorCode::TooLarge)
            break;
    }
    return result;
}

} // namespace

Result<QString> readClipboard(qint64 maxBytes)
{
    return withClipboard<QString>(
        [&](const ClipboardTool &tool) { return pasteWith(tool, maxBytes); });
}

Result<void> writeClipboard(const QString &text)
{
    const QByteArray bytes = toValidUtf8(text);
    return withClipboard<void>([&](const ClipboardTool &tool) { return copyWith(tool, bytes); });
}

} // namespace cairn::cli
