#include "packjson.h"

#include "engine/base/text.h"
#include "engine/runs/runtext.h"

namespace cairn::cli {
namespace {

void writeTime(JsonWriter &json, QByteArrayView key, const Timestamp &time)
{
    writeOrNull(json, key, time.isNull() ? QString() : QString::fromLatin1(time.toText()));
}

void writeNumbers(JsonWriter &json, QByteArrayView key, const QList<int> &numbers)
{
    json.key(key).beginArray();
    for (const int number : numbers)
        json.value(number);
    json.endArray();
}

void writeStepMembers(JsonWriter &json, const Step &step)
{
    json.member("index", step.index).member("type", step.type).member("tool", step.tool);
    json.key("parameters").raw(step.parameters).member("deterministic", step.deterministic);
    writeTime(json, "timestamp", step.time);
    json.member("subject", subjectOf(step)).member("action", nameOf(step.action));
    json.member("outcome", nameOf(step.outcome));
    json.key("exit_code").raw(step.exitCode ? QByteArray::number(*step.exitCode) : QByteArray());
    writeOrNull(json, "child_run", step.childRun);
    json.member("abandoned", step.standing.abandoned).member("copied", step.standing.copied);
    json.member("thread", step.standing.thread);
}

void writeRunSettings(JsonWriter &json, const Run &run)
{
    json.key("model_parameters").raw(run.modelParameters).key("environment").beginObject();
    writeOrNull(json, "os", run.environment.os);
    writeOrNull(json, "runtime", run.environment.runtime);
    json.key("tool_versions").beginObject();
    const QMap<QString, QString> versions =
        run.environment.toolVersions.value_or(QMap<QString, QString>());
    for (const auto &[tool, version] : versions.asKeyValueRange())
        json.member(tool.toUtf8(), version);
    json.endObject().endObject();

    const RunDetails details = run.details.value_or(RunDetails());
    writeOrNull(json, "cwd", details.cwd);
    writeOrNull(json, "commit", details.commit);
    json.key("unknown_records").beginObject();
    for (const auto &[kind, count] : details.source.unknownRecords.asKeyValueRange())
        json.member(kind.toUtf8(), count);
    json.endObject().member("unreadable_lines", details.source.unreadableLines);
}

void writeTouchedFiles(JsonWriter &json, const Run &run)
{
    json.key("files").beginArray();
    for (const TouchedFile &file : run.touchedFiles()) {
        json.beginObject().member("path", file.path).member("deleted", file.deleted);
        writeNumbers(json, "read_at", file.readAt);
        writeNumbers(json, "changed_at", file.changedAt);
        writeNumbers(json, "failed_at", file.failedAt);
        json.endObject();
    }
    json.endArray();
}

} // namespace

void writeOrNull(JsonWriter &json, QByteArrayView key, const QString &text)
{
    text.isEmpty() ? json.key(key).raw({}) : json.member(key, text);
}

void writeSummary(JsonWriter &json, const PackSummary &pack)
{
    json.member("pack", pack.pack.hex());
    writeOrNull(json, "run", pack.run);
    writeOrNull(json, "title", pack.title);
    writeOrNull(json, "format", pack.format);
    writeOrNull(json, "agent", pack.agent);
    writeOrNull(json, "model", pack.model);
    writeOrNull(json, "branch", pack.branch);
    writeTime(json, "started", pack.started);
    writeTime(json, "created", pack.created);
    json.member("step_count", pack.steps).member("tool_calls", pack.toolCalls);
    json.member("failed_calls", pack.failedCalls).member("copied_calls", pack.copiedCalls);
    json.member("files_written", pack.filesWritten).key("tokens");
    if (const std::optional<TokenUsage> &usage = pack.usage) {
        json.beginObject().member("input", usage->input).member("cache_read", usage->cacheRead);
        json.member("cache_write", usage->cacheWrite).member("output", usage->output);
        json.member("total", usage->total()).endObject();
    } else {
        json.raw({});
    }
    writeOrNull(json, "parent", pack.parent.hex());
    writeOrNull(json, "parent_run", pack.parentRun);
    writeOrNull(json, "forked_from", pack.forkedFrom);
    json.member("edited", pack.edited);
}

Result<QByteArray> runJson(const OpenRun &open, bool withTexts)
{
    const Run &run = *open.run;
    JsonWriter json;
    const auto endWithText = [&](const QByteArray &key, const ObjectId &id) -> Result<void> {
        writeOrNull(json, key + "_ref", id.ref());
        if (withTexts) {
            CAIRN_ASSIGN(const QByteArray text, open.content->read(id));
            json.member(key, fromValidUtf8(text));
        }
        json.endObject();
        return {};
    };

    writeSummary(json.beginObject(), summarize(open));
    writeRunSettings(json, run);
    json.key("system_prompt").beginObject();
    CAIRN_TRY(endWithText("content", run.systemPrompt));
    json.key("prompts").beginArray();
    for (const Prompt &prompt : run.prompts) {
        json.beginObject().member("role", prompt.role).member("before_step", prompt.beforeStep);
        writeTime(json, "timestamp", prompt.time);
        CAIRN_TRY(endWithText("content", prompt.content));
    }
    json.endArray().key("steps").beginArray();
    for (const Step &step : run.steps) {
        writeStepMembers(json.beginObject(), step);
        CAIRN_TRY(endWithText("output", step.output));
    }
    json.endArray();
    for (const auto &[key, files] :
         {std::pair("inputs", run.inputs), std::pair("outputs", run.outputs)}) {
        json.key(key).beginArray();
        for (const ManifestFile &file : files) {
            json.beginObject().member("name", file.name);
            CAIRN_TRY(endWithText("content", file.content));
        }
        json.endArray();
    }
    writeTouchedFiles(json, run);
    return json.endObject().take();
}

} // namespace cairn::cli
