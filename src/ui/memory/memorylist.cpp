#include "memorylist.h"

#include "engine/base/text.h"
#include "ui/widgets/icons.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace cairn {
namespace {

class MemoryRowDelegate final : public QStyledItemDelegate
{
public:
    MemoryRowDelegate(const MemoryRowModel &model, MemoryList &list)
        : QStyledItemDelegate(&list), m_model(model), m_list(list)
    {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const override
    {
        return {0, m_list.heightOfRow(index.row())};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Theme theme(option.palette);
        const MemoryRow &row = m_model.rows().at(index.row());
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, theme.selection());
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->fillRect(QRect(option.rect.topLeft(), QSize(2, option.rect.height())),
                              theme.color(Tone::Accent));
        QRect text = option.rect.adjusted(spacing::pane, 0, -spacing::pane, 0);
        if (const StateGlyph glyph = StateGlyph::of(row.state); !glyph.iconName.isEmpty()) {
            themedIcon(glyph.iconName, glyph.tone)
                .paint(painter, QRect(text.right() - spacing::icon, text.top(), spacing::icon,
                                      text.height()));
            text.setRight(text.right() - spacing::icon - spacing::normal);
        }
        paintMemoryRow(*painter, text, row);
        painter->restore();
    }

private:
    const MemoryRowModel &m_model;
    const MemoryList &m_list;
};

} // namespace

StateGlyph StateGlyph::of(MemoryRow::State state)
{
    switch (state) {
    case MemoryRow::State::Plain:
        break;
    case MemoryRow::State::Good:
        return {"check-circle", Tone::Success};
    case MemoryRow::State::Attention:
        return {"exclamation-triangle", Tone::Warning};
    case MemoryRow::State::Broken:
        return {"x-octagon", Tone::Error};
    case MemoryRow::State::Retired:
        return {"dash-circle", Tone::Dim};
    case MemoryRow::State::Edited:
        return {"pencil", Tone::Accent};
    }
    return {};
}

void paintMemoryRow(QPainter &painter, const QRect &rect, const MemoryRow &row)
{
    const Theme theme;
    const int lineHeight = QFontMetrics(QGuiApplication::font()).height();
    QRect line(rect.left(), rect.center().y() - lineHeight + 1, rect.width(), lineHeight);
    const auto write = [&painter, &line](const QString &text, const QFont &font,
                                         const QColor &color) {
        painter.setFont(font);
        painter.setPen(color);
        const QString shown =
            painter.fontMetrics().elidedText(singleLine(text), Qt::ElideRight, line.width());
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine, shown);
        if (!shown.isEmpty())
            line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(shown)
                         + spacing::normal);
    };
    const QColor text =
        theme.color(row.state == MemoryRow::State::Retired ? Tone::Dim : Tone::Plain);
    write(row.label, headingFont(), text);
    write(row.title, QGuiApplication::font(), text);
    line = QRect(rect.left(), line.bottom() + 2, rect.width(), lineHeight);
    write(row.detail, smallFont(), theme.dimText());
}

MemoryList::MemoryList(const QString &accessibleName, QWidget *parent) : QListView(parent)
{
    setAccessibleName(accessibleName);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setModel(&m_model);
    setItemDelegate(new MemoryRowDelegate(m_model, *this));
}

void MemoryList::setRows(const MemoryRows &rows)
{
    const QScopedValueRollback filling(m_isFilling, true);
    const int position = verticalScrollBar()->value();
    const int previousRow = currentIndex().row();
    m_model.setRows(rows);
    doItemsLayout();
    const int row = std::max(0, m_model.rowOf(m_wanted));
    setCurrentIndex(m_model.index(row));
    if (row == previousRow)
        verticalScrollBar()->setValue(position);
    else
        scrollTo(currentIndex());
    if (m_wanted.isEmpty())
        m_wanted = current().key;
}

bool MemoryList::choose(const QString &name)
{
    const int row = m_model.rowOf(name);
    if (row < 0)
        return false;
    setCurrentIndex(m_model.index(row));
    scrollTo(currentIndex());
    m_wanted = current().key;
    return true;
}

int MemoryList::heightOfRow(int) const
{
    return 2 * fontMetrics().height() + 2 * spacing::normal;
}

void MemoryList::currentChanged(const QModelIndex &now, const QModelIndex &previous)
{
    QListView::currentChanged(now, previous);
    if (!m_isFilling && now.isValid()) {
        m_wanted = current().key;
        emit chosen();
    }
}

} // namespace cairn
