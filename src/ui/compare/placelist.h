#pragma once

#include "model/compare/placeline.h"

#include <QTableView>

namespace cairn {

/// A list of one-line rows for a delegate to paint. It is a table because Qt's lists visit every
/// row to lay themselves out.
class PlaceList : public QTableView
{
public:
    explicit PlaceList(QWidget *parent = nullptr);

    /// -1 if there is none.
    int currentRow() const { return currentIndex().row(); }
    /// Selects the row, and scrolls to it if it is out of sight.
    void goToRow(int row);
};

/// Number, icon, label and subject. `digits` is how much room the numbers take.
void paintPlaceLine(QPainter &painter, const QRect &rect, const PlaceLine &line, int digits);

} // namespace cairn
