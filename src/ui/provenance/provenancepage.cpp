#include "provenancepage.h"

#include "attestdialog.h"
#include "filepane.h"
#include "filetreeview.h"
#include "fileview.h"
#include "folderview.h"
#include "keysdialog.h"
#include "pathsdialog.h"
#include "reportdialog.h"
#include "trustdialog.h"

#include "model/common/dropkinds.h"
#include "model/common/formats.h"
#include "ui/sharing/sharing.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QAction>
#include <QDesktopServices>
#include <QSplitter>
#include <QStackedWidget>
#include <QUrl>

namespace cairn {

ProvenancePage::ProvenancePage(ProjectSession &session)
    : Page(session),
      m_survey(new Survey(session)),
      m_splitter(new QSplitter),
      m_banners(new BannerStack),
      m_sharing(new Sharing(session, *m_banners)),
      m_heading(new ElidedLabel),
      m_details(new QStackedWidget),
      m_empty(new EmptyState),
      m_folder(new FolderView),
      m_file(new FileView(session))
{
    makeActions();
    m_files = new FilePane(*m_survey, {m_overview, m_refresh, m_paths, m_keys});
    m_splitter->addWidget(m_files);
    m_splitter->addWidget(makeDetails());
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    m_splitter->setSizes({340, 860});
    columnLayout(this)->addWidget(m_splitter);
    m_survey->setParent(this); // Last, so that its model outlives the views.

    connect(&m_files->tree(), &FileTreeView::pathChosen, this,
            [this](const QString &path) { open({.page = id(), .path = path}); });
    connect(m_folder, &FolderView::fileChosen, this, [this](const QString &path) {
        m_files->tree().setFocus();
        emit navigate({.page = id(), .path = path});
    });
    connect(m_file, &FileView::loaded, this, &ProvenancePage::showFile);
    connect(m_file, &FileView::navigate, this, &Page::navigate);
    connect(m_file, &FileView::signerChosen, this, &ProvenancePage::showSigner);
    connect(m_survey, &Survey::updated, this, &ProvenancePage::showSurvey);
    connect(m_survey, &Survey::projectChanged, this, [this] {
        if (!m_showsFolder)
            m_file->reload();
    });
    showFolder();
}

void ProvenancePage::makeActions()
{
    const auto add = [this](const QString &iconName, const QString &text, const QKeySequence &keys,
                            auto slot) {
        QAction *action = addAction(themedIcon(iconName), text, keys);
        connect(action, &QAction::triggered, this, slot);
        return action;
    };
    m_attest = add("patch-check", tr("Attest…"), Qt::CTRL | Qt::Key_T, &ProvenancePage::attest);
    m_report = add("file-earmark-text", tr("Report…"), {}, &ProvenancePage::report);
    add("cloud-arrow-down", tr("Pull Packs…"), {}, &ProvenancePage::offerPull);
    m_overview = add("house", tr("Project Summary"), Qt::ALT | Qt::Key_Home,
                     [this] { emit navigate({.page = id()}); });
    m_refresh = add("arrow-clockwise", tr("Verify Again"), QKeySequence::Refresh,
                    [this] { m_survey->refresh(); });
    m_paths = add("signpost-split", tr("Path Mapping…"), {},
                  [this] { openDialog(new PathsDialog(*session().store(), this)); });
    m_keys = add("key", tr("Keys and Trust…"), {}, [this] { openDialog(new KeysDialog(this)); });
    m_paths->setEnabled(session().store().has_value());
    connect(&session(), &ProjectSession::storeChanged, this,
            [this] { m_paths->setEnabled(session().store().has_value()); });
}

QWidget *ProvenancePage::makeDetails()
{
    m_heading->setFont(headingFont(1.2));
    m_heading->setElideMode(Qt::ElideMiddle);
    auto *header = rowLayout(nullptr, 0, spacing::normal);
    header->setContentsMargins(spacing::pane, spacing::normal, spacing::pane, spacing::normal);
    header->addWidget(m_heading, 1);
    header->addWidget(toolButton(m_report, Qt::ToolButtonTextBesideIcon));
    header->addWidget(toolButton(m_attest, Qt::ToolButtonTextBesideIcon));
    for (QWidget *view : QList<QWidget *>{m_empty, m_folder, m_file})
        m_details->addWidget(view);

    auto *details = new QWidget;
    details->setBackgroundRole(QPalette::Base);
    details->setAutoFillBackground(true);
    auto *column = columnLayout(details);
    column->addWidget(m_banners);
    column->addLayout(header);
    column->addWidget(m_details, 1);
    return details;
}

QIcon ProvenancePage::icon() const
{
    return themedIcon("shield-check");
}

void ProvenancePage::open(const Link &link)
{
    const FileTreeModel &model = m_survey->model();
    m_path = link.path;
    const QModelIndex index = model.indexOf(m_path);
    m_showsFolder = m_path.isEmpty() || (index.isValid() && model.nodeAt(index).isFolder);
    m_files->tree().showPath(m_path);
    if (m_showsFolder) {
        showFolder();
    } else {
        m_attest->setEnabled(false);
        m_file->open(link);
    }
}

void ProvenancePage::focusSearch()
{
    if (!m_file->findInSource())
        Page::focusSearch();
}

Link ProvenancePage::currentLink() const
{
    return m_showsFolder ? Link{.page = id(), .path = m_path} : m_file->currentLink();
}

void ProvenancePage::showSurvey()
{
    m_files->tree().showPath(m_path);
    if (m_survey->error())
        m_banners->postError("survey", *m_survey->error());
    else
        m_banners->dismiss("survey");
    offerMissingPacks();
    if (m_showsFolder)
        showFolder();
}

void ProvenancePage::offerMissingPacks()
{
    const int count =
        int(std::ranges::count_if(m_survey->model().tree().nodes, [](const auto &node) {
            return !node.isFolder && node.verdict == FileVerdict::PackMissing;
        }));
    // An offer that was closed stays closed until something changes.
    if (std::exchange(m_filesWithoutPack, count) == count)
        return;
    m_banners->dismiss("missing");
    if (count > 0)
        m_banners
            ->post("missing", Tone::Accent,
                   tr("%n attested file(s) name a pack that is not here.", nullptr, count))
            ->addButton(tr("Fetch…"),
                        [this] { m_sharing->offerPull(Sharing::Wanted::NamedBySidecars); });
}

void ProvenancePage::offerPull()
{
    m_sharing->offerPull(Sharing::Wanted::All);
}

void ProvenancePage::showFolder()
{
    const FileTree &tree = m_survey->model().tree();
    const int node = m_path.isEmpty() ? 0 : tree.shown.value(m_path, -1);
    const FileStanding sums = tree.nodes.value(node);
    m_heading->setText(m_path.isEmpty() ? session().name() : m_path);
    m_attest->setEnabled(session().store() && node >= 0 && sums.files > 0);
    m_details->setCurrentWidget(m_empty);
    if (!m_survey->isLoaded()) {
        m_empty->setContent("hourglass-split", tr("Checking files…"));
    } else if (node < 0) {
        m_empty->setContent(
            "folder-x", tr("This folder is not in the tree"),
            tr("It is hidden by the filter, ignored by git, or outside the project."));
    } else if (!session().store() && sums.attested == 0) {
        m_empty->setContent(
            "shield", tr("No runs to trace files to"),
            tr("Import the transcripts of the agents that worked here to see which lines they wrote."));
        m_empty->addButton(tr("Go to Packs"), [this] { emit navigate({.page = pageid::packs}); });
        m_empty->addButton(tr("Pull Packs…"), [this] { offerPull(); });
    } else {
        m_folder->setFolder(tree, m_path, m_survey->counting().isRunning());
        m_details->setCurrentWidget(m_folder);
    }
}

void ProvenancePage::showFile()
{
    if (m_showsFolder)
        return;
    const Inspection &inspection = m_file->inspection();
    const Verification &verification = inspection.verification;
    m_path = inspection.isInProject ? verification.path : verification.file;
    m_files->tree().showPath(m_path);
    m_showsFolder = inspection.isFolder;
    if (m_showsFolder) {
        showFolder();
        return;
    }
    m_heading->setText(formats::displayPath(m_path));
    m_attest->setEnabled(session().store() && inspection.isInProject);
    m_details->setCurrentWidget(m_file);
    if (m_file->isFirstLook() && focusWidget() != &m_files->tree())
        m_file->focusSource();

    // Damage inside the store can escape the survey's polling, but not a fresh inspection.
    if (m_file->isFirstLook() && verification.sidecar)
        m_survey->refreshUnless(m_path, verification.verdict());
}

void ProvenancePage::attest()
{
    AttestTarget target{m_path};
    if (!m_showsFolder) {
        const Verification &verification = m_file->inspection().verification;
        target = {m_path, m_file->producers(), verification.sidecar,
                  verification.integrity != FileVerdict::NoProvenance};
        if (verification.integrity == FileVerdict::Verified && m_file->inspection().origin) {
            target.producers.removeIf(
                [&verification](const Origin &origin) { return origin.pack == verification.pack; });
            target.producers.prepend(*m_file->inspection().origin);
        }
        if (target.producers.isEmpty()) {
            m_banners->post(
                "attest", Tone::Warning,
                m_file->isBusy()
                    ? tr("Still looking for the run that left this file. Try again in a moment.")
                    : tr("No run left this file exactly as it is now, so it cannot be attested. The gutter shows which of its lines agents wrote."));
            return;
        }
    }
    m_banners->dismiss("attest");
    auto *dialog = new AttestDialog(*session().store(), target, this);
    connect(dialog, &AttestDialog::attested, this, [this](const AttestReport &report) {
        const QString done = tr("Attested %n file(s).", nullptr, int(report.attested.size()));
        if (report.refused.isEmpty())
            m_banners
                ->post("attest", Tone::Success,
                       done + ' ' + tr("Commit the sidecars, and share their packs."))
                ->addButton(tr("Share Packs…"), [this] { m_sharing->share({}); });
        else
            m_banners->post(
                "attest", Tone::Warning,
                done + ' '
                    + tr("%n more refused. The first: %1", nullptr, int(report.refused.size()))
                          .arg(formats::sentence(report.refused.first().second)));
    });
    openDialog(dialog);
}

void ProvenancePage::report()
{
    const ObjectId pack = m_showsFolder ? ObjectId() : m_file->inspection().verification.pack;
    auto *dialog = new ReportDialog(session().root(), m_path, pack, this);
    connect(dialog, &ReportDialog::saved, this,
            [this](const QString &file, const QString &news, bool needsAttention) {
                m_banners->post("report", needsAttention ? Tone::Warning : Tone::Success, news)
                    ->addButton(tr("Open"),
                                [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file)); });
            });
    dialog->open();
}

void ProvenancePage::showSigner()
{
    const Verification &verification = m_file->inspection().verification;
    if (verification.vouching == Vouching::UnknownSigner)
        openDialog(new TrustDialog(verification.sidecar->signer, this));
    else
        m_keys->trigger();
}

void ProvenancePage::openDialog(TaskDialog *dialog)
{
    connect(dialog, &TaskDialog::changed, m_survey, &Survey::refresh);
    dialog->open();
}

QString ProvenancePage::dropHint(const Dropped &dropped) const
{
    if (dropped.paths.size() != 1 || areBundles(dropped.paths))
        return {};
    const QString &path = dropped.paths.first();
    if (dropkinds::mayBeTranscript(path) && !path.startsWith(session().root() + '/'))
        return {};
    return tr("Inspect its provenance");
}

void ProvenancePage::drop(const Dropped &dropped)
{
    emit navigate({.page = id(), .path = dropped.paths.first()});
}

QVariantMap ProvenancePage::saveLayout() const
{
    return {{"splitter", m_splitter->saveState()}};
}

void ProvenancePage::restoreLayout(const QVariantMap &layout)
{
    m_splitter->restoreState(layout.value("splitter").toByteArray());
}

void ProvenancePage::showEvent(QShowEvent *event)
{
    Page::showEvent(event);
    m_survey->setWatching(true);
}

void ProvenancePage::hideEvent(QHideEvent *event)
{
    Page::hideEvent(event);
    m_survey->setWatching(false);
}

} // namespace cairn
