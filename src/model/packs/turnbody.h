#pragma once

#include "conversation.h"

#include "engine/git/textdiff.h"

namespace cairn {

/// One block under a line of a conversation. Its `text` is as recorded, so not yet safe to show.
struct BodySection
{
    enum class Kind : quint8 { Markdown, Prose, Code, Diff, Note, Damage };

    Kind kind = Kind::Code;
    QString heading;
    QString text;
    QString fileName; ///< Names the language of code, and of a diff.
    TextDiff diff;
    bool shortened = false;
    QString laterMatch; ///< A line with a word that was searched for, from the part cut off.

    QString plainText() const { return kind == Kind::Diff ? unifiedDiff(diff) : text; }
};

struct TurnBody
{
    QList<BodySection> sections;
    int addedLines = 0; ///< Over the whole of its diffs, however little of them is shown.
    int removedLines = 0;

    /// Cuts it down to what can be laid out in a blink.
    void shorten(const SearchQuery &query = SearchQuery());
    QString toPlainText() const;
};

/// Reads all that lies under a row. What cannot be read becomes a Damage section in its place.
TurnBody readTurnBody(const Conversation &conversation, int row);

} // namespace cairn
