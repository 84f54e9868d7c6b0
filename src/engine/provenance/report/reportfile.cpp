#include "reportfile.h"

namespace cairn {

std::optional<ReportFormat> reportFormatNamed(const QString &name)
{
    const QString word = name.toLower();
    if (word == "html" || word == "htm")
        return ReportFormat::Html;
    if (word == "csv")
        return ReportFormat::Csv;
    if (word == "json")
        return ReportFormat::Json;
    return std::nullopt;
}

QByteArray reportBytes(const Report &report, ReportFormat format)
{
    if (format == ReportFormat::Html)
        return reportHtml(report);
    return format == ReportFormat::Csv ? reportCsv(report) : reportJson(report);
}

QStringList secretsNotes(const Report &report)
{
    QStringList notes;
    if (report.maskedSecrets > 0)
        notes += Tr::tr("%n secret(s) were masked in the report.", nullptr, report.maskedSecrets);
    if (report.possibleSecrets > 0)
        notes += Tr::tr("%n value(s) in the report may be secrets and were not masked; read it "
                        "before you share it.",
                        nullptr, report.possibleSecrets);
    return notes;
}

} // namespace cairn
