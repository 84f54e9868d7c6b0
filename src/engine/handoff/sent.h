#pragma once

#include "chatpack.h"

#include "engine/base/timestamp.h"

namespace cairn::handoff {

/// Call when a chat pack leaves for a chat. Unless it is a follow-up, it starts a new session in
/// the memory's folder, leaving recorded anchors alone, and remembers the pack and its size in the
/// user's own folders.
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

/// What the chat that got this user's last pack has been shown, by it and those that it followed.
struct LastPack
{
    memory::Memory memory;
    QString repository;
    SeenFiles files;
    // Of that last pack alone.
    QStringList parts;
    QString task;
    qint64 tokenCap = 0;
    qint64 codeRoom = 0;
};

Result<std::optional<LastPack>> findLastPack(const memory::Folder &folder);

} // namespace cairn::handoff
