#pragma once

#include "model/common/projectsession.h"
#include "ui/widgets/emptystate.h"

namespace cairn {

/// What fills the page while there is no run to list: why not, and what to do about it.
class NoRunsState final : public EmptyState
{
    Q_OBJECT

public:
    explicit NoRunsState(ProjectSession &session);

signals:
    void filesWanted();
    void folderWanted();
    void pasteWanted();
    void pullWanted();

private:
    void catchUp();
    /// False if that is shown already, with its buttons.
    bool change(const QString &iconName, const QString &title, const QString &sentence = {});

    ProjectSession &m_session;
    QString m_shown;
};

} // namespace cairn
