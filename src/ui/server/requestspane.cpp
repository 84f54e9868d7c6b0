#include "requestspane.h"

#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"

#include <QAction>
#include <QHeaderView>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace cairn {
namespace {

class RequestDelegate final : public QStyledItemDelegate
{
public:
    RequestDelegate(const RequestLog &log, QObject *parent)
        : QStyledItemDelegate(parent), m_log(log)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, option.fontMetrics.height() + spacing::normal};
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.column() != RequestLog::Status)
            return;
        const bool succeeded = !m_log.requestAt(index).hasFailed;
        option->features |= QStyleOptionViewItem::HasDecoration;
        option->icon = succeeded ? themedIcon("check2", Tone::Success)
                                 : themedIcon("x-circle-fill", Tone::Error);
        option->decorationSize = {spacing::icon, spacing::icon};
    }

private:
    const RequestLog &m_log;
};

} // namespace

RequestsPane::RequestsPane(RequestLog &log, QWidget *parent) : QStackedWidget(parent)
{
    auto *empty = new EmptyState;
    empty->setContent(
        "broadcast", tr("No requests yet"),
        tr("Requests to this window's server show here as they come. A client that starts Cairn by itself is not listed."));
    auto *table = new QTreeView;
    table->setAccessibleName(tr("Requests"));
    table->setModel(&log);
    table->setItemDelegate(new RequestDelegate(log, table));
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setFrameShape(QFrame::NoFrame);
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    table->addAction(tr("Clear the Log"), &log, &RequestLog::clear);
    QHeaderView *header = table->header();
    header->setStretchLastSection(false);
    header->setDefaultSectionSize(14 * fontMetrics().averageCharWidth());
    header->resizeSection(RequestLog::Caller, 36 * fontMetrics().averageCharWidth());
    header->setSectionResizeMode(RequestLog::Request, QHeaderView::Stretch);
    addWidget(empty);
    addWidget(table);

    const auto showTable = [this, &log] { setCurrentIndex(log.rowCount() > 0 ? 1 : 0); };
    connect(&log, &QAbstractItemModel::rowsInserted, this, showTable);
    connect(&log, &QAbstractItemModel::modelReset, this, showTable);
    showTable();
}

} // namespace cairn
