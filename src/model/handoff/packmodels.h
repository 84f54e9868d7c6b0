#pragma once

#include "engine/handoff/chatpack.h"

#include <QAbstractTableModel>

namespace cairn {

/// The line of the chat pack, from 1, that a row of either model is about.
constexpr int PackLineRole = Qt::UserRole;

class SectionModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Title, Tokens, ColumnCount };
    /// A section's size against the largest, from 0 to 1.
    static constexpr int ShareRole = PackLineRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    void setPack(const handoff::ChatPack &pack);

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;

private:
    QList<handoff::Section> m_sections;
    QList<int> m_firstLines;
    qint64 m_largest = 1;
};

/// Each likely secret once. Its check box shows whether it is allowed.
class SecretModel final : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Kind, Source, Treatment, Allow, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setPack(const handoff::ChatPack &pack);
    int maskedCount() const;
    /// Guesses that will be copied as they are, and that the user has not allowed.
    int doubtfulCount() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int column, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// Only asks: the box follows once the next pack shows that the choice was saved.
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    void allowRequested(const QString &fingerprint, bool allowed);

private:
    QList<handoff::Secret> m_secrets;
};

} // namespace cairn
