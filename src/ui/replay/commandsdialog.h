#pragma once

#include "model/common/job.h"
#include "model/replay/commandlistmodel.h"

#include <QDialog>

namespace cairn {

class TextLabel;

/// Shows a run's shell commands, and asks which of them may run.
class CommandsDialog final : public QDialog
{
    Q_OBJECT

public:
    explicit CommandsDialog(const OpenRun &run, QWidget *parent = nullptr);

    /// By step.
    QSet<int> approved() const { return m_model.ticked(); }

private:
    void showChoice();

    CommandListModel m_model;
    bool m_hasSandbox = false;
    TextLabel *m_notice;
    QPushButton *m_run;
    Job m_reading;
};

} // namespace cairn
