#include "bench.h"

#include "engine/replay/scriptedrun.h"

#include <QJsonArray>
#include <QRandomGenerator>

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

/// Works on a copy of the project, which gets a store of its own.
void benchBlame(const QStringList &arguments)
{
    const QTemporaryDir project;
    QProcess copy;
    copy.start("cp", {"-a", arguments[0] + "/.", project.path()});
    succeeded(Program::finish(copy));
    const Program program{project.path()};
    succeeded(program({"import", QDir(arguments[1]).absolutePath()}));

    QJsonArray files;
    const auto blameAll = [&] {
        files = succeeded(program({"blame", ".", "--json"})).json()["files"].toArray();
    };
    report("every file, cold cache", medianMs(1, blameAll), "ms");
    report("every file, warm cache", medianMs(3, blameAll), "ms");

    QList<double> times;
    for (const QJsonValue file : std::as_const(files))
        times += medianMs(
            3, [&] { succeeded(program({"blame", "--json", "--", file["path"].toString()})); });
    std::ranges::sort(times);
    report("median file", times.value(times.size() / 2), "ms");
    report("slowest file", times.value(times.size() - 1), "ms", 200);
}

void benchFileStates(const QStringList &)
{
    constexpr int steps = 100'000;
    constexpr int files = 50;
    const ScratchProject project;
    ScriptedRun script("long", 1, project.root());
    const auto pathOf = [](int step) { return QString("src/file%1.c").arg(step % files); };
    for (int step = 0; step < files; ++step)
        script.create(pathOf(step), linesAbout("pear", 500) + "turn(" + QByteArray::number(step)
                                        + ");\n" + linesAbout("plum", 500));
    for (int step = files; step < steps; ++step)
        script.edit(pathOf(step), QString("turn(%1)").arg(step - files),
                    QString("turn(%1)").arg(step));

    std::shared_ptr<const FileStates> states;
    report("rebuild 100,000 edits of 35 kB files",
           medianMs(1,
                    [&] {
                        states = succeeded(
                            Reconstructor(project.store()).reconstruct(script.inMemory()));
                    }),
           "ms");
    QRandomGenerator random(1);
    report("tree, text and diff at a random step",
           medianMs(1001,
                    [&] {
                        const int step = random.bounded(steps);
                        const FileTouch &touch = states->touchesOf(step).front();
                        succeeded(states->text(states->filesAt(step).at(touch.file).text));
                        succeeded(states->diffOf(touch));
                    }),
           "ms", 16);
}

CAIRN_BENCHMARK("blame", "PROJECT TRANSCRIPTS", benchBlame);
CAIRN_BENCHMARK("file-states", "", benchFileStates);

} // namespace
