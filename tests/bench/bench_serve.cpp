#include "bench.h"
#include "servedfiles.h"

#include "engine/serve/serving.h"

#include <QElapsedTimer>

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

/// A folder, published by the tracker and served by another process.
class PublishedFolder
{
public:
    explicit PublishedFolder(const QString &folder)
    {
        succeeded(m_cairn({"folders", "add", folder, "--name", "served"}));
        report("publishing", medianMs(1, [this] { sync(); }) / 1000, "s");
        token =
            succeeded(m_cairn({"keys", "create", "--name", "reader", "--scope", "read", "--json"}))
                .json()["token"]
                .toString()
                .toLatin1();
        server.emplace(m_cairn);
    }

    void sync() const { succeeded(m_cairn({"tracker", "sync"})); }

private:
    QTemporaryDir m_project;
    Program m_cairn{.folder = m_project.path()};

public:
    QByteArray token;
    std::optional<ServerProcess> server;
};

void benchServedGrep(const QStringList &arguments)
{
    const QTemporaryDir generated;
    if (arguments.isEmpty())
        writeServedFiles(generated, 0);
    const QString folder = arguments.value(0, generated.path());
    const QString word = arguments.value(1, "quokka");
    const PublishedFolder published(folder);

    QStringList served;
    const auto ask = [&] {
        Wire wire(published.server->url());
        wire.token = published.token;
        const QJsonArray items =
            wire.post("/mcp", toolRequest("grep", {{"pattern", word}, {"timeout_seconds", 60}}))
                .json()["result"]["structuredContent"]["items"]
                .toArray();
        served.clear();
        for (const QJsonValue item : items) {
            served += "./" + item["path"].toString().section('/', 2) + ':'
                      + QString::number(item["line_number"].toInt()) + ':'
                      + item["line"].toString();
        }
    };
    QStringList scanned;
    const auto scan = [&] {
        QProcess ripgrep;
        ripgrep.setWorkingDirectory(folder);
        ripgrep.start("rg", {"--line-number", "--no-heading", "--regexp", word, "."});
        scanned = QString::fromUtf8(succeeded(Program::finish(ripgrep)).out)
                      .split('\n', Qt::SkipEmptyParts);
    };
    report("the first grep", medianMs(1, ask), "ms");
    const double ours = medianMs(21, ask);
    const double theirs = medianMs(21, scan);
    served.sort();
    scanned.sort();
    report("lines found", double(served.size()), "");
    report("1 if they differ from ripgrep's", served == scanned ? 0 : 1, "", 0);
    report("grep through a warm server", ours, "ms");
    report("ripgrep on the originals", theirs, "ms");
    report("ratio", ours / theirs, "x", 0.2);
}

void benchServedReaders(const QStringList &)
{
    constexpr int syncs = 5;
    const QTemporaryDir folder;
    writeServedFiles(folder, 0);
    const PublishedFolder published(folder.path());
    Crowd crowd(32, published.server->url(), published.token, servedFiles / markedEvery);
    int generation = 0;
    report("a sync of 1,000 changed files, under 32 readers",
           medianMs(
               syncs, [&] { published.sync(); }, [&] { writeServedFiles(folder, ++generation); })
               / 1000,
           "s");
    const bool sawLast = QTest::qWaitFor([&] { return crowd.hasSeen(syncs); }, 60'000);
    const Crowd::Tally tally = crowd.stop();
    const QList<double> &times = tally.milliseconds;
    report("requests", double(times.size()), "");
    report("  median", times[times.size() / 2], "ms");
    report("  99th percentile", times[times.size() * 99 / 100], "ms");
    report("errors", tally.errors + (sawLast ? 0 : 1), "", 0);
    report("torn views", tally.tornViews, "", 0);
}

void benchInitialize(const QStringList &)
{
    const QTemporaryDir empty;
    const Program cairn{
        .folder =
            QString::fromUtf8(succeeded(Program{.folder = empty.path()}({"demo"})).out).trimmed()};
    const auto initialize = [&cairn] {
        if (!askOverStdio(cairn, rpcRequest("initialize")).contains("result"))
            qFatal("The server did not answer");
    };
    report("start, answer initialize, and exit", medianMs(41, initialize), "ms", 50);
}

} // namespace

CAIRN_BENCHMARK("serve-grep", "[FOLDER] [WORD]", benchServedGrep);
CAIRN_BENCHMARK("serve-readers", "", benchServedReaders);
CAIRN_BENCHMARK("serve-start", "", benchInitialize);
