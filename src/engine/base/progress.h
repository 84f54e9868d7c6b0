#pragma once

#include "engine/base/result.h"
#include "engine/base/tr.h"

#include <functional>

namespace cairn {

/// How long work reports to, and is stopped by, whoever asked for it.
/// Both functions are optional, and may be called from any thread.
struct Progress
{
    std::function<void(qint64 done, qint64 total)> onAdvance;
    std::function<bool()> isCancelled;

    void advance(qint64 done, qint64 total) const
    {
        if (onAdvance)
            onAdvance(done, total);
    }

    /// Fails with ErrorCode::Cancelled once the work should stop.
    Result<void> check() const
    {
        if (isCancelled && isCancelled())
            return Error{ErrorCode::Cancelled, Tr::tr("cancelled")};
        return {};
    }
};

} // namespace cairn
