#pragma once

#include "model/packs/packlisting.h"
#include "ui/widgets/page.h"

class QSplitter;
class QStackedWidget;

namespace cairn {

class DetailPane;
class ImportBanners;
class ListPane;
class NoRunsState;
class Sharing;
class TranscriptIntake;

/// What the agents did in this project: the list of runs, and the one or two that are selected.
class PacksPage final : public Page
{
    Q_OBJECT

public:
    explicit PacksPage(ProjectSession &session);

    QString id() const override { return pageid::packs; }
    QString title() const override { return tr("Packs"); }
    QIcon icon() const override;

    /// Reads `pack` or else `run`, `otherPack`, `place`, and what `packsview` says.
    void open(const Link &link) override;
    Link currentLink() const override;

    QString dropHint(const Dropped &dropped) const override;
    void drop(const Dropped &dropped) override;
    QVariantMap saveLayout() const override;
    void restoreLayout(const QVariantMap &layout) override;
    void finishWork(const Finished &finished) override;
    QString lossOnClosing() const override;

    /// Offers a way to another page for the run that is shown, such as "Open in Replay", beside its
    /// title and in the menus. The link names the pack, packed first if it is live, and the place.
    QAction *addRunLink(const QIcon &icon, const QString &text, const QString &page);

private:
    void makeActions();
    void addRunAction(QAction *action);
    void withStoredPack(const std::function<void(const ObjectId &)> &use);
    void makeSharingActions();
    void shareSelected();
    void fork();
    void compareWithParent();
    void chooseSources(bool folder);
    void makeCareActions();

    void showProgressOf(Job &job, const QString &key, const QString &text);
    void showSelection();
    void showEntry(const PackEntry &entry, const Link &at = {}, int matchDirection = 1);
    bool tryToOpen(const Link &link);
    void catchUp();
    void showSearchResults(bool isNewQuery);
    qsizetype rowOfShownRun(const QModelIndexList &rows) const;
    void stepMatch(int direction);
    void updateActions();

    PackListing &m_listing;
    TranscriptIntake &m_intake;
    std::optional<Link> m_pending; ///< Waits for the list to hold what it names.
    bool m_awaitsImport = false;

    QAction *m_nextMatch;
    QAction *m_previousMatch;
    QAction *m_compareWithParent = nullptr;
    QList<QAction *> m_runActions;
    ImportBanners *m_banners;
    Sharing *m_sharing = nullptr;
    ListPane *m_list = nullptr;
    DetailPane *m_detail;
    QSplitter *m_splitter;
    NoRunsState *m_noRuns;
    QStackedWidget *m_stack;
    Job m_forking;
};

} // namespace cairn
