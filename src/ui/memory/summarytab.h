#pragma once

#include "memorytab.h"

namespace cairn {

class SummaryTile;

/// Where the work stands: the state beside the project, under four figures.
class SummaryTab final : public MemoryTab
{
    Q_OBJECT

public:
    explicit SummaryTab(MemoryDesk &desk);

    QString title(const MemorySnapshot &snapshot) const override;

private:
    void refresh() override;
    void showFigures();

    SummaryTile *m_status;
    SummaryTile *m_coverage;
    SummaryTile *m_decisions;
    SummaryTile *m_health;
    Sheet *m_state;
    Sheet *m_project;
};

} // namespace cairn
