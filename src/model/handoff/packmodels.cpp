#include "packmodels.h"

#include "engine/base/text.h"

#include <QLocale>

namespace cairn {

void SectionModel::setPack(const handoff::ChatPack &pack)
{
    beginResetModel();
    m_sections = pack.sectionSizes();
    m_firstLines = {1};
    m_largest = 1;
    for (const handoff::Section &section : std::as_const(m_sections)) {
        m_firstLines += m_firstLines.last() + section.lines;
        m_largest = std::max(m_largest, section.tokens);
    }
    endResetModel();
}

int SectionModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_sections.size());
}

int SectionModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SectionModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const handoff::Section &section = m_sections.at(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == Title ? section.title : QLocale().toString(section.tokens);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (index.column() == Title ? Qt::AlignLeft : Qt::AlignRight));
    case PackLineRole:
        return m_firstLines.at(index.row());
    case ShareRole:
        return double(section.tokens) / double(m_largest);
    default:
        return {};
    }
}

QVariant SectionModel::headerData(int column, Qt::Orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && column == Tokens)
        return int(Qt::AlignRight);
    if (role != Qt::DisplayRole)
        return {};
    return column == Title ? tr("Section") : tr("Tokens");
}

void SecretModel::setPack(const handoff::ChatPack &pack)
{
    QSet<QString> seen;
    QList<handoff::Secret> secrets;
    for (const handoff::Secret &secret : pack.secrets()) {
        if (!seen.contains(secret.finding.fingerprint))
            secrets += secret;
        seen += secret.finding.fingerprint;
    }
    // Without a reset the keyboard stays on the box that was just ticked.
    if (secrets.size() == m_secrets.size() && !secrets.isEmpty()) {
        m_secrets = secrets;
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        return;
    }
    beginResetModel();
    m_secrets = secrets;
    endResetModel();
}

int SecretModel::maskedCount() const
{
    return int(std::ranges::count_if(
        m_secrets, [](const handoff::Secret &secret) { return secret.finding.mustNotLeave(); }));
}

int SecretModel::doubtfulCount() const
{
    return int(std::ranges::count_if(m_secrets, [](const handoff::Secret &secret) {
        return secret.finding.isGuess && !secret.finding.isAllowed;
    }));
}

int SecretModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_secrets.size());
}

int SecretModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant SecretModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const auto &[finding, path, place] = m_secrets.at(index.row());
    if (role == PackLineRole)
        return finding.line;
    if (role == Qt::CheckStateRole && index.column() == Allow)
        return finding.isAllowed ? Qt::Checked : Qt::Unchecked;
    if (role != Qt::DisplayRole)
        return {};
    switch (index.column()) {
    case Kind:
        return finding.description();
    case Source:
        return singleLine(place);
    case Treatment:
        return finding.mustNotLeave() ? tr("Masked") : tr("Copied as it is");
    default:
        return tr("Allow");
    }
}

QVariant SecretModel::headerData(int column, Qt::Orientation, int role) const
{
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Likely secret"), tr("Found in"), tr("In the chat pack")}.value(column);
}

Qt::ItemFlags SecretModel::flags(const QModelIndex &index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                     index.column() == Allow);
}

bool SecretModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::CheckStateRole || index.column() != Allow)
        return false;
    emit allowRequested(m_secrets.at(index.row()).finding.fingerprint,
                        value.toInt() == Qt::Checked);
    return true;
}

} // namespace cairn
