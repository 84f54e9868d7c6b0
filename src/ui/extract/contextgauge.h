#pragma once

#include "engine/memory/health/health.h"
#include "model/common/job.h"

#include <QWidget>

namespace cairn {

class ElidedLabel;
class SaturationBar;

/// One line that shows how full a run's context is, and when to hand off. It is hidden until it
/// has measured a run.
class ContextGauge final : public QWidget
{
    Q_OBJECT

public:
    explicit ContextGauge(QWidget *parent = nullptr);

    /// Measures it in the background. Without a run, it hides.
    void setRun(const OpenRun &open);

private:
    void measure(std::optional<qint64> newWindow = {});
    void showHealth(const Result<memory::Health> &health);
    void askForWindow();

    OpenRun m_open;
    memory::Health m_health;
    SaturationBar *m_bar;
    ElidedLabel *m_text;
    QAction *m_setWindow;
    Job m_measuring;
};

} // namespace cairn
