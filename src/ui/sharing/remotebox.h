#pragma once

#include "model/common/job.h"

#include <QComboBox>

namespace cairn {

/// The project's git remotes to choose from, or an address to type.
class RemoteBox final : public QComboBox
{
    Q_OBJECT

public:
    explicit RemoteBox(const QString &projectRoot);

    QString chosen() const { return currentText().trimmed(); }

private:
    Job m_listing;
};

} // namespace cairn
