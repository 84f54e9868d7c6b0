#include "comparedruns.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/runs/runtext.h"

namespace cairn {
namespace {

bool isFileSetting(const Comparison::Setting &setting)
{
    return setting.kind == DriftKind::Output;
}

qsizetype settingsBeforeRows(const Comparison &comparison)
{
    return std::ranges::partition_point(comparison.settings, std::not_fn(isFileSetting))
           - comparison.settings.begin();
}

QString settingValue(const Comparison::Setting &setting, Side side)
{
    const QString &value = side == Side::A ? setting.a : setting.b;
    if (value.isEmpty() || !isFileSetting(setting))
        return value;
    return value == "deleted" ? Tr::tr("Deleted file")
                              : Tr::tr("Changed file") + ' ' + value.section(' ', 1);
}

QString settingLabel(const QString &name)
{
    const QHash<QString, QString> labels{
        {"model.identifier", Tr::tr("Model")},      {"environment.os", Tr::tr("System")},
        {"environment.runtime", Tr::tr("Runtime")}, {"cairn.branch", Tr::tr("Branch")},
        {"cairn.commit", Tr::tr("Commit")},         {"cairn.cwd", Tr::tr("Folder")}};
    return labels.value(name, singleLine(name.section('.', 2), 40));
}

} // namespace

QString driftTitle(DriftKind kind)
{
    return std::array{Tr::tr("Prompt"),    Tr::tr("Tool"),       Tr::tr("Parameters"),
                      Tr::tr("Reasoning"), Tr::tr("Output"),     Tr::tr("Model"),
                      Tr::tr("Input"),     Tr::tr("Environment")}
        .at(size_t(kind));
}

QString driftExplanation(DriftKind kind)
{
    return std::array{Tr::tr("The runs were asked different things."),
                      Tr::tr("A different tool was called, or only one run made the call."),
                      Tr::tr("The same tool was called with different parameters."),
                      Tr::tr("A reply, or what a tool answered, is different."),
                      Tr::tr("The runs produced or changed different files."),
                      Tr::tr("The model or its settings are different."),
                      Tr::tr("The runs were given different files."),
                      Tr::tr("The system, folder, commit or versions are different.")}
        .at(size_t(kind));
}

Result<SharedComparison> ComparedRuns::make(const OpenRun &a, const OpenRun &b)
{
    const auto compared = std::make_shared<ComparedRuns>();
    CAIRN_ASSIGN(compared->m_comparison, compareRuns(*a.run, *b.run));
    std::ranges::stable_partition(compared->m_comparison.settings, std::not_fn(isFileSetting));
    compared->m_runs = {a, b};
    compared->m_titles = {titleOf(*a.run, *a.content), titleOf(*b.run, *b.content)};
    compared->m_previews = previewsOf(a);
    compared->m_previews.insert(previewsOf(b));
    for (const DriftKind kind : allDriftKinds)
        compared->m_counts.at(size_t(kind)) = compared->m_comparison.count(kind);
    for (int entry = 0; entry < compared->size(); ++entry)
        compared->m_differences += compared->drift(entry).isEmpty() ? 0 : 1;
    return SharedComparison(compared);
}

QList<DriftKind> ComparedRuns::drift(int entry) const
{
    const Comparison::Setting *setting = settingAt(entry);
    return setting ? QList{setting->kind} : rowAt(entry).drift;
}

std::optional<Place> ComparedRuns::place(int entry, Side side) const
{
    if (settingAt(entry))
        return {};
    return side == Side::A ? rowAt(entry).a : rowAt(entry).b;
}

std::optional<PlaceLine> ComparedRuns::line(int entry, Side side) const
{
    if (const std::optional<Place> found = place(entry, side))
        return lineOfPlace(*run(side).run, *found, m_previews);
    const Comparison::Setting *setting = settingAt(entry);
    const QString value = setting ? singleLine(settingValue(*setting, side)) : QString();
    if (value.isEmpty())
        return {};
    if (isFileSetting(*setting))
        return PlaceLine{"file-earmark-diff", {}, value, singleLine(setting->name)};
    return PlaceLine{setting->kind == DriftKind::Model ? "cpu" : "sliders",
                     {},
                     settingLabel(setting->name),
                     value};
}

bool ComparedRuns::isCall(int entry) const
{
    return std::ranges::any_of(std::array{Side::A, Side::B}, [&](Side side) {
        const std::optional<Place> found = place(entry, side);
        if (!found || found->part != Place::Part::Step)
            return false;
        const Run &whole = *run(side).run;
        return whole.steps[found->position].isToolCall() || !whole.details;
    });
}

Result<EntryDiff> ComparedRuns::diff(int entry, Aspect aspect) const
{
    EntryDiff found;
    if (settingAt(entry)) {
        const auto textOf = [&](Side side) {
            const std::optional<PlaceLine> shown = line(entry, side);
            const QString value = settingValue(*settingAt(entry), side);
            const QString whole = isFileSetting(*settingAt(entry)) ? settingAt(entry)->name : value;
            return shown ? QString(shown->label + ": " + whole + '\n').toUtf8() : QByteArray();
        };
        CAIRN_ASSIGN(found.diff, diffTexts(textOf(Side::A), textOf(Side::B)));
        return found;
    }

    const Comparison::Row &row = rowAt(entry);
    const DriftKind kind = aspect == Aspect::Call ? DriftKind::Tool : DriftKind::Reasoning;
    const Place first = row.a ? *row.a : *row.b;
    if (first.part == Place::Part::Input || first.part == Place::Part::Output)
        found.fileName = nameAt(*run(row.a ? Side::A : Side::B).run, first);
    CAIRN_ASSIGN(found.diff, diffOf(row, kind, run(Side::A), run(Side::B)));
    found.isSame = found.diff.isEmpty() && row.a && row.b;
    if (!found.isSame)
        return found;

    CAIRN_ASSIGN(found.diff, diffOf({.a = row.a}, kind, run(Side::A), run(Side::B)));
    for (DiffHunk &hunk : found.diff) {
        for (DiffLine &each : hunk.lines) {
            each.kind = DiffLine::Kind::Context;
            each.newNumber = each.oldNumber;
        }
    }
    return found;
}

const Comparison::Setting *ComparedRuns::settingAt(int entry) const
{
    const qsizetype before = settingsBeforeRows(m_comparison);
    if (entry < before)
        return &m_comparison.settings.at(entry);
    const qsizetype after = entry - m_comparison.rows.size();
    return after >= before ? &m_comparison.settings.at(after) : nullptr;
}

const Comparison::Row &ComparedRuns::rowAt(int entry) const
{
    return m_comparison.rows.at(entry - settingsBeforeRows(m_comparison));
}

} // namespace cairn
