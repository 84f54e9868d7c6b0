#include "itemlist.h"

#include "ui/compare/placelist.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QMenu>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cairn {
namespace {

class DraftItemDelegate final : public QStyledItemDelegate
{
public:
    DraftItemDelegate(const DraftModel &model, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model)
    {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme theme(option.palette);
        const auto [word, tone] = markOf(m_model.item(index.row()));
        QRect area = option.rect;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(area, theme.selection());
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintRounded(*painter, area, Qt::transparent, theme.color(Tone::Accent), 0);
        if (!word.isEmpty()) {
            painter->setFont(smallFont());
            const QSize size =
                painter->fontMetrics().size(0, word) + QSize(spacing::pane, spacing::tight);
            area.setRight(area.right() - size.width() - spacing::tight);
            const QRect pill(QPoint(area.right(), area.center().y() - size.height() / 2 + 1), size);
            paintRounded(*painter, pill, theme.background(tone));
            painter->setPen(theme.color(tone));
            painter->drawText(pill, Qt::AlignCenter, word);
        }
        paintPlaceLine(*painter, area, m_model.line(index.row()),
                       int(QString::number(m_model.rowCount()).size()));
        painter->restore();
    }

private:
    static std::pair<QString, Tone> markOf(const DraftItem &item)
    {
        if (item.invalidParameters)
            return {ItemList::tr("invalid"), Tone::Error};
        if (item.change == DraftItem::Change::Added)
            return {ItemList::tr("new"), Tone::Added};
        if (item.change == DraftItem::Change::Edited)
            return {ItemList::tr("edited"), Tone::Warning};
        return {};
    }

    const DraftModel &m_model;
};

} // namespace

ItemList::ItemList(DraftModel &model, QWidget *parent)
    : QWidget(parent), m_model(model), m_list(new PlaceList)
{
    m_list->setAccessibleName(tr("Parts of the draft"));
    m_list->setModel(&model);
    m_list->setItemDelegate(new DraftItemDelegate(model, this));
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_up = m_list->addAction(themedIcon("arrow-up"), tr("Move Up"), Qt::CTRL | Qt::Key_Up, this,
                             [this] { moveCurrent(-1); });
    m_down = m_list->addAction(themedIcon("arrow-down"), tr("Move Down"), Qt::CTRL | Qt::Key_Down,
                               this, [this] { moveCurrent(1); });
    m_remove = m_list->addAction(themedIcon("trash"), tr("Remove"), QKeySequence::Delete, this,
                                 &ItemList::removeCurrent);
    setFocusProxy(m_list);

    auto *bar = rowLayout(nullptr, spacing::tight, spacing::tight);
    bar->addWidget(makeAddButton());
    bar->addStretch();
    for (QAction *action : {m_up, m_down, m_remove}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        bar->addWidget(toolButton(action));
    }
    auto *column = columnLayout(this);
    column->addWidget(m_list, 1);
    column->addWidget(new Divider);
    column->addLayout(bar);

    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex &index) {
                updateActions();
                emit currentChanged(index);
            });
    connect(&model, &DraftModel::edited, this, &ItemList::updateActions);
}

void ItemList::goToRow(int row)
{
    m_list->goToRow(row);
}

QWidget *ItemList::makeAddButton()
{
    auto *menu = new QMenu(this);
    const auto offer = [this, menu](const QString &label, const DraftItem &item) {
        menu->addAction(label, this, [this, item] {
            goToRow(m_model.insert(item, m_list->currentRow()));
            emit added();
        });
    };
    offer(tr("Add Prompt"), {.part = Place::Part::Prompt, .name = "user"});
    offer(tr("Add Step"), {.part = Place::Part::Step, .parameters = "{}"});
    offer(tr("Add Input"), {.part = Place::Part::Input});
    offer(tr("Add Output"), {.part = Place::Part::Output});
    return menuButton(menu, themedIcon("plus-lg"), tr("Add"));
}

void ItemList::moveCurrent(int direction)
{
    m_model.move(m_list->currentRow(), direction);
    m_list->scrollTo(m_list->currentIndex());
}

void ItemList::removeCurrent()
{
    const int row = m_list->currentRow();
    const DraftItem item = m_model.item(row);
    const QString label = m_model.line(row).label;
    m_model.remove(row);
    emit removed(item, row, label);
}

void ItemList::updateActions()
{
    const int row = m_list->currentRow();
    m_up->setEnabled(m_model.canMove(row, -1));
    m_down->setEnabled(m_model.canMove(row, 1));
    m_remove->setEnabled(m_model.canRemove(row));
}

} // namespace cairn
