#pragma once

#include "importer.h"

#include "engine/runs/content.h"

#include <chrono>
#include <map>

namespace cairn {

struct FollowedRun
{
    QString path;
    OpenRun run; ///< Its `pack` is null until these very bytes are packed.
};

struct FollowReport
{
    QList<FollowedRun> changed;  ///< Runs that are new or have grown, as they are now.
    QList<FollowedRun> packed;   ///< Now durable, listed and searchable.
    QList<SkippedSource> failed; ///< Could not be read or packed. Each fault is reported once.
    QStringList dropped;         ///< No longer followed: gone, unreadable or long idle.
    bool hiddenFromGit = false;  ///< As in ImportReport.
};

/// Keeps up with transcripts that agents are still writing. It has no thread or timer of its own:
/// call poll() about once a second, from one worker thread at a time, and packAll() at the end.
///
/// Every pack repeats the whole manifest, so a short pause packs a run only once it has grown
/// several times over since its last pack; a long pause always does.
class Follower
{
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::chrono::seconds shortIdle{10};
    static constexpr std::chrono::minutes longIdle{30};

    explicit Follower(Store store);
    ~Follower();
    Q_DISABLE_COPY_MOVE(Follower)

    /// The next poll() reads the file. Following it twice changes nothing.
    void follow(const QString &path);
    QStringList followed() const;

    /// Reads what was added and packs what has fallen idle. A file that was cut short or replaced
    /// is packed as it was last seen, and then read afresh. Progress counts the bytes of each file.
    FollowReport poll(Time now = std::chrono::steady_clock::now(), const Progress &progress = {});
    /// Packs a run as the last poll() saw it, so that it can be cited. Fails with NotFound.
    Result<FollowedRun> packNow(const QString &runId);
    /// Reads what is left, and packs every run that has grown since its last pack.
    FollowReport packAll();

private:
    class Entry;

    Store m_store;
    std::map<QString, std::unique_ptr<Entry>> m_entries;
    Time m_lastPoll;
    bool m_hiddenFromGit = false; ///< By packNow(), for the next report.
};

} // namespace cairn
