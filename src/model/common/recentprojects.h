#pragma once

#include "job.h"

#include <QAbstractListModel>
#include <QSet>

namespace cairn {

/// The projects opened last, newest first, kept in the user's settings.
class RecentProjects : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role { PathRole = Qt::UserRole, MissingRole };

    explicit RecentProjects(QObject *parent = nullptr);

    const QStringList &paths() const { return m_paths; }
    void add(const QString &root);
    void remove(const QString &root);
    /// Finds out, in the background, which of them are no longer there.
    void checkFolders();

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;

private:
    void setPaths(const QStringList &paths);

    QStringList m_paths;
    QSet<QString> m_missing;
    Job m_check;
};

} // namespace cairn
