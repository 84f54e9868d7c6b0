#pragma once

#include "model/library/librarysession.h"
#include "ui/widgets/page.h"

class QStackedWidget;

namespace cairn {

class BannerStack;
class BrowsePane;
class EmptyState;
class FolderPane;
class ReaderPane;

/// What agents can read. A link names a file by `path` and `line`, and a pinned revision by `item`.
class LibraryPage final : public Page
{
    Q_OBJECT

public:
    explicit LibraryPage(ProjectSession &session);

    QString id() const override { return pageid::library; }
    QString title() const override { return tr("Library"); }
    QIcon icon() const override;
    void open(const Link &link) override;
    Link currentLink() const override;
    QString dropHint(const Dropped &dropped) const override;
    void drop(const Dropped &dropped) override;

    /// Shows what the folder would publish, and asks.
    void offerFolder(const QString &path);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void makeActions();
    void chooseFolder();
    void confirmFolder(const library::TrackedFolder &folder);
    void sync();
    void confirmRemoval();
    void showState();

    LibrarySession &m_library;
    QAction *m_add = nullptr;
    QAction *m_addRepository = nullptr;
    QAction *m_sync = nullptr;
    QAction *m_preview = nullptr;
    QAction *m_remove = nullptr;
    QAction *m_endpoint = nullptr;
    BannerStack *m_banners;
    QStackedWidget *m_stack;
    EmptyState *m_empty;
    FolderPane *m_folders = nullptr;
    BrowsePane *m_browser;
    ReaderPane *m_reader;
    QString m_shownFault;
    Job m_finding;
};

} // namespace cairn
