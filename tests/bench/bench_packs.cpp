#include "bench.h"

#include "support/madeupexport.h"
#include "support/madeupsession.h"

#include "engine/base/userfolders.h"
#include "engine/transcripts/follower.h"

#include <deque>

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

void benchImport(const QStringList &arguments)
{
    const QString transcripts = QDir(arguments.first()).absolutePath();
    QStringList jqArguments = {"-c", "."};
    for (const QFileInfo &file : QDir(transcripts).entryInfoList({"*.jsonl"}, QDir::Files))
        jqArguments += file.filePath();
    const double jq = medianMs(3, [&] {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start("jq", jqArguments);
        succeeded(Program::finish(process));
    });

    // Earlier turns are left in place: deleting them would slow the file system for the next.
    std::deque<QTemporaryDir> projects;
    const auto importAll = [&] {
        succeeded(Program{projects.back().path()}({"import", transcripts}));
    };
    const double first = medianMs(3, importAll, [&] { projects.emplace_back(); });
    const double again = medianMs(9, importAll);
    const double search =
        medianMs(1, [&] { succeeded(Program{projects.back().path()}({"search", "error"})); });

    report("jq -c .", jq, "ms");
    report("import", first, "ms");
    report("import / jq", first / jq, "×", 1.5);
    report("import again", again, "ms");
    report("import again / import", again / first, "×", 0.05);
    report("first search afterwards", search, "ms", 100);
    report("store / transcripts",
           double(bytesUnder(projects.back().path())) / double(bytesUnder(transcripts)), "×");
}

void benchCatalog(const QStringList &)
{
    constexpr int packs = 5000;
    const QTemporaryDir transcripts;
    for (int i = 0; i < packs; ++i) {
        MadeUpSession session(QString("plot%1").arg(i));
        plant(transcripts.filePath(QString::number(i) + ".jsonl"), session.conversation(20, 400));
    }
    const QTemporaryDir project;
    const Program cairn{project.path()};
    succeeded(cairn({"import", transcripts.path()}));

    const QList<QStringList> commands = {
        {"log"}, {"search", "plot4321"}, {"search", "grep"}, {"search", "kalo", "mine"}};
    for (const QStringList &command : commands)
        report(command.join(' ') + ", 5,000 packs",
               medianMs(15, [&] { succeeded(cairn(command)); }), "ms", 100);

    QDir(userfolders::projectCache(project.path())).removeRecursively();
    report("log, after deleting the cache", medianMs(1, [&] { succeeded(cairn({"log"})); }), "ms");
    report("search, after that", medianMs(1, [&] { succeeded(cairn({"search", "grep"})); }), "ms");
}

void benchFollow(const QStringList &)
{
    const QTemporaryDir folder;
    QFile transcript(folder.filePath("run.jsonl"));
    if (!transcript.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        qFatal("Cannot write the transcript");
    const Store followed = succeeded(Store::create(folder.filePath("followed")));
    Follower follower(followed);
    follower.follow(transcript.fileName());

    // The worst case for the store: the run falls idle after every step.
    MadeUpSession session("followed");
    transcript.write(session.prompt("Prune the trees"));
    Follower::Time now;
    for (int step = 0; step < 1000; ++step) {
        transcript.write(session.step(1000));
        follower.poll(now);
        follower.poll(now += 2 * Follower::shortIdle);
    }
    follower.packAll();

    const Store imported = succeeded(Store::create(folder.filePath("imported")));
    succeeded(importTranscripts(imported, {transcript.fileName()}));
    report("packs left by following 1,000 steps", double(succeeded(followed.packs()).size()), "");
    report("store followed / store imported once",
           double(bytesUnder(followed.path())) / double(bytesUnder(imported.path())), "×", 3);
}

void benchHuge(const QStringList &arguments)
{
    const int bytesPerStep = arguments.value(0, "4000").toInt();
    const QTemporaryDir project;
    QFile transcript(project.filePath("huge.jsonl"));
    MadeUpSession session("huge");
    if (!transcript.open(QIODevice::WriteOnly) || transcript.write(session.prompt("Harvest")) < 0)
        qFatal("Cannot write the transcript");
    int steps = 0;
    for (; transcript.pos() < 1'000'000'000; ++steps) {
        if (transcript.write(session.step(bytesPerStep)) < 0)
            qFatal("Cannot write the transcript");
    }
    transcript.close();

    report("steps in 1 GB", steps, "");
    report("import",
           medianMs(1, [&] { succeeded(Program{project.path()}({"import", "huge.jsonl"})); })
               / 1000,
           "s");
    report("peak memory", peakChildMegabytes(), "MB", 500);
}

void benchExport(const QStringList &)
{
    const QTemporaryDir project;
    QFile file(project.filePath("conversations.json"));
    if (!file.open(QIODevice::WriteOnly))
        qFatal("Cannot write the export");
    const QString talk = QString(" and more pears").repeated(1500);
    for (int i = 0; file.pos() < 500'000'000; ++i) {
        const QByteArray one = madeUpExport({QString::number(i) + '.' + talk}).trimmed();
        file.write((i == 0 ? "[" : ",") + one.sliced(1).chopped(1));
    }
    file.write("]");
    file.close();

    const auto pickOne = [&] {
        succeeded(
            Program{project.path()}({"import", "conversations.json", "--conversation=id-7."}));
    };
    report("picking one conversation of 500 MB", medianMs(1, pickOne) / 1000, "s");
    report("peak memory", peakChildMegabytes(), "MB", 100);
}

} // namespace

CAIRN_BENCHMARK("import", "TRANSCRIPTS", benchImport);
CAIRN_BENCHMARK("catalog", "", benchCatalog);
CAIRN_BENCHMARK("export", "", benchExport);
CAIRN_BENCHMARK("follow", "", benchFollow);
CAIRN_BENCHMARK("huge", "[BYTES_PER_STEP]", benchHuge);
