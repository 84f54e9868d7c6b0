#pragma once

#include "engine/transcripts/discovery.h"
#include "model/common/projectsession.h"

namespace cairn {

/// Exports that hold several conversations, from which the user must pick.
struct ExportListing
{
    QStringList files;
    QList<ConversationSummary> conversations;
};

/// Finds the project's transcripts, imports those that the user asks for, and hands running ones
/// to the LiveFeed once the user has agreed to that. Get it from ProjectSession::shared().
class TranscriptIntake final : public QObject
{
    Q_OBJECT

public:
    explicit TranscriptIntake(ProjectSession &session);

    /// False until the first search for transcripts has ended.
    bool hasLooked() const { return m_hasLooked; }
    /// Found, but neither imported as they are now, nor followed.
    const QList<FoundTranscript> &waiting() const { return m_waiting; }
    /// What the last search could not read.
    const QList<SkippedSource> &unreadable() const { return m_unreadable; }
    void look();

    /// Imports what is waiting, and, unless that is cut short, follows from then on.
    void acceptWaiting();
    /// Files or folders. It creates the store if there is anything to import.
    void importPaths(const QStringList &paths);
    /// The answer to pickWanted().
    void importPicked(const QStringList &files, const ConversationPick &pick);
    /// A chat that was copied from its page, or a transcript of any format.
    void importText(const QString &text);
    Job &importJob() { return m_importing; }

    /// It is remembered in the user's settings: nothing in a project can turn it on.
    bool isFollowing() const;
    void setFollowing(bool following);

    /// Stops importing and packs what is followed. Finding goes on at the next look().
    void finishWork(const std::function<void(const Result<void> &)> &finished);

signals:
    void looked();
    void followingChanged();
    void importStarted();
    void imported(const cairn::ImportReport &report);
    void pickWanted(const cairn::ExportListing &listing);

private:
    struct Request
    {
        QStringList paths;
        ConversationPick pick;
        std::optional<QString> text;
    };
    struct Imported;

    static Imported importInto(const QString &root, const Request &request,
                               const Progress &progress);
    void sortOut(const QList<FoundTranscript> &changed);
    void enqueue(const Request &request);
    void importNext();
    void conclude(const Imported &result, const QList<FoundTranscript> &offered);

    ProjectSession &m_session;
    bool m_hasLooked = false;
    bool m_followAfterImport = false;
    QList<FoundTranscript> m_waiting;
    QList<SkippedSource> m_unreadable;
    QList<Request> m_queued;
    QHash<QString, QDateTime> m_skipped; ///< When each had last changed.
    QTimer m_nextLook;
    Job m_looking;
    Job m_importing;
};

} // namespace cairn
