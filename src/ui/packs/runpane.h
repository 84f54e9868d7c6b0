#pragma once

#include "model/packs/packlisting.h"

#include <QWidget>

class QStackedWidget;
class QTabBar;
class QToolButton;

namespace cairn {

class ConversationView;
class ElidedLabel;
class EmptyState;
class FilesTab;
class ManifestTab;
class RunHeader;

/// One run: its header, and tabs for its conversation, its files and its manifest.
class RunPane final : public QWidget
{
    Q_OBJECT

public:
    explicit RunPane(ProjectSession &session);

    /// Loads the run and goes to what `at` names in it. Without a place there, a `matchDirection`
    /// of 1 goes to the first match, and -1 to the last.
    void showEntry(const PackEntry &entry, const Link &at = {}, int matchDirection = 1);
    /// Takes a later state of the entry that is shown, and stays where it is.
    void updateEntry(const PackEntry &entry);
    const PackEntry &entry() const { return m_entry; }
    Link currentLink() const;

    void setMatches(const SearchQuery &query, const QList<Place> &places);
    /// False if there is no further match in this run.
    bool stepMatch(int direction);

    RunHeader &header() const { return *m_header; }
    ConversationView &conversationView() const { return *m_view; }
    /// For the page's menu.
    const QList<QAction *> &readingActions() const { return m_readingActions; }

signals:
    void navigate(const cairn::Link &link);

private:
    QWidget *makeTabRow();
    QAction *addReadingAction(const QString &iconName, const QString &text,
                              const QKeySequence &keys, const std::function<void()> &run);
    const SharedConversation &conversation() const;
    void load();
    void take(const SharedConversation &loaded);
    void goToTarget();
    void showTab();
    void showRow(int row);
    void stepError(int direction);
    void indexMatches();
    void updateControls();

    ProjectSession &m_session;
    PackEntry m_entry;
    std::optional<Link> m_target; ///< Where to go once the run has loaded.
    int m_matchDirection = 1;
    QList<Place> m_matches;
    QList<int> m_matchRows;

    RunHeader *m_header;
    QTabBar *m_tabs;
    ElidedLabel *m_matchLabel;
    QWidget *m_tools = nullptr;
    QToolButton *m_errorButton = nullptr;
    QAction *m_unfold = nullptr;
    QList<QAction *> m_readingActions;
    QStackedWidget *m_stack;
    ConversationView *m_view;
    FilesTab *m_files;
    ManifestTab *m_manifest;
    EmptyState *m_state;
    QTimer m_slowLoad;
    Job m_loading;
};

} // namespace cairn
