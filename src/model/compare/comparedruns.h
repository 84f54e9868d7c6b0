#pragma once

#include "placeline.h"

#include "engine/runs/comparison.h"

namespace cairn {

inline constexpr std::array allDriftKinds{
    DriftKind::Prompt, DriftKind::Tool,  DriftKind::Parameter, DriftKind::Reasoning,
    DriftKind::Output, DriftKind::Model, DriftKind::Input,     DriftKind::Environment};

QString driftTitle(DriftKind kind);
QString driftExplanation(DriftKind kind);

enum class Side { A, B };

/// What differs in an entry: how a tool was called, or the text.
enum class Aspect { Call, Text };

struct EntryDiff
{
    TextDiff diff; ///< If both sides are the same, their text as context.
    bool isSame = false;
    QString fileName; ///< For its language.
};

/// A comparison as one list of entries: the settings that differ, the aligned rows, then the
/// changed files that differ.
/// It never changes, so any thread may use it.
class ComparedRuns
{
public:
    /// Reads the prompts, so call it in a Job.
    static Result<std::shared_ptr<const ComparedRuns>> make(const OpenRun &a, const OpenRun &b);

    const OpenRun &run(Side side) const { return m_runs.at(size_t(side)); }
    const QString &title(Side side) const { return m_titles.at(size_t(side)); }
    int count(DriftKind kind) const { return m_counts.at(size_t(kind)); }
    /// How many entries have any drift.
    int differences() const { return m_differences; }

    int size() const { return int(m_comparison.settings.size() + m_comparison.rows.size()); }
    QList<DriftKind> drift(int entry) const;
    /// Absent for a setting, and where only the other run has the entry.
    std::optional<Place> place(int entry, Side side) const;
    /// Absent where only the other run has the entry.
    std::optional<PlaceLine> line(int entry, Side side) const;
    /// Whether Aspect::Call applies.
    bool isCall(int entry) const;
    /// Reads the texts.
    Result<EntryDiff> diff(int entry, Aspect aspect) const;

private:
    const Comparison::Setting *settingAt(int entry) const;
    const Comparison::Row &rowAt(int entry) const;

    std::array<OpenRun, 2> m_runs;
    std::array<QString, 2> m_titles;
    Comparison m_comparison;
    Previews m_previews;
    std::array<int, allDriftKinds.size()> m_counts{};
    int m_differences = 0;
};

using SharedComparison = std::shared_ptr<const ComparedRuns>;

} // namespace cairn
