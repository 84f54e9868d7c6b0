#pragma once

#include "model/packs/packlisting.h"

#include <QWidget>

class QHBoxLayout;
class QMenu;
class QStackedWidget;

namespace cairn {

class ElidedLabel;
class EmptyState;
class PackListView;
class SearchField;

/// The list of runs with its search field, filters and sorting.
class ListPane final : public QWidget
{
    Q_OBJECT

public:
    /// `nextMatch` and `previousMatch` get buttons while there are matches.
    ListPane(ProjectSession &session, QAction *nextMatch, QAction *previousMatch);

    const PackFilterModel &packs() const { return *m_packs; }
    PackListView &view() const { return *m_view; }
    /// The one that the hits of packs() answer.
    const SearchQuery &query() const { return m_query; }

    Job &searchJob() { return m_searching; }
    /// Gives an action a button beside the search field.
    void addTool(QAction *action);

    /// In the order in which they were selected.
    QList<PackEntry> selectedEntries() const;
    /// Selects those of these entries that are listed, without emitting selectionChosen().
    void showSelected(const QStringList &keys);

signals:
    void selectionChosen();
    /// The hits that are listed have changed, through the query, the filter or the store.
    void searched(bool isNewQuery);
    void searchFailed(const cairn::Error &error);

private:
    QWidget *makeStatusRow(QAction *nextMatch, QAction *previousMatch);
    void search();
    void takeHits(const SearchQuery &query, const std::optional<SearchHits> &hits);
    void setFilter(const ListFilter &filter);
    void fillSortMenu(QMenu &menu);
    void updateStatus();

    ProjectSession &m_session;
    PackListing &m_listing;
    PackFilterModel *m_packs;
    QHBoxLayout *m_tools;
    SearchField *m_search;
    QAction *m_filterAction;
    QWidget *m_filterRow;
    ElidedLabel *m_filterText;
    ElidedLabel *m_status;
    QWidget *m_matchButtons = nullptr;
    QStackedWidget *m_stack;
    PackListView *m_view;
    EmptyState *m_nothingListed;
    SearchQuery m_query;
    bool m_selectingQuietly = false;
    Job m_searching;
};

} // namespace cairn
