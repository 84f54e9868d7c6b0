#pragma once

#include "chatpack.h"

#include "engine/base/progress.h"

namespace cairn::handoff {

struct PackRequest
{
    static constexpr qint64 defaultCap = 32'000;

    /// What the window last asked for in this project; the defaults if that cannot be read.
    static PackRequest remembered(const QString &projectRoot);
    Result<void> remember(const QString &projectRoot) const;

    QString task; ///< Without one, the only code is what is pinned.
    /// For all the text, in all its parts. 0 is defaultCap if there is code, and otherwise none.
    qint64 tokenCap = 0;
    qint64 partTokens = 0; ///< 0 leaves it in one piece.
    bool isShort = false;
    bool hasOutline = true;
    bool includesTests = false;
    bool sinceLast = false;  ///< Only what the chat has not had from this user's earlier packs.
    bool listsFiles = false; ///< Fill in ChatPack::projectFiles even if no code is wanted.
    std::shared_ptr<const select::Index> earlierIndex; ///< ChatPack::index, to save time.

    bool operator==(const PackRequest &) const = default;
};

/// The full chat pack: memory, git state, and the code for the task and the user's pins. It writes
/// only caches: call recordSent() once the pack really leaves.
///
/// Fails with TooLarge if the cap is below the shortest pack or a limit is passed, with Invalid for
/// a negative cap or too small a part, and with Cancelled.
Result<ChatPack> makeChatPack(const memory::Folder &folder, const memory::Memory &memory,
                              const PackRequest &request, const Progress &progress = {});

} // namespace cairn::handoff
