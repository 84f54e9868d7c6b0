#include "details.h"

#include "engine/base/jsonreader.h"
#include "engine/base/tr.h"

#include <QSet>

#include <algorithm>
#include <limits>

namespace cairn {
namespace {

/// Reads a `cairn` key onto a run whose prompts and steps are in place. Unknown keys pass.
class DetailsParser
{
public:
    DetailsParser(QByteArrayView json, Run &run) : m_json(json), m_run(run)
    {
        for (qsizetype i = run.steps.size() - 1; i >= 0; --i)
            m_positions.insert(run.steps[i].index, i);
    }

    Result<void> parse()
    {
        object([this](QByteArrayView key) { return runField(key, *m_run.details); });
        return m_json.status();
    }

private:
    bool runField(QByteArrayView key, RunDetails &run)
    {
        return (key == "agent" && read(run.agent))
               || (key == "agent_version" && read(run.agentVersion))
               || (key == "branch" && read(run.branch)) || (key == "commit" && read(run.commit))
               || (key == "cwd" && read(run.cwd)) || (key == "edited" && read(run.edited))
               || (key == "forked_from" && read(run.forkedFrom))
               || (key == "format" && read(run.format))
               || (key == "parent_run" && read(run.parentRun))
               || (key == "prompts" && readPrompts())
               || (key == "reader_version" && read(run.readerVersion))
               || (key == "repository_url" && read(run.repositoryUrl))
               || (key == "requests" && read(run.requests))
               || (key == "session" && read(run.session)) || (key == "source" && read(run.source))
               || (key == "started" && read(run.started)) || (key == "steps" && readSteps())
               || (key == "sub_agent" && read(run.subAgent)) || (key == "title" && read(run.title));
    }

    bool standingField(QByteArrayView key, Standing &standing)
    {
        return (key == "abandoned" && read(standing.abandoned))
               || (key == "copied" && read(standing.copied))
               || (key == "thread" && read(standing.thread));
    }

    // The functions below return true, so that a field's test and its reading form one expression.

    bool readPrompts()
    {
        qsizetype count = 0;
        list([&](qsizetype) {
            Prompt surplus;
            Prompt &prompt = count < m_run.prompts.size() ? m_run.prompts[count] : surplus;
            ++count;
            object([&](QByteArrayView key) {
                return (key == "before_step" && read(prompt.beforeStep))
                       || (key == "time" && read(prompt.time))
                       || standingField(key, prompt.standing);
            });
        });
        if (count != m_run.prompts.size())
            m_json.fail(Tr::tr(
                "its \"prompts\" must have one entry for each prompt: add or remove the matching one"));
        return true;
    }

    bool readSteps()
    {
        return list([this](qsizetype index) {
            Step removed;
            read(m_positions.contains(index) ? m_run.steps[m_positions.value(index)] : removed);
        });
    }

    bool read(Step &step)
    {
        return object([&](QByteArrayView key) {
            return (key == "action" && readNamed(step.action, Action::Agent))
                   || (key == "call_id" && read(step.callId))
                   || (key == "child_run" && read(step.childRun))
                   || (key == "command" && read(step.command))
                   || (key == "commit" && read(step.commit))
                   || (key == "cwd" && readShared(step.cwd))
                   || (key == "effects" && read(step.effects))
                   || (key == "exit_code" && read(step.exitCode.emplace()))
                   || (key == "outcome" && readNamed(step.outcome, Outcome::Unanswered))
                   || (key == "output_cut" && read(step.outputCut))
                   || (key == "subject" && read(step.subject)) || standingField(key, step.standing);
        });
    }

    bool read(FileEffect &effect)
    {
        return object([&](QByteArrayView key) {
            return (key == "after" && read(effect.after))
                   || (key == "before" && read(effect.before))
                   || (key == "change" && read(effect.change))
                   || (key == "first_line" && read(effect.firstLine))
                   || (key == "kind" && readNamed(effect.kind, FileEffect::Kind::Outside))
                   || (key == "line_count" && read(effect.lineCount))
                   || (key == "moved_to" && read(effect.movedTo))
                   || (key == "path" && readShared(effect.path))
                   || (key == "total_lines" && read(effect.totalLines));
        });
    }

    bool read(Request &request)
    {
        return object([&](QByteArrayView key) {
            return (key == "cache_read" && readCount(request.usage.cacheRead))
                   || (key == "cache_write" && readCount(request.usage.cacheWrite))
                   || (key == "id" && read(request.id))
                   || (key == "input" && readCount(request.usage.input))
                   || (key == "model" && readShared(request.model))
                   || (key == "output" && readCount(request.usage.output))
                   || (key == "steps_so_far" && read(request.stepsSoFar))
                   || standingField(key, request.standing);
        });
    }

    bool read(Source &source)
    {
        return object([&](QByteArrayView key) {
            return (key == "chunks" && read(source.chunks)) || (key == "hash" && read(source.hash))
                   || (key == "records" && read(source.records))
                   || (key == "size" && read(source.size))
                   || (key == "unknown_records" && read(source.unknownRecords))
                   || (key == "unreadable_lines" && read(source.unreadableLines));
        });
    }

    bool read(QMap<QString, qint64> &counts)
    {
        return list([&](qsizetype) {
            QString kind;
            qint64 count = 0;
            object([&](QByteArrayView key) {
                return (key == "count" && readCount(count)) || (key == "kind" && read(kind));
            });
            counts.insert(kind, count);
        });
    }

    template <typename Item>
    bool read(QList<Item> &items)
    {
        return list([&](qsizetype) { read(items.emplace_back()); });
    }

    template <std::integral Number>
    bool read(Number &number)
    {
        using Range = std::numeric_limits<Number>;
        if constexpr (std::same_as<Number, bool>)
            number = m_json.readBool();
        else
            number = Number(std::clamp<qint64>(m_json.readInteger(), Range::min(), Range::max()));
        return true;
    }

    /// Bounded, so that no sum of counts can overflow.
    bool readCount(qint64 &count)
    {
        count = std::clamp<qint64>(m_json.readInteger(), 0, std::numeric_limits<quint32>::max());
        return true;
    }

    bool read(QString &text)
    {
        text = m_json.readString();
        return true;
    }

    bool readShared(QString &text)
    {
        text = *m_shared.insert(m_json.readString());
        return true;
    }

    bool read(QByteArray &text)
    {
        text = m_json.readUtf8();
        return true;
    }

    bool read(ObjectId &id) { return readParsed(id, ObjectId::fromRef(m_json.readUtf8())); }
    bool read(Timestamp &time) { return readParsed(time, Timestamp::parse(m_json.readUtf8())); }

    template <typename Enum>
    bool readNamed(Enum &value, Enum last)
    {
        const QByteArray name = m_json.readUtf8();
        std::optional<Enum> found;
        for (int i = 0; i <= int(last); ++i) {
            if (name == nameOf(Enum(i)))
                found = Enum(i);
        }
        return readParsed(value, found);
    }

    template <typename T>
    bool readParsed(T &value, const std::optional<T> &parsed)
    {
        if (parsed)
            value = *parsed;
        else
            m_json.fail(Tr::tr("a value is not valid for its key"));
        return true;
    }

    template <typename ReadField>
    bool object(const ReadField &readField)
    {
        m_json.enterObject();
        for (QByteArray key; m_json.nextMember(key);) {
            if (!readField(key))
                m_json.readRaw();
        }
        return true;
    }

    template <typename ReadItem>
    bool list(const ReadItem &readItem)
    {
        m_json.enterArray();
        for (qsizetype position = 0; m_json.nextElement(); ++position)
            readItem(position);
        return true;
    }

    JsonReader m_json;
    Run &m_run;
    QHash<qint64, qsizetype> m_positions;
    QSet<QString> m_shared;
};

qint64 versionOfDetails(const QByteArray &details)
{
    // Canonical details end with their version, which saves a pass over all that comes before.
    if (details.endsWith(",\"version\":" + QByteArray::number(detailsVersion) + '}'))
        return detailsVersion;
    JsonReader json(details);
    json.enterObject();
    for (QByteArray key; json.nextMember(key); json.readRaw()) {
        if (key == "version")
            return json.readInteger();
    }
    return 0;
}

/// Makes each index its step's position, and moves what is placed by index to match.
void renumberSteps(Run &run)
{
    QList<qint64> indexes;
    for (qsizetype i = 0; i < run.steps.size(); ++i)
        indexes += std::exchange(run.steps[i].index, i);
    std::ranges::sort(indexes);
    const auto stepsBefore = [&indexes](int index) {
        return int(std::ranges::lower_bound(indexes, index) - indexes.begin());
    };
    for (Prompt &prompt : run.prompts)
        prompt.beforeStep = stepsBefore(prompt.beforeStep);
    for (Request &request : run.details->requests)
        request.stepsSoFar = stepsBefore(request.stepsSoFar);
}

} // namespace

Result<Run> runOf(Manifest manifest)
{
    Run run;
    run.prompts.reserve(manifest.prompts.size());
    for (ManifestPrompt &prompt : manifest.prompts)
        run.prompts += Prompt{std::move(prompt)};
    run.steps.reserve(manifest.steps.size());
    for (ManifestStep &step : manifest.steps)
        run.steps += Step{std::move(step)};
    const QByteArray details = manifest.extension;
    static_cast<ManifestHeader &>(run) = std::move(manifest);

    if (versionOfDetails(details) != detailsVersion)
        return run;
    run.details.emplace();
    if (const Result<void> parsed = DetailsParser(details, run).parse(); !parsed)
        return Error{parsed.error().code,
                     Tr::tr("parsing the \"cairn\" key: %1").arg(parsed.error().message)};
    renumberSteps(run);
    return run;
}

} // namespace cairn
