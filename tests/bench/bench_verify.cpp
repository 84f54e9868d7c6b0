#include "bench.h"

#include "support/madeupsession.h"

#include "engine/base/userfolders.h"

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

void benchVerify(const QStringList &)
{
    constexpr int runs = 50;
    constexpr int filesPerRun = 20;
    const QTemporaryDir transcripts;
    const QTemporaryDir project;
    for (int run = 0; run < runs; ++run) {
        MadeUpSession session(QString("row%1").arg(run), project.path());
        QByteArray transcript = session.conversation(60, 2000);
        for (int file = 0; file < filesPerRun; ++file) {
            const QString text = session.text(8000);
            const QString path = plant(
                project.filePath(QString("row%1/tree%2.txt").arg(run).arg(file)), text.toUtf8());
            transcript += session.call("Write", {{"file_path", path}, {"content", text}});
            transcript += session.result("File created successfully at: " + path);
        }
        plant(transcripts.filePath(QString::number(run) + ".jsonl"), transcript);
    }
    const Program cairn{project.path()};
    succeeded(cairn({"import", transcripts.path()}));
    succeeded(cairn({"identity", "create", "Benchmark"}));
    report("attest --sign, 1,000 files",
           medianMs(1, [&] { succeeded(cairn({"attest", ".", "--sign"})); }), "ms");

    QDir(userfolders::projectCache(project.path())).removeRecursively();
    const QStringList verify = {"verify", ".", "--require-signature", "--json"};
    if (succeeded(cairn(verify)).json()["files"].toArray().size() != runs * filesPerRun)
        qFatal("Not every file was attested");
    report("verify, 1,000 signed files from 50 packs",
           medianMs(7, [&] { succeeded(cairn(verify)); }), "ms", 1000);
}

} // namespace

CAIRN_BENCHMARK("verify", "", benchVerify);
