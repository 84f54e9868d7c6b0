#pragma once

#include "model/draft/draftmodel.h"

#include <QWidget>

namespace cairn {

class PlaceList;

/// The items of a draft, with the commands that add, move and remove them.
class ItemList : public QWidget
{
    Q_OBJECT

public:
    explicit ItemList(DraftModel &model, QWidget *parent = nullptr);

    void goToRow(int row);

signals:
    void currentChanged(const QModelIndex &index);
    void added();
    /// It stood at `row`.
    void removed(const cairn::DraftItem &item, int row, const QString &label);

private:
    QWidget *makeAddButton();
    void moveCurrent(int direction);
    void removeCurrent();
    void updateActions();

    DraftModel &m_model;
    PlaceList *m_list;
    QAction *m_up;
    QAction *m_down;
    QAction *m_remove;
};

} // namespace cairn
