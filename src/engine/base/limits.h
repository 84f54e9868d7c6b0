#pragma once

#include <QtGlobal>

/// Input past one of these is refused with ErrorCode::TooLarge. docs/limits.md lists them.
namespace cairn::limits {

constexpr qint64 KiB = 1024;
constexpr qint64 MiB = 1024 * KiB;
constexpr qint64 GiB = 1024 * MiB;

constexpr int jsonDepth = 10'000; ///< The same as ctx.
constexpr qint64 objectBytes = 2 * GiB;
constexpr qint64 executionLogBytes = 1 * GiB;
constexpr int runSteps = 4'000'000;
constexpr qint64 editedFileCharacters = 64 * MiB; ///< A longer result is not worked out.

constexpr qint64 transcriptLineBytes = 128 * MiB;
/// How much of a file may pass before a record shows its format.
constexpr qint64 transcriptPreambleBytes = 16 * MiB;
/// How many times its size a compressed transcript may become, once past the free bytes.
constexpr qint64 transcriptExpansion = 1000;
constexpr qint64 transcriptFreeExpansionBytes = 64 * MiB;

constexpr qint64 replyBytes = 512 * KiB; ///< The same as pactx.
constexpr int updateItems = 2'000;
constexpr qint64 memoryFileBytes = 16 * MiB;
constexpr qint64 memoryLogBytes = 256 * MiB;
constexpr int yamlDepth = 64;
constexpr int yamlValues = 500'000; ///< With aliases expanded; long text counts as several.
/// Past this many, aliases may not make more than two values of each character.
constexpr int yamlFreeValues = 1'000;
constexpr int replyBlocks = 200;

/// A larger file is neither blamed nor used as a base.
constexpr qint64 sourceFileBytes = 64 * MiB;
/// Older commits count as one.
constexpr int historyCommits = 20'000;
constexpr qint64 commitPathCharacters = 128 * MiB;
constexpr qint64 workspaceBytes = 4 * GiB;
constexpr qint64 commandOutputBytes = 1 * MiB;

constexpr qint64 sidecarBytes = 16 * MiB;
constexpr int envelopeSignatures = 16;
constexpr qint64 keyFileBytes = 4 * MiB;
constexpr qint64 attestedFileBytes = 512 * MiB;
constexpr qint64 comparedFileBytes = 16 * MiB; ///< A larger one is verified, but gets no diff.

} // namespace cairn::limits
