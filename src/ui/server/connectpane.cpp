#include "connectpane.h"

#include "model/common/formats.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffview.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/rememberedsplitter.h"

#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QStackedWidget>

namespace cairn {

ConnectPane::ConnectPane(ServerSession &server, QWidget *parent)
    : QWidget(parent),
      m_server(server),
      m_list(new QListWidget),
      m_banners(new BannerStack),
      m_place(new QComboBox),
      m_transport(new QComboBox),
      m_explanation(new TextLabel({}, Tone::Dim)),
      m_file(new ElidedLabel),
      m_body(new QStackedWidget),
      m_notice(new EmptyState),
      m_diff(new DiffView),
      m_remove(new QPushButton),
      m_write(primaryButton(tr("Connect")))
{
    m_list->setAccessibleName(tr("Clients"));
    m_list->setIconSize({spacing::icon, spacing::icon});
    m_list->setFrameShape(QFrame::NoFrame);
    columnLayout(this)->addWidget(
        new RememberedSplitter("connect", Qt::Horizontal, {{m_list, 20}, {makeDetail(), 80}}));

    const auto planAfresh = [this] {
        m_removes = false;
        m_banners->dismiss("outcome");
        plan();
    };
    connect(m_list, &QListWidget::currentRowChanged, this, planAfresh);
    connect(m_place, &QComboBox::currentIndexChanged, this, planAfresh);
    connect(m_transport, &QComboBox::currentIndexChanged, this, planAfresh);
    connect(&server, &ServerSession::changed, this, &ConnectPane::plan);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        m_removes = !m_removes;
        plan();
    });
    connect(m_write, &QPushButton::clicked, this, &ConnectPane::write);
}

QWidget *ConnectPane::makeDetail()
{
    m_place->addItems({tr("Your own settings"), tr("This project's settings")});
    m_transport->addItems({tr("The client starts Cairn by itself (stdio)"),
                           tr("The client calls this window's server (HTTP)")});
    m_file->setFont(monospaceFont());
    m_file->setElideMode(Qt::ElideMiddle);
    m_body->addWidget(m_notice);
    m_body->addWidget(m_diff);
    m_remove->hide();
    auto *form = new QFormLayout;
    form->setContentsMargins(spacing::pane, spacing::pane, spacing::pane, spacing::pane);
    form->setSpacing(spacing::normal);
    form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);
    form->addRow(tr("&How:"), m_transport);
    form->addRow(tr("&Where:"), m_place);
    form->addRow(m_explanation);
    auto *foot = rowLayout(nullptr, spacing::normal, spacing::normal);
    foot->addWidget(m_file, 1);
    foot->addWidget(m_remove);
    foot->addWidget(m_write);

    auto *detail = new QWidget;
    auto *column = columnLayout(detail);
    column->addWidget(m_banners);
    column->addLayout(form);
    column->addWidget(new Divider);
    column->addWidget(m_body, 1);
    column->addWidget(new Divider);
    column->addLayout(foot);
    return detail;
}

void ConnectPane::showEvent(QShowEvent *event)
{
    QWidget::showEvent(event);
    listClients();
}

void ConnectPane::listClients()
{
    using Found = QList<std::pair<serve::Client, bool>>;
    m_listing.start(
        [project = m_server.settings().options.projectRoot] {
            Found found;
            for (const serve::Client &client : serve::knownClients())
                found += {client, serve::isConnected(client, project)};
            return found;
        },
        [this](const Found &found) {
            const QSignalBlocker quietly(m_list);
            const int row = qMax(0, m_list->currentRow());
            m_list->clear();
            m_clients.clear();
            for (const auto &[client, isConnected] : found) {
                m_clients += client;
                auto *item =
                    new QListWidgetItem(isConnected ? themedIcon("check-circle-fill", Tone::Success)
                                                    : themedIcon("plug", Tone::Dim),
                                        client.name, m_list);
                item->setData(Qt::AccessibleTextRole,
                              isConnected ? tr("%1 is connected").arg(client.name) : client.name);
                item->setSizeHint({0, fontMetrics().height() + spacing::pane});
            }
            m_list->setCurrentRow(row);
            plan();
        });
}

serve::ConnectRequest ConnectPane::request() const
{
    return {m_clients.value(m_list->currentRow()), m_server.settings().options.projectRoot,
            m_place->currentIndex() == 1,
            m_transport->currentIndex() == 1 ? m_server.mcpUrl() : QUrl(), m_removes};
}

void ConnectPane::plan()
{
    if (m_clients.isEmpty())
        return;
    const bool usesHttp = m_transport->currentIndex() == 1;
    m_change.reset();
    m_write->setEnabled(false);
    m_write->setText(m_removes ? tr("Disconnect") : tr("Connect"));
    m_remove->setText(m_removes ? tr("Cancel") : tr("Disconnect…"));
    m_explanation->setPlainText(
        usesHttp
            ? tr("The client needs a key, which it reads from the variable %1. Its requests show in this window's log.")
                  .arg(serve::keyVariable)
            : tr("It needs no key, and works while this window is closed. What the agent proposes still waits in the inbox."));
    if (usesHttp && m_server.mcpUrl().isEmpty() && !m_removes) {
        m_planning.cancel();
        m_notice->setContent("hdd-network", tr("The server is stopped"),
                             tr("Start it, so that its address is known."));
        m_notice->addButton(tr("Start"), [this] { m_server.start(); });
        m_body->setCurrentWidget(m_notice);
        return;
    }
    using Planned = std::pair<Result<serve::SettingsChange>, bool>;
    m_planning.start(
        [asked = request()] {
            serve::ConnectRequest removal = asked;
            removal.removes = true;
            return Planned(serve::planConnection(asked),
                           !serve::planConnection(removal).valueOr({}).changesNothing());
        },
        [this](const Planned &planned) { showPlan(planned.first, planned.second); });
}

void ConnectPane::showPlan(const Result<serve::SettingsChange> &change, bool canRemove)
{
    const QString client = request().client.name;
    m_file->setText(change ? formats::displayPath(change->file) : QString());
    m_remove->setVisible(canRemove);
    m_body->setCurrentWidget(m_notice);
    if (!change) {
        m_notice->setContent("exclamation-triangle",
                             tr("%1 cannot be connected this way").arg(client),
                             formats::sentence(change.error()));
    } else if (change->changesNothing()) {
        m_notice->setContent("check-circle", tr("%1 is connected").arg(client),
                             tr("It lists this project's server as “%1”.").arg(change->entryName));
        if (m_transport->currentIndex() == 1)
            m_notice->addButton(tr("Create Its Key…"), [this] { emit keyWanted(); });
    } else {
        m_change = *change;
        m_diff->setDiff(change->diff, change->file);
        m_body->setCurrentWidget(m_diff);
        m_write->setEnabled(!m_writing.isRunning());
    }
}

void ConnectPane::write()
{
    m_write->setEnabled(false);
    m_writing.start(
        [change = *m_change] { return serve::applyConnection(change); },
        [this, client = request().client.name](const Result<QString> &backup) {
            if (backup) {
                const QString kept = backup->isEmpty()
                                         ? QString()
                                         : ' '
                                               + tr("The earlier file is kept as %1.")
                                                     .arg(formats::displayPath(*backup));
                m_banners->post("outcome", Tone::Success,
                                tr("Done. Restart %1 for it to take effect.").arg(client) + kept);
                m_removes = false;
            } else {
                m_banners->postError("outcome", backup.error());
            }
            listClients();
        });
}

} // namespace cairn
