#pragma once

#include "engine/base/progress.h"
#include "engine/runs/content.h"

namespace cairn::memory {

/// One thing that was said or done in a run.
struct Turn
{
    enum class Role { User, Assistant, Tool };

    Place place;
    Role role = Role::User;
    QString text; ///< Without the chat packs that were pasted into it.
};

/// Calls `visit` with each turn in order, one at a time, as a tool's output can be huge. Reasoning,
/// notices and branches that were rewound are no turns. A tool's turn has text only if `withTools`.
Result<void> forEachTurn(const OpenRun &open, bool withTools, const Progress &progress,
                         const std::function<Result<void>(const Turn &)> &visit);

/// The text that a step put into files; empty unless it did so.
Result<QString> textWrittenBy(const Step &step, const ContentSource &content);

} // namespace cairn::memory
