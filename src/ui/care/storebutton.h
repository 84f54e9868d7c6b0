#pragma once

#include "model/common/projectsession.h"

#include <QToolButton>

namespace cairn {

/// Shows how large the project's store is.
class StoreButton final : public QToolButton
{
    Q_OBJECT

public:
    explicit StoreButton(ProjectSession &session);

    /// Measures again soon. Many calls in a row, as during an import, count as one.
    void refresh();

private:
    void measure();

    ProjectSession &m_session;
    QTimer m_pause;
    Job m_measuring;
};

} // namespace cairn
