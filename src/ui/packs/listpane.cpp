#include "listpane.h"

#include "filtermenu.h"
#include "packlistview.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QAction>
#include <QActionGroup>
#include <QMenu>
#include <QScopedValueRollback>
#include <QStackedWidget>

namespace cairn {
namespace {

/// A button whose menu is filled anew each time that it opens.
QToolButton *menuButton(QAction *action, const std::function<void(QMenu &)> &fill)
{
    QToolButton *button = toolButton(action);
    auto *menu = new QMenu(button);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, fill] { fill(*menu); });
    QObject::connect(action, &QAction::triggered, menu, [button, menu] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

} // namespace

ListPane::ListPane(ProjectSession &session, QAction *nextMatch, QAction *previousMatch)
    : m_session(session),
      m_listing(session.shared<PackListing>()),
      m_packs(new PackFilterModel(&m_listing.model(), this)),
      m_tools(rowLayout(nullptr, spacing::normal, spacing::tight)),
      m_search(new SearchField(tr("Search all runs"))),
      m_filterAction(new QAction(tr("Filter"), this)),
      m_filterRow(new QWidget),
      m_filterText(new ElidedLabel({}, Tone::Accent)),
      m_status(new ElidedLabel({}, Tone::Dim)),
      m_stack(new QStackedWidget),
      m_view(new PackListView(m_packs)),
      m_nothingListed(new EmptyState)
{
    m_tools->addWidget(m_search, 1);
    m_tools->addWidget(menuButton(m_filterAction, [this](QMenu &menu) {
        fillFilterMenu(menu, m_packs->filter(), m_listing.model(),
                       [this](const ListFilter &filter) { setFilter(filter); });
    }));
    m_tools->addWidget(menuButton(new QAction(themedIcon("sort-down"), tr("Sort"), this),
                                  [this](QMenu &menu) { fillSortMenu(menu); }));

    auto *clearFilter = new QAction(themedIcon("x"), tr("Clear Filter"), this);
    connect(clearFilter, &QAction::triggered, this, [this] { setFilter({}); });
    auto *filterRow = rowLayout(m_filterRow);
    filterRow->setContentsMargins(spacing::pane, 0, spacing::normal, spacing::tight);
    filterRow->addWidget(m_filterText, 1);
    filterRow->addWidget(toolButton(clearFilter, Qt::ToolButtonTextBesideIcon));

    m_stack->addWidget(m_view);
    m_stack->addWidget(m_nothingListed);
    auto *column = columnLayout(this);
    column->addLayout(m_tools);
    column->addWidget(m_filterRow);
    column->addWidget(makeStatusRow(nextMatch, previousMatch));
    column->addWidget(new Divider);
    column->addWidget(m_stack, 1);

    connect(m_search, &SearchField::searchChanged, this, &ListPane::search);
    connect(m_search, &SearchField::downPressed, m_view, qOverload<>(&QWidget::setFocus));
    connect(m_search, &QLineEdit::returnPressed, this, [nextMatch, previousMatch] {
        const bool backwards = QGuiApplication::keyboardModifiers() & Qt::ShiftModifier;
        (backwards ? previousMatch : nextMatch)->trigger();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &added, const QItemSelection &removed) {
                // Qt also reports, with neither, a selection that has only moved to other rows.
                if (!m_selectingQuietly && !(added.isEmpty() && removed.isEmpty()))
                    emit selectionChosen();
            });
    connect(&m_listing, &PackListing::updated, this, &ListPane::updateStatus);
    connect(&m_listing, &PackListing::storedChanged, this, [this] {
        if (!m_query.isEmpty())
            search();
    });
    setFilter({});
}

QWidget *ListPane::makeStatusRow(QAction *nextMatch, QAction *previousMatch)
{
    m_matchButtons = new QWidget;
    auto *buttons = rowLayout(m_matchButtons);
    buttons->addWidget(toolButton(previousMatch));
    buttons->addWidget(toolButton(nextMatch));
    m_status->setFont(smallFont());
    m_status->setContentsMargins(0, 0, 0, spacing::tight);

    auto *status = new QWidget;
    auto *row = rowLayout(status);
    row->setContentsMargins(spacing::pane, 0, spacing::normal, spacing::tight / 2);
    row->addWidget(m_status, 1);
    row->addWidget(m_matchButtons);
    return status;
}

void ListPane::addTool(QAction *action)
{
    m_tools->addWidget(toolButton(action));
}

QList<PackEntry> ListPane::selectedEntries() const
{
    QList<PackEntry> entries;
    for (const QModelIndex &index : m_view->selectionModel()->selectedIndexes()) {
        if (index.column() == 0)
            entries << m_packs->entryAt(index);
    }
    return entries;
}

void ListPane::showSelected(const QStringList &keys)
{
    const QScopedValueRollback quietly(m_selectingQuietly, true);
    m_view->selectionModel()->clearSelection();
    for (const QString &key : keys) {
        const QModelIndex index = m_packs->mapFromSource(m_listing.model().indexOfKey(key));
        if (!index.isValid())
            continue;
        m_view->selectionModel()->setCurrentIndex(index, QItemSelectionModel::Select
                                                             | QItemSelectionModel::Rows);
        m_view->scrollTo(index);
    }
}

void ListPane::search()
{
    const SearchQuery query(m_search->text());
    if (query.isEmpty() || !m_session.store()) {
        m_searching.cancel();
        takeHits(query, query.isEmpty() ? std::nullopt : std::optional(SearchHits()));
        return;
    }
    m_searching.start([store = *m_session.store(), query](
                          const Progress &progress) { return searchPacks(store, query, progress); },
                      [this, query](const Result<SearchHits> &hits) {
                          if (hits)
                              takeHits(query, *hits);
                          else
                              emit searchFailed(hits.error());
                          updateStatus();
                      });
    updateStatus();
}

void ListPane::takeHits(const SearchQuery &query, const std::optional<SearchHits> &hits)
{
    const bool isNewQuery = query.expression() != m_query.expression();
    m_query = query;
    {
        const QScopedValueRollback quietly(m_selectingQuietly, true);
        m_packs->setHits(hits);
    }
    if (isNewQuery)
        hits ? m_view->expandAll() : m_view->collapseAll();
    m_view->viewport()->update();
    updateStatus();
    emit searched(isNewQuery);
}

void ListPane::setFilter(const ListFilter &filter)
{
    m_packs->setFilter(filter);
    const bool active = filter != ListFilter();
    m_filterAction->setIcon(active ? themedIcon("funnel-fill", Tone::Accent)
                                   : themedIcon("funnel"));
    m_filterText->setText(describe(filter));
    m_filterRow->setVisible(active);
    updateStatus();
    emit searched(false);
}

void ListPane::fillSortMenu(QMenu &menu)
{
    menu.clear();
    qDeleteAll(menu.findChildren<QActionGroup *>());
    auto *group = new QActionGroup(&menu);
    for (int column = 0; column < PackListModel::ColumnCount; ++column) {
        const Qt::SortOrder natural =
            column < PackListModel::Time ? Qt::AscendingOrder : Qt::DescendingOrder;
        QAction *action =
            menu.addAction(m_packs->headerData(column, Qt::Horizontal).toString(), this,
                           [=, this] { m_view->sortByColumn(column, natural); });
        group->addAction(action)->setCheckable(true);
        action->setChecked(column == m_packs->sortColumn());
    }
    menu.addSeparator();
    const bool descends = m_packs->sortOrder() == Qt::DescendingOrder;
    QAction *descending = menu.addAction(tr("Descending"), this, [this, descends] {
        m_view->sortByColumn(m_packs->sortColumn(),
                             descends ? Qt::AscendingOrder : Qt::DescendingOrder);
    });
    descending->setCheckable(true);
    descending->setChecked(descends);
}

void ListPane::updateStatus()
{
    qsizetype matches = 0;
    const QModelIndexList rows =
        m_packs->isSearching() ? m_packs->rowsWithHits() : QModelIndexList();
    for (const QModelIndex &row : rows)
        matches += m_packs->hitsOf(m_packs->entryAt(row)).size();
    m_matchButtons->setVisible(matches > 0);

    int subAgents = 0;
    for (int top = 0; top < m_packs->rowCount(); ++top)
        subAgents += m_packs->rowCount(m_packs->index(top, 0));
    const QString runs =
        tr("%n run(s)", nullptr, m_packs->isSearching() ? int(rows.size()) : m_packs->rowCount());
    if (m_searching.isRunning() && matches == 0)
        m_status->setText(tr("Searching…"));
    else if (m_packs->isSearching()) //: As in "12 matches in 3 runs"
        m_status->setText(tr("%1 in %2").arg(tr("%n match(es)", nullptr, int(matches)), runs));
    else if (subAgents > 0)
        m_status->setText(runs + " · " + tr("%n sub-agent(s)", nullptr, subAgents));
    else
        m_status->setText(runs);

    m_stack->setCurrentIndex(m_packs->rowCount() > 0 ? 0 : 1);
    if (m_packs->rowCount() > 0)
        return;
    const bool filtered = m_packs->filter() != ListFilter();
    m_nothingListed->setContent(filtered ? "funnel" : "search", tr("No matches"),
                                filtered ? tr("The filter hides every run that there is to show.")
                                         : tr("No prompt or step has all of these words."));
    if (filtered)
        m_nothingListed->addButton(tr("Clear Filter"), [this] { setFilter({}); });
    else
        m_nothingListed->addButton(tr("Clear Search"), [this] { m_search->clear(); });
}

} // namespace cairn
