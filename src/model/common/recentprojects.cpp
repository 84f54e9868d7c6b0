#include "recentprojects.h"

#include "formats.h"
#include "preferences.h"

#include "engine/base/text.h"

#include <QFileInfo>

namespace cairn {
namespace {
constexpr auto recentProjectsKey = "window/recentProjects";
constexpr int maxRecentProjects = 10;
} // namespace

RecentProjects::RecentProjects(QObject *parent)
    : QAbstractListModel(parent), m_paths(preferences::value(recentProjectsKey).toStringList())
{}

void RecentProjects::add(const QString &root)
{
    QStringList paths = m_paths;
    paths.removeAll(root);
    paths.prepend(root);
    m_missing.remove(root);
    setPaths(paths.mid(0, maxRecentProjects));
}

void RecentProjects::remove(const QString &root)
{
    QStringList paths = m_paths;
    paths.removeAll(root);
    setPaths(paths);
}

void RecentProjects::checkFolders()
{
    m_check.start(
        [paths = m_paths] {
            QSet<QString> missing;
            for (const QString &path : paths) {
                if (!QFileInfo(path).isDir())
                    missing += path;
            }
            return missing;
        },
        [this](QSet<QString> missing) {
            m_missing = std::move(missing);
            if (!m_paths.isEmpty())
                emit dataChanged(index(0), index(rowCount() - 1));
        });
}

int RecentProjects::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_paths.size());
}

QVariant RecentProjects::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const QString &path = m_paths.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return singleLine(path.section('/', -1));
    case Qt::ToolTipRole:
        return formats::plainToolTip(formats::displayPath(path));
    case PathRole:
        return path;
    case MissingRole:
        return m_missing.contains(path);
    default:
        return {};
    }
}

void RecentProjects::setPaths(const QStringList &paths)
{
    beginResetModel();
    m_paths = paths;
    endResetModel();
    preferences::setValue(recentProjectsKey, m_paths);
}

} // namespace cairn
