#include "metrics.h"

#include "packlimits.h"
#include "userrecords.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/store/store.h"

#include <QFile>

namespace cairn::handoff {
namespace {

const QString metricsRecord = QStringLiteral("metrics.jsonl");

std::optional<Measurement> measurementFrom(const QByteArray &line)
{
    const QJsonObject json = parseJson(line).object();
    // Sums of many rows must not overflow.
    const auto number = [&json](const char *key) {
        return qint64(std::clamp(json[key].toDouble(), 0.0, 1e12));
    };
    if (!json["delta_tokens"].isDouble() || !json["baseline_est_tokens"].isDouble())
        return {};
    Measurement run{
        .id = json["run_id"].toString(),
        .time = QDateTime::fromString(json["ended_at"].toString(), Qt::ISODateWithMs),
        .task = json["task"].toString(),
        .tokens = number("delta_tokens"),
        .tokenCap = number("token_cap"),
        .baseline = {json["baseline"].toString("unnamed"), number("baseline_est_tokens")},
        .milliseconds = number("latency_ms"),
        .files = json["files"].toInt(),
        .isFollowUp = json["since_last"].toBool()};
    if (json["cache_hit_rate"].isDouble())
        run.cacheHitRate = std::clamp(json["cache_hit_rate"].toDouble(), 0.0, 1.0);
    return run;
}

Result<void> addRunsFrom(const QString &path, Metrics &metrics)
{
    if (!QFile::exists(path))
        return {};
    CAIRN_TRY(refuseLink(path));
    CAIRN_ASSIGN(const QByteArray text, readFile(path, limits::packRecordBytes));
    for (const QByteArray &line : text.split('\n')) {
        if (const std::optional<Measurement> run = measurementFrom(line))
            metrics.runs += *run;
        else if (!QString::fromUtf8(line).trimmed().isEmpty())
            ++metrics.unreadLines;
    }
    return {};
}

} // namespace

double Measurement::savedPercent() const
{
    return baseline.tokens > 0 ? 100.0 * double(saved()) / double(baseline.tokens) : 0;
}

QJsonObject Measurement::toJson() const
{
    return {{"run_id", id},
            {"ended_at", time.toUTC().toString(Qt::ISODateWithMs)},
            {"task", task},
            {"token_cap", tokenCap},
            {"baseline", baseline.name},
            {"baseline_est_tokens", baseline.tokens},
            {"delta_tokens", tokens},
            {"tokens_saved", saved()},
            {"savings_pct", savedPercent()},
            {"cache_hit_rate", cacheHitRate ? QJsonValue(*cacheHitRate) : QJsonValue()},
            {"latency_ms", milliseconds},
            {"files", files},
            {"since_last", isFollowUp}};
}

Result<Metrics> Metrics::load(const QString &projectRoot, int limit)
{
    Metrics metrics;
    if (const Result<Store> store = Store::open(Store::projectRootFor(projectRoot))) {
        CAIRN_TRY(refuseLink(store->path() + "/telemetry"));
        CAIRN_TRY(addRunsFrom(store->path() + "/telemetry/runs.jsonl", metrics));
    }
    CAIRN_TRY(addRunsFrom(recordPath(projectRoot, metricsRecord), metrics));
    std::ranges::stable_sort(metrics.runs, std::less(), &Measurement::time);
    if (limit > 0 && metrics.runs.size() > limit)
        metrics.runs = metrics.runs.last(limit);
    return metrics;
}

Measurement Metrics::total() const
{
    Measurement sum;
    for (const Measurement &run : runs) {
        sum.tokens += run.tokens;
        sum.baseline.tokens += run.baseline.tokens;
    }
    return sum;
}

Result<void> recordMeasurement(const QString &projectRoot, const ChatPack &pack)
{
    const Measurement run{.id = ObjectId::of(pack.text().toUtf8()).shortHex(),
                          .time = QDateTime::currentDateTimeUtc(),
                          .task = singleLine(secrets::screen(pack.task).text),
                          .tokens = pack.tokensInParts(),
                          .tokenCap = pack.tokenCap,
                          .baseline = pack.baseline,
                          .milliseconds = pack.milliseconds,
                          .files = int(std::ranges::count_if(
                              pack.files, [](const PackedFile &file) { return file.tokens > 0; })),
                          .isFollowUp = pack.isFollowUp,
                          .cacheHitRate = pack.cacheHitRate};
    QJsonObject json = run.toJson();
    json["version"] = 1;

    CAIRN_TRY(makePrivateFolder(recordPath(projectRoot, {})));
    QFile file(recordPath(projectRoot, metricsRecord));
    // One write, which starts a line of its own even after a line that a full disk cut short.
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered)
        || !writeAll(file, (file.size() > 0 ? "\n" : "") + canonicalJson(json)))
        return writeError(file.fileName(), file.errorString());
    return {};
}

QString describeBaseline(const QString &name)
{
    if (name == Baseline::wholeProject)
        return Tr::tr("the whole memory and every indexed file");
    if (name == Baseline::wholeMemory)
        return Tr::tr("the whole memory, for packs without code");
    return Tr::tr("whatever the writer of .ctx/telemetry/runs.jsonl chose");
}

} // namespace cairn::handoff
