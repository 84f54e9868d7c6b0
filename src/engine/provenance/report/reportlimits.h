#pragma once

#include <QtGlobal>

/// A report shortens what is past these, and says so. Verdicts and counts are never shortened.
namespace cairn::limits {

constexpr qsizetype reportPromptCharacters = 3'000;
constexpr qsizetype reportLineCharacters = 400;
constexpr qsizetype reportDiffLines = 200;
constexpr qsizetype reportAllDiffLines = 12'000;
constexpr qsizetype reportPrompts = 2'000;
constexpr qsizetype reportSteps = 2'000;

} // namespace cairn::limits
