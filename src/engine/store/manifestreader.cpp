#include "manifestreader.h"

#include "engine/base/jsonreader.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

namespace cairn {
namespace {

enum class Dialect { Stored, Log, Draft };

/// Reads the three dialects with the habits of Go's decoder, which decide ctx's hashes: field names
/// match in any case, null leaves a scalar as it was, and a repeated key merges into the first.
class ManifestParser
{
public:
    ManifestParser(QByteArrayView json, Dialect dialect) : m_json(json), m_dialect(dialect) {}

    Result<ManifestWithTexts> parse()
    {
        readFields([this](QByteArrayView key) { return manifestField(key, m_read.manifest); });
        if (m_dialect != Dialect::Log && !m_json.atEnd())
            m_json.fail(Tr::tr("there is more text after the end"));
        CAIRN_TRY(m_json.status());
        collectWarnings();
        return std::move(m_read);
    }

private:
    bool hasRefs() const { return m_dialect != Dialect::Log; }
    bool hasTexts() const { return m_dialect != Dialect::Stored; }

    bool manifestField(QByteArrayView key, Manifest &manifest)
    {
        if (key == "model")
            return readFields([&](QByteArrayView inner) { return modelField(inner, manifest); });
        if (key == "environment")
            return readFields([&](QByteArrayView inner) {
                return environmentField(inner, manifest.environment);
            });
        if (key == "system_prompt")
            return readSystemPrompt(manifest.systemPrompt);
        if (key == "prompts")
            return readList(manifest.prompts, &ManifestParser::promptField);
        if (key == "inputs")
            return readList(manifest.inputs, &ManifestParser::fileField);
        if (key == "outputs")
            return readList(manifest.outputs, &ManifestParser::fileField);
        if (key == "steps")
            return readList(manifest.steps, &ManifestParser::stepField);
        if (!hasRefs())
            return false;
        if (key == "cairn") {
            manifest.extension = m_json.takeNull() ? QByteArray() : m_json.readRaw().toByteArray();
            return true;
        }
        QString unused;
        return (key == "version" && read(manifest.version)) || (key == "hash" && read(unused))
               || (key == "created" && read(manifest.created))
               || (key == "parent" && readRef(manifest.parent));
    }

    bool modelField(QByteArrayView key, Manifest &manifest)
    {
        return (key == "identifier" && read(manifest.model))
               || (key == "parameters" && readParameters(manifest.modelParameters));
    }

    bool environmentField(QByteArrayView key, Environment &environment)
    {
        return (key == "os" && read(environment.os))
               || (key == "runtime" && read(environment.runtime))
               || (key == "tool_versions" && readVersions(environment.toolVersions));
    }

    bool contentField(QByteArrayView key, ObjectId &content)
    {
        return (key == "content_ref" && hasRefs() && readRefUnlessSpeltOut(content))
               || (key == "content" && hasTexts() && readText(content));
    }

    bool promptField(QByteArrayView key, ManifestPrompt &prompt)
    {
        return (key == "role" && read(prompt.role)) || contentField(key, prompt.content);
    }

    bool fileField(QByteArrayView key, ManifestFile &file)
    {
        return (key == "name" && read(file.name)) || (key == "size" && hasRefs() && read(file.size))
               || contentField(key, file.content);
    }

    bool stepField(QByteArrayView key, ManifestStep &step)
    {
        return (key == "index" && readIndex(step.index)) || (key == "type" && readName(step.type))
               || (key == "tool" && readName(step.tool))
               || (key == "parameters" && readParameters(step.parameters))
               || (key == "output_ref" && hasRefs() && readRefUnlessSpeltOut(step.output))
               || (key == "output" && hasTexts() && readOutput(step.output))
               || (key == "deterministic" && read(step.deterministic))
               || (key == "timestamp" && read(step.time));
    }

    // The functions below return true, so that a field's test and its reading form one expression.

    template <typename ReadField>
    bool readFields(const ReadField &readField)
    {
        if (m_json.takeNull())
            return true;
        m_json.enterObject();
        for (QByteArray key; m_json.nextMember(key);) {
            if (readField(key.toLower()))
                continue;
            if (m_dialect != Dialect::Stored)
                m_json.fail(
                    Tr::tr("json: unknown field \"%1\"").arg(singleLine(QString::fromUtf8(key))));
            m_json.readRaw();
        }
        return true;
    }

    template <typename Item>
    bool readList(QList<Item> &items, bool (ManifestParser::*readField)(QByteArrayView, Item &))
    {
        qsizetype count = 0;
        if (!m_json.takeNull()) {
            for (m_json.enterArray(); m_json.nextElement(); ++count) {
                if (count == limits::runSteps)
                    m_json.fail(Tr::tr("a list has more than %L1 items").arg(count),
                                ErrorCode::TooLarge);
                Item &item = count < items.size() ? items[count] : items.emplace_back();
                m_itemHasText = false;
                if constexpr (std::same_as<Item, ManifestStep>) {
                    // A step that is added to a draft without an index goes with the one before it.
                    if (m_dialect == Dialect::Draft)
                        item.index = count > 0 ? items[count - 1].index : -1;
                }
                readFields([&](QByteArrayView key) { return (this->*readField)(key, item); });
            }
        }
        items.resize(count);
        return true;
    }

    bool read(QString &text)
    {
        if (!m_json.takeNull())
            text = m_json.readString();
        return true;
    }

    /// For the few names that thousands of steps repeat.
    bool readName(QString &name)
    {
        read(name);
        name = *m_names.insert(name);
        return true;
    }

    bool read(bool &flag)
    {
        if (!m_json.takeNull())
            flag = m_json.readBool();
        return true;
    }

    bool read(qint64 &number)
    {
        if (!m_json.takeNull())
            number = m_json.readInteger();
        return true;
    }

    bool readIndex(qint64 &index)
    {
        read(index);
        if (m_dialect == Dialect::Stored)
            return true;
        // It is stored as a double, and must still fit when it is read back.
        bool fits = false;
        const qint64 stored = JsonWriter().value(index).take().toLongLong(&fits);
        if (!fits)
            m_json.fail(Tr::tr("the index %1 is too large").arg(index));
        m_roundedIndexes += stored == index ? 0 : 1;
        return true;
    }

    bool read(Timestamp &time)
    {
        if (m_json.takeNull())
            return true;
        const QByteArray text = m_json.readUtf8();
        if (const std::optional<Timestamp> parsed = Timestamp::parse(text)) {
            time = *parsed;
        } else {
            m_json.fail(Tr::tr("\"%1\" is not a time such as 2026-03-02T09:00:00Z")
                            .arg(singleLine(QString::fromUtf8(text), 60)));
        }
        return true;
    }

    bool readRef(ObjectId &id)
    {
        const QByteArray text = m_json.takeNull() ? QByteArray() : m_json.readUtf8();
        const std::optional<ObjectId> parsed = ObjectId::fromRef(text);
        if (!parsed && !text.isEmpty()) {
            m_json.fail(Tr::tr("\"%1\" is not a sha256: reference")
                            .arg(singleLine(QString::fromUtf8(text), 80)));
        }
        id = parsed.value_or(ObjectId());
        return true;
    }

    /// In a draft, a text wins over a reference that was left beside it.
    bool readRefUnlessSpeltOut(ObjectId &id)
    {
        ObjectId unused;
        return readRef(m_itemHasText ? unused : id);
    }

    ObjectId keep(const QByteArray &text)
    {
        const ObjectId id = ObjectId::of(text);
        m_read.texts.insert(id, text);
        return id;
    }

    bool readText(ObjectId &id)
    {
        m_itemHasText = !m_json.takeNull();
        if (m_itemHasText)
            id = keep(m_json.readUtf8());
        return true;
    }

    bool readOutput(ObjectId &id)
    {
        m_itemHasText = !m_json.takeNull();
        if (m_itemHasText) {
            const QByteArray text = m_json.readUtf8();
            id = text.isEmpty() ? ObjectId() : keep(text);
        }
        return true;
    }

    bool readSystemPrompt(ObjectId &id)
    {
        if (m_dialect != Dialect::Draft)
            return hasRefs() ? readRef(id) : readOutput(id);
        readOutput(id);
        id = ObjectId::fromRef(m_read.texts.value(id)).value_or(id);
        return true;
    }

    bool readParameters(QByteArray &parameters)
    {
        if (m_json.takeNull()) {
            parameters.clear();
            return true;
        }
        if (m_json.peek() != '{')
            m_json.enterObject(); // Fails, and says what stands there instead.
        const QByteArray later = m_json.readCanonical();
        if (parameters.size() <= 2 || m_json.hasFailed())
            parameters = later;
        else if (later.size() > 2)
            parameters = JsonReader(parameters.chopped(1) + ',' + later.sliced(1)).readCanonical();
        return true;
    }

    bool readVersions(std::optional<QMap<QString, QString>> &versions)
    {
        if (m_json.takeNull()) {
            versions.reset();
            return true;
        }
        if (!versions)
            versions.emplace();
        m_json.enterObject();
        for (QByteArray key; m_json.nextMember(key);)
            versions->insert(fromValidUtf8(key),
                             m_json.takeNull() ? QString() : m_json.readString());
        return true;
    }

    void collectWarnings()
    {
        if (const int count = m_json.repairedCharacters()) {
            m_read.warnings +=
                Tr::tr("%n character(s) of invalid text became U+FFFD", nullptr, count);
        }
        if (const int count = m_json.roundedIntegers() + m_roundedIndexes) {
            m_read.warnings += Tr::tr(
                "%n large number(s) lost digits; write such numbers as strings", nullptr, count);
        }
        if (!m_json.atEnd()) {
            m_read.warnings +=
                Tr::tr("the text from line %1 on is not part of the log, and was left out")
                    .arg(m_json.line());
        }
    }

    JsonReader m_json;
    Dialect m_dialect;
    ManifestWithTexts m_read;
    QSet<QString> m_names;
    int m_roundedIndexes = 0;
    bool m_itemHasText = false;
};

/// Gives absent texts the empty object, as ctx does, and inputs the size of their text.
void completeTexts(ManifestWithTexts &read)
{
    const auto complete = [&read](ObjectId &content) {
        if (content.isNull())
            content = read.texts.insert(ObjectId::of({}), {}).key();
    };
    for (ManifestPrompt &prompt : read.manifest.prompts)
        complete(prompt.content);
    for (ManifestFile &output : read.manifest.outputs)
        complete(output.content);
    for (ManifestFile &input : read.manifest.inputs) {
        complete(input.content);
        if (const auto text = read.texts.constFind(input.content); text != read.texts.cend())
            input.size = text->size();
    }
}

QStringList missingFields(const Manifest &manifest)
{
    QStringList missing;
    const auto require = [&missing](bool isEmpty, const QString &field) {
        if (isEmpty)
            missing += field;
    };
    require(manifest.model.isEmpty(), "model.identifier");
    require(manifest.systemPrompt.isNull(), "system_prompt");
    require(manifest.environment.os.isEmpty(), "environment.os");
    require(manifest.environment.runtime.isEmpty(), "environment.runtime");
    for (qsizetype i = 0; i < manifest.steps.size(); ++i) {
        require(manifest.steps[i].tool.isEmpty(), QString("steps[%1].tool").arg(i));
        require(manifest.steps[i].type.isEmpty(), QString("steps[%1].type").arg(i));
    }
    for (qsizetype i = 0; i < manifest.outputs.size(); ++i)
        require(manifest.outputs[i].name.isEmpty(), QString("outputs[%1].name").arg(i));
    return missing;
}

/// `context` takes the cause as its %1.
Result<ManifestWithTexts> parseAs(Dialect dialect, QByteArrayView json, const QString &context)
{
    Result<ManifestWithTexts> read = ManifestParser(json, dialect).parse();
    if (!read)
        return Error{read.error().code, context.arg(read.error().message)};
    if (dialect != Dialect::Stored)
        completeTexts(*read);
    return read;
}

} // namespace

Result<Manifest> readManifest(QByteArrayView json)
{
    CAIRN_ASSIGN(ManifestWithTexts read,
                 parseAs(Dialect::Stored, json, Tr::tr("parsing pack manifest: %1")));
    return std::move(read.manifest);
}

Result<ManifestWithTexts> readExecutionLog(QByteArrayView json)
{
    CAIRN_ASSIGN(ManifestWithTexts read,
                 parseAs(Dialect::Log, json, Tr::tr("parsing execution log: %1")));
    if (const QStringList missing = missingFields(read.manifest); !missing.isEmpty()) {
        return Error{
            ErrorCode::Invalid,
            Tr::tr("invalid execution log: missing required fields: [%1]").arg(missing.join(' '))};
    }
    return read;
}

Result<ManifestWithTexts> readDraft(QByteArrayView json)
{
    return parseAs(Dialect::Draft, json, Tr::tr("parsing draft: %1"));
}

} // namespace cairn
