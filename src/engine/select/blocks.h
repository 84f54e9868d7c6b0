#pragma once

#include "syntax.h"

namespace cairn::select {

constexpr int shortestBlock = 10;

/// Where to cut a file into the blocks that are chosen or left: the first line of each, then the
/// number of lines. Cuts fall between symbols where they can, else between paragraphs, and no block
/// is shorter than `shortestBlock` unless the file is.
QList<int> cutIntoBlocks(const SourceText &text, const QList<Symbol> &symbols);

} // namespace cairn::select
