#pragma once

#include "engine/memory/folder.h"

namespace cairn::handoff {

/// How `now` differs from `then`, in short phrases: "DEC-004 was added", "2 new facts".
QStringList changesBetween(const memory::Memory &then, const memory::Memory &now);

/// One sentence on what a chat that saw `revision` has missed. That is known if this user sent a
/// chat pack at that revision; otherwise the sentence says so.
QString whatTheChatMissed(const memory::Folder &folder, const QString &revision,
                          const memory::Memory &now);

} // namespace cairn::handoff
