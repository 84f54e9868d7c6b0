#include "runchooser.h"

#include "model/packs/packlisting.h"
#include "ui/packs/packlistview.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>

namespace cairn {
namespace {

bool canBeReplayed(const PackEntry &entry)
{
    return !entry.isDraft() && !entry.isDamaged() && !entry.summary.pack.isNull();
}

} // namespace

RunChooser::RunChooser(PackListing &listing, QWidget *parent)
    : QWidget(parent), m_packs(new PackFilterModel(&listing.model(), this))
{
    auto *list = new PackListView(m_packs);
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    columnLayout(this)->addWidget(list);
    setFocusProxy(list);
    const auto choose = [this](const QModelIndex &index) {
        if (const PackEntry &entry = m_packs->entryAt(index); isVisible() && canBeReplayed(entry))
            emit chosen(ObjectId(entry.summary.pack));
    };
    connect(list, &QAbstractItemView::clicked, this, choose);
    connect(list, &QAbstractItemView::activated, this, choose);
}

ObjectId RunChooser::suggestion() const
{
    const PackSummary *best = nullptr;
    const auto rank = [](const PackSummary &summary) {
        return std::pair(summary.filesWritten > 0, summary.created);
    };
    for (int row = 0; row < m_packs->rowCount(); ++row) {
        const PackEntry &entry = m_packs->entryAt(m_packs->index(row, 0));
        if (canBeReplayed(entry) && (!best || rank(*best) < rank(entry.summary)))
            best = &entry.summary;
    }
    return best ? best->pack : ObjectId();
}

void RunChooser::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        emit dismissed();
    else
        QWidget::keyPressEvent(event);
}

} // namespace cairn
