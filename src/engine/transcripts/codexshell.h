#pragma once

#include <QJsonValue>

#include <optional>

namespace cairn {

/// A command as one would type it, from a string or from arguments like ["bash", "-lc", script].
QString shellCommandOf(const QJsonValue &command);

/// If the command runs apply_patch, the folder that it changes to first; empty if it stays.
std::optional<QString> patchFolderOf(const QString &command);

/// A tool's output without the JSON or the header that Codex wraps it in.
struct CodexOutput
{
    QString text;
    std::optional<int> exitCode;
    std::optional<int> runningAs; ///< The id under which the command goes on.
    bool cut = false;
    bool failed = false; ///< The tool itself did, whatever the exit code.

    static CodexOutput of(const QJsonValue &output);
};

/// A command that does nothing but print lines of one file.
struct ShellRead
{
    QString path;
    int firstLine = 1;
    int lastLine = 0; ///< 0 for all.
    bool numbered = false;

    /// `cat FILE`, `sed -n 'A,Bp' FILE`, `head -n B FILE` or `nl -ba FILE [| sed -n 'A,Bp']`.
    static std::optional<ShellRead> of(const QString &command);
    /// The file's own text in what the command printed, if that is certain.
    std::optional<QString> textIn(const QString &output) const;
};

} // namespace cairn
