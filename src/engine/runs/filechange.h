#pragma once

#include "content.h"

#include "engine/git/textdiff.h"

namespace cairn {

/// How a step changed part of a file, in terms that are the same for every agent.
struct FileChange
{
    struct Replacement
    {
        QString oldText;
        QString newText;
        bool everywhere = false;
        bool takesLineFeed = false; ///< A line feed right after the old text goes with it.
        bool operator==(const Replacement &) const = default;
    };

    struct Hunk
    {
        int oldStart = 0; ///< 0 if not recorded.
        int newStart = 0;
        QString anchor;     ///< A line to find before looking for the hunk.
        QStringList lines;  ///< Each starts with ' ', '+' or '-', and has no line feed.
        bool atEnd = false; ///< It must end where the file does.
        bool operator==(const Hunk &) const = default;
    };

    /// What was asked for, in order: literal replacements, or hunks found by their context.
    QList<Replacement> replacements;
    QList<Hunk> patch;
    /// Where the agent says that the change landed. Trust its line numbers, not its white space.
    QList<Hunk> landed;

    /// `text` after the replacements; nothing if an old text is not there, or is there twice and
    /// not to be replaced everywhere.
    std::optional<QString> replacedIn(QString text) const;

    QByteArray encode() const;
    static Result<FileChange> decode(const QByteArray &bytes);
    bool operator==(const FileChange &) const = default;
};

/// The best picture of an effect that its own record gives; empty for a read.
Result<TextDiff> diffOf(const FileEffect &effect, const ContentSource &content);

} // namespace cairn
