#pragma once

#include "theme.h"

#include "engine/git/textdiff.h"
#include "model/common/highlighter.h"

namespace cairn {

/// One line of a diff as it is shown.
struct DiffRow
{
    enum class Kind { Context, Added, Removed, Gap, Note, Filler };

    Kind kind = Kind::Filler;
    int oldNumber = 0;
    int newNumber = 0;
    QString text; ///< With hidden characters made visible.
    /// What differs from the line that it replaces, or that replaces it.
    int changeStart = 0;
    int changeLength = 0;

    Tone tone() const;
    QChar sign() const;
};

using DiffRows = QList<DiffRow>;

/// Hunks one after another, with a Gap between them.
DiffRows unifiedRows(const TextDiff &diff);
/// The old and the new side, with a Filler where only one has a line.
std::pair<DiffRows, DiffRows> splitRows(const DiffRows &unified);
/// Parts `all` into each hunk's old and new text. `rowOf` finds the row of one of its blocks.
QList<CodeRegion> diffRegions(const CodeRegion &all,
                              const std::function<const DiffRow &(int block)> &rowOf);
/// The digits of the largest line number; 0 if the rows have none.
int numberDigits(const DiffRows &rows);

} // namespace cairn
