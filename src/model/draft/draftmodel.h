#pragma once

#include "draft.h"

#include <QAbstractListModel>

namespace cairn {

/// The items of a draft, and every way to edit them. It never touches the disk.
class DraftModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    const Draft &draft() const { return m_draft; }
    void setDraft(Draft draft);
    /// One for each item.
    void setChanges(const QList<DraftItem::Change> &changes);

    const DraftItem &item(int row) const { return m_draft.items.at(row); }
    PlaceLine line(int row) const;
    /// Whether it is the model, or a step that has a tool and parameters.
    bool hasParameters(int row) const;
    /// The first row whose parameters cannot be saved, or -1.
    int firstInvalidRow() const;

    void setName(int row, const QString &name);
    void setText(int row, const QByteArray &text);
    /// Text that is no JSON object is kept apart from the last that was, and the cause returned.
    Result<void> setParameters(int row, const QByteArray &json);

    /// Puts the item as soon after `row` as its part allows, and returns where.
    int insert(const DraftItem &item, int row);
    bool canRemove(int row) const;
    void remove(int row);
    /// `direction` is 1 or -1.
    bool canMove(int row, int direction) const;
    void move(int row, int direction);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

signals:
    void edited();

private:
    /// Items stand in the order of their sections, and move only inside them.
    int sectionOf(const DraftItem &item) const;
    void rowEdited(int row);
    void countSteps();

    Draft m_draft;
    QList<int> m_stepsBefore;
};

} // namespace cairn
