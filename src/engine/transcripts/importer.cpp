#include "importer.h"

#include "importhistory.h"
#include "importsink.h"
#include "transcriptstream.h"

#include "engine/base/limits.h"
#include "engine/runs/catalog.h"
#include "engine/runs/pack.h"
#include "engine/runs/runtext.h"
#include "engine/store/holds.h"

#include <QFileInfo>
#include <QThreadPool>
#include <QtConcurrentMap>
#include <QtConcurrentRun>

#include <atomic>
#include <deque>

namespace cairn {
namespace {

/// One file on its way through an import.
struct ImportItem
{
    QString file;
    TranscriptStamp stamp;
    std::optional<ImportHistory::Entry> entry; ///< Once it is known to be stored.
    bool wasRead = false;
    OpenRun stored; ///< From reading until it is in the catalog.
    std::optional<Error> refusal;
    QString forgottenRun;
    /// For one conversation of a collection, until it is stored.
    std::optional<QByteArray> bytes;
    bool isCollection = false;
    QList<ImportedRun> conversations;
};

constexpr qint64 groupBytes = 12 * limits::MiB;
constexpr qsizetype groupFiles = 256;

/// Files that share one batch, and so one wait for the disk.
using ImportGroup = QList<ImportItem *>;

QByteArray joinedObjects(const OpenRun &stored)
{
    QByteArray joined = stored.pack.raw().toByteArray();
    for (const ObjectId &id : stored.run->objects() + stored.run->details->source.chunks)
        joined += id.raw();
    return joined;
}

/// Reads groups of files on worker threads while the calling thread indexes the groups before them.
class Import
{
public:
    Import(const Store &store, const QStringList &files, const Progress &progress,
           const ConversationPick &pick)
        : m_store(store), m_progress(progress), m_pick(pick), m_history(store)
    {
        // Memory grows with each file that is open, and indexing keeps up with only a few readers.
        constexpr int mostReaders = 3;
        m_pool.setMaxThreadCount(qMin(QThread::idealThreadCount(), mostReaders));
        for (const QString &file : files)
            m_items.push_back({.file = file, .stamp = TranscriptStamp::of(file)});
    }

    ImportReport run(Reread reread)
    {
        if (reread == Reread::Changed)
            recallUnchanged();
        const Result<void> outcome = importGroups(groupsToRead());
        m_isStopping = true;
        m_pool.waitForDone();
        rememberWhatWasRead();

        ImportReport report;
        if (!outcome)
            report.stopped = outcome.error();
        else
            explainEmptyPick();
        for (const ImportItem &item : m_items) {
            report.runs += item.conversations;
            if (item.entry)
                report.runs.emplace_back(item.entry->run).source = item.file;
            else if (item.refusal)
                report.skipped += {item.file, *item.refusal};
        }
        return report;
    }

private:
    void recallUnchanged()
    {
        for (ImportItem &item : m_items)
            item.entry = m_history.recall(item.stamp);
        QtConcurrent::blockingMap(&m_pool, m_items, [this](ImportItem &item) {
            if (item.entry
                && item.entry->objectStamp
                       != ImportHistory::stampObjects(m_store, item.entry->objects))
                item.entry.reset();
        });
    }

    QList<ImportGroup> groupsToRead()
    {
        QList<ImportGroup> groups;
        qint64 bytes = 0;
        for (ImportItem &item : m_items) {
            if (item.entry)
                continue;
            m_totalBytes += item.stamp.status.size;
            item.isCollection = isCollection({.path = item.file});
            if (item.isCollection)
                continue;
            if (groups.isEmpty() || bytes >= groupBytes || groups.last().size() == groupFiles) {
                groups.emplace_back();
                bytes = 0;
            }
            groups.last() += &item;
            bytes += item.stamp.status.size;
        }
        return groups;
    }

    Result<void> importGroups(const QList<ImportGroup> &groups)
    {
        if (groups.isEmpty() && std::ranges::none_of(m_items, &ImportItem::isCollection))
            return {};
        CAIRN_ASSIGN(Catalog catalog, Catalog::open(m_store));
        CAIRN_ASSIGN(const PackList before,
                     catalog.list({}, {.isCancelled = m_progress.isCancelled}));
        for (const PackSummary &pack : before.packs)
            m_longestSources[pack.run] = qMax(m_longestSources.value(pack.run), pack.sourceSize);

        Result<void> outcome;
        std::deque<QFuture<Result<void>>> reading;
        qsizetype started = 0;
        for (const ImportGroup &group : groups) {
            while (outcome && started < groups.size()
                   && qsizetype(reading.size()) <= m_pool.maxThreadCount())
                reading.push_back(
                    QtConcurrent::run(&m_pool, &Import::storeGroup, this, groups[started++]));
            if (reading.empty())
                break;
            const Result<void> stored = reading.front().result();
            reading.pop_front();
            const Result<void> listed = catalogGroup(catalog, group);
            if (outcome)
                outcome = stored ? listed : stored;
            m_isStopping = !outcome;
        }
        for (ImportItem &item : m_items) {
            if (outcome && item.isCollection)
                outcome = importCollection(catalog, item);
        }
        return outcome;
    }

    /// Stores its conversations a group at a time, so that memory does not grow with the file.
    Result<void> importCollection(Catalog &catalog, ImportItem &collection)
    {
        std::deque<ImportItem> waiting;
        qint64 waitingBytes = 0;
        Result<void> outcome;
        const auto take = [&](const QByteArray &bytes) {
            waiting.push_back({.file = collection.file, .bytes = bytes});
            waitingBytes += bytes.size();
            if (waitingBytes >= groupBytes || qsizetype(waiting.size()) == groupFiles) {
                waitingBytes = 0;
                outcome = storeConversations(catalog, std::exchange(waiting, {}), collection);
            }
            return outcome;
        };
        const auto onAdvance = [&, before = qint64(m_doneBytes)](qint64 done, qint64 total) {
            advance(before + 2 * collection.stamp.status.size * done / total - m_doneBytes);
        };
        // The last shard of a large export may be small.
        const QString folder = QFileInfo(collection.file).path();
        ConversationPick pick = m_pick;
        if (m_foldersToPickFrom.contains(folder))
            pick.takenUnasked = 0;
        const Result<qint64> broken = splitCollection({.path = collection.file}, pick, take,
                                                      {onAdvance, m_progress.isCancelled});
        CAIRN_TRY(outcome);
        CAIRN_TRY(m_progress.check());
        CAIRN_TRY(storeConversations(catalog, std::move(waiting), collection));
        if (!broken) {
            collection.refusal = broken.error();
            if (broken.error().code == ErrorCode::Ambiguous)
                m_foldersToPickFrom += folder;
        } else if (*broken > 0) {
            collection.refusal =
                Error{ErrorCode::Invalid,
                      Tr::tr("%n record(s) cut short or not valid JSON", nullptr, int(*broken))};
        }
        return {};
    }

    Result<void> storeConversations(Catalog &catalog, std::deque<ImportItem> items,
                                    ImportItem &collection)
    {
        if (items.empty())
            return {};
        ImportGroup group;
        for (ImportItem &item : items)
            group += &item;
        const Result<void> stored = storeGroup(group);
        const Result<void> listed = catalogGroup(catalog, group);
        for (const ImportItem &item : items) {
            if (item.entry)
                collection.conversations.emplace_back(item.entry->run).source = item.file;
            else if (item.refusal)
                collection.refusal = item.refusal;
        }
        return stored ? listed : stored;
    }

    /// A shard with no match is no fault, as long as another has one.
    void explainEmptyPick()
    {
        const auto gaveRuns = [](const ImportItem &item) { return !item.conversations.isEmpty(); };
        if (std::ranges::any_of(m_items, gaveRuns))
            return;
        for (ImportItem &item : m_items) {
            if (item.isCollection && !item.refusal)
                item.refusal = Error{ErrorCode::NotFound, Tr::tr("no conversation matches")};
        }
    }

    /// On a worker thread. What was read whole is committed even if the rest must stop.
    Result<void> storeGroup(const ImportGroup &group)
    {
        CAIRN_ASSIGN(const std::shared_ptr<Batch> batch, Batch::begin(m_store));
        Result<void> outcome;
        QList<std::pair<ImportItem *, OpenRun>> read;
        for (ImportItem *item : group) {
            const Result<OpenRun> run = readItem(*item, batch);
            if (run) {
                read += {item, *run};
                continue;
            }
            batch->dropUnfinishedPack();
            if (!item->refusal) {
                outcome = run.error();
                break;
            }
        }
        CAIRN_TRY(batch->commit());
        for (const auto &[item, run] : read)
            item->stored = run;
        return outcome;
    }

    /// Sets the item's refusal if the fault is the file's own.
    Result<OpenRun> readItem(ImportItem &item, const std::shared_ptr<Batch> &batch)
    {
        const auto sink = std::make_shared<ImportSink>(batch, m_store);
        Result<Run> run = readRun(item, *sink);
        const Result<ObjectId> pack = !sink->status() ? sink->status().error()
                                      : !run          ? run.error()
                                                      : putManifest(*batch, *run, *sink);
        if (pack)
            return OpenRun{*pack, std::make_shared<const Run>(*std::move(run)), sink};
        const ErrorCode code = pack.error().code;
        if (run && isForgotten(m_store, *run)) {
            const bool isItself = isForgotten(m_store, forgottenKey(run->details->id()));
            item.forgottenRun = isItself ? run->details->id() : run->details->parentRun;
        }
        if (code == ErrorCode::TooLarge || !item.forgottenRun.isEmpty()
            || (sink->status() && !run && code != ErrorCode::Cancelled))
            item.refusal = pack.error();
        return pack.error();
    }

    Result<Run> readRun(const ImportItem &item, ImportSink &sink)
    {
        CAIRN_ASSIGN(const auto stream, TranscriptStream::open({item.file, item.bytes}, sink));
        for (bool hasMore = true; hasMore && sink.status();) {
            CAIRN_TRY(Progress{.isCancelled = [this] {
                          return m_isStopping || !m_progress.check();
                      }}.check());
            const qint64 before = stream->position();
            CAIRN_ASSIGN(hasMore, stream->readSome());
            if (!item.bytes)
                advance(stream->position() - before);
        }
        return stream->finish();
    }

    Result<void> catalogGroup(Catalog &catalog, const ImportGroup &group)
    {
        Result<void> outcome;
        for (ImportItem *item : group) {
            const OpenRun stored = std::exchange(item->stored, {});
            if (!stored.run)
                continue;
            item->wasRead = true;
            item->entry = {item->stamp, describe(stored), joinedObjects(stored)};
            // What is left out here is indexed by the next search.
            if (outcome)
                outcome = catalog.add(stored, {.isCancelled = m_progress.isCancelled});
            if (ImportedRun &run = item->entry->run;
                outcome && run.status == ImportedRun::Status::Unchanged) {
                const ObjectId newest = catalog.newestPackOf(run.run).valueOr(run.pack);
                run.supersededBy = newest == run.pack ? ObjectId() : newest;
            }
            advance(item->stamp.status.size);
        }
        return outcome;
    }

    ImportedRun describe(const OpenRun &stored)
    {
        using Status = ImportedRun::Status;
        const RunDetails &details = *stored.run->details;
        const bool isKnown = m_longestSources.contains(details.id());
        qint64 &longest = m_longestSources[details.id()];
        const Status status = !isKnown                        ? Status::New
                              : details.source.size > longest ? Status::Grown
                                                              : Status::Unchanged;
        longest = qMax(longest, details.source.size);

        const QMap<QString, qint64> &unknown = details.source.unknownRecords;
        return {.pack = stored.pack,
                .status = status,
                .run = details.id(),
                .format = details.format,
                .title = titleOf(*stored.run, *stored.content),
                .toolCalls = stored.run->toolCalls(),
                .filesWritten = stored.run->filesWritten(),
                .unknownRecords = std::accumulate(unknown.begin(), unknown.end(), qint64(0)),
                .unreadableLines = details.source.unreadableLines};
    }

    /// Last of all, since two groups may each write an object that they share.
    void rememberWhatWasRead()
    {
        QList<ImportHistory::Entry> entries;
        for (const ImportItem &item : m_items) {
            if (item.wasRead)
                entries += *item.entry;
            else if (!item.forgottenRun.isEmpty())
                entries += ImportHistory::Entry{item.stamp, {.run = item.forgottenRun}};
        }
        QtConcurrent::blockingMap(&m_pool, entries, [this](ImportHistory::Entry &entry) {
            entry.objectStamp = ImportHistory::stampObjects(m_store, entry.objects);
        });
        m_history.remember(entries);
    }

    /// Each byte counts twice: once read, once indexed.
    void advance(qint64 bytes)
    {
        m_progress.advance(qMin((m_doneBytes += bytes) / 2, m_totalBytes), m_totalBytes);
    }

    const Store &m_store;
    const Progress &m_progress;
    const ConversationPick &m_pick;
    QSet<QString> m_foldersToPickFrom;
    ImportHistory m_history;
    std::vector<ImportItem> m_items;
    QHash<QString, qint64> m_longestSources; ///< By run id.
    qint64 m_totalBytes = 0;
    std::atomic<qint64> m_doneBytes = 0;
    std::atomic<bool> m_isStopping = false;
    QThreadPool m_pool;
};

} // namespace

Result<ImportReport> importTranscripts(const Store &store, const QStringList &files,
                                       const Progress &progress, Reread reread,
                                       const ConversationPick &pick)
{
    CAIRN_ASSIGN(const bool hiddenFromGit, store.makePrivate());
    ImportReport report = Import(store, files, progress, pick).run(reread);
    report.hiddenFromGit = hiddenFromGit;
    return report;
}

QStringList changedTranscripts(const Store &store, const QStringList &files)
{
    ImportHistory history(store);
    QStringList changed = files;
    changed.removeIf([&history](const QString &file) {
        const TranscriptStamp stamp = TranscriptStamp::of(file);
        return history.recall(stamp) || history.holdsForgottenRun(stamp);
    });
    return changed;
}

} // namespace cairn
