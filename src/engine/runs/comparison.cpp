#include "comparison.h"

#include "positionaldiff.h"

#include "engine/base/jsonreader.h"
#include "engine/base/jsonwriter.h"

#include <algorithm>
#include <span>

namespace cairn {
namespace {

using Places = std::span<const Place>;

/// How alike two places must be to stand side by side. What one level leaves unpaired between two
/// of its pairs is tried at the next.
enum class Likeness { Identical, SameCall, SameTool, SameKind, None };

QByteArray likenessKey(const Run &run, Place place, Likeness likeness)
{
    const QByteArray content =
        likeness == Likeness::Identical ? run.contentAt(place).raw().toByteArray() : QByteArray();
    if (place.part != Place::Part::Step)
        return "prompt" + content;
    const Step &step = run.steps[place.position];
    return "step" + step.type.toUtf8() + '\n'
           + (likeness <= Likeness::SameTool ? step.tool.toUtf8() : "") + '\n'
           + (likeness <= Likeness::SameCall ? step.parameters : "") + content;
}

QList<DriftKind> driftBetween(const Run &a, const Run &b, const Comparison::Row &row)
{
    const Place place = row.a ? *row.a : *row.b;
    const bool isPaired = row.a && row.b;
    const bool isSameText = isPaired && a.contentAt(*row.a) == b.contentAt(*row.b);
    if (place.part != Place::Part::Step) {
        const bool isSameRole =
            !isPaired || place.part != Place::Part::Prompt
            || a.prompts[row.a->position].role == b.prompts[row.b->position].role;
        if (isSameText && isSameRole)
            return {};
        return {place.part == Place::Part::Input    ? DriftKind::Input
                : place.part == Place::Part::Output ? DriftKind::Output
                                                    : DriftKind::Prompt};
    }

    const Run &run = row.a ? a : b;
    const Step &step = run.steps[place.position];
    if (!isPaired)
        return {step.isToolCall() || !run.details ? DriftKind::Tool : DriftKind::Reasoning};
    const Step &other = b.steps[row.b->position];
    if (step.tool != other.tool)
        return {DriftKind::Tool};
    QList<DriftKind> drift;
    if (!isSameJson(step.parameters, other.parameters))
        drift += DriftKind::Parameter;
    if (!isSameText)
        drift += DriftKind::Reasoning;
    return drift;
}

class Aligner
{
public:
    Aligner(const Run &a, const Run &b, QList<Comparison::Row> &rows) : m_a(a), m_b(b), m_rows(rows)
    {}

    void addRow(std::optional<Place> a, std::optional<Place> b)
    {
        Comparison::Row &row = m_rows.emplace_back(Comparison::Row{a, b, {}});
        row.drift = driftBetween(m_a, m_b, row);
    }

    void alignByName(Place::Part part, const QList<ManifestFile> &a, const QList<ManifestFile> &b)
    {
        QHash<QString, QList<int>> unpaired;
        for (int i = 0; i < b.size(); ++i)
            unpaired[b[i].name] += i;
        for (int i = 0; i < a.size(); ++i) {
            QList<int> &others = unpaired[a[i].name];
            addRow(Place{part, i}, others.isEmpty()
                                       ? std::nullopt
                                       : std::optional(Place{part, others.takeFirst()}));
        }
        for (int i = 0; i < b.size(); ++i) {
            if (std::ranges::binary_search(unpaired.value(b[i].name), i))
                addRow(std::nullopt, Place{part, i});
        }
    }

    /// Gives each place a line that stands for its key, and lets the text diff find the pairs.
    Result<void> alignInOrder(Places a, Places b, Likeness likeness = Likeness::Identical)
    {
        if (a.empty() || b.empty() || likeness == Likeness::None) {
            for (const Place place : a)
                addRow(place, std::nullopt);
            for (const Place place : b)
                addRow(std::nullopt, place);
            return {};
        }
        CAIRN_ASSIGN(const TextDiff gaps,
                     diffTexts(keyLines(m_a, a, likeness), keyLines(m_b, b, likeness), 0));
        size_t inA = 0;
        size_t inB = 0;
        const auto pairUpTo = [&](size_t end) {
            while (inA < end)
                addRow(a[inA++], b[inB++]);
        };
        for (const DiffHunk &gap : gaps) {
            const auto removed =
                size_t(std::ranges::count(gap.lines, DiffLine::Kind::Removed, &DiffLine::kind));
            const size_t added = size_t(gap.lines.size()) - removed;
            // A hunk that removes nothing starts at the line before it.
            pairUpTo(size_t(gap.oldStart) - (removed > 0 ? 1 : 0));
            CAIRN_TRY(alignInOrder(a.subspan(inA, removed), b.subspan(inB, added),
                                   Likeness(int(likeness) + 1)));
            inA += removed;
            inB += added;
        }
        pairUpTo(a.size());
        return {};
    }

private:
    static QByteArray keyLines(const Run &run, Places places, Likeness likeness)
    {
        QByteArray lines;
        for (const Place place : places)
            lines += ObjectId::of(likenessKey(run, place, likeness)).hex().toLatin1() + '\n';
        return lines;
    }

    const Run &m_a;
    const Run &m_b;
    QList<Comparison::Row> &m_rows;
};

std::vector<Place> promptsAndSteps(const Run &run)
{
    std::vector<Place> places;
    std::ranges::copy_if(run.places(), std::back_inserter(places), [](Place place) {
        return place.part == Place::Part::Prompt || place.part == Place::Part::Step;
    });
    return places;
}

using Settings = QMap<std::pair<DriftKind, QString>, QString>;

/// Stands in for a file's final text, which a record of edits may not give.
ObjectId editsHash(const Run &run, const TouchedFile &file)
{
    Sha256 hash;
    for (const int step : file.changedAt) {
        for (const FileEffect &effect : run.steps[step].effects) {
            if (effect.finalPath() == file.path)
                hash.add((effect.change.isNull() ? effect.after : effect.change).raw());
        }
    }
    return hash.result();
}

Settings settingsOf(const Run &run)
{
    Settings settings = {
        {{DriftKind::Model, "model.identifier"}, run.model},
        {{DriftKind::Environment, "environment.os"}, run.environment.os},
        {{DriftKind::Environment, "environment.runtime"}, run.environment.runtime}};
    JsonReader parameters(run.modelParameters);
    parameters.enterObject();
    for (QByteArray key; parameters.nextMember(key);)
        settings[{DriftKind::Model, "model.parameters." + QString::fromUtf8(key)}] =
            QString::fromUtf8(parameters.readRaw());
    const QMap<QString, QString> versions =
        run.environment.toolVersions.value_or(QMap<QString, QString>());
    for (const auto &[tool, version] : versions.asKeyValueRange())
        settings[{DriftKind::Environment, "environment.tool_versions." + tool}] = version;

    if (run.details) {
        settings[{DriftKind::Environment, "cairn.branch"}] = run.details->branch;
        settings[{DriftKind::Environment, "cairn.commit"}] = run.details->commit;
        settings[{DriftKind::Environment, "cairn.cwd"}] = run.details->cwd;
    }
    for (const TouchedFile &file : run.touchedFiles()) {
        if (!file.changedAt.isEmpty())
            settings[{DriftKind::Output, run.relativePath(file.path)}] =
                file.deleted ? "deleted" : "changed (" + editsHash(run, file).shortHex() + ')';
    }
    return settings;
}

QList<Comparison::Setting> differingSettings(const Run &a, const Run &b)
{
    const Settings inA = settingsOf(a);
    const Settings inB = settingsOf(b);
    Settings either = inA;
    either.insert(inB);
    // An output has a row of its own.
    for (const ManifestFile &output : a.outputs + b.outputs)
        either.remove({DriftKind::Output, output.name});

    QList<Comparison::Setting> differing;
    for (const auto &key : either.keys()) {
        if (inA.value(key) != inB.value(key))
            differing += {key.first, key.second, inA.value(key), inB.value(key)};
    }
    return differing;
}

/// Parameters laid out for a line diff: a string of many lines is shown as those lines.
QByteArray parameterLines(const QByteArray &parameters)
{
    QByteArray text;
    JsonReader json(parameters);
    json.enterObject();
    for (QByteArray key; json.nextMember(key);) {
        QByteArray value = json.readRaw().toByteArray();
        value = value.startsWith('"') && value.contains("\\n") ? '\n' + JsonReader(value).readUtf8()
                                                               : ' ' + indentJson(value);
        text += key + ':' + value.replace("\n", "\n  ") + '\n';
    }
    return parameters.size() > 2 ? text : parameters + (parameters.isEmpty() ? "" : "\n");
}

Result<QByteArray> comparedText(const OpenRun &side, std::optional<Place> place, DriftKind kind)
{
    if (!place)
        return QByteArray();
    if (kind == DriftKind::Parameter || kind == DriftKind::Tool) {
        const Step step = side.run->steps.value(place->position);
        return (kind == DriftKind::Tool ? step.tool.toUtf8() + '\n' : "")
               + parameterLines(step.parameters);
    }
    return side.content->read(side.run->contentAt(*place));
}

} // namespace

const char *nameOf(DriftKind kind)
{
    return std::array{"prompt_drift", "tool_drift",  "param_drift", "reasoning_drift",
                      "output_drift", "model_drift", "input_drift", "environment_drift"}
        .at(size_t(kind));
}

int Comparison::count(DriftKind kind) const
{
    return int(
        std::ranges::count(settings, kind, &Setting::kind)
        + std::ranges::count_if(rows, [kind](const Row &row) { return row.drift.contains(kind); }));
}

bool Comparison::hasDrift() const
{
    return !settings.isEmpty()
           || std::ranges::any_of(rows, [](const Row &row) { return !row.drift.isEmpty(); });
}

Result<Comparison> compareRuns(const Run &a, const Run &b)
{
    Comparison comparison{.settings = differingSettings(a, b)};
    Aligner aligner(a, b, comparison.rows);
    const auto systemPromptOf = [](const Run &run) {
        return run.systemPrompt.isNull() ? std::nullopt
                                         : std::optional(Place{Place::Part::SystemPrompt, 0});
    };
    if (systemPromptOf(a) || systemPromptOf(b))
        aligner.addRow(systemPromptOf(a), systemPromptOf(b));
    aligner.alignByName(Place::Part::Input, a.inputs, b.inputs);
    CAIRN_TRY(aligner.alignInOrder(promptsAndSteps(a), promptsAndSteps(b)));
    aligner.alignByName(Place::Part::Output, a.outputs, b.outputs);
    return comparison;
}

Result<TextDiff> diffOf(const Comparison::Row &row, DriftKind kind, const OpenRun &a,
                        const OpenRun &b)
{
    CAIRN_ASSIGN(const QByteArray before, comparedText(a, row.a, kind));
    CAIRN_ASSIGN(const QByteArray after, comparedText(b, row.b, kind));
    return diffTexts(before, after);
}

} // namespace cairn
