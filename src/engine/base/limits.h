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

} // namespace cairn::limits
