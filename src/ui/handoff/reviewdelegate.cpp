#include "reviewdelegate.h"

#include "model/handoff/reviewmodel.h"
#include "ui/widgets/documents.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/spacing.h"

#include <QAbstractTextDocumentLayout>
#include <QListView>
#include <QMouseEvent>
#include <QPainter>
#include <QTextBlock>
#include <QtMath>

namespace cairn {
namespace {

constexpr int rowTextLeft = spacing::pane + spacing::icon + spacing::normal;

QRect markRect(const QStyleOptionViewItem &option)
{
    return {option.rect.left() + spacing::pane,
            option.rect.top() + spacing::normal + (option.fontMetrics.height() - spacing::icon) / 2,
            spacing::icon, spacing::icon};
}

void layOutRow(QTextDocument &document, const ReviewRow &row, const QStyleOptionViewItem &option,
               int width)
{
    using Kind = ReviewRow::Line::Kind;
    const Theme theme(option.palette);
    resetDocument(document, option.font);
    document.setDocumentMargin(0);
    QTextCursor cursor(&document);
    const auto write = [&](QString text, Tone tone, bool isHeading = false) {
        QTextCharFormat format;
        format.setForeground(theme.color(tone));
        if (isHeading)
            format.setFontWeight(headingFont().weight());
        cursor.insertText(text.replace('\n', QChar::LineSeparator), format);
    };

    const Tone content = row.isInert ? Tone::Dim : Tone::Plain;
    write(row.heading, content, true);
    write("  " + row.outcome, Tone::Dim);
    for (const ReviewRow::Line &line : row.lines) {
        const bool warns = line.kind == Kind::Warning;
        QTextBlockFormat block;
        block.setTopMargin(spacing::tight / 2.0);
        if (warns)
            block.setBackground(theme.background(Tone::Warning));
        cursor.insertBlock(block);
        if (warns)
            write("▲ ", Tone::Warning);
        if (!line.label.isEmpty())
            write(line.label + ": ", warns ? Tone::Warning : Tone::Dim);
        if (line.kind == Kind::Link) {
            QTextCharFormat link;
            link.setForeground(theme.color(Tone::Accent));
            link.setFontUnderline(true);
            link.setAnchor(true);
            link.setAnchorHref("evidence");
            cursor.insertText(line.text, link);
            continue;
        }
        write(line.text, warns ? Tone::Warning : line.kind == Kind::Note ? Tone::Dim : content);
    }
    document.setTextWidth(std::max(width - rowTextLeft - spacing::pane, 4 * spacing::section));
}

} // namespace

ReviewDelegate::ReviewDelegate(QListView &list) : QStyledItemDelegate(&list), m_list(list) {}

void ReviewDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                           const QModelIndex &index) const
{
    const Theme theme(option.palette);
    const QRect &area = option.rect;
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(area, theme.selection());
    if (option.state.testFlag(QStyle::State_HasFocus))
        painter->fillRect(area.left(), area.top(), 2, area.height(), theme.color(Tone::Accent));
    painter->fillRect(area.left(), area.bottom(), area.width(), 1, theme.divider());

    if (const QVariant check = index.data(Qt::CheckStateRole); check.isValid()) {
        QStyleOptionButton box;
        box.initFrom(&m_list);
        box.rect = markRect(option) - (QMargins() + 1);
        box.state |= check.toInt() == Qt::Checked ? QStyle::State_On : QStyle::State_Off;
        m_list.style()->drawPrimitive(QStyle::PE_IndicatorCheckBox, &box, painter, &m_list);
    } else {
        themedIcon("info-circle", Tone::Dim).paint(painter, markRect(option));
    }

    QTextDocument document;
    layOutRow(document, index.data(ReviewModel::RowRole).value<ReviewRow>(), option,
              m_list.viewport()->width());
    painter->translate(area.left() + rowTextLeft, area.top() + spacing::normal);
    document.drawContents(painter);
    painter->restore();
}

QSize ReviewDelegate::sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    const int width = m_list.viewport()->width();
    QTextDocument document;
    layOutRow(document, index.data(ReviewModel::RowRole).value<ReviewRow>(), option, width);
    return {width, qCeil(document.size().height()) + 2 * spacing::normal + 1};
}

bool ReviewDelegate::editorEvent(QEvent *event, QAbstractItemModel *model,
                                 const QStyleOptionViewItem &option, const QModelIndex &index)
{
    if (const auto *mouse = dynamic_cast<QMouseEvent *>(event)) {
        QTextDocument document;
        layOutRow(document, index.data(ReviewModel::RowRole).value<ReviewRow>(), option,
                  m_list.viewport()->width());
        const QPointF inText =
            mouse->position() - option.rect.topLeft() - QPoint(rowTextLeft, spacing::normal);
        if (event->type() == QEvent::MouseButtonRelease && mouse->button() == Qt::LeftButton
            && !document.documentLayout()->anchorAt(inText).isEmpty()) {
            emit linkClicked(index);
            return true;
        }
        if (mouse->button() != Qt::LeftButton
            || mouse->position().x() >= option.rect.left() + rowTextLeft)
            return false;
        if (event->type() != QEvent::MouseButtonRelease)
            return true;
    } else if (const auto *key = dynamic_cast<QKeyEvent *>(event);
               !key || key->key() != Qt::Key_Space) {
        return false;
    }
    const bool wasTicked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    return model->setData(index, wasTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
}

} // namespace cairn
