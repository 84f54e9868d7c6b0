#pragma once

#include "livememory.h"
#include "reviewrows.h"

#include <QAbstractListModel>

namespace cairn {

/// An update under review, wherever it came from. It is planned again, in the background, whenever
/// an item is unticked or corrected, or the memory changes. It writes nothing.
class ReviewModel final : public QAbstractListModel
{
    Q_OBJECT

public:
    /// A ReviewRow.
    static constexpr int RowRole = Qt::UserRole;

    explicit ReviewModel(LiveMemory &memory, QObject *parent = nullptr);

    /// Starts a review, or with nothing ends it.
    void setUpdate(const std::optional<memory::Update> &update);
    /// Words the review in the current language, given its notices in that language.
    void retranslate(const QList<memory::Notice> &notices);
    memory::Item item(int position) const { return m_update->items.at(position); }
    void correct(int position, const memory::Item &item);
    /// Whether a person has unticked or corrected anything.
    bool isEdited() const { return m_update && m_update->items != m_itemsAsGiven; }

    /// The last plan made. Apply it only while canApply().
    const std::optional<memory::Plan> &plan() const { return m_outcome.plan; }
    /// Why there is none.
    const std::optional<Error> &error() const { return m_outcome.error; }
    /// For a stale plan, a sentence on what has changed since the chat saw the memory.
    const QString &missed() const { return m_outcome.missed; }
    bool canApply() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void planned();

private:
    struct Planning
    {
        std::optional<memory::Plan> plan;
        std::optional<Error> error;
        QString missed;
    };

    static Result<Planning> planFor(const LiveMemory::Loaded &loaded, const memory::Update &update);
    void replan();
    void setRows(const QList<ReviewRow> &rows);

    LiveMemory &m_memory;
    std::optional<memory::Update> m_update;
    QList<memory::Item> m_itemsAsGiven;
    Planning m_outcome;
    QList<ReviewRow> m_rows;
    Job m_planning;
};

} // namespace cairn
