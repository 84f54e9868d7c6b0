#pragma once

#include "update.h"

#include "engine/base/result.h"

namespace cairn::memory {

/// Why a reply, or one block in it, cannot be read.
struct Refusal
{
    ErrorCode code = ErrorCode::Invalid; ///< NotFound if the text holds no block at all.
    QString cause;
    int line = 0;    ///< In the reply, from 1; 0 if it has no one place.
    QString excerpt; ///< The text of that line.

    /// The cause with its line.
    Error toError() const;
    /// What to paste into the chat so that the model sends the block again, mended.
    QString correctionRequest() const;
};

/// One `pactx-update` block. Exactly one of `update` and `refusal` is set.
struct Candidate
{
    int line = 0; ///< Where it starts in the reply.
    QString yaml;
    QByteArray canonical; ///< The JSON that the hash of `update` is taken from.
    std::optional<Update> update;
    std::optional<Refusal> refusal;
};

struct Reply
{
    /// The different blocks, in order, without unfilled templates. Of several, a person picks one.
    QList<Candidate> candidates;
    /// Set if no candidate can be read.
    std::optional<Refusal> refusal;
};

/// Finds the update blocks in a chat reply, as people paste it. It reads no file.
Reply readReply(const QString &text);

/// The only update in a reply, for callers with nobody to ask. Fails with Ambiguous if there are
/// several.
Result<Update> readUpdate(const QString &text);

} // namespace cairn::memory
