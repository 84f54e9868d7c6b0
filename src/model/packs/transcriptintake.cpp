#include "transcriptintake.h"

#include "livefeed.h"

#include "engine/transcripts/pasted.h"
#include "model/common/preferences.h"

#include <QBuffer>
#include <QElapsedTimer>

namespace cairn {
namespace {

QString followingKey(const QString &projectRoot)
{
    return "following/" + ObjectId::of(projectRoot.toUtf8()).shortHex();
}

QStringList pathsOf(const QList<FoundTranscript> &transcripts)
{
    QStringList paths;
    for (const FoundTranscript &transcript : transcripts)
        paths << transcript.path;
    return paths;
}

Discovery findChanged(const QString &root, const std::optional<Store> &store,
                      const Progress &progress)
{
    Discovery discovery = findTranscripts(root, progress);
    if (store) {
        const QStringList paths = changedTranscripts(*store, pathsOf(discovery.found));
        const QSet<QString> changed(paths.begin(), paths.end());
        discovery.found.removeIf(
            [&](const FoundTranscript &each) { return !changed.contains(each.path); });
    }
    return discovery;
}

/// Lists the exports that were skipped for want of a pick, and takes them out of the report.
ExportListing takeExportsToPickFrom(ImportReport &report, const Progress &progress)
{
    ExportListing listing;
    for (const SkippedSource &skipped : std::exchange(report.skipped, {})) {
        const Result<QList<ConversationSummary>> listed =
            skipped.reason.code == ErrorCode::Ambiguous
                ? listConversations({.path = skipped.source}, progress)
                : skipped.reason;
        if (listed) {
            listing.files += skipped.source;
            listing.conversations += *listed;
        } else if (listed.error().code == ErrorCode::Cancelled) {
            report.stopped = listed.error();
        } else {
            report.skipped += {skipped.source, listed.error()};
        }
    }
    return listing;
}

} // namespace

struct TranscriptIntake::Imported
{
    std::optional<Store> store;
    ImportReport report;
    ExportListing toPickFrom;
};

TranscriptIntake::Imported TranscriptIntake::importInto(const QString &root, const Request &request,
                                                        const Progress &progress)
{
    if (request.text) {
        QBuffer text;
        text.setData(request.text->toUtf8());
        text.open(QIODevice::ReadOnly);
        const Result<std::shared_ptr<QTemporaryFile>> file = spoolPasted(text);
        if (!file)
            return {.report = {.stopped = file.error()}};
        Imported result = importInto(root, {{(*file)->fileName()}, {.all = true}, {}}, progress);
        for (SkippedSource &skipped : result.report.skipped)
            skipped.source = tr("Pasted text");
        return result;
    }
    const ExpandedSources sources = expandSources(request.paths);
    if (sources.files.isEmpty())
        return {.report = {.skipped = sources.skipped}};
    const Result<Store> store = Store::openOrCreate(root);
    if (!store)
        return {.report = {.skipped = sources.skipped, .stopped = store.error()}};
    const Result<ImportReport> stored =
        importTranscripts(*store, sources.files, progress, Reread::Changed, request.pick);
    ImportReport report = stored ? *stored : ImportReport{.stopped = stored.error()};
    report.skipped = sources.skipped + report.skipped;
    const ExportListing listing = takeExportsToPickFrom(report, progress);
    return {*store, report, listing};
}

TranscriptIntake::TranscriptIntake(ProjectSession &session) : m_session(session)
{
    m_nextLook.setSingleShot(true);
    connect(&m_nextLook, &QTimer::timeout, this, &TranscriptIntake::look);
    connect(&session, &ProjectSession::storeChanged, this, &TranscriptIntake::look);
}

void TranscriptIntake::look()
{
    if (m_importing.isRunning())
        return;
    QElapsedTimer clock;
    clock.start();
    m_looking.start(
        [root = m_session.root(), store = m_session.store()](const Progress &progress) {
            return findChanged(root, store, progress);
        },
        [this, clock](const Discovery &changed) {
            // However many transcripts there are, looking takes a small share of the time.
            m_nextLook.start(int(std::clamp<qint64>(30 * clock.elapsed(), 2'000, 60'000)));
            m_unreadable = changed.unreadable;
            sortOut(changed.found);
        });
}

void TranscriptIntake::sortOut(const QList<FoundTranscript> &changed)
{
    auto &feed = m_session.shared<LiveFeed>();
    const bool follows = isFollowing() && m_session.store();
    const QDateTime liveSince =
        QDateTime::currentDateTime().addSecs(-std::chrono::seconds(LiveFeed::liveFor).count());
    QStringList running;
    m_waiting.clear();
    for (const FoundTranscript &transcript : changed) {
        if (feed.follows(transcript.path)
            || m_skipped.value(transcript.path) == transcript.modified)
            continue;
        if (follows && transcript.modified > liveSince)
            running << transcript.path;
        else
            m_waiting << transcript;
    }
    feed.follow(running);
    m_hasLooked = true;
    emit looked();
}

void TranscriptIntake::acceptWaiting()
{
    m_followAfterImport = true;
    importPaths(pathsOf(m_waiting));
}

void TranscriptIntake::importPaths(const QStringList &paths)
{
    importPicked(paths, {});
}

void TranscriptIntake::importPicked(const QStringList &files, const ConversationPick &pick)
{
    if (!files.isEmpty())
        enqueue({.paths = files, .pick = pick});
}

void TranscriptIntake::importText(const QString &text)
{
    enqueue({.text = text});
}

void TranscriptIntake::enqueue(const Request &request)
{
    m_queued += request;
    importNext();
}

void TranscriptIntake::importNext()
{
    if (m_importing.isRunning() || m_queued.isEmpty())
        return;
    m_looking.cancel();
    m_importing.start([root = m_session.root(), asked = m_queued.takeFirst()](
                          const Progress &progress) { return importInto(root, asked, progress); },
                      [this, offered = std::exchange(m_waiting, {})](const Imported &result) {
                          conclude(result, offered);
                      });
    emit importStarted();
}

void TranscriptIntake::conclude(const Imported &result, const QList<FoundTranscript> &offered)
{
    // What cannot be imported is not offered again until it changes.
    for (const SkippedSource &skipped : result.report.skipped) {
        const auto found = std::ranges::find(offered, skipped.source, &FoundTranscript::path);
        if (found != offered.end())
            m_skipped.insert(found->path, found->modified);
    }
    if (result.store)
        m_session.setStore(*result.store);
    if (result.report.stopped)
        m_queued.clear();
    if (std::exchange(m_followAfterImport, false) && !result.report.stopped)
        setFollowing(true);
    emit m_session.packsChanged();
    emit imported(result.report);
    if (!result.report.stopped && !result.toPickFrom.files.isEmpty())
        emit pickWanted(result.toPickFrom);
    importNext();
    look();
}

bool TranscriptIntake::isFollowing() const
{
    return preferences::value(followingKey(m_session.root())).toBool();
}

void TranscriptIntake::setFollowing(bool following)
{
    if (following == isFollowing())
        return;
    preferences::setValue(followingKey(m_session.root()), following);
    emit followingChanged();
    if (following) {
        look();
    } else {
        // What cannot be packed stays in its transcript, and is offered.
        m_session.shared<LiveFeed>().stop([](const Result<void> &) {});
    }
}

void TranscriptIntake::finishWork(const std::function<void(const Result<void> &)> &finished)
{
    m_queued.clear();
    if (m_importing.isRunning()) {
        m_importing.requestStop();
        connect(
            &m_importing, &Job::finished, this, [this, finished] { finishWork(finished); },
            Qt::SingleShotConnection);
        return;
    }
    m_nextLook.stop();
    m_looking.cancel();
    m_session.shared<LiveFeed>().stop([this, finished](const Result<void> &result) {
        if (!result)
            look();
        finished(result);
    });
}

} // namespace cairn
