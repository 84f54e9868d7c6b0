#include "trustdialog.h"

#include "engine/base/text.h"
#include "engine/provenance/trust.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QFormLayout>

namespace cairn {

TrustDialog::TrustDialog(const Signer &signer, QWidget *parent)
    : TaskDialog(tr("Trust a Signer"), parent)
{
    auto *name = new QLineEdit(singleLine(signer.name));
    auto *compared = new QCheckBox(tr("The fingerprint is the one that its owner gave me"));
    auto *form = new QFormLayout;
    form->addRow(tr("Fingerprint:"), fingerprintLabel(signer.key));
    form->addRow(tr("Trust &as:"), name);
    body()->addWidget(new TextLabel(tr(
        "Anyone can make a key under any name. Ask its owner for the fingerprint by a route other than this project, and compare the two. The key will be trusted in all your projects.")));
    body()->addLayout(form);
    body()->addWidget(compared);
    body()->addStretch();

    QPushButton *trust = addButtons(tr("Trust Key"));
    trust->setEnabled(false);
    connect(compared, &QCheckBox::toggled, trust, &QWidget::setEnabled);
    connect(trust, &QPushButton::clicked, this, [this, name, key = signer.key] {
        run([named = Signer{name->text().trimmed(),
                            key}] { return TrustList::add(TrustList::usersFile(), {named}); },
            [this](const Result<void> &) {
                emit changed();
                accept();
            });
    });
}

QWidget *fingerprintLabel(const PublicKey &key)
{
    QString text = spacedFingerprint(key.fingerprint());
    auto *label = new TextLabel(text.replace(text.size() / 2, 1, '\n'));
    label->setFont(monospaceFont());
    label->setWordWrap(false);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

} // namespace cairn
