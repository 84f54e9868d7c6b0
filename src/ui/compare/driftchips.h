#pragma once

#include "model/compare/comparedruns.h"

#include <QWidget>

class QAbstractButton;

namespace cairn {

/// A count for each kind of drift. Each is a switch that filters by its kind.
class DriftChips : public QWidget
{
    Q_OBJECT

public:
    explicit DriftChips(QWidget *parent = nullptr);

    /// Switches off the kinds that have no drift, without emitting chosenChanged().
    void setCounts(const ComparedRuns &compared);
    QList<DriftKind> chosen() const;
    void clearChoice();

signals:
    void chosenChanged();

private:
    class Chip;
    QList<Chip *> m_chips;
};

} // namespace cairn
