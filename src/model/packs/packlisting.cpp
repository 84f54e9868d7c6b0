#include "packlisting.h"

#include "livefeed.h"

#include "engine/runs/drafts.h"

#include <QFileInfo>

namespace cairn {
namespace {

Result<QList<PackEntry>> listEntries(const Store &store, const Progress &progress)
{
    CAIRN_ASSIGN(Catalog catalog, Catalog::open(store));
    CAIRN_ASSIGN(const PackList list, catalog.list({.withSuperseded = true}, progress));
    CAIRN_ASSIGN(const QList<DraftEntry> drafts, listDrafts(store));
    QList<PackEntry> entries;
    for (const PackSummary &summary : list.packs)
        entries << PackEntry{summary};
    for (const DraftEntry &draft : drafts) {
        const auto parent = std::ranges::find(list.packs, draft.parent, &PackSummary::pack);
        PackEntry entry{parent == list.packs.end() ? PackSummary{draft.parent} : *parent,
                        draft.path};
        entry.summary.created = Timestamp::fromUnix(draft.modified.toSecsSinceEpoch());
        entries << entry;
    }
    return entries;
}

/// Something that differs once a pack or draft has come or gone.
QList<QDateTime> folderTimesOf(const Store &store)
{
    // File systems round times, so a second change could hide behind one this recent.
    constexpr qint64 coarsestTick = 2000;
    const QDateTime now = QDateTime::currentDateTimeUtc();
    QList<QDateTime> times;
    for (const char *folder : {"/packs", "/drafts"}) {
        const QDateTime time = QFileInfo(store.path() + folder).lastModified();
        times << (time.isValid() && std::abs(time.msecsTo(now)) < coarsestTick ? now : time);
    }
    return times;
}

} // namespace

PackListing::PackListing(ProjectSession &session) : m_session(session)
{
    connect(&session, &ProjectSession::storeChanged, this, &PackListing::refresh);
    connect(&session, &ProjectSession::packsChanged, this, &PackListing::refresh);
    connect(&session.shared<LiveFeed>(), &LiveFeed::changed, this, [this] {
        // A run that has just been packed must not leave the list before its pack is in it.
        if (!isRefreshing())
            publish();
    });
    // Asking beats QFileSystemWatcher here: it needs no folder to exist, works on network drives,
    // and stays off the UI thread.
    connect(&m_watch, &QTimer::timeout, this, &PackListing::lookForChanges);
    m_watch.start(std::chrono::seconds(1));
    refresh();
}

void PackListing::refresh()
{
    m_listAgain = m_listing.isRunning();
    if (m_listAgain)
        return;
    using Listed = std::pair<QList<QDateTime>, Result<QList<PackEntry>>>;
    m_listing.start(
        [store = m_session.store(), root = m_session.root()](const Progress &progress) -> Listed {
            if (store) {
                const QList<QDateTime> times = folderTimesOf(*store);
                return {times, listEntries(*store, progress)};
            }
            const Result<Store> opened = Store::open(root);
            if (!opened && opened.error().code != ErrorCode::NotFound)
                return {{}, opened.error()};
            return {{}, QList<PackEntry>()};
        },
        [this](const Listed &listed) {
            m_folderTimes = listed.first;
            m_error = listed.second ? std::nullopt : std::optional(listed.second.error());
            const QList<PackEntry> before = m_stored;
            if (listed.second)
                m_stored = *listed.second;
            m_loaded = true;
            if (m_listAgain)
                refresh();
            publish();
            const auto packOf = [](const PackEntry &entry) { return entry.summary.pack; };
            if (!std::ranges::equal(before, m_stored, {}, packOf, packOf))
                emit storedChanged();
        });
}

void PackListing::lookForChanges()
{
    m_session.lookForStore();
    if (!m_session.store() || m_listing.isRunning() || m_looking.isRunning())
        return;
    m_looking.start([store = *m_session.store()] { return folderTimesOf(store); },
                    [this](const QList<QDateTime> &times) {
                        if (times != m_folderTimes)
                            refresh();
                    });
}

void PackListing::publish()
{
    QHash<QString, SharedConversation> live = m_session.shared<LiveFeed>().runs();
    QList<PackEntry> entries = m_stored;
    for (PackEntry &entry : entries) {
        if (!entry.isCurrent() || !live.contains(entry.summary.run))
            continue;
        // Search knows the run by its last pack.
        const ObjectId lastPack = entry.summary.pack;
        entry.live = live.take(entry.summary.run);
        entry.summary = entry.live->summary();
        entry.summary.pack = lastPack;
    }
    for (const SharedConversation &run : std::as_const(live))
        entries << PackEntry{.summary = run->summary(), .live = run};
    m_model.setEntries(entries);
    emit updated();
}

Result<SearchHits> searchPacks(const Store &store, const SearchQuery &query,
                               const Progress &progress)
{
    CAIRN_ASSIGN(Catalog catalog, Catalog::open(store));
    CAIRN_ASSIGN(const QList<PackMatches> found, catalog.search(query, progress));
    SearchHits hits;
    for (const PackMatches &matches : found)
        hits.insert(matches.pack, matches.places);
    return hits;
}

} // namespace cairn
