#include "manifestwriter.h"

#include <QHash>

namespace cairn {
namespace {

void writeModel(JsonWriter &json, const ManifestHeader &header)
{
    json.key("model").beginObject().member("identifier", header.model);
    json.key("parameters").raw(header.modelParameters).endObject();
}

void writeEnvironment(JsonWriter &json, const Environment &environment)
{
    json.key("environment").beginObject();
    json.member("os", environment.os).member("runtime", environment.runtime).key("tool_versions");
    if (environment.toolVersions) {
        QMap<QByteArray, QString> byBytes;
        for (const auto &[tool, version] : environment.toolVersions->asKeyValueRange())
            byBytes.insert(tool.toUtf8(), version);
        json.beginObject();
        for (const auto &[tool, version] : byBytes.asKeyValueRange())
            json.member(tool, version);
        json.endObject();
    } else {
        json.raw({});
    }
    json.endObject();
}

template <typename Item, typename WriteMembers>
void writeObjects(JsonWriter &json, QByteArrayView key, const QList<Item> &items,
                  const WriteMembers &writeMembers)
{
    json.key(key).beginArray();
    for (const Item &item : items) {
        json.beginObject();
        writeMembers(item);
        json.endObject();
    }
    json.endArray();
}

} // namespace

void writeManifestStart(JsonWriter &json, const ManifestHeader &header,
                        const QList<ManifestPrompt> &prompts)
{
    json.key("created").utf8(header.created.toText());
    writeEnvironment(json, header.environment);
    json.member("hash", "");
    writeObjects(json, "inputs", header.inputs, [&json](const ManifestFile &input) {
        json.member("content_ref", input.content.ref())
            .member("name", input.name)
            .member("size", input.size);
    });
    writeModel(json, header);
    writeObjects(json, "outputs", header.outputs, [&json](const ManifestFile &output) {
        json.member("content_ref", output.content.ref()).member("name", output.name);
    });
    if (!header.parent.isNull())
        json.member("parent", header.parent.ref());
    writeObjects(json, "prompts", prompts, [&json](const ManifestPrompt &prompt) {
        json.member("content_ref", prompt.content.ref()).member("role", prompt.role);
    });
    json.key("steps").beginArray();
}

void writeManifestStep(JsonWriter &json, const ManifestStep &step)
{
    json.beginObject().member("deterministic", step.deterministic).member("index", step.index);
    json.member("output_ref", step.output.ref()).key("parameters").raw(step.parameters);
    json.key("timestamp").utf8(step.time.toText());
    json.member("tool", step.tool).member("type", step.type).endObject();
}

void writeManifestEnd(JsonWriter &json, const ManifestHeader &header)
{
    json.endArray().member("system_prompt", header.systemPrompt.ref());
    json.member("version", header.version).endObject();
}

QByteArray draftText(const Manifest &manifest, const QHash<ObjectId, QByteArray> &texts)
{
    JsonWriter json;
    const auto writeText = [&](QByteArrayView textKey, QByteArrayView refKey, const ObjectId &id) {
        if (texts.contains(id))
            json.key(textKey).utf8(texts.value(id));
        else
            json.member(refKey, id.ref());
    };

    json.beginObject().member("version", manifest.version).member("hash", "");
    json.key("created").utf8(manifest.created.toText());
    writeModel(json, manifest);
    writeText("system_prompt", "system_prompt", manifest.systemPrompt);
    writeObjects(json, "prompts", manifest.prompts, [&](const ManifestPrompt &prompt) {
        json.member("role", prompt.role);
        writeText("content", "content_ref", prompt.content);
    });
    writeObjects(json, "inputs", manifest.inputs, [&](const ManifestFile &input) {
        json.member("name", input.name);
        writeText("content", "content_ref", input.content);
        json.member("size", input.size);
    });
    writeObjects(json, "steps", manifest.steps, [&](const ManifestStep &step) {
        json.member("index", step.index).member("type", step.type).member("tool", step.tool);
        json.key("parameters").raw(step.parameters);
        writeText("output", "output_ref", step.output);
        json.member("deterministic", step.deterministic).key("timestamp").utf8(step.time.toText());
    });
    writeObjects(json, "outputs", manifest.outputs, [&](const ManifestFile &output) {
        json.member("name", output.name);
        writeText("content", "content_ref", output.content);
    });
    writeEnvironment(json, manifest.environment);
    if (!manifest.parent.isNull())
        json.member("parent", manifest.parent.ref());
    if (!manifest.extension.isEmpty())
        json.key("cairn").raw(manifest.extension);
    return indentJson(json.endObject().take());
}

} // namespace cairn
