#pragma once

#include "theme.h"

#include "engine/git/textdiff.h"
#include "model/common/highlighter.h"

#include <QTextLayout>

class QTextDocument;

// Fills a QTextDocument with untrusted text, for a widget or a delegate to paint. Markup stays
// text, hidden characters show, nothing is loaded, and the cost is bounded. Colours are those of
// the current theme, so fill again when it changes. All of this is for the UI thread:
//
//     const Filled filled = fillWithMarkdown(document, text);
//     job.start([code = filled.code] { return highlight(code); },
//               [&document](const Highlights &found) { applyHighlights(document, found); });
namespace cairn {

struct Filled
{
    QList<CodeRegion> code; ///< What there is to highlight.
    bool shortened = false; ///< Offer the whole text in a CodeView or DiffView.
};

/// No document takes more lines than this.
constexpr int documentLines = 2000;

Filled fillWithText(QTextDocument &document, const QString &text, int maxLines = documentLines);
Filled fillWithCode(QTextDocument &document, const QString &text, const Syntax &syntax,
                    int maxLines = documentLines);
/// A unified diff, each line led by its numbers and sign.
Filled fillWithDiff(QTextDocument &document, const TextDiff &diff, const QString &fileName,
                    int maxLines = documentLines);
/// Links keep their address in their format, and an image becomes a link. Markdown that would be
/// slow to lay out is shown as plain text.
Filled fillWithMarkdown(QTextDocument &document, const QString &markdown);

/// Colours the tokens; sizes do not change.
void applyHighlights(QTextDocument &document, const Highlights &highlights);
QList<QTextLayout::FormatRange> formatsOf(const LineSpans &spans, const Theme &theme);

/// Empties a document, and sets it up to wrap text in `font`.
void resetDocument(QTextDocument &document, const QFont &font);

} // namespace cairn
