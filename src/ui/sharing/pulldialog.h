#pragma once

#include "ui/widgets/taskdialog.h"

namespace cairn {

/// Asks where to pull from.
class PullDialog final : public TaskDialog
{
    Q_OBJECT

public:
    PullDialog(const QString &projectRoot, const QString &explanation, QWidget *parent);

signals:
    /// A remote, an address or a bundle's path.
    void originChosen(const QString &origin);
};

} // namespace cairn
