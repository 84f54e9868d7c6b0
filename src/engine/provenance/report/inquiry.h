#pragma once

#include "report.h"
#include "screening.h"

#include "engine/runs/content.h"

namespace cairn {

enum class GapKind : quint8 {
    NoStore,
    PackDamaged,
    PackMissing,
    Unconfirmed,
    SidecarRemoved,
    UnknownSigner,
    Unsigned,
    NotAttested,
    AttestedElsewhere,
    UnknownLines,
    NotText,
    ChangedSince,
    UnreadablePacks,
    GitUnreadable,
    NotARecord,
    UnreadRecords,
    Shortened,
};

/// A report in the making: what its stages share.
struct Inquiry
{
    const ReportRequest &request;
    const Progress &progress;
    Screening screening;
    Report report;
    std::optional<Store> store;
    OpenRun subjectPack; ///< In a report on a pack.

    /// For each pack that the files lead to, how many of their lines each of its steps wrote. A
    /// step that only backs a sidecar has 0.
    QMap<ObjectId, QMap<int, int>> linesByStep;
    /// What each gap is about, not screened yet. A gap may be about nothing in particular.
    QMap<GapKind, QStringList> gaps;

    bool isOn(ReportRequest::Scope scope) const { return request.scope == scope; }
};

// The stages, in order.
Result<void> gatherFiles(Inquiry &inquiry);
Result<void> gatherRuns(Inquiry &inquiry);
void gatherGaps(Inquiry &inquiry);

} // namespace cairn
