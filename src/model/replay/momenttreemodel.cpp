#include "momenttreemodel.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "model/common/formats.h"

namespace cairn {

QString describe(FileMoment::Change change)
{
    const std::array words = {Tr::tr("Not touched yet"), Tr::tr("Read", "file"),
                              Tr::tr("Created", "file"), Tr::tr("Modified", "file"),
                              Tr::tr("Deleted", "file")};
    return words.at(size_t(change));
}

void MomentTreeModel::setMoment(const std::shared_ptr<const FileStates> &states, int step)
{
    const QList<RunFile> files = states ? states->files() : QList<RunFile>();
    const int count =
        int(std::ranges::upper_bound(files, step, {}, &RunFile::firstStep) - files.begin());
    if (states != m_states || count != m_rows.size()) {
        beginResetModel();
        m_states = states;
        m_step = step;
        arrange(count);
        endResetModel();
        return;
    }
    if (std::exchange(m_step, step) == step || count == 0)
        return;
    emit dataChanged(index(0, 0), index(rowCount() - 1, 0));
    for (int row = 0; row < rowCount(); ++row) {
        if (const QModelIndex folder = index(row, 0); rowCount(folder) > 0)
            emit dataChanged(index(0, 0, folder), index(rowCount(folder) - 1, 0, folder));
    }
}

void MomentTreeModel::arrange(int fileCount)
{
    std::vector<std::tuple<bool, bool, QString, QString, int>> sorted;
    for (int file = 0; file < fileCount; ++file) {
        const RunFile &each = m_states->files().at(file);
        const QString folder = each.name.section('/', 0, -2);
        sorted.emplace_back(each.projectPath.isEmpty(), folder.isEmpty(), folder, each.name, file);
    }
    std::ranges::sort(sorted);
    m_branches.clear();
    m_rows.resize(fileCount);
    for (const auto &[isOutside, isAtTop, folder, name, file] : sorted) {
        if (isAtTop || m_branches.isEmpty() || m_branches.last().folder != folder)
            m_branches += {folder};
        m_rows[file] = {int(m_branches.size() - 1), int(m_branches.last().files.size())};
        m_branches.last().files += file;
    }
}

int MomentTreeModel::fileAt(const QModelIndex &index) const
{
    if (!index.isValid())
        return -1;
    if (index.internalId() > 0)
        return m_branches.at(qsizetype(index.internalId()) - 1).files.at(index.row());
    const Branch &branch = m_branches.at(index.row());
    return branch.folder.isEmpty() ? branch.files.first() : -1;
}

std::optional<FileMoment> MomentTreeModel::momentAt(const QModelIndex &index) const
{
    const int file = fileAt(index);
    return file < 0 ? std::nullopt : std::optional(m_states->fileAt(file, m_step));
}

QModelIndex MomentTreeModel::indexOfFile(int file) const
{
    if (file < 0 || file >= m_rows.size())
        return {};
    const auto [branch, row] = m_rows.at(file);
    return m_branches.at(branch).folder.isEmpty() ? index(branch, 0)
                                                  : index(row, 0, index(branch, 0));
}

QModelIndex MomentTreeModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, quintptr(parent.row()) + 1)
                                         : QModelIndex();
}

QModelIndex MomentTreeModel::parent(const QModelIndex &child) const
{
    return child.internalId() > 0 ? index(int(child.internalId()) - 1, 0) : QModelIndex();
}

int MomentTreeModel::rowCount(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return int(m_branches.size());
    return fileAt(parent) >= 0 ? 0 : int(m_branches.at(parent.row()).files.size());
}

QVariant MomentTreeModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const std::optional<FileMoment> moment = momentAt(index);
    const QString path =
        moment ? m_states->files().at(moment->file).name : m_branches.at(index.row()).folder;
    switch (role) {
    case Qt::DisplayRole:
        return singleLine(moment ? path.section('/', -1) : path);
    case Qt::AccessibleTextRole:
        return singleLine(moment ? path + ", " + describe(moment->change) : path);
    case Qt::ToolTipRole:
        return formats::plainToolTip(moment ? path + '\n' + describe(moment->change) : path);
    default:
        return {};
    }
}

} // namespace cairn
