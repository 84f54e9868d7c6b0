#include "touchedfilesmodel.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

namespace cairn {

void TouchedFilesModel::setConversation(const SharedConversation &conversation)
{
    beginResetModel();
    m_conversation = conversation;
    m_files = conversation ? conversation->files() : QList<TouchedFile>();
    endResetModel();
}

int TouchedFilesModel::rowOf(const QString &path) const
{
    const auto found = std::ranges::find(m_files, path, &TouchedFile::path);
    return found == m_files.end() ? -1 : int(found - m_files.begin());
}

int TouchedFilesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_files.size());
}

int TouchedFilesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant TouchedFilesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const TouchedFile &file = fileAt(index.row());
    if (role == Qt::ToolTipRole)
        return formats::plainToolTip(file.path);
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Path) {
        const QString path = singleLine(m_conversation->run().relativePath(file.path), 400);
        return file.deleted ? tr("%1 (deleted)").arg(path) : path;
    }
    const QList<int> &steps = index.column() == Changes ? file.changedAt
                              : index.column() == Reads ? file.readAt
                                                        : file.failedAt;
    return steps.isEmpty() ? QString() : QLocale().toString(steps.size());
}

QVariant TouchedFilesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return int((section == Path ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("File"), tr("Changes"), tr("Reads"), tr("Failures")}.value(section);
}

} // namespace cairn
