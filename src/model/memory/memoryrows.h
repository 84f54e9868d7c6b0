#pragma once

#include "engine/memory/history.h"

namespace cairn {

/// One line of a list on the Memory page. Its text is untrusted.
struct MemoryRow
{
    enum class State { Plain, Good, Attention, Broken, Retired, Edited };

    QString key;   ///< What it is known by from one reading to the next.
    QString label; ///< An id, shown before the title.
    QString title;
    QString detail; ///< Its state in words.
    State state = State::Plain;
    QString body; ///< Not shown, but the filter looks in it.

    bool operator==(const MemoryRow &) const = default;
};

using MemoryRows = QList<MemoryRow>;

MemoryRow requirementRow(const memory::Requirement &requirement);
MemoryRow decisionRow(const memory::Decision &decision);
MemoryRows requirementRows(const memory::Memory &memory);
/// The four main files even if they are missing, and those in `edited` even if they are gone.
MemoryRows memoryFileRows(const memory::Memory &memory, const QStringList &edited);
MemoryRows historyRows(const QList<memory::HistoryEntry> &history);

/// True if every word of `filter` is in `text`, whatever its case and accents.
bool matchesFilter(const QString &text, const QString &filter);
bool matchesFilter(const MemoryRow &row, const QString &filter);

/// Of the active requirements.
struct RequirementCoverage
{
    int covered = 0;
    int total = 0;

    static RequirementCoverage of(const memory::Memory &memory);
};

} // namespace cairn
