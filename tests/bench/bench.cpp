#include "bench.h"

#include "engine/base/language.h"

#include <QDirIterator>
#include <QElapsedTimer>

#include <map>
#include <sys/resource.h>

namespace cairn::bench {
namespace {

bool missedTarget = false;

std::map<QString, std::pair<QString, Benchmark>> &benchmarks()
{
    static std::map<QString, std::pair<QString, Benchmark>> byName;
    return byName;
}

} // namespace

bool registerBenchmark(const char *name, const char *usage, Benchmark run)
{
    return benchmarks().emplace(name, std::pair(QString(usage), run)).second;
}

int runBenchmark()
{
    useLanguage(Language::English);
    const QStringList arguments = QCoreApplication::arguments().mid(2);
    const auto found = benchmarks().find(QCoreApplication::arguments().value(1));
    const auto required = [](const QString &usage) {
        return usage.split(' ', Qt::SkipEmptyParts).size() - usage.count('[');
    };
    if (found == benchmarks().end() || arguments.size() < required(found->second.first)) {
        for (const auto &[name, entry] : benchmarks())
            std::printf("%s %s\n", qPrintable(name), qPrintable(entry.first));
        return 2;
    }
    found->second.second(arguments);
    return missedTarget ? 1 : 0;
}

double medianMs(int turns, const std::function<void()> &work, const std::function<void()> &prepare)
{
    QList<double> times;
    for (int turn = 0; turn < turns; ++turn) {
        if (prepare)
            prepare();
        QElapsedTimer timer;
        timer.start();
        work();
        times += double(timer.nsecsElapsed()) / 1e6;
    }
    std::ranges::sort(times);
    return times[turns / 2];
}

void report(const QString &what, double value, const QString &unit, std::optional<double> atMost)
{
    QString line = what.leftJustified(52)
                   + QString::number(value, 'f', value < 10 ? 3 : 0).rightJustified(9) + ' ' + unit;
    if (atMost) {
        line = line.leftJustified(68)
               + QString(value <= *atMost ? "within %1" : "MISSES %1").arg(*atMost);
        missedTarget = missedTarget || value > *atMost;
    }
    std::printf("%s\n", qPrintable(line));
    std::fflush(stdout);
}

testing::Finished succeeded(const testing::Finished &finished)
{
    if (finished.exitCode != 0)
        qFatal("The program exited with %d: %s", finished.exitCode, finished.err.constData());
    return finished;
}

double peakChildMegabytes()
{
    rusage usage = {};
    getrusage(RUSAGE_CHILDREN, &usage);
#ifdef Q_OS_DARWIN
    return double(usage.ru_maxrss) / 1e6;
#else
    return double(usage.ru_maxrss) * 1024 / 1e6;
#endif
}

qint64 bytesUnder(const QString &folder)
{
    qint64 bytes = 0;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();)
        bytes += files.nextFileInfo().size();
    return bytes;
}

} // namespace cairn::bench
