#pragma once

#include "model/server/inboxsession.h"
#include "model/server/serversession.h"
#include "ui/widgets/page.h"

class QPushButton;
class QTabBar;

namespace cairn {

class BannerStack;
class ElidedLabel;
class KeysPane;

/// Who is connected, and what they ask to have approved. A link's `view` is "inbox", "connect",
/// "keys" or "requests", and its `item` a proposal.
class ServerPage final : public Page
{
    Q_OBJECT

public:
    explicit ServerPage(ProjectSession &session);

    QString id() const override { return pageid::server; }
    QString title() const override { return tr("Server"); }
    QIcon icon() const override;
    void open(const Link &link) override;
    Link currentLink() const override;

private:
    QLayout *makeHeader();
    void showServer();
    void showInboxCount();
    void warnOfNoKey(bool hasActiveKey);

    ServerSession &m_server;
    InboxSession &m_inbox;
    QAction *m_switch;
    QAction *m_copy;
    QAction *m_settings;
    ElidedLabel *m_state;
    ElidedLabel *m_address;
    QPushButton *m_switchButton;
    BannerStack *m_banners;
    QTabBar *m_tabs;
    KeysPane *m_keys;
};

} // namespace cairn
