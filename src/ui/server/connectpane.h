#pragma once

#include "engine/serve/connect/connection.h"
#include "model/server/serversession.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace cairn {

class BannerStack;
class DiffView;
class ElidedLabel;
class EmptyState;
class TextLabel;

/// The MCP clients, and the change to the chosen one's settings before it is made.
class ConnectPane final : public QWidget
{
    Q_OBJECT

public:
    explicit ConnectPane(ServerSession &server, QWidget *parent = nullptr);

signals:
    void keyWanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makeDetail();
    void listClients();
    serve::ConnectRequest request() const;
    void plan();
    void showPlan(const Result<serve::SettingsChange> &change, bool canRemove);
    void write();

    ServerSession &m_server;
    QList<serve::Client> m_clients;
    std::optional<serve::SettingsChange> m_change;
    bool m_removes = false;
    QListWidget *m_list;
    BannerStack *m_banners;
    QComboBox *m_place;
    QComboBox *m_transport;
    TextLabel *m_explanation;
    ElidedLabel *m_file;
    QStackedWidget *m_body;
    EmptyState *m_notice;
    DiffView *m_diff;
    QPushButton *m_remove;
    QPushButton *m_write;
    Job m_listing;
    Job m_planning;
    Job m_writing;
};

} // namespace cairn
