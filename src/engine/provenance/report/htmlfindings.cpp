// The sections on files: gaps, verdicts, signers and the agent-written share.
#include "html.h"

namespace cairn::html {
namespace {

Html integrityBadge(const Verification &verification)
{
    if (verification.integrity != FileVerdict::Verified)
        return badge(Mark::Bad, describe(verification.integrity));
    // The hashes may agree with a sidecar that someone has rewritten; that earns no green mark.
    if (verification.vouching == Vouching::BadSignature)
        return badge(Mark::Warning, Tr::tr("Hashes match"));
    return badge(Mark::Good, describe(FileVerdict::Verified));
}

Html vouchingBadge(const Verification &verification)
{
    const bool isRequired = verification.signatureRequired;
    switch (verification.vouching) {
    case Vouching::Trusted:
        return badge(verification.holds() ? Mark::Good : Mark::Open, verification.trustedAs);
    case Vouching::UnknownSigner:
        return badge(isRequired ? Mark::Bad : Mark::Warning, describe(FileVerdict::UnknownSigner));
    case Vouching::BadSignature:
        return badge(Mark::Bad, describe(FileVerdict::BadSignature));
    case Vouching::Unsigned:
        break;
    }
    return badge(isRequired ? Mark::Bad : Mark::Open, describe(FileVerdict::Unsigned));
}

Html verdictRows(const Report &report, const ReportedFile &file)
{
    const Verification &verification = *file.verification;
    Html remarks;
    for (const Check &check : verification.checks) {
        if (check.state == Check::State::Failed)
            remarks += tag("p.cause", check.text);
    }
    if (!file.notes.isEmpty())
        remarks += tag("p.dim.text", Tr::tr("The sidecar's note: %1").arg(file.notes));
    if (file.sinceAttested.added + file.sinceAttested.removed > 0)
        remarks += diffFold(tag("span", Tr::tr("What has changed since")), file.sinceAttested);

    Html rows = tag(remarks.isEmpty() ? "tr" : "tr.continued",
                    {tag("td", tag("code", file.path)), tag("td", integrityBadge(verification)),
                     tag("td", vouchingBadge(verification)),
                     tag("td", packLink(report, verification.pack))});
    if (!remarks.isEmpty())
        rows += tag("tr", tag("td.remarks", {{"colspan", "4"}}, remarks));
    return rows;
}

Html shareRow(const Html &name, qint64 credited, qint64 lines)
{
    return tag(
        "tr",
        {tag("td", name), tag("td.number", number(lines)), tag("td.number", number(credited)),
         tag("td.chart", credited > 0 ? bar(0, double(credited) / double(lines)) : tag("span.bar")),
         tag("td.number", percentage(credited, lines))});
}

} // namespace

Html gapsSection(const Report &report)
{
    constexpr qsizetype mostNamed = 8;
    Html items;
    for (const Gap &gap : report.gaps) {
        Html names;
        for (const QString &subject : gap.subjects.mid(0, mostNamed))
            names += Html{tag("code", subject), QString(" ")};
        if (gap.subjects.size() > mostNamed)
            names += Tr::tr("and %n other(s)", nullptr, int(gap.subjects.size() - mostNamed));
        items += tag("li", {gap.text, names.isEmpty() ? names : tag("p.names", names)});
    }
    items += tag("li", Tr::tr("A pack shows what a transcript says. No step was executed again for "
                              "this report, and only a signature ties a pack to a person."));
    return tag("ul.gaps", items);
}

Html verdictsSection(const Report &report)
{
    Html failing;
    Html holding;
    for (const ReportedFile &file : report.files) {
        if (file.verification)
            (file.fails() ? failing : holding) += verdictRows(report, file);
    }
    if (failing.isEmpty() && holding.isEmpty())
        return {};
    return {
        tag("p.lead", Tr::tr("Hashes show that a file is what its run left. Only a signature by "
                             "a trusted key says who vouches for that.")),
        table("table",
              {tag("th", Tr::tr("File")), tag("th", Tr::tr("Integrity")),
               tag("th", Tr::tr("Vouched for by")), tag("th", Tr::tr("Pack"))},
              {failing, holding})};
}

Html signersSection(const Report &report)
{
    Html rows;
    for (const ReportedSigner &signer : report.signers) {
        rows += tag("tr", {tag("td", signer.trustedAs.isEmpty()
                                         ? badge(Mark::Warning, Tr::tr("Not trusted"))
                                         : badge(Mark::Good, signer.trustedAs)),
                           tag("td.text", signer.claimedName),
                           tag("td", tag("code.key", spacedFingerprint(signer.fingerprint))),
                           tag("td.number", number(signer.files))});
    }
    if (rows.isEmpty())
        return {};
    return {tag("p.lead", Tr::tr("Trust is that of whoever made this report. Compare each "
                                 "fingerprint with one that you had from its owner.")),
            table("table",
                  {tag("th", Tr::tr("Trusted as")), tag("th", Tr::tr("Calls itself")),
                   tag("th", Tr::tr("Fingerprint")), tag("th.number", Tr::tr("Files"))},
                  rows)};
}

Html shareSection(const Report &report)
{
    QList<ReportedFile> credited = report.files;
    const qsizetype others =
        credited.removeIf([](const ReportedFile &file) { return file.creditedLines == 0; });
    std::ranges::stable_sort(credited, std::greater(), &ReportedFile::creditedLines);
    const Report::Totals sum = report.totals();
    if (sum.lines == 0)
        return {};

    Html rows;
    qint64 otherLines = sum.lines;
    for (const ReportedFile &file : std::as_const(credited)) {
        rows += shareRow(tag("code", file.path), file.creditedLines, file.lines);
        otherLines -= file.lines;
    }
    if (others > 0)
        rows += shareRow(
            tag("span.dim", Tr::tr("%n file(s) with no credited line", nullptr, int(others))), 0,
            otherLines);
    rows += shareRow(tag("strong", Tr::tr("In all")), sum.creditedLines, sum.lines);

    QString lead = Tr::tr("A line is credited to the step that introduced it, or else is unknown.");
    if (report.scope == ReportRequest::Scope::Commits)
        lead += ' ' + Tr::tr("Only the lines that these commits added are counted.");
    if (report.scope == ReportRequest::Scope::Pack)
        lead += ' ' + Tr::tr("Only this run's lines are credited, in the files as they are now.");
    return {tag("p.lead", lead),
            table("table.share",
                  {tag("th", Tr::tr("File")), tag("th.number", Tr::tr("Lines")),
                   tag("th.number", Tr::tr("Credited")),
                   tag("th.number", {{"colspan", "2"}}, Tr::tr("Proportion"))},
                  rows)};
}

} // namespace cairn::html
