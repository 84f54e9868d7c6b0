#pragma once

#include "memorytab.h"

namespace cairn {

class DecisionGraphView;
class MemoryList;

class RequirementsTab final : public MemoryTab
{
    Q_OBJECT

public:
    explicit RequirementsTab(MemoryDesk &desk);

    QString title(const MemorySnapshot &snapshot) const override;
    bool select(const QString &item) override;
    QString currentItem() const override;

private:
    void refresh() override;
    void showCurrent();

    MemoryList *m_list;
    Sheet *m_sheet;
    QAction *m_satisfy;
};

class DecisionsTab final : public MemoryTab
{
    Q_OBJECT

public:
    explicit DecisionsTab(MemoryDesk &desk);

    QString title(const MemorySnapshot &snapshot) const override;
    bool select(const QString &item) override;
    QString currentItem() const override;

private:
    void refresh() override;
    void showCurrent();

    DecisionGraphView *m_graph;
    Sheet *m_sheet;
    QAction *m_supersede;
    QAction *m_edit;
};

class GlossaryTab final : public MemoryTab
{
    Q_OBJECT

public:
    explicit GlossaryTab(MemoryDesk &desk);

    QString title(const MemorySnapshot &snapshot) const override;

private:
    void refresh() override;

    Sheet *m_sheet;
};

/// The doctor's findings.
class HealthTab final : public MemoryTab
{
    Q_OBJECT

public:
    explicit HealthTab(MemoryDesk &desk);

    QString title(const MemorySnapshot &snapshot) const override;

private:
    void refresh() override;
    void repair();

    Sheet *m_sheet;
    QAction *m_repair;
};

} // namespace cairn
