#pragma once

#include "command.h"

namespace cairn::cli {

/// Terms, and what each means.
using HelpRows = QList<std::pair<QString, QString>>;

HelpRows flagRows(const QList<QCommandLineOption> &options);

/// `path` is the command as the user would type it: "cairn diff".
QString usageLine(const Command &command, const QString &path);
QString helpText(const Command &command, const QString &path);

} // namespace cairn::cli
