#include "bench.h"

#include "engine/care/sharing/teammate.h"

#include "engine/store/batch.h"

#include <deque>

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

/// The same objects that a push sends, as files for git to commit.
void copyPackObjects(const Store &store, const QString &folder)
{
    for (const ObjectId &pack : succeeded(store.packs())) {
        for (const ObjectId &id : succeeded(openPack(store, pack)).run->objects() + QList{pack})
            plant(folder + '/' + id.hex().insert(2, '/'), succeeded(store.read(id)));
    }
}

void benchPushAndPull(const QStringList &arguments)
{
    const Teammate developer;
    succeeded(developer.cairn({"import", QDir(arguments.first()).absolutePath()}));
    // So that the same objects move, whatever the transcripts hold.
    QStringList push = {"--all"};
    const GitServer empty;
    const QJsonArray reviewed =
        developer.cairn({"push", empty.url(), "--all", "--dry-run", "--json"})
            .json()["packs"]
            .toArray();
    for (const QJsonValue pack : reviewed) {
        for (const QJsonValue secret : pack["secrets"].toArray())
            push << "--allow" << secret["fingerprint"].toString();
    }

    // Turns alternate, so that both sides meet the same load, and nothing is deleted between them.
    constexpr int turns = 3;
    std::deque<GitServer> servers;
    std::deque<Teammate> people;
    QMap<QString, QList<double>> times;
    const auto measure = [&times](const QString &what, const std::function<void()> &work) {
        times[what] += medianMs(1, work);
    };
    for (int turn = 0; turn < turns; ++turn) {
        const QString plain = servers.emplace_back().url();
        const QString committer = people.emplace_back().root();
        copyPackObjects(developer.store(), committer);
        measure("git add, commit and push", [&] {
            gitIn(committer, {"add", "."});
            gitIn(committer, {"-c", "gc.auto=0", "commit", "--quiet", "-m", "Objects"});
            gitIn(committer, {"push", plain, "HEAD:refs/heads/main"});
        });
        measure("git clone", [&] { gitIn(people.back().outside("."), {"clone", plain, "clone"}); });

        const QString url = servers.emplace_back().url();
        const Teammate &auditor = people.emplace_back(url);
        measure("push", [&] { succeeded(developer.cairn(QStringList{"push", url} + push)); });
        measure("pull", [&] { succeeded(auditor.cairn({"pull"})); });
        if (auditor.wholePacks() != developer.wholePacks())
            qFatal("Not every pack arrived");
    }
    QMap<QString, double> medians;
    for (const QString &what : times.keys()) {
        std::ranges::sort(times[what]);
        report(what, medians[what] = times[what][turns / 2], "ms");
    }
    report("packs", double(reviewed.size()), "");
    report("push and pull / git",
           (medians["push"] + medians["pull"])
               / (medians["git add, commit and push"] + medians["git clone"]),
           "×", 2);
}

void benchPullNothing(const QStringList &)
{
    constexpr int packs = 10'000;
    const GitServer server;
    const Teammate developer(server.url());
    const Teammate auditor(server.url());
    {
        Run run = *succeeded(openPack(developer.store(), developer.importRun("first"))).run;
        const std::unique_ptr<Batch> batch = succeeded(Batch::begin(developer.store()));
        for (int i = 1; i < packs; ++i) {
            run.details->session = QString::number(i);
            run.prompts.first().content = succeeded(batch->put("Task " + QByteArray::number(i)));
            succeeded(putManifest(*batch, run, StoredContent(developer.store())));
        }
        succeeded(batch->commit());
    }
    const auto pushAll = [&] { succeeded(developer.cairn({"push", "--all"})); };
    const auto pullAll = [&] { succeeded(auditor.cairn({"pull"})); };
    report("first push, 10,000 packs", medianMs(1, pushAll), "ms");
    report("first pull", medianMs(1, pullAll), "ms");
    if (succeeded(auditor.cairn({"pull", "--json"})).json()["unchanged"].toInt() != packs)
        qFatal("Not every pack arrived");
    report("pull with nothing new", medianMs(7, pullAll), "ms", 2000);
    developer.importRun("one more");
    report("push of one more", medianMs(1, pushAll), "ms");
    report("pull of one more", medianMs(1, pullAll), "ms");
}

} // namespace

CAIRN_BENCHMARK("push-pull", "TRANSCRIPTS", benchPushAndPull);
CAIRN_BENCHMARK("pull-nothing", "", benchPullNothing);
