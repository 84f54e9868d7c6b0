#include "librarysession.h"

#include "engine/library/tracker/gitsource.h"
#include "model/common/formats.h"
#include "model/common/preferences.h"

#include <QFileInfo>

namespace cairn {
namespace {

constexpr auto followedKey = "library/followed";

struct LibraryLook
{
    LibrarySession::State state;
    std::shared_ptr<const LibraryTree> tree; ///< Null if the one that is shown still serves.
    bool losesPin = false;
};

bool isSameEndpoint(const library::Endpoint &a, const library::Endpoint &b)
{
    return a.url == b.url && a.token == b.token && a.caFile == b.caFile;
}

Result<void> readRevisions(LibrarySession::State &state)
{
    const Result<QJsonObject> health = state.library->health();
    if (health) {
        state.oldest = health->value("oldest_revision").toInteger();
        state.newest = health->value("revision").toInteger();
        return {};
    }
    if (health.error().code != ErrorCode::Unsafe)
        return health.error();
    // A key that may only read learns the newest revision from any listing.
    CAIRN_ASSIGN(const library::Listing listing, state.library->ls({}, {.limit = 1}));
    state.oldest = state.newest = listing.revision;
    return {};
}

Result<void> lookAtLibrary(LibraryLook &look, const QString &root, std::optional<qint64> pinned,
                           std::optional<qint64> shown, const Progress &progress)
{
    LibrarySession::State &state = look.state;
    CAIRN_ASSIGN(const library::Endpoint endpoint, library::findEndpoint(root));
    if (!state.library || !isSameEndpoint(endpoint, state.endpoint)) {
        look.tree = std::make_shared<LibraryTree>();
        look.losesPin = state.library != nullptr;
        state = {.endpoint = endpoint};
        shown.reset();
    }
    if (QFileInfo::exists(root)) {
        CAIRN_ASSIGN(state.folders, library::FolderList(root).all());
        state.hasFollower = library::Tracker::followerOf(root).has_value();
    } else if (endpoint.isLocal()) {
        return {};
    }
    if (!state.library)
        state.library = library::openLibrary(root, endpoint);
    CAIRN_TRY(readRevisions(state));
    look.losesPin = look.losesPin || (pinned && (*pinned < state.oldest || *pinned > state.newest));
    if (const qint64 wanted = look.losesPin ? state.newest : pinned.value_or(state.newest);
        wanted != shown) {
        CAIRN_ASSIGN(look.tree, LibraryTree::read(*state.library, wanted, progress));
    }
    return {};
}

} // namespace

QString whereFrom(const library::TrackedFolder &folder)
{
    return folder.kind == library::GitChoice::kind ? library::GitChoice::of(folder).description()
                                                   : formats::displayPath(folder.location);
}

LibrarySession::LibrarySession(ProjectSession &session)
    : m_projectRoot(session.root()),
      m_root(library::rootOf(m_projectRoot)),
      m_tracker(std::make_shared<library::Tracker>(m_root))
{
    m_watch.setInterval(std::chrono::seconds(2));
    connect(&m_watch, &QTimer::timeout, this, [this] {
        if (!m_reading.isRunning())
            refresh();
    });
    m_following.setInterval(std::chrono::seconds(10));
    connect(&m_following, &QTimer::timeout, this, [this] {
        if (!m_syncing.isRunning())
            sync(library::Tracker::Which::Due);
    });
    if (preferences::value(followedKey).toStringList().contains(m_projectRoot))
        m_following.start();
}

void LibrarySession::pin(std::optional<qint64> revision)
{
    if (std::exchange(m_pinned, revision) != revision)
        refresh();
}

void LibrarySession::setWatching(bool isWatching)
{
    isWatching ? m_watch.start() : m_watch.stop();
    if (isWatching)
        refresh();
}

void LibrarySession::refresh()
{
    m_reading.start(
        [look = LibraryLook{m_state}, root = m_root, pinned = m_pinned,
         shown = shownRevision()](const Progress &progress) mutable {
            const Result<void> seen = lookAtLibrary(look, root, pinned, shown, progress);
            look.state.error = seen ? std::nullopt : std::optional(seen.error());
            return look;
        },
        [this](const LibraryLook &look) {
            m_state = look.state;
            m_isLoaded = true;
            if (look.losesPin)
                m_pinned.reset();
            if (look.tree
                && (look.tree->files > 0 || m_files.tree().files > 0
                    || look.tree->revision != shownRevision()))
                m_files.setTree(look.tree);
            emit updated();
        });
}

void LibrarySession::setFollows(bool follows)
{
    QStringList projects = preferences::value(followedKey).toStringList();
    projects.removeAll(m_projectRoot);
    preferences::setValue(followedKey, follows ? projects << m_projectRoot : projects);
    follows ? m_following.start() : m_following.stop();
    emit updated();
}

void LibrarySession::sync(library::Tracker::Which which)
{
    m_syncsAgain = m_syncing.isRunning();
    if (m_syncsAgain)
        return;
    m_syncing.start(
        [tracker = m_tracker, root = m_root, which](const Progress &progress) -> Result<void> {
            CAIRN_ASSIGN(const library::Endpoint endpoint, library::findEndpoint(root));
            CAIRN_TRY(tracker->sync(*library::openLibrary(root, endpoint), progress, which));
            return {};
        },
        [this](const Result<void> &synced) {
            if (!synced && synced.error().code != ErrorCode::Cancelled)
                emit failed(synced.error());
            if (m_watch.isActive())
                refresh();
            if (m_syncsAgain)
                sync();
        });
}

void LibrarySession::removeFolder(const QString &name)
{
    m_removing.start([root = m_root, name] { return library::FolderList(root).remove(name); },
                     [this](const Result<void> &removed) {
                         if (removed)
                             sync();
                         else
                             emit failed(removed.error());
                     });
}

} // namespace cairn
