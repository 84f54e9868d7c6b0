#pragma once

#include "chatpack.h"

#include "engine/base/timestamp.h"

namespace cairn::handoff {

/// Call when a chat pack leaves for a chat. It starts a new session in the memory's folder, leaving
/// recorded anchors alone, and remembers the pack in the user's own folders.
Result<void> recordSent(const memory::Folder &folder, const ChatPack &pack);

struct SentPack
{
    QByteArray text;
    Timestamp time;
};

/// The last chat pack that this user sent at `revision`, which may be any text from a reply.
std::optional<SentPack> findSent(const memory::Folder &folder, const QString &revision);
/// The memory as it was then.
std::optional<memory::Memory> findSentMemory(const memory::Folder &folder, const QString &revision);

} // namespace cairn::handoff
