// What a report could not establish, in words.
#include "inquiry.h"

namespace cairn {
namespace {

Gap gapOf(GapKind kind, int count, const Report &report)
{
    const Report::Totals sum = report.totals();
    switch (kind) {
    case GapKind::NoStore:
        return {"no_store", Tr::tr("The project has no store here, so no line can be credited and "
                                   "no sidecar checked against its pack.")};
    case GapKind::PackDamaged:
        return {"pack_damaged", Tr::tr("%n pack(s) are damaged, so part of the record is missing.",
                                       nullptr, count)};
    case GapKind::PackMissing:
        return {"pack_missing", Tr::tr("For %n file(s), the pack that the sidecar names is not in "
                                       "the store.",
                                       nullptr, count)};
    case GapKind::Unconfirmed:
        return {"unconfirmed", Tr::tr("For %n file(s), the version that the run edited is not in "
                                      "this clone's history.",
                                      nullptr, count)};
    case GapKind::SidecarRemoved:
        return {"sidecar_removed",
                Tr::tr("These commits removed the sidecar of %n file(s).", nullptr, count)};
    case GapKind::UnknownSigner:
        return {"unknown_signer", Tr::tr("Who vouches for %n file(s) is not known: the signature "
                                         "is valid, but its key is not trusted.",
                                         nullptr, count)};
    case GapKind::Unsigned:
        return {"unsigned", Tr::tr("Nobody vouches for %n attested file(s): anyone could have "
                                   "written an unsigned sidecar.",
                                   nullptr, count)};
    case GapKind::NotAttested:
        return {"not_attested",
                Tr::tr("%n file(s) hold agent-written lines but have no sidecar.", nullptr, count)};
    case GapKind::AttestedElsewhere:
        return {"other_pack", Tr::tr("%n file(s) hold this run's lines, but their sidecars do not "
                                     "name this pack, so this report gives no verdict on them.",
                                     nullptr, count)};
    case GapKind::UnknownLines:
        return {"unknown_lines",
                (report.scope == ReportRequest::Scope::Pack
                     ? Tr::tr("Lines in these files that are not credited to this run: %L1 of %L2.")
                     : Tr::tr("Lines of unknown origin: %L1 of %L2. That does not mean that a "
                              "person wrote them: shell commands, and runs that were never "
                              "imported, leave no record."))
                    .arg(sum.lines - sum.creditedLines)
                    .arg(sum.lines)};
    case GapKind::NotText:
        return {"not_text", Tr::tr("The lines of %n file(s) were not counted: binary, too large or "
                                   "unreadable.",
                                   nullptr, count)};
    case GapKind::ChangedSince:
        return {"changed_since",
                Tr::tr("%n file(s) on disk differ from the range's last commit. Verdicts are for "
                       "the disk, and lines that have changed since count as unknown.",
                       nullptr, count)};
    case GapKind::UnreadablePacks:
        return {"unreadable_packs",
                Tr::tr("The store has packs that cannot be read, and they earn no lines.")};
    case GapKind::GitUnreadable:
        return {"git_unreadable", Tr::tr("The repository could not be read, so lines that are "
                                         "older than a run could not be ruled out.")};
    case GapKind::NotARecord:
        return {"not_a_record", Tr::tr("%n pack(s) are edited forks, not records of what an agent "
                                       "did.",
                                       nullptr, count)};
    case GapKind::UnreadRecords:
        return {"unread_records", Tr::tr("The transcripts of %n run(s) have lines that could not "
                                         "be read.",
                                         nullptr, count)};
    case GapKind::Shortened:
        break;
    }
    return {"shortened", Tr::tr("Some prompts or steps are left out, to keep this report readable. "
                                "The packs hold them all.")};
}

std::optional<GapKind> gapInVerdict(const ReportedFile &file)
{
    if (file.isAttestedElsewhere)
        return GapKind::AttestedElsewhere;
    if (!file.verification)
        return file.creditedLines > 0 ? std::optional(GapKind::NotAttested) : std::nullopt;
    const Verification &verification = *file.verification;
    if (verification.integrity == FileVerdict::PackMissing)
        return GapKind::PackMissing;
    if (verification.integrity == FileVerdict::Unconfirmed)
        return GapKind::Unconfirmed;
    if (verification.vouching == Vouching::UnknownSigner)
        return GapKind::UnknownSigner;
    if (verification.vouching == Vouching::Unsigned && verification.check(Check::Kind::Signature))
        return GapKind::Unsigned;
    return std::nullopt;
}

} // namespace

void gatherGaps(Inquiry &inquiry)
{
    Report &report = inquiry.report;
    for (const ReportedFile &file : std::as_const(report.files)) {
        if (const std::optional<GapKind> kind = gapInVerdict(file))
            inquiry.gaps[*kind] += file.path;
    }
    if (!inquiry.store)
        inquiry.gaps.insert(GapKind::NoStore, {});
    if (const Report::Totals sum = report.totals(); sum.creditedLines < sum.lines)
        inquiry.gaps.insert(GapKind::UnknownLines, {});

    for (const auto &[kind, subjects] : inquiry.gaps.asKeyValueRange()) {
        Gap gap = gapOf(kind, int(subjects.size()), report);
        for (const QString &subject : std::as_const(subjects))
            gap.subjects += inquiry.screening.line(subject);
        report.gaps += gap;
    }
}

} // namespace cairn
