#pragma once

#include "sharing.h"

#include "ui/widgets/taskdialog.h"

namespace cairn {

/// Asks where to pull from.
class PullDialog final : public TaskDialog
{
    Q_OBJECT

public:
    PullDialog(const QString &projectRoot, Sharing::Wanted wanted, QWidget *parent);

signals:
    /// A remote, an address or a bundle's path.
    void originChosen(const QString &origin, cairn::Sharing::Wanted wanted);
};

} // namespace cairn
