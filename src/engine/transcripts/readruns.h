#pragma once

#include "conversations.h"

#include "engine/runs/content.h"

namespace cairn {

/// The runs in a transcript of any format, held in memory; nothing is stored. Never empty.
/// Fails with Ambiguous if it is an export of several conversations and none is picked.
Result<QList<OpenRun>> readRunsOfFile(const QString &path, const ConversationPick &pick = {},
                                      const Progress &progress = {});
/// The same for what was pasted or piped.
Result<QList<OpenRun>> readRunsOfBytes(const QByteArray &bytes, const ConversationPick &pick = {},
                                       const Progress &progress = {});

/// Any text as a run: a chat's turns if it names its speakers, otherwise one reply. It serves for
/// text that the functions above refuse with Invalid.
Result<OpenRun> readTextAsRun(const QByteArray &text);

} // namespace cairn
