#pragma once

#include "model/common/projectsession.h"

namespace cairn {

/// Holds each pack whose link or hash is copied in the window as cited, since it may be pasted
/// anywhere. Get it from ProjectSession::shared().
class CopiedLinks final : public QObject
{
    Q_OBJECT

public:
    explicit CopiedLinks(ProjectSession &session);

private:
    void noteCopy();

    ProjectSession &m_session;
    QList<ObjectId> m_copied;
    Job m_holding;
};

} // namespace cairn
