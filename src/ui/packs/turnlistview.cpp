#include "turnlistview.h"

#include <QDeadlineTimer>
#include <QEvent>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace cairn {
namespace {

constexpr int rowsAhead = 30;
constexpr int rowsKept = 150;
constexpr std::chrono::milliseconds layoutSlice(8);

} // namespace

TurnListView::TurnListView(QWidget *parent)
    : QTableView(parent),
      m_turns(new ConversationModel(this)),
      m_delegate(new TurnDelegate(m_turns, this))
{
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(TurnDelegate::foldedHeight());
    setShowGrid(false);
    setFrameShape(NoFrame);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setAutoScroll(false);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and with it every height.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(TurnDelegate::foldedHeight());
    setItemDelegate(m_delegate);
    QTableView::setModel(m_turns);

    m_settling.setSingleShot(true);
    connect(&m_settling, &QTimer::timeout, this, &TurnListView::settle);
    const auto unsettle = [this] { m_settling.start(); };
    connect(m_turns, &ConversationModel::bodiesArrived, this, unsettle);
    connect(m_turns, &QAbstractItemModel::dataChanged, this, unsettle);
    connect(m_turns, &QAbstractItemModel::rowsInserted, this, unsettle);
    connect(m_delegate, &TurnDelegate::highlighted, this, unsettle);
    connect(m_delegate, &TurnDelegate::repaintNeeded, viewport(), qOverload<>(&QWidget::update));
    connect(m_turns, &QAbstractItemModel::modelAboutToBeReset, this, [this] {
        // The header would otherwise keep the heights of the run before.
        for (int row = 0; row < verticalHeader()->count(); ++row)
            setRowHeight(row, TurnDelegate::foldedHeight());
    });
    connect(m_turns, &QAbstractItemModel::modelReset, this, [this] {
        verticalScrollBar()->setValue(0);
        letGo();
        m_settling.start();
    });
    const auto isAtEnd = [bar = verticalScrollBar()] { return bar->value() == bar->maximum(); };
    connect(m_turns, &QAbstractItemModel::rowsAboutToBeInserted, this,
            [this, isAtEnd] { m_followsEnd |= isAtEnd(); });
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, [this, isAtEnd] {
        if (m_adjusting)
            return;
        m_revealedRow = -1;
        m_followsEnd = isAtEnd();
        m_settling.start();
    });
}

void TurnListView::reveal(int row)
{
    if (row < 0 || row >= m_turns->rowCount())
        return;
    setCurrentIndex(m_turns->index(row));
    m_revealedRow = row;
    m_followsEnd = false;
    restorePosition(row, 0);
    m_settling.start();
}

void TurnListView::followEnd()
{
    m_revealedRow = -1;
    m_followsEnd = true;
    restorePosition(0, 0);
    m_settling.start();
}

void TurnListView::setAllOpen(bool open)
{
    const int row = readingRow();
    m_turns->setAllOpen(open);
    reveal(row);
}

int TurnListView::readingRow() const
{
    const bool inSight = visualRect(currentIndex()).intersects(viewport()->rect());
    return inSight ? currentIndex().row() : rowNearest(0);
}

void TurnListView::letGo()
{
    m_revealedRow = -1;
    m_followsEnd = false;
}

int TurnListView::rowNearest(int y) const
{
    const int row = rowAt(std::max(y, -verticalOffset()));
    return row < 0 ? m_turns->rowCount() - 1 : row;
}

QList<int> TurnListView::rowsNearViewport() const
{
    const int first = rowNearest(0);
    const int last = rowNearest(viewport()->height());
    QList<int> rows(last - first + 1);
    std::iota(rows.begin(), rows.end(), first);
    if (m_followsEnd)
        std::ranges::reverse(rows);
    if (m_revealedRow >= 0 && m_revealedRow < m_turns->rowCount()) {
        rows.removeOne(m_revealedRow);
        rows.prepend(m_revealedRow);
    }
    for (int distance = 1; distance <= rowsAhead; ++distance) {
        if (last + distance < m_turns->rowCount())
            rows << last + distance;
        if (first - distance >= 0)
            rows << first - distance;
    }
    return rows;
}

void TurnListView::settle()
{
    if (!isVisible() || m_turns->rowCount() == 0)
        return;
    // Of a row that is cut by the top edge, it is the lower end that the reader sees.
    int anchorRow = rowNearest(0);
    const bool isUnmeasured = m_turns->isOpen(anchorRow) && !m_delegate->layoutOf(anchorRow);
    if (isUnmeasured && rowViewportPosition(anchorRow) < 0 && anchorRow + 1 < m_turns->rowCount())
        ++anchorRow;
    const int anchorTop = rowViewportPosition(anchorRow);

    const QList<int> rows = rowsNearViewport();
    m_turns->fetchBodies(rows);
    const QDeadlineTimer slice(layoutSlice);
    const QRect area(0, 0, viewport()->width(), 0);
    QList<std::pair<int, int>> heights;
    for (const int row : rows) {
        if (slice.hasExpired()) {
            m_settling.start();
            break;
        }
        if (!m_delegate->prepare(row, area.width()))
            continue;
        if (const int height = m_delegate->geometryOf(row, area).height; height != rowHeight(row))
            heights.emplace_back(row, height);
    }
    for (const auto &[row, height] : std::as_const(heights))
        setRowHeight(row, height);
    const int offset = verticalOffset();
    restorePosition(anchorRow, anchorTop);
    // Other rows may be near now.
    if (!heights.isEmpty() || verticalOffset() != offset)
        m_settling.start();

    m_delegate->highlightCode(rows);
    forgetDistantRows();
    viewport()->update();
}

void TurnListView::restorePosition(int anchorRow, int anchorTop)
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    executeDelayedItemsLayout();
    updateGeometries();
    QScrollBar *bar = verticalScrollBar();
    if (m_followsEnd) {
        bar->setValue(bar->maximum());
    } else if (m_revealedRow >= 0 && m_revealedRow < m_turns->rowCount()) {
        const BodyLayout *layout = m_delegate->layoutOf(m_revealedRow);
        const int matchTop = layout ? layout->firstMatchTop() : 0;
        const int height = viewport()->height();
        bar->setValue(verticalHeader()->sectionPosition(m_revealedRow) - height / 5
                      + std::max(0, matchTop - height / 2));
    } else if (!bar->isSliderDown()) {
        bar->setValue(verticalHeader()->sectionPosition(anchorRow) - anchorTop);
    }
}

void TurnListView::forgetDistantRows()
{
    const int first = rowNearest(0) - rowsKept;
    const int last = rowNearest(viewport()->height()) + rowsKept;
    m_turns->keepBodies(first, last);
    m_delegate->keepLayouts(first, last);
}

void TurnListView::changeEvent(QEvent *event)
{
    QTableView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_delegate->dropLayouts();
        m_settling.start();
    }
}

void TurnListView::resizeEvent(QResizeEvent *event)
{
    const QScopedValueRollback adjusting(m_adjusting, true);
    QTableView::resizeEvent(event);
    m_settling.start();
}

void TurnListView::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    m_settling.start();
}

} // namespace cairn
