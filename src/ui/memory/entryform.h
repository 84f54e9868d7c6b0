#pragma once

#include "model/memory/memorydesk.h"

#include <QWidget>

class QFormLayout;
class QPushButton;
class QScrollArea;

namespace cairn {

class ChangedFilesView;
class TextLabel;
class UnsavedMemory;
struct ItemField;

/// A form that adds one item to the memory, beside the exact changes that it would make.
class EntryForm final : public QWidget
{
    Q_OBJECT

public:
    EntryForm(MemoryDesk &desk, UnsavedMemory &unsaved);

    /// Shows what was last typed in the form of that kind, with the preset's id and requirements.
    void begin(const QString &title, const memory::Item &preset);

signals:
    /// As it was written, with its id. For a supersession it is the new decision, if there is one.
    void applied(const cairn::memory::Item &item);
    void closed();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    void buildFields();
    void addFields(QFormLayout &form, memory::Item::Kind kind);
    QWidget *makeField(const ItemField &field);
    QWidget *makeChoice(const ItemField &field, const QList<std::pair<QString, QString>> &choices);
    QWidget *makeRequirementList();
    void setValue(const ItemField &field, const QString &value);
    QList<memory::Item> items() const;
    void plan();
    void showPlan(const Result<memory::Plan> &plan);
    void apply();

    MemoryDesk &m_desk;
    UnsavedMemory &m_unsaved;
    memory::Item m_item;
    std::optional<memory::Plan> m_plan;
    TextLabel *m_title;
    QScrollArea *m_fields;
    TextLabel *m_remarks;
    QPushButton *m_apply;
    ChangedFilesView *m_preview;
    Job m_planning;
};

} // namespace cairn
