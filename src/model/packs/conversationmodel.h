#pragma once

#include "turnbody.h"

#include "model/common/job.h"

#include <QAbstractListModel>

namespace cairn {

/// One row for each place of a run. It holds texts only for the rows that a view is near.
class ConversationModel final : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Null while there is none.
    const SharedConversation &conversation() const { return m_conversation; }
    void setConversation(SharedConversation conversation);
    /// Takes a later state of the same run, and keeps the rows that both have.
    void grow(SharedConversation conversation);

    const SearchQuery &query() const { return m_query; }
    void setQuery(const SearchQuery &query);

    bool isOpen(int row) const;
    void setOpen(int row, bool open);
    /// Unfolds every tool call, or folds all that can be.
    void setAllOpen(bool open);

    /// Reads, in the background and in this order, what these rows need and lack.
    void fetchBodies(const QList<int> &rows);
    /// Reads the texts again, as after an import that may have repaired them.
    void refetchBodies();
    /// Lets go of the texts outside a range of rows.
    void keepBodies(int first, int last);
    /// Shortened. Null until it has been read.
    std::shared_ptr<const TurnBody> bodyAt(int row) const { return m_bodies.value(row).body; }
    bool isFetching() const { return m_reading.isRunning(); }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

signals:
    void bodiesArrived();

private:
    struct Fetched
    {
        size_t revision = 0;
        std::shared_ptr<const TurnBody> body;
    };

    size_t revisionAt(int row) const;
    QString toolTipAt(int row) const;
    void announce(int first, int last);

    SharedConversation m_conversation;
    int m_rows = 0;
    SearchQuery m_query;
    bool m_allOpen = false;
    QHash<int, bool> m_chosenFolds;
    QHash<int, Fetched> m_bodies;
    Job m_reading;
};

} // namespace cairn
