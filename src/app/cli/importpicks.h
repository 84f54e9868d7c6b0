#pragma once

#include "command.h"

#include "engine/transcripts/importer.h"

/// The flags of `import` that choose among the conversations of an export.
namespace cairn::cli {

QList<QCommandLineOption> pickOptions();
ConversationPick pickOf(const Call &call);

/// `import --list`. `shownAs` gives the name under which the user knows a file.
Result<void> printConversations(const Call &call, const QStringList &files,
                                const std::function<QString(const QString &)> &shownAs);

/// Adds each `--conversation` that matched nothing to what was skipped.
void noteMissedPicks(const Call &call, ImportReport &report);

} // namespace cairn::cli
