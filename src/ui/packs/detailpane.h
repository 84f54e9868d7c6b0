#pragma once

#include "model/packs/packlisting.h"

#include <QStackedWidget>

namespace cairn {

class CompareView;
class DraftEditor;
class EmptyState;
class ExtractPane;
class RunPane;

/// What stands beside the list: a run, two runs compared, a draft, or a word on why there is none.
class DetailPane final : public QStackedWidget
{
    Q_OBJECT

public:
    explicit DetailPane(ProjectSession &session);

    /// See RunPane::showEntry(). A draft opens in the editor, and the view "extract" in its pane.
    void showEntry(const PackEntry &entry, const Link &at = {}, int matchDirection = 1);
    void compare(const PackEntry &first, const PackEntry &second);
    void showState(const QString &iconName, const QString &title, const QString &sentence = {});

    /// One entry, two, or none.
    const QList<PackEntry> &entries() const { return m_entries; }
    bool showsRun() const;
    RunPane &runPane() const { return *m_run; }
    Link currentLink() const;

    void finishWork(const std::function<void(const Result<void> &)> &finished);

signals:
    void navigate(const cairn::Link &link);

private:
    CompareView &compareView();
    DraftEditor &draftEditor();
    ExtractPane &extractPane();

    ProjectSession &m_session;
    QList<PackEntry> m_entries;
    RunPane *m_run;
    EmptyState *m_state;
    CompareView *m_compare = nullptr;
    DraftEditor *m_draft = nullptr;
    ExtractPane *m_extract = nullptr;
    Job m_opening;
};

} // namespace cairn
