#include "follower.h"

#include "transcriptstream.h"

#include "engine/base/tr.h"
#include "engine/runs/catalog.h"
#include "engine/runs/pack.h"

#include <QFileInfo>

namespace cairn {
namespace {

/// With this, all of a run's earlier packs together are at most one and a half times its last.
constexpr int growthBetweenPacks = 3;
constexpr std::chrono::minutes pauseAfterFailedPack{1};

} // namespace

/// One followed file.
class Follower::Entry
{
public:
    Entry(Store store, QString path) : m_store(std::move(store)), m_path(std::move(path)) {}

    FollowedRun current() const { return {m_path, m_current}; }
    bool holds(const QString &runId) const
    {
        return m_current.run && m_current.run->details->id() == runId;
    }

    /// False once the file need not be followed any longer.
    bool poll(Time now, const Progress &progress, FollowReport &report)
    {
        catchUp(now, progress, report);
        if (m_current.run && dropIfForgotten())
            return false;
        const auto idle = now - m_lastGrowth;
        const bool isOver = m_hasEnded || idle >= longIdle;
        const bool isWorthIt =
            idle >= shortIdle && sourceSize() >= growthBetweenPacks * m_packedSize;
        if ((isOver || isWorthIt) && now >= m_nextTry && !pack(report))
            m_nextTry = now + pauseAfterFailedPack;
        return !isOver || needsPack();
    }

    void catchUp(Time now, const Progress &progress, FollowReport &report)
    {
        if (m_hasEnded)
            return;
        Result<void> read = readOn(now, progress, report);
        if (!read && read.error().code == ErrorCode::Conflict) {
            packForGood(report);
            *this = Entry(m_store, m_path);
            read = readOn(now, progress, report);
        }
        if (read || read.error().code == ErrorCode::Cancelled)
            return;
        m_hasEnded = true;
        if (read.error().code != ErrorCode::NotFound || !m_stream)
            report.failed += {m_path, read.error()};
    }

    /// Does nothing if the run is packed as it is.
    Result<void> pack(FollowReport &report)
    {
        if (!needsPack() || dropIfForgotten())
            return {};
        Result<void> stored = store(report);
        if (!stored && stored.error().code == ErrorCode::Damaged && readAfresh())
            stored = needsPack() ? store(report) : Result<void>();
        if (stored)
            report.packed += current();
        else if (!m_lastPackFailed)
            report.failed += {m_path, stored.error()};
        m_lastPackFailed = !stored;
        return stored;
    }

    /// There will be no next try, so a failure is reported even if it is not the first.
    void packForGood(FollowReport &report)
    {
        m_lastPackFailed = false;
        (void)pack(report);
    }

private:
    bool needsPack() const { return m_current.run && m_current.pack.isNull(); }

    bool dropIfForgotten()
    {
        if (!isForgotten(m_store, *m_current.run))
            return false;
        m_current = {};
        m_hasEnded = true;
        return true;
    }

    /// Texts that the store had are not held in memory, and a sweep may have taken them since.
    bool readAfresh()
    {
        Entry fresh(m_store, m_path);
        FollowReport unreported;
        if (!fresh.readOn(m_lastGrowth, {}, unreported) || !fresh.m_current.run)
            return false;
        *this = std::move(fresh);
        return true;
    }

    qint64 sourceSize() const { return m_current.run ? m_current.run->details->source.size : 0; }

    Result<void> readOn(Time now, const Progress &progress, FollowReport &report)
    {
        if (!m_stream) {
            m_content = std::make_shared<MemoryContent>(m_store);
            CAIRN_ASSIGN(m_stream, TranscriptStream::open(m_path, *m_content));
            m_lastGrowth = now;
        }
        const QFileInfo file(m_path);
        const Stamp stamp{file.size(), file.lastModified()};
        for (bool more = true; more;) {
            CAIRN_TRY(progress.check());
            CAIRN_ASSIGN(more, m_stream->readSome());
            progress.advance(std::min(m_stream->position(), stamp.size), stamp.size);
        }

        const Stamp before = std::exchange(m_stamp, stamp);
        if (std::exchange(m_shownUpTo, m_stream->position()) != m_stream->position()) {
            m_lastGrowth = now;
            show(report);
        } else if (before.size == stamp.size && before.modified.isValid()
                   && before.modified != stamp.modified) {
            return Error{ErrorCode::Conflict, {}}; // Written to, yet no longer: changed in place.
        }
        return {};
    }

    void show(FollowReport &report)
    {
        // A file that holds no run yet may do so after its next line.
        Result<Run> run = m_stream->preview();
        if (!run || run->details->source.size == sourceSize())
            return;
        const bool isFirst = !holds(run->details->id());
        m_current = {{}, std::make_shared<const Run>(*std::move(run)), m_content};
        if (dropIfForgotten())
            return;
        if (isFirst)
            recallNewestPack();
        report.changed += current();
    }

    /// Goes on from an earlier import, which may even be of these very bytes.
    void recallNewestPack()
    {
        const RunDetails &details = *m_current.run->details;
        Result<Catalog> catalog = Catalog::open(m_store);
        const Result<ObjectId> newest =
            catalog ? catalog->newestPackOf(details.id()) : catalog.error();
        const Result<OpenRun> stored = newest ? openPack(m_store, *newest) : newest.error();
        m_packedSize = 0;
        if (!stored || !stored->run->details || stored->run->details->edited)
            return;
        const RunDetails &packed = *stored->run->details;
        m_packedSize = packed.source.size;
        if (packed.source.hash == details.source.hash
            && packed.readerVersion == details.readerVersion)
            m_current = {stored->pack, stored->run, m_content};
    }

    Result<void> store(FollowReport &report)
    {
        CAIRN_ASSIGN(Run run, m_stream->snapshot());
        CAIRN_ASSIGN(const bool hidden, m_store.makePrivate());
        report.hiddenFromGit = report.hiddenFromGit || hidden;
        CAIRN_ASSIGN(const ObjectId pack, storeRun(m_store, run, *m_content));
        m_current = {pack, std::make_shared<const Run>(std::move(run)), m_content};
        m_packedSize = sourceSize();
        // The pack is safe by now, and a catalog that misses it catches up when it is next asked.
        if (Result<Catalog> catalog = Catalog::open(m_store))
            (void)catalog->add(m_current);
        m_content->releaseStored();
        return {};
    }

    struct Stamp
    {
        qint64 size = 0;
        QDateTime modified;
    };

    Store m_store;
    QString m_path;
    std::shared_ptr<MemoryContent> m_content;
    std::unique_ptr<TranscriptStream> m_stream;
    OpenRun m_current;
    Stamp m_stamp;
    qint64 m_shownUpTo = 0;
    qint64 m_packedSize = 0;
    Time m_lastGrowth;
    Time m_nextTry = Time::min();
    bool m_hasEnded = false; ///< The file is gone or unreadable.
    bool m_lastPackFailed = false;
};

Follower::Follower(Store store) : m_store(std::move(store)) {}

Follower::~Follower() = default;

void Follower::follow(const QString &path)
{
    if (!m_entries.contains(path))
        m_entries.emplace(path, std::make_unique<Entry>(m_store, path));
}

QStringList Follower::followed() const
{
    QStringList paths;
    for (const auto &[path, entry] : m_entries)
        paths += path;
    return paths;
}

FollowReport Follower::poll(Time now, const Progress &progress)
{
    FollowReport report;
    for (const auto &[path, entry] : m_entries) {
        if (progress.check() && !entry->poll(now, progress, report))
            report.dropped += path;
    }
    for (const QString &path : std::as_const(report.dropped))
        m_entries.erase(path);
    m_lastPoll = now;
    report.hiddenFromGit = std::exchange(m_hiddenFromGit, false) || report.hiddenFromGit;
    return report;
}

Result<FollowedRun> Follower::packNow(const QString &runId)
{
    for (const auto &[path, entry] : m_entries) {
        if (!entry->holds(runId))
            continue;
        FollowReport report;
        const Result<void> packed = entry->pack(report);
        m_hiddenFromGit = m_hiddenFromGit || report.hiddenFromGit;
        CAIRN_TRY(packed);
        if (!entry->holds(runId))
            break;
        return entry->current();
    }
    return Error{ErrorCode::NotFound, Tr::tr("run %1 is not being followed").arg(runId)};
}

FollowReport Follower::packAll()
{
    FollowReport report;
    report.hiddenFromGit = std::exchange(m_hiddenFromGit, false);
    for (const auto &[path, entry] : m_entries) {
        entry->catchUp(m_lastPoll, {}, report);
        entry->packForGood(report);
    }
    return report;
}

} // namespace cairn
