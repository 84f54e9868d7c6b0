#pragma once

#include "engine/runs/pack.h"

namespace cairn::testing {

/// An imported run, put together by hand.
struct MadeUpRun
{
    explicit MadeUpRun(const QString &session, qint64 startedAt = 1000);

    MadeUpRun &prompt(const QByteArray &text);
    /// A call to `tool` with one parameter, and the request of 100 + 10 tokens that made it.
    MadeUpRun &call(const QString &tool, const QString &argument, const QByteArray &output = {});

    ObjectId storeIn(const Store &store) const;
    OpenRun opened() const { return {{}, std::make_shared<const Run>(run), content}; }

    Run run;
    std::shared_ptr<MemoryContent> content = std::make_shared<MemoryContent>();
};

} // namespace cairn::testing
