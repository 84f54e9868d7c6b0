#pragma once

#include "model/replay/replayedrun.h"
#include "ui/widgets/page.h"

class QStackedWidget;

namespace cairn {

class BannerStack;
class EmptyState;
class PackListing;
class ReplayHeader;
class ReplayView;
class RunChooser;

/// What the files looked like at each step of a run, and whether the run reproduces.
class ReplayPage final : public Page
{
    Q_OBJECT

public:
    explicit ReplayPage(ProjectSession &session);

    QString id() const override { return pageid::replay; }
    QString title() const override;
    QIcon icon() const override;

    /// Reads `pack` or else `run`, `place`, `path`, and in `view` what to replay against.
    /// No link makes it run a command.
    void open(const Link &link) override;
    Link currentLink() const override;
    QVariantMap saveLayout() const override;
    void restoreLayout(const QVariantMap &layout) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void offerRuns();
    void start(const Link &link, const QSet<int> &approvedCommands = {});
    void showReplay(const SharedReplay &replayed);
    void showFailure(const Error &error);
    void showDrift(QList<ReplayDrift> drift);
    void showBody();
    void askForCommands();

    PackListing &m_listing;
    Link m_asked;           ///< Null until a run is chosen.
    bool m_isShown = false; ///< The view holds the replay that was asked for.
    QAction *m_choose;
    QAction *m_commands;
    QAction *m_again;
    ReplayHeader *m_header;
    BannerStack *m_banners;
    EmptyState *m_empty;
    RunChooser *m_chooser;
    ReplayView *m_view;
    QStackedWidget *m_stack;
    Job m_replaying;
};

} // namespace cairn
