#pragma once

#include "ui/widgets/page.h"

class QStackedWidget;
class QTabBar;

namespace cairn {

class BannerStack;
class EmptyState;
class LiveMemory;
class ReceivePane;
class Receiver;
class SendPane;

/// What to paste into the chat, and what its reply will change. Link::view is "send" or "receive".
class HandoffPage : public Page
{
    Q_OBJECT

public:
    explicit HandoffPage(ProjectSession &session);

    QString id() const override { return pageid::handoff; }
    QString title() const override { return tr("Handoff"); }
    QIcon icon() const override;
    void open(const Link &link) override;
    Link currentLink() const override;
    QString dropHint(const Dropped &dropped) const override;
    void drop(const Dropped &dropped) override;
    QVariantMap saveLayout() const override;
    void restoreLayout(const QVariantMap &layout) override;
    QString lossOnClosing() const override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Tab { Send, Receive };

    QWidget *makeContent();
    void showMemory();
    void showBadge();

    LiveMemory &m_memory;
    Receiver &m_receiver;
    SendPane *m_send;
    ReceivePane *m_receive;
    QTabBar *m_tabs;
    BannerStack *m_banners;
    EmptyState *m_noMemory;
    QStackedWidget *m_stack;
};

} // namespace cairn
