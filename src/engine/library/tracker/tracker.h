#pragma once

#include "survey.h"

#include "engine/library/library.h"

#include <chrono>

namespace cairn::library {

/// What one sync did with one folder.
struct SyncReport
{
    TrackedFolder folder; ///< With its new health.
    qint64 added = 0;
    qint64 changed = 0;
    qint64 deleted = 0;
    qint64 deletionsHeld = 0; ///< They wait for a complete scan.
    Preview preview;

    QJsonObject toJson() const;
};

/// Publishes the folders of one root. It asks the library what it holds instead of keeping a
/// record, so it comes right again after a crash, a new endpoint or a store that was replaced.
/// Keep one alive to spare reading unchanged files. For one thread at a time.
class Tracker
{
public:
    using SourceOpener =
        std::function<Result<std::unique_ptr<Source>>(const TrackedFolder &, const QString &root)>;

    /// A repository is due only once its own interval has passed.
    enum class Which { All, Due };

    explicit Tracker(const QString &root, SourceOpener opener = openSource)
        : m_root(root), m_opener(std::move(opener)), m_folders(root)
    {}

    /// The folder need not be tracked. Nothing is published.
    Result<Preview> preview(const TrackedFolder &folder, const Progress &progress = {}) const;
    /// Each folder that has changed becomes one revision, however large it is. A folder that fails
    /// says so in its health, and stops no other. It waits for any other sync of this root.
    Result<QList<SyncReport>> sync(const Library &target, const Progress &progress = {},
                                   Which which = Which::All);

    struct Following
    {
        /// Asked before each sync, so that a new endpoint or key counts without a restart.
        std::function<Result<std::shared_ptr<const Library>>()> target;
        std::chrono::milliseconds interval = std::chrono::seconds(10);
        std::function<void(const Result<QList<SyncReport>> &)> onSync;
    };
    /// Syncs again and again, until it is cancelled or stopFollower() is called anywhere. Fails
    /// with AlreadyExists if this root has a follower.
    Result<void> follow(const Following &following, const Progress &progress = {});

    /// The process that follows `root`, if any.
    static std::optional<qint64> followerOf(const QString &root);
    /// Asks it to stop, without waiting.
    static Result<void> stopFollower(const QString &root);

private:
    /// What is remembered of a folder between syncs.
    struct Memory
    {
        Survey survey;
        Receipt held;
    };

    Result<void> syncFolder(const Library &target, SyncReport &report, const Progress &progress);

    QString m_root;
    SourceOpener m_opener;
    FolderList m_folders;
    QHash<QString, Memory> m_memories;
};

} // namespace cairn::library
