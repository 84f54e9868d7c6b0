#include "details.h"

namespace cairn {
namespace {

/// Writes one object, leaving out empty values. Members must be given in the order of their keys.
class SparseObject
{
public:
    explicit SparseObject(JsonWriter &json) : m_json(json) { m_json.beginObject(); }
    ~SparseObject() { m_json.endObject(); }
    Q_DISABLE_COPY_MOVE(SparseObject)

    SparseObject &add(QByteArrayView key, const QString &text)
    {
        return addIf(!text.isEmpty(), key, text);
    }
    SparseObject &add(QByteArrayView key, const ObjectId &id) { return add(key, id.ref()); }
    SparseObject &add(QByteArrayView key, const Timestamp &time)
    {
        return add(key, time.isNull() ? QString() : QString::fromLatin1(time.toText()));
    }
    SparseObject &add(QByteArrayView key, std::integral auto number)
    {
        return addIf(number != decltype(number)(), key, number);
    }
    template <typename T>
    SparseObject &addIf(bool wanted, QByteArrayView key, const T &value)
    {
        if (wanted)
            m_json.member(key, value);
        return *this;
    }

    template <typename Item, typename WriteItem>
    SparseObject &addList(QByteArrayView key, const QList<Item> &items, const WriteItem &writeItem,
                          const std::function<void()> &drain = {})
    {
        if (items.isEmpty())
            return *this;
        m_json.key(key).beginArray();
        for (const Item &item : items) {
            writeItem(m_json, item);
            if (drain)
                drain();
        }
        m_json.endArray();
        return *this;
    }

private:
    JsonWriter &m_json;
};

void writeEffect(JsonWriter &json, const FileEffect &effect)
{
    SparseObject(json)
        .add("after", effect.after)
        .add("before", effect.before)
        .add("change", effect.change)
        .add("first_line", effect.firstLine)
        .add("kind", nameOf(effect.kind))
        .add("line_count", effect.lineCount)
        .add("moved_to", effect.movedTo)
        .add("path", effect.path)
        .add("total_lines", effect.totalLines);
}

void writeStepDetails(JsonWriter &json, const Step &step)
{
    SparseObject(json)
        .add("abandoned", step.standing.abandoned)
        .addIf(step.action != Action::Other, "action", nameOf(step.action))
        .add("call_id", QString::fromUtf8(step.callId))
        .add("child_run", step.childRun)
        .add("command", step.command)
        .add("commit", step.commit)
        .add("copied", step.standing.copied)
        .add("cwd", step.cwd)
        .addList("effects", step.effects, writeEffect)
        .addIf(step.exitCode.has_value(), "exit_code", step.exitCode.value_or(0))
        .addIf(step.outcome != Outcome::NotRecorded, "outcome", nameOf(step.outcome))
        .add("output_cut", step.outputCut)
        .add("subject", step.subject)
        .add("thread", step.standing.thread);
}

void writePromptDetails(JsonWriter &json, const Prompt &prompt)
{
    SparseObject(json)
        .add("abandoned", prompt.standing.abandoned)
        .add("before_step", prompt.beforeStep)
        .add("copied", prompt.standing.copied)
        .add("thread", prompt.standing.thread)
        .add("time", prompt.time);
}

void writeRequest(JsonWriter &json, const Request &request)
{
    SparseObject(json)
        .add("abandoned", request.standing.abandoned)
        .add("cache_read", request.usage.cacheRead)
        .add("cache_write", request.usage.cacheWrite)
        .add("copied", request.standing.copied)
        .add("id", QString::fromUtf8(request.id))
        .add("input", request.usage.input)
        .add("model", request.model)
        .add("output", request.usage.output)
        .add("steps_so_far", request.stepsSoFar)
        .add("thread", request.standing.thread);
}

void writeSource(JsonWriter &json, const Source &source)
{
    SparseObject(json)
        .addList("chunks", source.chunks,
                 [](JsonWriter &list, const ObjectId &id) { list.value(id.ref()); })
        .add("hash", source.hash)
        .add("records", source.records)
        .add("size", source.size)
        .addList("unknown_records", source.unknownRecords.keys(),
                 [&source](JsonWriter &list, const QString &kind) {
                     SparseObject(list)
                         .add("count", source.unknownRecords.value(kind))
                         .add("kind", kind);
                 })
        .add("unreadable_lines", source.unreadableLines);
}

} // namespace

void writeDetails(JsonWriter &json, const Run &run, const std::function<void()> &drain)
{
    const RunDetails &details = run.details.value();
    SparseObject object(json);
    object.add("agent", details.agent)
        .add("agent_version", details.agentVersion)
        .add("branch", details.branch)
        .add("commit", details.commit)
        .add("cwd", details.cwd)
        .add("edited", details.edited)
        .add("forked_from", details.forkedFrom)
        .add("format", details.format)
        .add("parent_run", details.parentRun)
        .addList("prompts", run.prompts, writePromptDetails, drain)
        .add("reader_version", details.readerVersion)
        .add("repository_url", details.repositoryUrl)
        .addList("requests", details.requests, writeRequest, drain)
        .add("session", details.session);
    writeSource(json.key("source"), details.source);
    object.add("started", details.started)
        .addList("steps", run.steps, writeStepDetails, drain)
        .add("sub_agent", details.subAgent)
        .add("title", details.title)
        .add("version", detailsVersion);
}

} // namespace cairn
