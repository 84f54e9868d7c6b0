#pragma once

#include "engine/library/tracker/folders.h"
#include "ui/widgets/taskdialog.h"

namespace cairn {

/// Asks which part of which git repository to publish. It fetches nothing.
class RepositoryDialog final : public TaskDialog
{
    Q_OBJECT

public:
    explicit RepositoryDialog(QWidget *parent);

signals:
    void chosen(const cairn::library::TrackedFolder &folder);
};

} // namespace cairn
