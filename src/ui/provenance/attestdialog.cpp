#include "attestdialog.h"

#include "keysdialog.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>

namespace cairn {

AttestDialog::AttestDialog(Store store, AttestTarget target, QWidget *parent)
    : TaskDialog(tr("Attest"), parent),
      m_store(std::move(store)),
      m_target(std::move(target)),
      m_run(new QComboBox),
      m_confidence(new QLineEdit),
      m_notes(new QLineEdit),
      m_sign(new QCheckBox(tr("&Sign with my key"))),
      m_signer(new ElidedLabel({}, Tone::Dim)),
      m_createKey(new QPushButton(tr("Create a Key…")))
{
    const bool isFolder = m_target.producers.isEmpty();
    m_run->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Origin &origin : std::as_const(m_target.producers))
        m_run->addItem(origin.pack.shortHex() + " · " + singleLine(origin.title, 60));
    if (isFolder)
        m_run->addItem(tr("For each file, the earliest run that left it"));
    m_confidence->setPlaceholderText(tr("Optional: how far you rely on it"));
    m_notes->setPlaceholderText(tr("Optional: for whoever verifies it"));
    if (m_target.sidecar) {
        m_confidence->setText(singleLine(m_target.sidecar->confidence, m_confidence->maxLength()));
        m_notes->setText(singleLine(m_target.sidecar->notes, m_notes->maxLength()));
    }

    auto *signing = rowLayout(nullptr, 0, spacing::normal);
    signing->addWidget(m_sign);
    signing->addWidget(m_signer, 1);
    signing->addWidget(m_createKey);
    m_sign->setEnabled(false);
    m_createKey->setAutoDefault(false);
    m_createKey->hide();
    auto *form = new QFormLayout;
    form->addRow(tr("&Run:"), m_run);
    form->addRow(tr("&Confidence:"), m_confidence);
    form->addRow(tr("&Notes:"), m_notes);
    form->addRow(QString(), signing);

    body()->addWidget(new TextLabel(
        isFolder
            ? tr("This writes a sidecar beside every file in the folder that is exactly as a run left it.")
            : tr("This writes %1, which ties the file to the run that left it.")
                  .arg(singleLine(sidecarPathOf(m_target.path)))));
    body()->addLayout(form);
    if (m_target.hasSidecar) {
        const bool isSigned = m_target.sidecar && m_target.sidecar->claimsSignature();
        body()->addWidget(new TextLabel(
            isSigned ? tr("It replaces the present sidecar, whose signature will be lost.")
                     : tr("It replaces the present sidecar."),
            Tone::Warning));
    }
    body()->addStretch();

    connect(addButtons(tr("Attest")), &QPushButton::clicked, this, &AttestDialog::attest);
    connect(m_createKey, &QPushButton::clicked, this, [this] {
        auto *keys = new KeysDialog(this);
        connect(keys, &TaskDialog::changed, this, &AttestDialog::findIdentity);
        keys->open();
    });
    findIdentity();
}

void AttestDialog::findIdentity()
{
    m_lookup.start(&loadIdentity, [this](const Result<Identity> &identity) {
        const bool hasNone = !identity && identity.error().code == ErrorCode::NotFound;
        m_sign->setEnabled(bool(identity));
        m_sign->setChecked(identity && m_createKey->isVisible());
        m_createKey->setVisible(hasNone);
        m_signer->setText(identity  ? identity->name
                          : hasNone ? QString()
                                    : formats::sentence(identity.error()));
    });
}

void AttestDialog::attest()
{
    const AttestOptions chosen{.pack = m_target.producers.value(m_run->currentIndex()).pack,
                               .confidence = m_confidence->text().trimmed(),
                               .notes = m_notes->text().trimmed(),
                               .force = m_target.hasSidecar};
    runWithProgress(
        tr("Attesting…"),
        [store = m_store, path = m_target.path, chosen,
         signs = m_sign->isChecked()](const Progress &progress) -> Result<AttestReport> {
            AttestOptions options = chosen;
            if (signs) {
                CAIRN_ASSIGN(options.signer, loadIdentity());
            }
            CAIRN_ASSIGN(const AttestReport report,
                         Attester(store).attestAll({QDir(store.projectRoot()).filePath(path)},
                                                   options, progress));
            if (report.attested.isEmpty())
                return report.refused.first().second;
            return report;
        },
        [this](const Result<AttestReport> &report) {
            emit attested(*report);
            emit changed();
            accept();
        });
}

} // namespace cairn
