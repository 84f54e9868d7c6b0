#pragma once

#include "engine/base/objectid.h"
#include "engine/base/shareddatabase.h"

#include <QDateTime>

#include <chrono>

namespace cairn::assistant {

/// What visitors have used, in rolling windows that outlast a restart, and the answers that are
/// kept. It holds no address, and no question. Safe on any thread, and across processes.
class Usage
{
public:
    using Clock = std::function<qint64()>; ///< Unix seconds.
    /// How long until it would be allowed. Zero means that it is, and has been counted.
    using Wait = Result<std::chrono::seconds>;

    /// `root` is the library's folder.
    explicit Usage(const QString &root, Clock clock = QDateTime::currentSecsSinceEpoch);

    Wait admitQuestion(const QString &address) const;
    /// Nothing is given back if the call then fails.
    Wait reserveCall(qint64 tokens) const;
    /// After a provider's 429: as long as it asked for, within 60 and 300 seconds.
    Result<void> pauseCalls(std::chrono::seconds asked) const;

    /// Empty if there is none from the last 24 hours.
    Result<QString> keptAnswer(const ObjectId &key) const;
    Result<void> keepAnswer(const ObjectId &key, const QString &text) const;

private:
    SharedDatabase m_database;
    Clock m_clock;
};

} // namespace cairn::assistant
