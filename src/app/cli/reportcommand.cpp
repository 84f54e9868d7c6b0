#include "provenancecommands.h"

#include "packaccess.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/provenance/report/reportfile.h"

#include <QDir>

namespace cairn::cli {
namespace {

Result<ReportRequest> reportRequestOf(const Call &call)
{
    if (call.arguments.size() + int(call.has("pack")) + int(call.has("commits")) > 1)
        return Error{ErrorCode::Invalid, Tr::tr("name only one of a path, --pack and --commits")};
    ReportRequest request{.projectRoot = Store::projectRootFor(QDir::currentPath()),
                          .requireSignature = call.has("require-signature"),
                          .withTexts = !call.has("no-texts")};
    CAIRN_ASSIGN(request.trust, call.has("trust")
                                    ? TrustList::fromFile(call.value("trust"), request.projectRoot)
                                    : TrustList::ofUser());
    if (call.has("commits")) {
        request.scope = ReportRequest::Scope::Commits;
        request.subject = call.value("commits");
    } else if (call.has("pack")) {
        CAIRN_ASSIGN(const Store store, currentStore(call));
        CAIRN_ASSIGN(const ObjectId pack, resolvePack(store, call.value("pack")));
        request.scope = ReportRequest::Scope::Pack;
        request.subject = pack.hex();
    } else if (!call.arguments.isEmpty()) {
        request.subject = QFileInfo(call.arguments.first()).absoluteFilePath();
    }
    return request;
}

Result<ReportFormat> reportFormatOf(const Call &call)
{
    if (call.has("json"))
        return ReportFormat::Json;
    if (!call.has("format"))
        return reportFormatNamed(QFileInfo(call.value("output")).suffix())
            .value_or(ReportFormat::Html);
    if (const std::optional<ReportFormat> format = reportFormatNamed(call.value("format")))
        return *format;
    return Error{ErrorCode::Invalid,
                 Tr::tr("unknown format \"%1\": use html, csv or json").arg(call.value("format"))};
}

Result<int> runReport(const Call &call)
{
    CAIRN_ASSIGN(const ReportFormat format, reportFormatOf(call));
    CAIRN_ASSIGN(const ReportRequest request, reportRequestOf(call));
    CAIRN_ASSIGN(const Report report,
                 makeReport(request, call.console.progress(Tr::tr("Verifying"))));

    const QString usual = format == ReportFormat::Html ? "cairn-report.html" : "-";
    const QString output = call.has("output") ? call.value("output") : usual;
    const QByteArray bytes = reportBytes(report, format);
    if (output == "-") {
        call.console.bytes(bytes);
    } else {
        // The project may have come with a link of the usual name.
        CAIRN_TRY(refuseLink(output));
        CAIRN_TRY(writeFile(output, bytes));
        call.console.line(report.headline());
        call.console.line(Tr::tr("The report is in %1").arg(QDir::toNativeSeparators(output)));
    }
    for (const QString &note : secretsNotes(report))
        call.console.notice(note);
    if (!call.has("check"))
        return 0;
    for (const ReportedFile &file : report.files) {
        if (file.fails())
            call.console.notice(singleLine(file.path) + ": "
                                + describe(file.verification->verdict()));
    }
    for (const QString &path : report.withdrawn)
        call.console.notice(Tr::tr("%1: its sidecar was removed").arg(singleLine(path)));
    return report.passes() ? 0 : 1;
}

} // namespace

Command reportCommand()
{
    return {
        .name = "report",
        .usage = "[path]",
        .summary = Tr::tr("Write an audit report on a folder, a pack or a range of commits"),
        .description = Tr::tr("With no path, it covers the whole project. HTML goes to "
                              "cairn-report.html, and CSV or JSON to standard output."),
        .maxArguments = 1,
        .completes = Command::Completes::Files,
        .options =
            {{"pack", Tr::tr("Report on this pack or run"), "ID"},
             {"commits", Tr::tr("Report on these commits, such as main..HEAD"), "RANGE"},
             {{"o", "output"}, Tr::tr("Write to this file, or with - to standard output"), "FILE"},
             {"format", Tr::tr("html, csv or json; otherwise the file's name decides"), "FORMAT"},
             {"no-texts", Tr::tr("Leave out prompts, titles, commands and diffs")},
             {"check", Tr::tr("Exit with 1 unless every attested file verifies")},
             {"require-signature", Tr::tr("Fail unless a key that you trust signed each sidecar")},
             {"trust", Tr::tr("Trust the keys in this file, and no others"), "FILE"},
             jsonOption()},
        .run = runReport,
        .errorExit = 2};
}

} // namespace cairn::cli
