#include "report.h"

#include "inquiry.h"

#include "engine/runs/pack.h"
#include "engine/store/holds.h"

#include <QDir>

namespace cairn {

Report::Totals Report::totals() const
{
    Totals sum;
    for (const ReportedFile &file : files) {
        sum.attested += file.verification ? 1 : 0;
        sum.holding += file.holds() ? 1 : 0;
        sum.trusted += file.holds() && file.verification->vouching == Vouching::Trusted ? 1 : 0;
        sum.lines += file.lines;
        sum.creditedLines += file.creditedLines;
    }
    return sum;
}

bool Report::hasFailure() const
{
    return isPackDamaged || !withdrawn.isEmpty()
           || std::ranges::any_of(files, &ReportedFile::fails);
}

bool Report::passes() const
{
    return !hasFailure() && (totals().attested > 0 || scope != ReportRequest::Scope::Folder);
}

QString Report::headline() const
{
    const Totals sum = totals();
    if (isPackDamaged)
        return Tr::tr("The pack is damaged.");
    if (!withdrawn.isEmpty() && sum.holding == sum.attested)
        return Tr::tr("%n file(s) lost their sidecars.", nullptr, int(withdrawn.size()));
    if (sum.attested == 0)
        return Tr::tr("No file here is attested, so there was nothing to verify.");
    if (sum.holding == sum.attested)
        return Tr::tr("All %n attested file(s) verify.", nullptr, sum.attested);
    return Tr::tr("%n attested file(s) of %L1 did not verify.", nullptr, sum.attested - sum.holding)
        .arg(sum.attested);
}

Result<Report> makeReport(const ReportRequest &request, const Progress &progress)
{
    Inquiry inquiry{request, progress, Screening(request.projectRoot)};
    Report &report = inquiry.report;
    report.project = inquiry.screening.line(QDir(request.projectRoot).dirName());
    report.scope = request.scope;
    report.made = Timestamp::fromUnix(Timestamp::now().unixSeconds());
    report.signatureRequired = request.requireSignature;
    report.withTexts = request.withTexts;
    if (const auto git = GitObjects::open(request.projectRoot)) {
        if (const Result<GitId> head = (*git)->resolve("HEAD"))
            report.head = head->hex();
    }

    const Result<Store> store = Store::open(request.projectRoot);
    if (store)
        inquiry.store = *store;
    else if (store.error().code != ErrorCode::NotFound || inquiry.isOn(ReportRequest::Scope::Pack))
        return store.error();
    if (inquiry.isOn(ReportRequest::Scope::Pack)) {
        CAIRN_ASSIGN(const ObjectId pack, store->resolve(request.subject));
        CAIRN_ASSIGN(inquiry.subjectPack, openPack(*store, pack));
        inquiry.linesByStep.insert(pack, {});
    }

    CAIRN_TRY(gatherFiles(inquiry));
    CAIRN_TRY(gatherRuns(inquiry));
    gatherGaps(inquiry);
    report.maskedSecrets = inquiry.screening.maskedSecrets();
    report.possibleSecrets = inquiry.screening.possibleSecrets();

    // A store that cannot be written, as in CI, cannot be cleaned up either.
    if (store)
        std::ignore = holdPacks(*store, inquiry.linesByStep.keys(), Hold::Cited);
    return report;
}

const char *nameOf(ReportRequest::Scope scope)
{
    return std::array{"folder", "pack", "commits"}.at(size_t(scope));
}

} // namespace cairn
