// Watches the real cairn-desktop from outside, through the frame buffer of an X server of its own.
#include "bench.h"

#include "support/virtualdisplay.h"

#include "engine/store/store.h"

#include <QElapsedTimer>
#include <QRegularExpression>
#include <QThread>

#include <cstring>
#include <unistd.h>

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

/// A screen that stays as it is for this long has all that it will get.
constexpr qint64 stillScreenMs = 2000;

struct LaunchFrame
{
    QByteArray pixels;
    double wallMs = 0;
    double cpuMs = 0;
};

struct LaunchFigures
{
    double wallMs = 0;
    double cpuMs = 0;
    double megabytes = 0;
};

QByteArray processFile(qint64 process, const QString &name)
{
    return contentsOf(QString("/proc/%1/%2").arg(process).arg(name));
}

double cpuMsOf(qint64 process)
{
    const QByteArray line = processFile(process, "stat");
    const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' ');
    const double ticks = fields.value(11).toDouble() + fields.value(12).toDouble();
    return 1000 * ticks / double(sysconf(_SC_CLK_TCK));
}

/// With its children, such as the highlighter. Pages that they share count twice.
double peakMegabytesOf(qint64 process)
{
    static const QRegularExpression peak(R"(VmHWM:\s*(\d+))");
    double megabytes =
        peak.match(processFile(process, "status")).captured(1).toDouble() * 1024 / 1e6;
    const QDir threads(QString("/proc/%1/task").arg(process));
    for (const QString &thread : threads.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const QByteArray &child :
             processFile(process, "task/" + thread + "/children").split(' ')) {
            if (child.toLongLong() > 0)
                megabytes += peakMegabytesOf(child.toLongLong());
        }
    }
    return megabytes;
}

/// A caret or a clock may differ.
bool looksTheSame(QByteArrayView one, QByteArrayView other)
{
    qsizetype different = 0;
    for (qsizetype at = 0; at < one.size(); ++at)
        different += one[at] != other[at];
    return different < one.size() / 1000;
}

/// The window counts as usable once it shows all that it is going to show.
LaunchFigures launchOn(const Program &desktop, const QString &project, QByteArrayView screen)
{
    QList<LaunchFrame> frames{{screen.toByteArray()}};
    QElapsedTimer clock;
    clock.start();
    const std::unique_ptr<QProcess> process = desktop.start({project});
    process->waitForStarted();
    while (frames.size() == 1 || clock.elapsed() < qint64(frames.last().wallMs) + stillScreenMs) {
        QThread::msleep(10);
        if (clock.hasExpired(60'000) || process->waitForFinished(0))
            qFatal("The window did not settle: %s", process->readAllStandardError().constData());
        if (std::memcmp(screen.data(), frames.last().pixels.data(), size_t(screen.size())) == 0)
            continue;
        const LaunchFrame frame{screen.toByteArray(), double(clock.elapsed()),
                                cpuMsOf(process->processId())};
        if (!looksTheSame(frame.pixels, frames.last().pixels))
            frames += frame;
    }
    const double megabytes = peakMegabytesOf(process->processId());
    process->terminate();
    process->waitForFinished();
    QThread::msleep(300); // for the server to clear the screen
    return {frames.last().wallMs, frames.last().cpuMs, megabytes};
}

void benchLaunch(const QStringList &arguments)
{
    const QString project = QFileInfo(arguments.first()).absoluteFilePath();
    report("packs", double(succeeded(succeeded(Store::open(project)).packs()).size()), "");
    const QTemporaryDir folder;
    const VirtualDisplay display({"-fbdir", folder.path()});
    QFile buffer(folder.filePath("Xvfb_screen0"));
    if (display.name().isEmpty() || !buffer.open(QFile::ReadOnly))
        qFatal("This needs Xvfb and xclip");
    const QByteArrayView screen(buffer.map(0, buffer.size()), buffer.size());
    const Program desktop{.folder = folder.path(),
                          .name = "cairn-desktop",
                          .environment = {{"DISPLAY", display.name()}, {"QT_QPA_PLATFORM", "xcb"}}};

    const LaunchFigures first = launchOn(desktop, project, screen);
    report("first launch, with no caches", first.wallMs, "ms");
    QList<LaunchFigures> later;
    for (int turn = 0; turn < 5; ++turn)
        later += launchOn(desktop, project, screen);
    const auto median = [&later](double LaunchFigures::*figure) {
        std::ranges::sort(later, {}, figure);
        return later.at(later.size() / 2).*figure;
    };
    report("launch, until the window is complete", median(&LaunchFigures::wallMs), "ms", 500);
    report("  in CPU time of all its threads", median(&LaunchFigures::cpuMs), "ms");
    report("peak memory, with child processes",
           std::max(first.megabytes, median(&LaunchFigures::megabytes)), "MB", 200);
}

} // namespace

CAIRN_BENCHMARK("launch", "PROJECT", benchLaunch);
