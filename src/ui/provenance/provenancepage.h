#pragma once

#include "ui/widgets/page.h"

class QSplitter;
class QStackedWidget;

namespace cairn {

class BannerStack;
class ElidedLabel;
class EmptyState;
class FilePane;
class FileView;
class FolderView;
class Sharing;
class Survey;
class TaskDialog;

/// Where did this file, or this line, come from, and can I trust that?
///
/// Its links: `path` is a file, a sidecar or a folder, in the project or absolute; `line`; and
/// `view` is "source", "checks", "changes" or "sidecar".
class ProvenancePage : public Page
{
    Q_OBJECT

public:
    explicit ProvenancePage(ProjectSession &session);

    QString id() const override { return pageid::provenance; }
    QString title() const override { return tr("Provenance"); }
    QIcon icon() const override;
    void open(const Link &link) override;
    Link currentLink() const override;
    void focusSearch() override;
    QString dropHint(const Dropped &dropped) const override;
    void drop(const Dropped &dropped) override;
    QVariantMap saveLayout() const override;
    void restoreLayout(const QVariantMap &layout) override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void makeActions();
    QWidget *makeDetails();
    void showSurvey();
    void offerMissingPacks();
    void offerPull();
    void showFolder();
    void showFile();
    void attest();
    void report();
    void showSigner();
    void openDialog(TaskDialog *dialog);

    Survey *m_survey;
    QString m_path; ///< What is shown; empty for the whole project.
    bool m_showsFolder = true;
    QAction *m_overview = nullptr;
    QAction *m_refresh = nullptr;
    QAction *m_attest = nullptr;
    QAction *m_report = nullptr;
    QAction *m_keys = nullptr;
    QAction *m_paths = nullptr;
    QSplitter *m_splitter;
    FilePane *m_files = nullptr;
    BannerStack *m_banners;
    Sharing *m_sharing;
    int m_filesWithoutPack = 0;
    ElidedLabel *m_heading;
    QStackedWidget *m_details;
    EmptyState *m_empty;
    FolderView *m_folder;
    FileView *m_file;
};

} // namespace cairn
