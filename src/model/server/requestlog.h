#pragma once

#include "engine/serve/http/listener.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace cairn {

/// The latest requests to the window's server, newest first.
class RequestLog final : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Time, Caller, Request, Status, Size, Duration, ColumnCount };
    static constexpr int mostRows = 2000;

    explicit RequestLog(QObject *parent = nullptr);

    /// For the server's threads. It may outlive the log, and rows appear a few times a second
    /// however many requests there are.
    std::function<void(const serve::LoggedRequest &)> recorder() const;
    void setLive(bool isLive);
    void clear();
    const serve::LoggedRequest &requestAt(const QModelIndex &index) const
    {
        return m_rows.at(index.row());
    }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    struct Backlog;
    void takeBacklog();

    std::shared_ptr<Backlog> m_backlog;
    QList<serve::LoggedRequest> m_rows;
    QTimer m_timer;
};

} // namespace cairn
