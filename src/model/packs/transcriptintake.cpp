#include "transcriptintake.h"

#include "livefeed.h"

#include "model/common/preferences.h"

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

QList<FoundTranscript> findChanged(const QString &root, const std::optional<Store> &store,
                                   const Progress &progress)
{
    QList<FoundTranscript> found = discoverTranscripts(root, progress);
    if (store) {
        const QStringList paths = changedTranscripts(*store, pathsOf(found));
        const QSet<QString> changed(paths.begin(), paths.end());
        found.removeIf([&](const FoundTranscript &each) { return !changed.contains(each.path); });
    }
    return found;
}

struct Imported
{
    std::optional<Store> store;
    ImportReport report;
};

Imported importInto(const QString &root, const QStringList &paths, const Progress &progress)
{
    const ExpandedSources sources = expandSources(paths);
    if (sources.files.isEmpty())
        return {.report = {.skipped = sources.skipped}};
    const Result<Store> store = Store::openOrCreate(root);
    if (!store)
        return {.report = {.skipped = sources.skipped, .stopped = store.error()}};
    const Result<ImportReport> stored = importTranscripts(*store, sources.files, progress);
    ImportReport report = stored ? *stored : ImportReport{.stopped = stored.error()};
    report.skipped = sources.skipped + report.skipped;
    return {*store, report};
}

} // namespace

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
        [this, clock](const QList<FoundTranscript> &changed) {
            // However many transcripts there are, looking takes a small share of the time.
            m_nextLook.start(int(std::clamp<qint64>(30 * clock.elapsed(), 2'000, 60'000)));
            sortOut(changed);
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
    m_queued << paths;
    if (m_importing.isRunning() || m_queued.isEmpty())
        return;
    m_looking.cancel();
    m_importing.start([root = m_session.root(), asked = std::exchange(m_queued, {})](
                          const Progress &progress) { return importInto(root, asked, progress); },
                      [this, offered = std::exchange(m_waiting, {})](const Imported &result) {
                          // What cannot be imported is not offered again until it changes.
                          for (const SkippedSource &skipped : result.report.skipped) {
                              const auto found = std::ranges::find(offered, skipped.source,
                                                                   &FoundTranscript::path);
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
                          importPaths({});
                          look();
                      });
    emit importStarted();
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
