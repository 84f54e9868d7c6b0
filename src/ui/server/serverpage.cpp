#include "serverpage.h"

#include "connectpane.h"
#include "inboxpane.h"
#include "keyspane.h"
#include "requestspane.h"
#include "serversettingsdialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QClipboard>
#include <QTabBar>

namespace cairn {
namespace {

/// In the order of the tabs.
const QStringList serverViews = {"inbox", "connect", "keys", "requests"};

} // namespace

ServerPage::ServerPage(ProjectSession &session)
    : Page(session),
      m_server(session.shared<ServerSession>()),
      m_inbox(session.shared<InboxSession>()),
      m_switch(
          addAction(QString(), Qt::CTRL | Qt::Key_R, this,
                    [this] { m_server.mcpUrl().isEmpty() ? m_server.start() : m_server.stop(); })),
      m_copy(addAction(
          themedIcon("clipboard"), tr("Copy the Address"), this,
          [this] { QGuiApplication::clipboard()->setText(m_server.mcpUrl().toString()); })),
      m_settings(addAction(themedIcon("gear"), tr("Settings…"), this,
                           [this] { (new ServerSettingsDialog(m_server, this))->open(); })),
      m_state(new ElidedLabel),
      m_address(new ElidedLabel({}, Tone::Dim)),
      m_switchButton(new QPushButton),
      m_banners(new BannerStack),
      m_tabs(new QTabBar),
      m_keys(new KeysPane(m_server.settings().options.libraryRoot))
{
    auto *inbox = new InboxPane(m_inbox);
    auto *clients = new ConnectPane(m_server);
    auto *panes = new QStackedWidget;
    for (QWidget *pane : QList<QWidget *>{inbox, clients, m_keys, new RequestsPane(m_server.log())})
        panes->addWidget(pane);
    for (const QString &name : {QString(), tr("Connect"), tr("Keys"), tr("Requests")})
        m_tabs->addTab(name);
    m_tabs->setExpanding(false);
    m_tabs->setDrawBase(false);
    addAction(inbox->applyAction());
    auto *column = columnLayout(this);
    column->addLayout(makeHeader());
    column->addWidget(m_banners);
    column->addWidget(m_tabs);
    column->addWidget(new Divider);
    column->addWidget(panes, 1);

    connect(m_tabs, &QTabBar::currentChanged, panes, &QStackedWidget::setCurrentIndex);
    connect(inbox, &InboxPane::navigate, this, &Page::navigate);
    connect(clients, &ConnectPane::keyWanted, this, [this, panes] {
        using enum library::Scope;
        m_tabs->setCurrentIndex(panes->indexOf(m_keys));
        m_keys->offerNewKey({Memory, Code, Runs});
    });
    connect(m_keys, &KeysPane::listed, this, &ServerPage::warnOfNoKey);
    connect(&m_server, &ServerSession::changed, this, &ServerPage::showServer);
    connect(&m_inbox, &InboxSession::changed, this, &ServerPage::showInboxCount);
    showServer();
    showInboxCount();
}

QLayout *ServerPage::makeHeader()
{
    m_state->setFont(headingFont(1.15));
    connect(m_switchButton, &QPushButton::clicked, m_switch, &QAction::trigger);
    m_switchButton->setToolTip(m_switch->shortcut().toString(QKeySequence::NativeText));
    auto *row = rowLayout(nullptr, 0, spacing::normal);
    row->setContentsMargins(spacing::pane, spacing::normal, spacing::pane, spacing::normal);
    row->addWidget(m_state);
    row->addWidget(m_address, 1);
    row->addWidget(toolButton(m_copy));
    row->addWidget(toolButton(m_settings, Qt::ToolButtonTextBesideIcon));
    row->addWidget(m_switchButton);
    return row;
}

QIcon ServerPage::icon() const
{
    return themedIcon("hdd-network");
}

void ServerPage::open(const Link &link)
{
    m_tabs->setCurrentIndex(qMax(0, int(serverViews.indexOf(link.view))));
    if (!link.item.isEmpty())
        m_inbox.choose(link.item);
}

Link ServerPage::currentLink() const
{
    return {.page = id(),
            .view = serverViews.at(m_tabs->currentIndex()),
            .item = m_inbox.chosen() ? m_inbox.chosen()->id : QString()};
}

void ServerPage::showServer()
{
    using enum ServerSession::Stage;
    const ServerSession::Stage stage = m_server.stage();
    const bool runs = stage == Running;
    m_state->setText(
        QStringList{tr("The server is stopped"), tr("Starting…"), tr("Serving"), tr("Stopping…")}
            .at(int(stage)));
    m_state->setTone(runs ? Tone::Success : Tone::Plain);
    m_address->setText(runs ? m_server.mcpUrl().toString()
                            : tr("Only clients that use HTTP need it."));
    m_switch->setText(runs ? tr("Stop") : tr("Start"));
    m_switch->setIcon(themedIcon(runs ? "stop-fill" : "play-fill"));
    m_switch->setEnabled(runs || stage == Stopped);
    m_switchButton->setText(m_switch->text());
    m_switchButton->setIcon(m_switch->icon());
    m_switchButton->setEnabled(m_switch->isEnabled());
    m_settings->setEnabled(m_switch->isEnabled());
    m_copy->setEnabled(runs);

    m_banners->dismiss("server");
    m_banners->dismiss("key");
    if (m_server.error())
        m_banners->postError("server", *m_server.error())->addButton(m_settings->text(), [this] {
            m_settings->trigger();
        });
    else if (runs && m_server.settings().options.autoApprove)
        m_banners->post("server", Tone::Warning,
                        tr("Agents with a key to the memory change it with no review."));
    if (runs)
        m_keys->refresh();
}

void ServerPage::warnOfNoKey(bool hasActiveKey)
{
    m_banners->dismiss("key");
    if (hasActiveKey || m_server.stage() != ServerSession::Stage::Running)
        return;
    m_banners->post("key", Tone::Accent, tr("Every request needs a key, and none is in force."))
        ->addButton(tr("New Key…"), [this] {
            open({.page = id(), .view = "keys"});
            m_keys->offerNewKey();
        });
}

void ServerPage::showInboxCount()
{
    const int count = m_inbox.contents().count;
    setBadge(count);
    m_tabs->setTabText(0, count > 0 ? tr("Inbox (%L1)").arg(count) : tr("Inbox"));
}

} // namespace cairn
