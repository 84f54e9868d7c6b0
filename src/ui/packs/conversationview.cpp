#include "conversationview.h"

#include "fulltextdialog.h"

#include "model/common/formats.h"

#include <QClipboard>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QToolTip>

namespace cairn {

ConversationView::ConversationView(QWidget *parent)
    : TurnListView(parent),
      m_copy(addAction(tr("Copy"), QKeySequence::Copy, this, &ConversationView::copy)),
      m_showInFull(addAction(tr("Show in Full…"), Qt::SHIFT | Qt::Key_Return, this,
                             [this] { showInFull(currentIndex().row(), -1); }))
{
    m_copy->setShortcutContext(Qt::WidgetShortcut);
    m_showInFull->setShortcutContext(Qt::WidgetShortcut);
    setAccessibleName(tr("Conversation"));
    setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_Hover);
    m_dragScrolling.setInterval(30);
    connect(&m_dragScrolling, &QTimer::timeout, this, [this] {
        const int y = m_dragPosition.y();
        const int beyond = y - std::clamp(y, 0, viewport()->height());
        verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond);
        if (beyond != 0)
            dragTo(m_dragPosition);
    });
    connect(&turns(), &QAbstractItemModel::modelReset, this, [this] {
        m_selecting = false;
        m_dragScrolling.stop();
    });
}

std::optional<Place> ConversationView::currentPlace() const
{
    if (!currentIndex().isValid())
        return std::nullopt;
    return turns().conversation()->places().at(currentIndex().row());
}

void ConversationView::showPlace(Place place)
{
    const int row = turns().conversation() ? turns().conversation()->rowOf(place) : -1;
    if (row < 0)
        return;
    turns().setOpen(row, true);
    reveal(row);
}

TurnDelegate::Geometry ConversationView::partsOf(int row) const
{
    return delegate().geometryOf(row, {0, rowViewportPosition(row), viewport()->width(), 0});
}

ConversationView::Hit ConversationView::hitAt(QPoint position) const
{
    Hit hit{.row = rowAt(position.y())};
    if (hit.row < 0)
        return hit;
    const TurnDelegate::Geometry parts = partsOf(hit.row);
    const BodyLayout *layout = delegate().layoutOf(hit.row);
    if (parts.childLink.contains(position)) {
        hit.part = Hit::Part::ChildLink;
    } else if (position.y() >= parts.header.top() && position.y() <= parts.header.bottom()) {
        const bool folds = !turns().conversation()->turnAt(hit.row).isMessage();
        hit.part = folds ? Hit::Part::Fold : Hit::Part::Caption;
    } else if (layout && parts.body.contains(position)) {
        hit.section = layout->showAllAt(position - parts.body.topLeft());
        hit.part = hit.section < 0 ? Hit::Part::Text : Hit::Part::ShowAll;
        hit.link = layout->linkAt(position - parts.body.topLeft());
    }
    return hit;
}

TextPoint ConversationView::pointNearest(QPoint position) const
{
    const int row = rowNearest(position.y());
    const BodyLayout *layout = delegate().layoutOf(row);
    return {row,
            layout ? layout->pointNearest(position - partsOf(row).body.topLeft()) : BodyPoint()};
}

void ConversationView::dragTo(QPoint position)
{
    m_dragPosition = position;
    delegate().extendSelection(
        pointNearest({position.x(), std::clamp(position.y(), 0, viewport()->height())}));
}

void ConversationView::mousePressEvent(QMouseEvent *event)
{
    const QPoint position = event->position().toPoint();
    const Hit hit = hitAt(position);
    if (hit.row < 0)
        return;
    setCurrentIndex(turns().index(hit.row));
    if (event->button() != Qt::LeftButton)
        return;
    const TextPoint point = pointNearest(position);
    if (event->modifiers() & Qt::ShiftModifier && delegate().selection().first.row >= 0) {
        dragTo(position);
        return;
    }
    delegate().select(point, point);
    if (hit.part == Hit::Part::Fold) {
        setFolded(hit.row, turns().isOpen(hit.row));
    } else if (hit.part == Hit::Part::ChildLink) {
        emit subAgentRequested(turns().conversation()->turnAt(hit.row).childRun);
    } else if (hit.part == Hit::Part::ShowAll) {
        showInFull(hit.row, hit.section);
    } else {
        m_selecting = true;
        m_dragPosition = position;
        m_dragScrolling.start();
    }
}

void ConversationView::mouseMoveEvent(QMouseEvent *event)
{
    const QPoint position = event->position().toPoint();
    if (m_selecting) {
        dragTo(position);
        return;
    }
    const Hit::Part part = hitAt(position).part;
    const bool isLink = part == Hit::Part::ChildLink || part == Hit::Part::ShowAll;
    viewport()->setCursor(isLink                    ? Qt::PointingHandCursor
                          : part == Hit::Part::Text ? Qt::IBeamCursor
                                                    : Qt::ArrowCursor);
}

void ConversationView::mouseReleaseEvent(QMouseEvent *)
{
    m_selecting = false;
    m_dragScrolling.stop();
    QClipboard *clipboard = QGuiApplication::clipboard();
    if (const QString text = selectedText(); clipboard->supportsSelection() && !text.isEmpty())
        clipboard->setText(text, QClipboard::Selection);
}

void ConversationView::mouseDoubleClickEvent(QMouseEvent *event)
{
    const QPoint position = event->position().toPoint();
    const Hit hit = hitAt(position);
    if (hit.part != Hit::Part::Text)
        return;
    const auto [from, to] = delegate().layoutOf(hit.row)->wordAt(pointNearest(position).inBody);
    delegate().select({hit.row, from}, {hit.row, to});
}

void ConversationView::setFolded(int row, bool folded)
{
    letGo();
    turns().setOpen(row, !folded);
    if (folded && rowViewportPosition(row) < 0)
        scrollTo(turns().index(row), PositionAtTop);
}

void ConversationView::stepCurrent(int direction)
{
    QScrollBar *bar = verticalScrollBar();
    const int height = viewport()->height();
    const QRect current = visualRect(currentIndex());
    if (!current.intersects(viewport()->rect())) {
        setCurrentIndex(turns().index(rowNearest(direction > 0 ? 0 : height - 1)));
        return;
    }
    // A row that is taller than the viewport is read through before it is left.
    const auto hiddenPart = [&](const QRect &row) {
        return std::max(0, direction > 0 ? row.bottom() + 1 - height : -row.top());
    };
    int distance = std::min(hiddenPart(current), 3 * bar->singleStep());
    const QModelIndex next = turns().index(currentIndex().row() + direction);
    if (distance == 0 && next.isValid()) {
        setCurrentIndex(next);
        distance = std::min(hiddenPart(visualRect(next)), height / 2);
    }
    letGo();
    bar->setValue(bar->value() + direction * distance);
}

void ConversationView::turnPage(int direction)
{
    QScrollBar *bar = verticalScrollBar();
    bar->setValue(bar->value() + direction * (viewport()->height() - bar->singleStep()));
    setCurrentIndex(turns().index(rowNearest(bar->singleStep())));
}

void ConversationView::keyPressEvent(QKeyEvent *event)
{
    const int row = currentIndex().row();
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    const QString childRun = row < 0 ? QString() : turns().conversation()->turnAt(row).childRun;
    if (turns().rowCount() == 0 || event->modifiers() & Qt::AltModifier) {
        event->ignore();
    } else if (event == QKeySequence::Copy) {
        copy();
    } else if (event == QKeySequence::SelectAll && row >= 0) {
        delegate().select({row}, {row, BodyPoint::end()});
    } else if (key == Qt::Key_Down || key == Qt::Key_Up) {
        stepCurrent(key == Qt::Key_Down ? 1 : -1);
    } else if (key == Qt::Key_PageDown || key == Qt::Key_PageUp) {
        turnPage(key == Qt::Key_PageDown ? 1 : -1);
    } else if (key == Qt::Key_Home) {
        reveal(0);
    } else if (key == Qt::Key_End) {
        setCurrentIndex(turns().index(turns().rowCount() - 1));
        followEnd();
    } else if (row >= 0 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        setFolded(row, key == Qt::Key_Left);
    } else if (isEnter && !childRun.isEmpty()) {
        emit subAgentRequested(childRun);
    } else if (row >= 0 && (isEnter || key == Qt::Key_Space)) {
        setFolded(row, turns().isOpen(row));
    } else {
        // The table's own search by first letters would read every row.
        event->setAccepted(false);
    }
}

void ConversationView::copy()
{
    const auto put = [](const QString &text) { QGuiApplication::clipboard()->setText(text); };
    if (const QString text = selectedText(); !text.isEmpty()) {
        put(text);
    } else if (currentIndex().isValid()) {
        m_copying.start(
            [conversation = turns().conversation(), row = currentIndex().row()] {
                return readTurnBody(*conversation, row).toPlainText();
            },
            put);
    }
}

void ConversationView::showInFull(int row, int section)
{
    if (row >= 0)
        (new FullTextDialog(turns().conversation(), row, section, turns().query(), this))->show();
}

void ConversationView::contextMenuEvent(QContextMenuEvent *event)
{
    if (!currentIndex().isValid())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(actions());
    if (const QString link = hitAt(event->pos()).link; !link.isEmpty()) {
        menu->addAction(tr("Copy Link Address"), this,
                        [link] { QGuiApplication::clipboard()->setText(link); });
    }
    menu->popup(event->globalPos());
}

bool ConversationView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return TurnListView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Hit hit = hitAt(help->pos());
    const bool onHeader = hit.part == Hit::Part::Fold || hit.part == Hit::Part::Caption;
    QToolTip::showText(help->globalPos(),
                       onHeader ? turns().index(hit.row).data(Qt::ToolTipRole).toString()
                                : formats::plainToolTip(hit.link),
                       viewport());
    return true;
}

} // namespace cairn
