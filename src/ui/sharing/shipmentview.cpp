#include "shipmentview.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/icons.h"

#include <QHeaderView>

namespace cairn {
namespace {

enum ShipmentColumn { NameColumn, StateColumn, HashColumn, SizeColumn };

void setShipmentState(QTreeWidgetItem &row, const QString &text, const QString &iconName, Tone tone)
{
    row.setText(StateColumn, text);
    row.setIcon(StateColumn, themedIcon(iconName, tone));
}

} // namespace

ShipmentView::ShipmentView()
{
    setAccessibleName(tr("What will leave"));
    setHeaderLabels({tr("Run"), tr("Secret scan"), tr("Pack"), tr("Size")});
    headerItem()->setTextAlignment(SizeColumn, Qt::AlignRight | Qt::AlignVCenter);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    const int digit = fontMetrics().horizontalAdvance('0');
    setColumnWidth(StateColumn, 22 * digit);
    setColumnWidth(HashColumn, 14 * digit);
    setColumnWidth(SizeColumn, 11 * digit);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    connect(this, &QTreeWidget::itemChanged, this, [this](QTreeWidgetItem *row) {
        const ObjectId pack = m_shipment.packs.value(indexOfTopLevelItem(row)).summary.pack;
        if (row->checkState(NameColumn) == Qt::Checked)
            m_unticked -= pack;
        else
            m_unticked += pack;
        emit ticksChanged();
    });
}

QTreeWidgetItem *ShipmentView::rowOf(const OutgoingPack &pack) const
{
    const QString title = singleLine(pack.summary.title);
    auto *row = new QTreeWidgetItem(
        {title.isEmpty() ? tr("Untitled run") : title, QString(), pack.summary.pack.shortHex(),
         QLocale().formattedDataSize(pack.bytes, 1, QLocale::DataSizeSIFormat)});
    row->setToolTip(NameColumn, formats::plainToolTip(title));
    row->setFont(HashColumn, monospaceFont());
    row->setTextAlignment(SizeColumn, Qt::AlignRight | Qt::AlignVCenter);
    row->setCheckState(NameColumn,
                       m_unticked.contains(pack.summary.pack) ? Qt::Unchecked : Qt::Checked);
    if (pack.isBlocked())
        setShipmentState(*row, tr("Blocked"), "shield-x", Tone::Error);
    else if (!pack.secrets.isEmpty())
        setShipmentState(*row, tr("Worth a look"), "exclamation-triangle", Tone::Warning);
    else if (!pack.redactedFrom.isNull())
        setShipmentState(*row, tr("Redacted"), "eraser", Tone::Success);
    else
        setShipmentState(*row, tr("Nothing found"), "check2", Tone::Dim);

    for (const auto &[finding, where] : pack.secrets) {
        //: %1 is a kind of secret, and %2 a place such as "step 4"
        const QString text = tr("%1, in %2").arg(finding.description(), where);
        auto *child = new QTreeWidgetItem(row, {text});
        child->setToolTip(NameColumn, formats::plainToolTip(text));
        if (finding.isAllowed)
            setShipmentState(*child, tr("Allowed by you"), "unlock", Tone::Dim);
        else if (finding.isGuess)
            setShipmentState(*child, tr("A guess"), "question-circle", Tone::Warning);
        else
            setShipmentState(*child, tr("Likely secret"), "key", Tone::Error);
    }
    return row;
}

void ShipmentView::setShipment(const Shipment &shipment)
{
    clear();
    m_shipment = shipment;
    // What needs a decision comes first.
    std::ranges::stable_sort(m_shipment.packs, {}, [](const OutgoingPack &pack) {
        return std::pair(!pack.isBlocked(), pack.secrets.isEmpty());
    });
    QList<QTreeWidgetItem *> rows;
    for (const OutgoingPack &pack : std::as_const(m_shipment.packs))
        rows += rowOf(pack);
    addTopLevelItems(rows);
    expandAll();
    emit ticksChanged();
}

Shipment ShipmentView::ticked() const
{
    Shipment some = m_shipment;
    some.packs.removeIf(
        [this](const OutgoingPack &pack) { return m_unticked.contains(pack.summary.pack); });
    return some;
}

std::optional<secrets::Finding> ShipmentView::currentSecret() const
{
    const QModelIndex row = currentIndex();
    if (!row.parent().isValid())
        return std::nullopt;
    return m_shipment.packs.value(row.parent().row()).secrets.value(row.row()).finding;
}

} // namespace cairn
