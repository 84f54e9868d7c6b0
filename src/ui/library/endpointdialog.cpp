#include "endpointdialog.h"

#include "engine/library/remotelibrary.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QFormLayout>
#include <QRadioButton>

namespace cairn {
namespace {

/// Saves nothing unless the server takes the key.
Result<void> useServer(const QString &root, const QString &address, const QString &key,
                       const QString &authority)
{
    CAIRN_TRY(library::Endpoint::parseUrl(address));
    CAIRN_ASSIGN(library::Endpoint endpoint, library::findEndpoint(root, address, authority));
    endpoint.caFile = authority;
    if (!key.isEmpty())
        endpoint.token = key;
    CAIRN_TRY(library::RemoteLibrary(endpoint).checkKey());
    if (!key.isEmpty())
        CAIRN_TRY(library::saveToken(endpoint.url, key));
    return library::saveEndpoint(root, endpoint);
}

} // namespace

EndpointDialog::EndpointDialog(const LibrarySession &library, QWidget *parent)
    : TaskDialog(tr("Where the Library Is Kept"), parent),
      m_root(library.root()),
      m_isRemote(new QRadioButton(tr("On a &server"))),
      m_address(new QLineEdit(library.state().endpoint.url.toString())),
      m_key(new QLineEdit),
      m_authority(new QLineEdit(library.state().endpoint.caFile))
{
    auto *isLocal = new QRadioButton(tr("On this &computer"));
    m_address->setPlaceholderText("https://store.example:8765");
    m_key->setEchoMode(QLineEdit::Password);
    m_key->setPlaceholderText(tr("Leave it empty to use the saved key"));
    m_authority->setPlaceholderText(tr("Only for a private one"));
    QAction *browse =
        m_authority->addAction(themedIcon("folder2-open"), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a File…"));
    auto *server = new QWidget;
    auto *form = new QFormLayout(server);
    form->setContentsMargins(spacing::section, 0, 0, 0);
    form->addRow(tr("&Address:"), m_address);
    form->addRow(tr("&Key:"), m_key);
    form->addRow(tr("Certificate a&uthority:"), m_authority);
    body()->addWidget(isLocal);
    body()->addWidget(m_isRemote);
    body()->addWidget(server);
    body()->addWidget(new TextLabel(
        tr("The published folders go there at the next sync. What the earlier place holds stays there."),
        Tone::Dim));
    body()->addStretch();

    connect(m_isRemote, &QRadioButton::toggled, server, &QWidget::setEnabled);
    connect(browse, &QAction::triggered, this, [this] {
        chooseFile(tr("Certificate of the Authority"), {},
                   [this](const QString &path) { m_authority->setText(path); });
    });
    connect(addButtons(tr("Save")), &QPushButton::clicked, this, &EndpointDialog::save);
    server->setEnabled(false);
    (library.state().endpoint.isLocal() ? isLocal : m_isRemote)->setChecked(true);
}

void EndpointDialog::save()
{
    run(
        [root = m_root, isRemote = m_isRemote->isChecked(), address = m_address->text().trimmed(),
         key = m_key->text().trimmed(), authority = m_authority->text().trimmed()] {
            return isRemote ? useServer(root, address, key, authority)
                            : library::saveEndpoint(root, {});
        },
        [this](const Result<void> &) {
            emit changed();
            accept();
        });
}

} // namespace cairn
