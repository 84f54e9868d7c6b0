#include "bench.h"

#include "engine/base/userfolders.h"
#include "engine/select/sampleproject.h"
#include "engine/tokens/tokens.h"

#include <QJsonDocument>

using namespace cairn;
using namespace cairn::bench;
using namespace cairn::testing;

namespace {

const QStringList optimizeTask = {
    "optimize", "--task", "retry the request when the token has expired", "--token-cap", "16000"};

Finished runNode(const QString &folder, const QStringList &arguments, const QByteArray &input = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start("node", arguments);
    process.write(input);
    process.closeWriteChannel();
    return succeeded(Program::finish(process));
}

struct SelectionTimes
{
    double coldIndexMs = 0;
    double warmOptimizeMs = 0;
};

SelectionTimes timeSelection(const QString &root, int coldTurns)
{
    const Program cairn{root};
    const double cold = medianMs(
        coldTurns, [&] { succeeded(cairn({"index"})); },
        [&] { QDir(userfolders::projectCache(root)).removeRecursively(); });
    return {cold, medianMs(9, [&] { succeeded(cairn(optimizeTask)); })};
}

void compareTokenCounting(const select::Index &index, const QString &npmFolder)
{
    QByteArrayList texts;
    QJsonArray sameTexts;
    for (const select::IndexedFile &file : index.files()) {
        const QString text = QString::fromUtf8(contentsOf(index.projectRoot() + '/' + file.path));
        texts += text.toUtf8();
        sameTexts += text;
    }
    qint64 total = 0;
    const double ours = medianMs(3, [&] {
        total = 0;
        for (const QByteArray &text : std::as_const(texts))
            total += tokens::countUtf8(text);
    });
    // Timed inside node, so that neither its start nor the loading of the vocabulary counts.
    const QString script = R"(
        const { countTokens } = require('gpt-tokenizer/encoding/o200k_base');
        const texts = JSON.parse(require('fs').readFileSync(0, 'utf8'));
        const options = { disallowedSpecial: new Set() };
        const start = performance.now();
        const total = texts.reduce((sum, text) => sum + countTokens(text, options), 0);
        console.log(JSON.stringify({ total, ms: performance.now() - start }));)";
    const QJsonObject theirs =
        runNode(npmFolder, {"-e", script}, QJsonDocument(sameTexts).toJson()).json();
    report("tokens", double(total), "");
    report("tokens that gpt-tokenizer counts otherwise",
           qAbs(double(total) - theirs["total"].toDouble()), "", 0);
    report("counting them", ours, "ms");
    report("counting / gpt-tokenizer", ours / theirs["ms"].toDouble(), "x", 1.0 / 3);
}

void benchSelection(const QStringList &arguments)
{
    const QString root = QDir(arguments[0]).canonicalPath();
    const QString npmFolder = QDir(arguments[1]).absolutePath();
    const QTemporaryDir output;
    const double repomix = medianMs(3, [&] {
        runNode(root, {npmFolder + "/node_modules/repomix/bin/repomix.cjs", "--quiet", "-o",
                       output.filePath("packed.xml")});
    });
    const SelectionTimes times = timeSelection(root, 3);
    const select::Index::Shared index = succeeded(select::Index::ofWorkingTree(root));
    report("files", double(index->files().size()), "");
    report("repomix", repomix, "ms");
    report("cold index", times.coldIndexMs, "ms");
    report("cold index / repomix", times.coldIndexMs / repomix, "x", 1);
    report("warm optimize", times.warmOptimizeMs, "ms");
    report("warm optimize / repomix", times.warmOptimizeMs / repomix, "x", 0.1);
    report("refreshing an index in memory",
           medianMs(9, [&] { succeeded(select::Index::ofWorkingTree(root, index)); }), "ms");
    report("choosing from it",
           medianMs(9, [&] { succeeded(select::choose(*index, {optimizeTask[2], 16'000})); }),
           "ms");
    compareTokenCounting(*index, npmFolder);
}

void benchSelectionGrowth(const QStringList &)
{
    QList<SelectionTimes> times;
    QList<double> megabytes;
    for (const int files : {1'000, 10'000}) {
        SampleProject project;
        project.writeFiller(files);
        project.commit("First");
        times += timeSelection(QDir(project.root()).canonicalPath(), 1);
        megabytes += peakChildMegabytes();
        report(QString("cold index of %1 files").arg(files), times.last().coldIndexMs, "ms");
        report("warm optimize", times.last().warmOptimizeMs, "ms");
        report("peak memory", megabytes.last(), "MB");
    }
    report("growth of a cold index", times[1].coldIndexMs / times[0].coldIndexMs, "x", 10);
    report("growth of a warm optimize", times[1].warmOptimizeMs / times[0].warmOptimizeMs, "x", 10);
    report("growth of memory", megabytes[1] / megabytes[0], "x", 10);
}

} // namespace

CAIRN_BENCHMARK("selection", "REPOSITORY NPM_FOLDER", benchSelection);
CAIRN_BENCHMARK("selection-growth", "", benchSelectionGrowth);
