#include "keysdialog.h"

#include "trustdialog.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/provenance/identity.h"
#include "engine/provenance/trust.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QClipboard>
#include <QFormLayout>
#include <QTreeWidget>

namespace cairn {
namespace {

struct UserKeys
{
    Result<Signer> own;
    QList<Signer> trusted;
};

QWidget *keysHeading(const QString &text)
{
    auto *label = new TextLabel(text);
    label->setFont(headingFont(1.1));
    return label;
}

template <typename Slot>
QPushButton *addKeyButton(QHBoxLayout *row, const QString &text, Slot onClick)
{
    auto *button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, std::move(onClick));
    row->addWidget(button);
    return button;
}

} // namespace

KeysDialog::KeysDialog(QWidget *parent)
    : TaskDialog(tr("Keys and Trust"), parent),
      m_identityArea(columnLayout()),
      m_trusted(new QTreeWidget)
{
    m_trusted->setHeaderLabels({tr("Name"), tr("Fingerprint")});
    m_trusted->setRootIsDecorated(false);
    m_trusted->setAccessibleName(tr("Keys that you trust"));
    m_trusted->setColumnWidth(0, 28 * fontMetrics().averageCharWidth());

    auto *buttons = rowLayout(nullptr, 0, spacing::normal);
    addKeyButton(buttons, tr("Add from File…"), [this] {
        chooseFile(tr("Choose a Public Key"), {},
                   [this](const QString &path) { addFromFile(path); });
    });
    QPushButton *remove = addKeyButton(buttons, tr("Stop Trusting"), [this] {
        load([fingerprint = m_trusted->currentItem()->text(1)]() -> Result<void> {
            CAIRN_TRY(TrustList::remove(TrustList::usersFile(), fingerprint));
            return {};
        });
    });
    buttons->addStretch();
    remove->setEnabled(false);
    connect(m_trusted, &QTreeWidget::itemSelectionChanged, remove,
            [this, remove] { remove->setEnabled(!m_trusted->selectedItems().isEmpty()); });

    body()->addWidget(keysHeading(tr("Your signing key")));
    body()->addLayout(m_identityArea);
    body()->addWidget(new Divider);
    body()->addWidget(keysHeading(tr("Keys that you trust")));
    body()->addWidget(m_trusted, 1);
    body()->addLayout(buttons);
    addButtons();
    resize(minimumWidth(), 30 * fontMetrics().lineSpacing());
    load();
}

void KeysDialog::load(const std::function<Result<void>()> &change)
{
    run(
        [change]() -> Result<UserKeys> {
            if (change)
                CAIRN_TRY(change());
            CAIRN_ASSIGN(const TrustList trust, TrustList::ofUser());
            const Result<Identity> identity = loadIdentity();
            return UserKeys{identity ? Result<Signer>(identity->signer()) : identity.error(),
                            trust.signers()};
        },
        [this, hasChanged = bool(change)](const Result<UserKeys> &keys) {
            showIdentity(keys->own);
            showTrusted(keys->trusted);
            if (hasChanged)
                emit changed();
        });
}

QVBoxLayout *KeysDialog::clearIdentity()
{
    if (m_identity) {
        m_identity->hide();
        m_identity->deleteLater();
    }
    m_identity = new QWidget;
    m_identityArea->addWidget(m_identity);
    return columnLayout(m_identity, 0, spacing::normal);
}

void KeysDialog::showIdentity(const Result<Signer> &own)
{
    QVBoxLayout *column = clearIdentity();
    if (!own) {
        const bool hasNone = own.error().code == ErrorCode::NotFound;
        column->addWidget(
            hasNone
                ? new TextLabel(tr(
                      "You have none yet. It is kept in your own folders, and never in a project."))
                : new TextLabel(formats::sentence(own.error()), Tone::Error));
        offerNewIdentity(column, !hasNone);
        return;
    }
    auto *form = new QFormLayout;
    form->addRow(tr("Name:"), new ElidedLabel(own->name));
    form->addRow(tr("Fingerprint:"), fingerprintLabel(own->key));
    column->addLayout(form);

    const QByteArray text = publicKeyText(*own);
    auto *buttons = rowLayout(nullptr, 0, spacing::normal);
    addKeyButton(buttons, tr("Copy Public Key"), [this, text] {
        QGuiApplication::clipboard()->setText(QString::fromUtf8(text));
        banners().postSuccess("export", tr("The public key is on the clipboard."));
    });
    addKeyButton(buttons, tr("Save Public Key…"), [this, text] {
        chooseFile(tr("Save Public Key"), "public-key.pem", [this, text](const QString &path) {
            run([path, text] { return writeFile(path, text); },
                [this](const Result<void> &) {
                    banners().postSuccess("export", tr("The public key was saved."));
                });
        });
    });
    buttons->addStretch();
    addKeyButton(buttons, tr("Replace…"), [this] { offerNewIdentity(clearIdentity(), true); });
    column->addLayout(buttons);
}

void KeysDialog::offerNewIdentity(QVBoxLayout *column, bool replaces)
{
    if (replaces)
        column->addWidget(new TextLabel(
            tr("Those who trust your present key will have to trust the new one. The present key's file is kept."),
            Tone::Warning));
    auto *name = new QLineEdit;
    name->setPlaceholderText(tr("Your name, as others will see it"));
    name->setAccessibleName(name->placeholderText());
    auto *row = rowLayout(nullptr, 0, spacing::normal);
    row->addWidget(name, 1);
    QPushButton *create =
        addKeyButton(row, replaces ? tr("Replace Key") : tr("Create Key"), [this, name, replaces] {
            load([typed = name->text(), replaces]() -> Result<void> {
                CAIRN_TRY(createIdentity(typed, replaces ? ExistingIdentity::Retire
                                                         : ExistingIdentity::Refuse));
                return {};
            });
        });
    if (replaces)
        addKeyButton(row, tr("Keep Present Key"), [this] { load(); });
    create->setDefault(true);
    column->addLayout(row);
    name->setFocus();
}

void KeysDialog::showTrusted(const QList<Signer> &signers)
{
    m_trusted->clear();
    for (const Signer &signer : signers) {
        auto *item = new QTreeWidgetItem(
            m_trusted, {singleLine(signer.name), spacedFingerprint(signer.key.fingerprint())});
        item->setFont(1, monospaceFont());
        item->setToolTip(1, item->text(1));
    }
}

void KeysDialog::addFromFile(const QString &path)
{
    run(
        [path]() -> Result<Signer> {
            CAIRN_ASSIGN(const QList<Signer> signers, readPublicKeys(path));
            if (signers.size() != 1)
                return Error{
                    ErrorCode::Ambiguous,
                    tr("choose a file with exactly one key; 'cairn trust add' takes several")};
            return signers.first();
        },
        [this](const Result<Signer> &signer) {
            auto *dialog = new TrustDialog(*signer, this);
            connect(dialog, &TaskDialog::changed, this, [this] {
                emit changed();
                load();
            });
            dialog->open();
        });
}

} // namespace cairn
