#pragma once

#include "support/program.h"
#include "support/testing.h"

namespace cairn::bench {

using Benchmark = void (*)(const QStringList &arguments);

/// `usage` names the arguments; those in [brackets] are optional.
bool registerBenchmark(const char *name, const char *usage, Benchmark run);
/// Runs the benchmark that the command line names. Exits with 1 if it missed a target.
int runBenchmark();

/// The median wall time of `work` in milliseconds. `prepare` runs before each turn, untimed.
double medianMs(int turns, const std::function<void()> &work,
                const std::function<void()> &prepare = {});

/// Prints a figure, and whether it is within its target if it has one.
void report(const QString &what, double value, const QString &unit,
            std::optional<double> atMost = {});

/// Ends the benchmark if the program failed, since its time would mean nothing.
testing::Finished succeeded(const testing::Finished &finished);

template <typename T>
T succeeded(Result<T> result) // NOLINT(performance-unnecessary-value-param): moved unless void
{
    if (!result)
        qFatal("%s", qPrintable(result.error().message));
    if constexpr (!std::is_void_v<T>)
        return *std::move(result);
}

/// The most memory that any finished child process has held, in MB.
double peakChildMegabytes();
qint64 bytesUnder(const QString &folder);

} // namespace cairn::bench

#define CAIRN_BENCHMARK(name, usage, function)                                                     \
    [[maybe_unused]] static const bool registered##function =                                      \
        cairn::bench::registerBenchmark(name, usage, function)
