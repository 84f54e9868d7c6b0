#pragma once

#include "engine/library/library.h"

#include <QAbstractListModel>

namespace cairn {

/// The lines that a search of the library found.
class MatchModel final : public QAbstractListModel
{
    Q_OBJECT

public:
    /// A line, cut to the surroundings of its match and safe to show.
    struct Excerpt
    {
        QString before;
        QString match;
        QString after;
    };

    using QAbstractListModel::QAbstractListModel;

    void setMatches(const QList<library::Match> &matches);
    const library::Match &matchAt(const QModelIndex &index) const
    {
        return m_matches.at(index.row());
    }
    Excerpt excerptAt(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    QList<library::Match> m_matches;
};

/// The pattern that finds this text as it is, in any case.
QString patternForText(const QString &text);

/// Where a match stands in its line, in QString's units: its start and its length.
std::pair<int, int> spanOf(const library::Match &match);

} // namespace cairn
