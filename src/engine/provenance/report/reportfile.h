#pragma once

#include "report.h"

namespace cairn {

enum class ReportFormat : quint8 { Html, Csv, Json };

/// "html" (or "htm"), "csv" or "json", in any case.
std::optional<ReportFormat> reportFormatNamed(const QString &name);

/// One page in the current language, which runs no script and loads nothing.
QByteArray reportHtml(const Report &report);
/// A row for each file. No cell can be taken for a formula.
QByteArray reportCsv(const Report &report);
QByteArray reportJson(const Report &report);

QByteArray reportBytes(const Report &report, ReportFormat format);

/// Translated sentences on the secrets that the report met; none if it met none.
QStringList secretsNotes(const Report &report);

} // namespace cairn
