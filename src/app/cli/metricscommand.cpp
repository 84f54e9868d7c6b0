#include "memorycommands.h"

#include "engine/base/text.h"
#include "engine/handoff/metrics.h"
#include "engine/store/store.h"
#include "engine/tokens/tokens.h"

#include <QDir>
#include <QJsonArray>
#include <QLocale>

#include <numeric>

namespace cairn::cli {
namespace {

using handoff::Measurement;

struct MetricsSummary
{
    explicit MetricsSummary(const handoff::Metrics &metrics) : total(metrics.total())
    {
        QList<double> savings;
        QList<double> hitRates;
        QList<double> times;
        for (const Measurement &run : metrics.runs) {
            savings += run.savedPercent();
            times += double(run.milliseconds);
            if (run.cacheHitRate)
                hitRates += *run.cacheHitRate;
            baselines += run.baseline.name;
        }
        baselines.removeDuplicates();
        const auto meanOf = [](const QList<double> &values) {
            return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
        };
        if (!hitRates.isEmpty())
            hitRate = meanOf(hitRates);
        if (savings.isEmpty())
            return;
        average = meanOf(savings);
        best = std::ranges::max(savings);
        worst = std::ranges::min(savings);
        milliseconds = meanOf(times);
    }

    Measurement total;
    double average = 0;
    double best = 0;
    double worst = 0;
    double milliseconds = 0;
    std::optional<double> hitRate;
    QStringList baselines;
};

QJsonObject metricsJson(const handoff::Metrics &metrics)
{
    const MetricsSummary summary(metrics);
    QJsonArray runs;
    for (const Measurement &run : metrics.runs)
        runs.prepend(run.toJson());
    return {{"encoding", tokens::encodingName},
            {"runs", runs},
            {"summary", QJsonObject{{"runs", runs.size()},
                                    {"baseline_tokens", summary.total.baseline.tokens},
                                    {"sent_tokens", summary.total.tokens},
                                    {"tokens_saved", summary.total.saved()},
                                    {"average_savings_pct", summary.average},
                                    {"best_savings_pct", summary.best},
                                    {"worst_savings_pct", summary.worst},
                                    {"average_cache_hit_rate",
                                     summary.hitRate ? QJsonValue(*summary.hitRate) : QJsonValue()},
                                    {"average_latency_ms", summary.milliseconds}}}};
}

QString percentText(double percent)
{
    // A pack that sent anything has not saved 100%.
    return QLocale().toString(percent < 100 ? std::min(percent, 99.9) : percent, 'f', 1) + '%';
}

void printMetricsSummary(Console &console, const handoff::Metrics &metrics)
{
    const MetricsSummary summary(metrics);
    const QLocale locale;
    const auto row = [&console](const QString &label, const QString &value) {
        console.line("  " + (label + ':').leftJustified(26) + value.rightJustified(14));
    };
    console.line(Tr::tr("Summary (%n run(s)):", nullptr, int(metrics.runs.size())));
    row(Tr::tr("Baseline tokens"), locale.toString(summary.total.baseline.tokens));
    row(Tr::tr("Tokens sent"), locale.toString(summary.total.tokens));
    row(Tr::tr("Tokens saved"), locale.toString(summary.total.saved()));
    row(Tr::tr("Average savings"), percentText(summary.average));
    row(Tr::tr("Best savings"), percentText(summary.best));
    row(Tr::tr("Worst savings"), percentText(summary.worst));
    row(Tr::tr("Average cache hit rate"),
        summary.hitRate ? percentText(100 * *summary.hitRate) : Tr::tr("not recorded"));
    row(Tr::tr("Average latency"), locale.toString(qRound64(summary.milliseconds)) + " ms");
    console.line();
    console.line(Tr::tr("Baselines:"));
    for (const QString &name : summary.baselines)
        console.line("  " + singleLine(name, 12).leftJustified(9) + ' '
                     + handoff::describeBaseline(name));
}

void printRecentRuns(Console &console, const QList<Measurement> &runs)
{
    constexpr qsizetype shown = 10;
    const QLocale locale;
    const auto row = [&console](const QStringList &cells) {
        console.line("  " + cells[0].leftJustified(16) + cells[1].rightJustified(11)
                     + cells[2].rightJustified(12) + ' ' + cells[3].leftJustified(9)
                     + cells[4].rightJustified(9) + (cells[5].isEmpty() ? "" : "  " + cells[5]));
    };
    console.line(Tr::tr("Recent runs:"));
    row({Tr::tr("When"),
         Tr::tr("Sent"),
         Tr::tr("Baseline"),
         {},
         Tr::tr("Savings"),
         Tr::tr("Task")});
    for (qsizetype i = runs.size() - 1; i >= 0 && i >= runs.size() - shown; --i) {
        const Measurement &run = runs.at(i);
        row({run.time.toLocalTime().toString("yyyy-MM-dd HH:mm"), locale.toString(run.tokens),
             locale.toString(run.baseline.tokens), singleLine(run.baseline.name, 8),
             percentText(run.savedPercent()), singleLine(run.task, 40)});
    }
}

Result<int> runMetrics(const Call &call)
{
    CAIRN_ASSIGN(const int limit, call.number("limit"));
    const Result<memory::Folder> folder = memory::Folder::find(QDir::currentPath());
    CAIRN_ASSIGN(const handoff::Metrics metrics,
                 handoff::Metrics::load(folder ? folder->projectRoot()
                                               : Store::projectRootFor(QDir::currentPath()),
                                        limit));
    if (metrics.unreadLines > 0)
        call.console.notice(
            Tr::tr("%n line(s) of the records could not be read", nullptr, metrics.unreadLines));
    if (call.has("json")) {
        call.console.json(metricsJson(metrics));
        return 0;
    }
    call.console.line(Tr::tr("Token Optimization Metrics"));
    call.console.line(QString(39, u'═'));
    call.console.line();
    if (metrics.runs.isEmpty()) {
        call.console.line(Tr::tr("No runs recorded yet."));
        return 0;
    }
    printMetricsSummary(call.console, metrics);
    call.console.line();
    printRecentRuns(call.console, metrics.runs);
    return 0;
}

} // namespace

Command metricsCommand()
{
    return {
        .name = "metrics",
        .summary = Tr::tr("Show the tokens that your chat packs sent, against sending everything"),
        .options = {{"limit", Tr::tr("Count the newest N chat packs; 0 counts all"), "N", "20"},
                    jsonOption()},
        .run = runMetrics,
    };
}

} // namespace cairn::cli
