#pragma once

#include "librarytree.h"

#include "engine/library/endpoint.h"
#include "engine/library/tracker/tracker.h"
#include "model/common/projectsession.h"

namespace cairn {

/// A directory's path, or a repository's address with what is followed there.
QString whereFrom(const library::TrackedFolder &folder);

/// The open project's library and the folders that are published to it. It goes on syncing while
/// its page is hidden. Get it from ProjectSession::shared().
class LibrarySession final : public QObject
{
    Q_OBJECT

public:
    struct State
    {
        library::Endpoint endpoint;
        /// Null while nothing was ever published here, so that looking creates nothing.
        std::shared_ptr<const library::Library> library;
        QList<library::TrackedFolder> folders;
        bool hasFollower = false; ///< `cairn tracker start` is running.
        qint64 oldest = 0;        ///< This and the next are revisions that can be read.
        qint64 newest = 0;
        std::optional<Error> error;
    };

    explicit LibrarySession(ProjectSession &session);

    /// The library's own folder.
    const QString &root() const { return m_root; }
    const QString &projectRoot() const { return m_projectRoot; }
    bool isLoaded() const { return m_isLoaded; }
    const State &state() const { return m_state; }
    /// The files of the pinned revision, or else of the newest.
    LibraryTreeModel &files() { return m_files; }
    qint64 shownRevision() const { return m_files.tree().revision; }

    std::optional<qint64> pinned() const { return m_pinned; }
    void pin(std::optional<qint64> revision);

    /// While it is watched, it notices what other programs publish.
    void setWatching(bool isWatching);
    void refresh();

    /// Whether the window publishes changes by itself. It is remembered for each project.
    bool follows() const { return m_following.isActive(); }
    void setFollows(bool follows);
    void sync(library::Tracker::Which which = library::Tracker::Which::All);
    Job &syncing() { return m_syncing; }
    void removeFolder(const QString &name);

signals:
    void updated();
    /// A sync or a removal could not be done at all; a folder's own faults are in its health.
    void failed(const cairn::Error &error);

private:
    QString m_projectRoot;
    QString m_root;
    State m_state;
    bool m_isLoaded = false;
    std::optional<qint64> m_pinned;
    LibraryTreeModel m_files;
    std::shared_ptr<library::Tracker> m_tracker; ///< Only m_syncing uses it.
    bool m_syncsAgain = false;
    QTimer m_watch;
    QTimer m_following;
    Job m_reading;
    Job m_syncing;
    Job m_removing;
};

} // namespace cairn
