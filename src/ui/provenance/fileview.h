#pragma once

#include "model/common/link.h"
#include "model/common/projectsession.h"
#include "model/provenance/inspection.h"

#include <QWidget>

class QPushButton;
class QStackedWidget;
class QTabBar;

namespace cairn {

class BlameView;
class ChainView;
class CheckList;
class CodeView;
class DiffView;
class EmptyState;
class FindingCard;

/// Everything about one file: its two verdicts, its chain, and tabs for the evidence.
class FileView : public QWidget
{
    Q_OBJECT

public:
    explicit FileView(ProjectSession &session, QWidget *parent = nullptr);

    /// Loads the file in `link.path`, and shows the tab in `link.view` at `link.line`.
    void open(const Link &link);
    /// Reads the same file again, keeping the tab and the place.
    void reload();
    Link currentLink() const;
    void focusSource();
    /// Offers a search of the source if the focus is there, and says whether it is.
    bool findInSource();

    bool isBusy() const { return m_inspecting.isRunning() || m_blaming.isRunning(); }
    /// True from open() until the first loaded() has been delivered.
    bool isFirstLook() const { return m_isNewFile; }
    const Inspection &inspection() const { return m_inspection; }
    const QList<Origin> &producers() const { return m_producers; }

signals:
    /// inspection() or producers() has changed.
    void loaded();
    void navigate(const cairn::Link &link);
    void signerChosen();

private:
    enum Tab { SourceTab, ChecksTab, ChangesTab, SidecarTab };

    void showInspection(Inspection inspection);
    void showSource();
    void showAuthorship(const Authorship &authorship);
    void chooseTab();
    void openFileStep();

    ProjectSession &m_session;
    Link m_wanted;
    bool m_isNewFile = false;
    Inspection m_inspection;
    QList<Origin> m_producers;
    FindingCard *m_integrity;
    FindingCard *m_vouching;
    QPushButton *m_trust;
    ChainView *m_chain;
    QTabBar *m_tabs;
    QStackedWidget *m_source;
    BlameView *m_blame;
    EmptyState *m_noSource;
    CheckList *m_checks;
    DiffView *m_changes;
    CodeView *m_sidecar;
    Job m_inspecting;
    Job m_blaming;
};

} // namespace cairn
