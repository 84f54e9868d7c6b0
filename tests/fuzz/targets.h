#pragma once

#include "engine/base/result.h"

#include <QMap>

/// What the fuzzer runs on each input. A parser may refuse anything; a target fails only if what
/// the parser accepted breaks a promise that later code relies on.
namespace cairn::fuzz {

using Target = Result<void> (*)(const QByteArray &input);

/// A chat's reply.
Result<void> checkReply(const QByteArray &input);
/// One text, read as each kind of memory file in turn.
Result<void> checkMemoryFile(const QByteArray &input);
/// A patch in any agent's notation; then, after a line "%%", the text that it is for.
Result<void> checkPatch(const QByteArray &input);
/// A transcript or export of any format, or pasted text.
Result<void> checkTranscript(const QByteArray &input);
/// A sidecar, or a file of keys.
Result<void> checkSidecar(const QByteArray &input);

/// By the name of the folder that holds their inputs.
inline const QMap<QString, Target> targets = {{"replies", checkReply},
                                              {"memory", checkMemoryFile},
                                              {"patches", checkPatch},
                                              {"transcripts", checkTranscript},
                                              {"sidecars", checkSidecar}};

inline Result<void> expect(bool holds, const char *promise)
{
    if (holds)
        return {};
    return Error{ErrorCode::Invalid, QStringLiteral("broken promise: ") + promise};
}

} // namespace cairn::fuzz
