#include "samples.h"

#include "engine/runs/pack.h"
#include "engine/store/batch.h"
#include "engine/transcripts/transcriptstream.h"
#include "support/testing.h"

#include <QJsonDocument>

#include <zstd.h>

namespace cairn::samples {
namespace {

QJsonObject merged(QJsonObject object, const QJsonObject &more)
{
    for (auto field = more.begin(); field != more.end(); ++field)
        object.insert(field.key(), field.value());
    return object;
}

QString isoTime(qint64 milliseconds)
{
    return QString::fromLatin1(
        Timestamp::fromUnix(milliseconds / 1000, int(milliseconds % 1000) * 1'000'000).toText());
}

} // namespace

QJsonObject json(QByteArray text)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.replace('`', '"'));
    if (!document.isObject())
        qFatal("not a JSON object: %s", text.constData());
    return document.object();
}

QByteArray jsonLine(const QJsonObject &record)
{
    return QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray zstdOf(const QByteArray &bytes)
{
    QByteArray packed(qsizetype(ZSTD_compressBound(size_t(bytes.size()))), Qt::Uninitialized);
    packed.truncate(qsizetype(ZSTD_compress(packed.data(), size_t(packed.size()), bytes.constData(),
                                            size_t(bytes.size()), 1)));
    return packed;
}

QString ClaudeLines::add(const QJsonObject &fields)
{
    const QString id = QStringLiteral("line-%1").arg(++count);
    const QJsonObject links{{"uuid", id},
                            {"parentUuid", parent.isEmpty() ? QJsonValue() : parent},
                            {"timestamp", isoTime(1'780'000'000'000 + count * 1000LL)}};
    text += jsonLine(merged(merged(common, links), fields));
    return parent = id;
}

QString ClaudeLines::user(const QJsonValue &content, const QJsonObject &fields)
{
    return add(merged({{"type", "user"}, {"message", QJsonObject{{"content", content}}}}, fields));
}

QString ClaudeLines::assistant(const QJsonObject &block, const QString &id, int outputTokens)
{
    const QJsonObject usage{{"input_tokens", 10},
                            {"cache_read_input_tokens", 100},
                            {"cache_creation_input_tokens", 20},
                            {"output_tokens", outputTokens}};
    const QJsonObject message{{"id", id.isEmpty() ? QStringLiteral("msg_%1").arg(count) : id},
                              {"model", "claude-test"},
                              {"content", QJsonArray{block}},
                              {"usage", usage}};
    return add({{"type", "assistant"}, {"message", message}});
}

QString ClaudeLines::reply(const QString &markdown)
{
    return assistant({{"type", "text"}, {"text", markdown}});
}

QString ClaudeLines::call(const QString &id, const QString &tool, const QByteArray &input)
{
    return assistant({{"type", "tool_use"}, {"id", id}, {"name", tool}, {"input", json(input)}});
}

QString ClaudeLines::result(const QString &id, const QString &output, const QByteArray &detail)
{
    const QJsonObject block{{"type", "tool_result"}, {"tool_use_id", id}, {"content", output}};
    return user(QJsonArray{block},
                detail.isEmpty() ? QJsonObject() : QJsonObject{{"toolUseResult", json(detail)}});
}

QString ClaudeLines::failure(const QString &id, const QString &output)
{
    const QJsonObject block{
        {"type", "tool_result"}, {"tool_use_id", id}, {"content", output}, {"is_error", true}};
    return user(QJsonArray{block}, {{"toolUseResult", "Error: " + output}});
}

QString CodexLines::newId()
{
    ++now;
    return QString::asprintf("%08llx-%04llx-7000-8000-000000000000", now >> 16, now & 0xFFFF);
}

void CodexLines::add(const QString &type, const QJsonObject &payload)
{
    text += jsonLine({{"timestamp", isoTime(++now)}, {"type", type}, {"payload", payload}});
}

QString CodexLines::header(const QJsonObject &fields)
{
    const QJsonObject payload =
        merged({{"id", newId()}, {"timestamp", isoTime(now)}, {"cwd", "/Users/dev/app"}}, fields);
    add("session_meta", payload);
    return payload["id"].toString();
}

void CodexLines::message(const QString &role, const QString &content)
{
    const QJsonObject block{{"type", "input_text"}, {"text", content}};
    add("response_item", {{"type", "message"}, {"role", role}, {"content", QJsonArray{block}}});
}

void CodexLines::prompt(const QString &typed)
{
    const QString turn = newId();
    add("event_msg", {{"type", "task_started"}, {"turn_id", turn}});
    add("turn_context", {{"turn_id", turn}, {"model", "gpt-test"}, {"effort", "high"}});
    message("user", typed);
    add("event_msg", {{"type", "user_message"}, {"message", typed}});
}

void CodexLines::call(const QString &id, const QString &tool, const QJsonObject &arguments)
{
    add("response_item", {{"type", "function_call"},
                          {"call_id", id},
                          {"name", tool},
                          {"arguments", QString::fromUtf8(jsonLine(arguments))}});
}

void CodexLines::freeformCall(const QString &id, const QString &tool, const QString &input)
{
    add("response_item",
        {{"type", "custom_tool_call"}, {"call_id", id}, {"name", tool}, {"input", input}});
}

void CodexLines::output(const QString &id, const QString &content)
{
    add("response_item", {{"type", "function_call_output"}, {"call_id", id}, {"output", content}});
}

void CodexLines::command(const QString &id, const QString &line, const QString &printed,
                         int exitCode)
{
    call(id, "exec_command", {{"cmd", line}});
    output(id, QStringLiteral(
                   "Chunk ID: 1\nWall time: 0.1 seconds\nProcess exited with code %1\nOutput:\n")
                       .arg(exitCode)
                   + printed);
}

void CodexLines::usage(int totalInput, int lastInput)
{
    const auto counts = [](int input) {
        return QJsonObject{{"input_tokens", input},
                           {"cached_input_tokens", input / 4},
                           {"output_tokens", input / 10}};
    };
    const QJsonObject info{{"total_token_usage", counts(totalInput)},
                           {"last_token_usage", counts(lastInput)}};
    add("event_msg", {{"type", "token_count"}, {"info", info}});
}

void CodexLines::copy(const QByteArray &lines)
{
    for (const QByteArray &line : lines.trimmed().split('\n')) {
        const QJsonDocument record = QJsonDocument::fromJson(line);
        add(record["type"].toString(), record["payload"].toObject());
    }
}

QByteArray richClaudeSession()
{
    ClaudeLines lines;
    lines.text = jsonLine(json("{`type`:`file-history-snapshot`}"));
    lines.user("Rename the greeting, \"olá\" {included}");
    lines.result("early", "ok", "{`originalFile`:`hello\\n`}");
    lines.call("early", "Edit", "{`file_path`:`a.txt`,`old_string`:`hello`,`new_string`:`olá`}");
    const QString fork = lines.reply("Done.");
    lines.user("A false start");
    lines.call("test", "Bash", "{`command`:`make\\ntest`}");
    lines.failure("test", "Exit code 2\nno rule");
    lines.parent = fork;
    lines.user("Go on");
    lines.add(json("{`type`:`hologram`}"));
    lines.call("write", "Write", "{`file_path`:`b.txt`,`content`:`b\\n`}");
    lines.result("write", "ok", "{`type`:`create`}");
    return lines.text;
}

QByteArray richCodexSession()
{
    CodexLines lines;
    lines.header();
    lines.prompt("Fix the café's menu");
    lines.command("read", "cat menu.txt", "tea\n");
    lines.usage(1000, 1000);
    lines.freeformCall(
        "patch", "apply_patch",
        "*** Begin Patch\n*** Update File: menu.txt\n@@\n-tea\n+coffee\n*** End Patch");
    lines.event(
        "{`type`:`patch_apply_end`,`call_id`:`patch`,`success`:true,`changes`:{"
        "`/Users/dev/app/menu.txt`:{`type`:`update`,`unified_diff`:`@@ -1 +1 @@\\n-tea\\n+coffee\\n`}}}");
    lines.output("patch", "Success. Updated the following files:\nM menu.txt\n");
    lines.message("assistant", "Done.");
    lines.usage(3000, 2000);
    return lines.text;
}

FileChange Imported::changeOf(int step, int effect) const
{
    return FileChange::decode(textOf(steps.value(step).effects.value(effect).change)).valueOr({});
}

QStringList Imported::outline() const
{
    QStringList lines;
    for (const Place place : places()) {
        if (place.part == Place::Part::Prompt) {
            lines += "user: " + QString::fromUtf8(textOf(contentAt(place)));
        } else if (place.part == Place::Part::Step) {
            const Step &step = steps[place.position];
            lines += (step.isToolCall() ? step.tool : step.type) + ": " + step.subject;
        }
    }
    return lines;
}

Result<Imported> readTranscriptAt(const QString &path)
{
    Imported imported;
    CAIRN_ASSIGN(const auto stream, TranscriptStream::open(path, *imported.content));
    for (bool more = true; more;) {
        CAIRN_ASSIGN(more, stream->readSome());
    }
    CAIRN_ASSIGN(static_cast<Run &>(imported), stream->finish());
    return imported;
}

Result<Imported> readTranscript(const QByteArray &bytes)
{
    const QTemporaryDir folder;
    return readTranscriptAt(testing::plant(folder.filePath("transcript"), bytes));
}

ObjectId packHashOf(const Run &run, const ContentSource &content)
{
    const QTemporaryDir folder;
    const Result<Store> store = Store::create(folder.path());
    const Result<std::unique_ptr<Batch>> batch = store ? Batch::begin(*store) : store.error();
    const Result<ObjectId> pack = batch ? putManifest(**batch, run, content) : batch.error();
    if (!pack)
        qFatal("%s", qPrintable(pack.error().message));
    return *pack;
}

} // namespace cairn::samples
