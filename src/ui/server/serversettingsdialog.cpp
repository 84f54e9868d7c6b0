#include "serversettingsdialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QCheckBox>
#include <QFormLayout>
#include <QSpinBox>

namespace cairn {

ServerSettingsDialog::ServerSettingsDialog(ServerSession &server, QWidget *parent)
    : TaskDialog(tr("Server Settings"), parent)
{
    const ServerSession::Settings &settings = server.settings();
    auto *port = new QSpinBox;
    port->setRange(0, std::numeric_limits<quint16>::max());
    port->setSpecialValueText(tr("Any that is free"));
    port->setValue(settings.options.port);
    auto *starts = new QCheckBox(tr("&Start when this project is opened"));
    starts->setChecked(settings.startsByItself);
    auto *approves = new QCheckBox(tr("Let agents apply their proposals with no &review"));
    approves->setChecked(settings.options.autoApprove);
    auto *network = new QCheckBox(tr("Let other &machines reach it"));
    auto *host = new QLineEdit(settings.options.allowNetwork ? settings.options.host : "0.0.0.0");
    QLineEdit *certificate = makeFileField(settings.options.tlsCertificate, tr("TLS Certificate"));
    QLineEdit *key = makeFileField(settings.options.tlsKey, tr("TLS Private Key"));

    auto *outside = new QWidget;
    auto *outsideForm = new QFormLayout(outside);
    outsideForm->setContentsMargins(spacing::section, 0, 0, 0);
    outsideForm->addRow(new TextLabel(
        tr("That needs TLS, a private key that only you can read, and an access key that is in force."),
        Tone::Dim));
    outsideForm->addRow(tr("&Address:"), host);
    outsideForm->addRow(tr("&Certificate:"), certificate);
    outsideForm->addRow(tr("Private &key:"), key);
    auto *form = new QFormLayout;
    form->addRow(tr("&Port:"), port);
    body()->addLayout(form);
    for (QWidget *row : QList<QWidget *>{starts, approves, network, outside})
        body()->addWidget(row);
    body()->addStretch();

    connect(network, &QCheckBox::toggled, outside, &QWidget::setEnabled);
    outside->setEnabled(false);
    network->setChecked(settings.options.allowNetwork);
    connect(addButtons(tr("Save")), &QPushButton::clicked, this, [=, this, &server] {
        ServerSession::Settings chosen{server.settings().options, starts->isChecked()};
        serve::ServerOptions &options = chosen.options;
        options.port = quint16(port->value());
        options.autoApprove = approves->isChecked();
        options.allowNetwork = network->isChecked();
        options.host = options.allowNetwork ? host->text().trimmed() : serve::ServerOptions().host;
        options.tlsCertificate = options.allowNetwork ? certificate->text().trimmed() : QString();
        options.tlsKey = options.allowNetwork ? key->text().trimmed() : QString();
        server.setSettings(chosen);
        accept();
    });
}

QLineEdit *ServerSettingsDialog::makeFileField(const QString &path, const QString &title)
{
    auto *field = new QLineEdit(path);
    QAction *browse = field->addAction(themedIcon("folder2-open"), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a File…"));
    connect(browse, &QAction::triggered, this, [this, field, title] {
        chooseFile(title, {}, [field](const QString &chosen) { field->setText(chosen); });
    });
    return field;
}

} // namespace cairn
