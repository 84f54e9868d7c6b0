#pragma once

#include "syntax.h"

#include "engine/base/progress.h"

#include <QHash>

namespace cairn {

/// Lines of a document that read as one piece of code.
struct CodeRegion
{
    Syntax syntax;
    QStringList lines;
    QList<int> blocks; ///< The number of each line's block in the document.
    int column = 0;    ///< Where the code starts in those blocks.

    void add(int block, const QString &line)
    {
        blocks += block;
        lines += line;
    }
};

/// Spans by block number.
using Highlights = QHash<int, LineSpans>;

/// Finds the tokens of code. It blocks, so call it in a Job. An unknown language, an overlong line
/// or a highlighter that fails gives no spans, and the text stays plain.
Highlights highlight(const QList<CodeRegion> &regions, const Progress &progress = {});

} // namespace cairn
