#include "requestlog.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

#include <QLocale>
#include <QMutex>

namespace cairn {
namespace {

QString cellOf(const serve::LoggedRequest &request, int column)
{
    switch (column) {
    case RequestLog::Time:
        return request.time.toLocalTime().toString("HH:mm:ss");
    case RequestLog::Caller:
        return singleLine(request.caller.isEmpty() ? request.peer
                                                   : request.caller + " · " + request.peer);
    case RequestLog::Request:
        return singleLine(request.method + ' ' + request.path
                          + (request.summary.isEmpty() ? "" : " · " + request.summary));
    case RequestLog::Status:
        return request.status == 0 ? QString("–") : QString::number(request.status);
    case RequestLog::Size:
        return QLocale().formattedDataSize(request.bytes, 1, QLocale::DataSizeSIFormat);
    default:
        return formats::duration(request.milliseconds);
    }
}

QVariant alignmentOfColumn(int column)
{
    return QVariant::fromValue(Qt::AlignVCenter
                               | (column > RequestLog::Status ? Qt::AlignRight : Qt::AlignLeft));
}

} // namespace

struct RequestLog::Backlog
{
    QMutex mutex;
    QList<serve::LoggedRequest> requests; ///< Newest first.
};

RequestLog::RequestLog(QObject *parent)
    : QAbstractTableModel(parent), m_backlog(std::make_shared<Backlog>())
{
    m_timer.setInterval(std::chrono::milliseconds(200));
    connect(&m_timer, &QTimer::timeout, this, &RequestLog::takeBacklog);
}

std::function<void(const serve::LoggedRequest &)> RequestLog::recorder() const
{
    return [backlog = m_backlog](const serve::LoggedRequest &request) {
        const QMutexLocker locked(&backlog->mutex);
        backlog->requests.prepend(request);
        if (backlog->requests.size() > mostRows)
            backlog->requests.removeLast();
    };
}

void RequestLog::setLive(bool isLive)
{
    isLive ? m_timer.start() : m_timer.stop();
    takeBacklog();
}

void RequestLog::clear()
{
    beginResetModel();
    m_rows.clear();
    endResetModel();
}

void RequestLog::takeBacklog()
{
    QMutexLocker locked(&m_backlog->mutex);
    const QList<serve::LoggedRequest> fresh = std::exchange(m_backlog->requests, {});
    locked.unlock();
    if (fresh.isEmpty())
        return;
    if (const int kept = mostRows - int(fresh.size()); kept < m_rows.size()) {
        beginRemoveRows({}, kept, int(m_rows.size()) - 1);
        m_rows.resize(kept);
        endRemoveRows();
    }
    beginInsertRows({}, 0, int(fresh.size()) - 1);
    m_rows = fresh + m_rows;
    endInsertRows();
}

int RequestLog::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

int RequestLog::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RequestLog::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::DisplayRole)
        return cellOf(requestAt(index), index.column());
    if (role == Qt::ToolTipRole && index.column() == Request)
        return formats::plainToolTip(cellOf(requestAt(index), Request));
    return role == Qt::TextAlignmentRole ? alignmentOfColumn(index.column()) : QVariant();
}

QVariant RequestLog::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::DisplayRole)
        return QStringList{tr("Time"), tr("Key and address"), tr("Request"), tr("Status"),
                           tr("Size"), tr("Duration")}
            .value(section);
    return role == Qt::TextAlignmentRole ? alignmentOfColumn(section) : QVariant();
}

} // namespace cairn
