#include "compareview.h"

#include "comparedelegate.h"
#include "driftchips.h"
#include "entrypane.h"
#include "placelist.h"
#include "runheading.h"

#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rememberedsplitter.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStackedWidget>

namespace cairn {

CompareView::CompareView(QWidget *parent)
    : QWidget(parent),
      m_summary(new ElidedLabel),
      m_chips(new DriftChips),
      m_headingA(new RunHeading(Side::A)),
      m_headingB(new RunHeading(Side::B)),
      m_list(new PlaceList),
      m_entry(new EntryPane),
      m_empty(new EmptyState),
      m_stack(new QStackedWidget)
{
    m_stack->addWidget(m_empty);
    m_stack->addWidget(makeResults());
    auto *column = columnLayout(this);
    column->addLayout(makeToolBar());
    column->addWidget(m_stack, 1);
    setFocusProxy(m_list);

    connect(m_chips, &DriftChips::chosenChanged, this, &CompareView::applyFilter);
    connect(m_entry, &EntryPane::placeRequested, this, &CompareView::placeRequested);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &CompareView::showCurrentEntry);
    connect(m_list, &QAbstractItemView::doubleClicked, this, [this] {
        const int x = m_list->mapFromGlobal(QCursor::pos()).x();
        openCurrentEntry(x < m_list->width() / 2 ? Side::A : Side::B);
    });
}

void CompareView::compare(const OpenRun &a, const OpenRun &b)
{
    std::tie(m_a, m_b) = std::pair(a, b); // copies, since a swap passes these very members
    m_model.setCompared({});
    showCurrentEntry();
    m_summary->setText({});
    m_empty->setContent("hourglass-split", tr("Comparing the runs…"));
    m_stack->setCurrentWidget(m_empty);
    m_comparing.start([first = m_a, second = m_b] { return ComparedRuns::make(first, second); },
                      [this](const Result<SharedComparison> &compared) {
                          if (compared) {
                              showComparison(*compared);
                              return;
                          }
                          m_empty->setContent("exclamation-octagon",
                                              tr("The runs cannot be compared"),
                                              formats::sentence(compared.error()));
                      });
}

void CompareView::embed()
{
    for (QWidget *button : std::as_const(m_frameButtons))
        button->hide();
    m_onlyDifferences->setChecked(true);
}

QLayout *CompareView::makeToolBar()
{
    auto *bar = rowLayout(nullptr, spacing::normal, spacing::tight);
    bar->addSpacing(spacing::tight);
    bar->addWidget(m_summary, 1);
    m_summary->setFont(headingFont(1.15));
    const auto add = [this, bar](const QString &icon, const QString &text, const QKeySequence &key,
                                 Qt::ToolButtonStyle style, const std::function<void()> &act) {
        QAction *action = addAction(themedIcon(icon), text, key, this, act);
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        bar->addWidget(toolButton(action, style));
        return action;
    };
    constexpr auto withText = Qt::ToolButtonTextBesideIcon;
    constexpr auto iconOnly = Qt::ToolButtonIconOnly;

    m_clearFilter =
        add("x-circle", tr("All Kinds"), {}, withText, [this] { m_chips->clearChoice(); });
    QWidget *clearButton = bar->itemAt(bar->count() - 1)->widget();
    connect(m_clearFilter, &QAction::enabledChanged, clearButton, &QWidget::setVisible);
    m_clearFilter->setEnabled(false);
    m_onlyDifferences =
        add("funnel", tr("Only Differences"), Qt::Key_D, withText, [this] { applyFilter(); });
    m_onlyDifferences->setCheckable(true);
    m_previous = add("chevron-up", tr("Previous Difference"), Qt::Key_P, iconOnly,
                     [this] { goToDifference(-1); });
    m_next = add("chevron-down", tr("Next Difference"), Qt::Key_N, iconOnly,
                 [this] { goToDifference(1); });
    m_previous->setShortcuts({Qt::Key_P, QKeySequence(Qt::SHIFT | Qt::Key_F7)});
    m_next->setShortcuts({Qt::Key_N, Qt::Key_F7});

    const int firstFrameButton = bar->count();
    add("arrow-left-right", tr("Swap Sides"), Qt::Key_X, iconOnly, [this] {
        if (!m_a.run || m_frameButtons.first()->isHidden())
            return;
        compare(m_b, m_a);
        emit swapped();
    });
    add("x-lg", tr("Close Comparison"), {}, iconOnly, [this] { emit closeRequested(); });
    for (int i = firstFrameButton; i < bar->count(); ++i)
        m_frameButtons += bar->itemAt(i)->widget();
    return bar;
}

QWidget *CompareView::makeResults()
{
    auto *delegate = new CompareDelegate(m_model, this);
    m_list->setAccessibleName(tr("Aligned steps"));
    m_list->setModel(&m_model);
    m_list->setItemDelegate(delegate);
    m_list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // keeps the headings in line
    m_chips->setContentsMargins(spacing::pane, 0, spacing::pane, spacing::normal);

    auto *headings = rowLayout();
    headings->addWidget(m_headingA, 1);
    headings->addSpacing(delegate->middleWidth());
    headings->addWidget(m_headingB, 1);
    headings->addSpacing(m_list->verticalScrollBar()->sizeHint().width());

    auto *splitter = new RememberedSplitter("compare", Qt::Vertical, {{m_list, 60}, {m_entry, 40}});

    auto *results = new QWidget;
    auto *column = columnLayout(results);
    column->addWidget(m_chips);
    column->addWidget(new Divider);
    column->addLayout(headings);
    column->addWidget(new Divider);
    column->addWidget(splitter, 1);
    return results;
}

void CompareView::showComparison(const SharedComparison &compared)
{
    const bool hadFocus = isAncestorOf(QApplication::focusWidget());
    m_chips->setCounts(*compared);
    m_headingA->describe(*compared);
    m_headingB->describe(*compared);
    m_summary->setText(compared->differences() > 0
                           ? tr("%n difference(s)", nullptr, compared->differences())
                           : tr("No differences"));
    m_model.setCompared(compared);
    m_stack->setCurrentIndex(1);
    applyFilter();
    m_list->goToRow(m_model.differenceBeside(-1, 1));
    if (hadFocus)
        m_list->setFocus();
}

void CompareView::applyFilter()
{
    const int entry = m_model.entryAt(m_list->currentRow());
    m_model.setFilter({m_onlyDifferences->isChecked(), m_chips->chosen()});
    m_clearFilter->setEnabled(!m_chips->chosen().isEmpty());
    m_list->goToRow(m_model.rowNear(entry));
    showCurrentEntry();
}

void CompareView::goToDifference(int direction)
{
    m_list->goToRow(m_model.differenceBeside(m_list->currentRow(), direction));
}

void CompareView::showCurrentEntry()
{
    const int row = m_list->currentRow();
    m_entry->showEntry(m_model.compared(), m_model.entryAt(row));
    m_previous->setEnabled(m_model.differenceBeside(row, -1) >= 0);
    m_next->setEnabled(m_model.differenceBeside(row, 1) >= 0);
}

void CompareView::openCurrentEntry(Side preferred)
{
    const SharedComparison compared = m_model.compared();
    const int entry = m_model.entryAt(m_list->currentRow());
    for (const Side side : {preferred, Side::A, Side::B}) {
        if (const auto place = entry >= 0 ? compared->place(entry, side) : std::nullopt) {
            emit placeRequested(compared->run(side), *place);
            return;
        }
    }
}

void CompareView::keyPressEvent(QKeyEvent *event)
{
    const bool isEscape = event->key() == Qt::Key_Escape;
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        openCurrentEntry(Side::B);
    else if (isEscape && m_clearFilter->isEnabled())
        m_chips->clearChoice();
    else if (isEscape)
        emit closeRequested();
    else
        QWidget::keyPressEvent(event);
}

} // namespace cairn
