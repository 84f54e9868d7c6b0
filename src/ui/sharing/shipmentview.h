#pragma once

#include "engine/care/sharing/shipment.h"

#include <QTreeWidget>

namespace cairn {

/// The packs that would leave, each with a tick box and with its likely secrets below it.
class ShipmentView final : public QTreeWidget
{
    Q_OBJECT

public:
    ShipmentView();

    /// A pack that the user has unticked stays so.
    void setShipment(const Shipment &shipment);
    Shipment ticked() const;
    /// The secret in the current row, if it is one.
    std::optional<secrets::Finding> currentSecret() const;

signals:
    void ticksChanged();

private:
    QTreeWidgetItem *rowOf(const OutgoingPack &pack) const;

    Shipment m_shipment; ///< In the order of the rows.
    QSet<ObjectId> m_unticked;
};

} // namespace cairn
