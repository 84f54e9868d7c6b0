#include "sharedialog.h"

#include "remotebox.h"
#include "shipmentview.h"

#include "engine/care/sharing/bundle.h"
#include "engine/care/sharing/citations.h"
#include "engine/care/sharing/push.h"
#include "model/common/formats.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>

namespace cairn {

ShareDialog::ShareDialog(Store store, QList<ObjectId> selected, QWidget *parent)
    : TaskDialog(tr("Share Packs"), parent),
      m_store(std::move(store)),
      m_selected(std::move(selected)),
      m_remote(new RemoteBox(m_store.projectRoot())),
      m_scope(new QComboBox),
      m_withSource(new QCheckBox(tr("Also send the &transcripts that were kept with them"))),
      m_view(new ShipmentView),
      m_totals(new TextLabel({}, Tone::Dim)),
      m_allow(new QPushButton),
      m_bundle(new QPushButton(tr("Save as Bundle…"))),
      m_push(addButtons(tr("Push")))
{
    addForm();
    findChild<QDialogButtonBox *>()->addButton(m_bundle, QDialogButtonBox::ActionRole);
    for (QPushButton *button : findChildren<QPushButton *>())
        button->setAutoDefault(false);
    resize(124 * fontMetrics().averageCharWidth(), 32 * fontMetrics().height());

    connect(m_scope, &QComboBox::currentIndexChanged, this, &ShareDialog::review);
    connect(m_withSource, &QCheckBox::toggled, this, &ShareDialog::review);
    connect(m_remote, &QComboBox::currentTextChanged, this, &ShareDialog::showTotals);
    connect(m_view, &ShipmentView::ticksChanged, this, &ShareDialog::showTotals);
    connect(m_view, &QTreeWidget::currentItemChanged, this, &ShareDialog::showTotals);
    connect(m_allow, &QPushButton::clicked, this, &ShareDialog::toggleAllowed);
    connect(m_push, &QPushButton::clicked, this, &ShareDialog::pushTicked);
    connect(m_bundle, &QPushButton::clicked, this, [this] {
        chooseFile(tr("Save as Bundle"), QFileInfo(m_store.projectRoot()).fileName() + bundleSuffix,
                   [this](const QString &path) { saveBundle(path); });
    });
    review();
}

void ShareDialog::addForm()
{
    if (!m_selected.isEmpty())
        m_scope->addItem(tr("The %n selected run(s)", nullptr, int(m_selected.size())),
                         int(Scope::Selected));
    m_scope->addItem(tr("Those that the project's sidecars name"), int(Scope::Attested));
    m_scope->addItem(tr("All"), int(Scope::All));
    auto *form = new QFormLayout;
    form->addRow(tr("Push t&o:"), m_remote);
    form->addRow(tr("&Packs:"), m_scope);
    form->addRow(QString(), m_withSource);
    auto *footer = rowLayout(nullptr, 0, spacing::normal);
    footer->addWidget(m_totals, 1);
    footer->addWidget(m_allow);
    body()->addLayout(form);
    body()->addWidget(m_view, 1);
    body()->addLayout(footer);
}

void ShareDialog::review()
{
    // Until the new review is in, there is nothing to send.
    m_view->setShipment({});
    runWithProgress(
        tr("Looking for secrets…"),
        [store = m_store, selected = m_selected, scope = Scope(m_scope->currentData().toInt()),
         sources = m_withSource->isChecked() ? Sources::GoAlong : Sources::StayHome](
            const Progress &progress) -> Result<Shipment> {
            if (scope == Scope::Attested) {
                CAIRN_ASSIGN(const QList<ObjectId> attested, attestedPacks(store, progress));
                return reviewShipment(store, attested, sources, progress);
            }
            CAIRN_ASSIGN(const QList<ObjectId> packs,
                         scope == Scope::All ? store.packs() : Result(selected));
            return reviewShipment(store, preferRedacted(store, packs), sources, progress);
        },
        [this](const Result<Shipment> &shipment) { m_view->setShipment(*shipment); });
}

void ShareDialog::showTotals()
{
    const Shipment ticked = m_view->ticked();
    const int blocked = int(ticked.blocked().size());
    const bool mayLeave = !ticked.packs.isEmpty() && blocked == 0;
    m_push->setEnabled(mayLeave && !m_remote->chosen().isEmpty());
    m_bundle->setEnabled(mayLeave);
    m_totals->setPlainText(
        ticked.packs.isEmpty()
            ? tr("No pack is chosen.")
            : tr("%n pack(s), %1: every prompt, command, output and file text in them.", nullptr,
                 int(ticked.packs.size()))
                  .arg(QLocale().formattedDataSize(ticked.bytes(), 1, QLocale::DataSizeSIFormat)));

    const std::optional<secrets::Finding> secret = m_view->currentSecret();
    m_allow->setVisible(secret && (secret->isAllowed || !secret->isGuess));
    m_allow->setText(secret && secret->isAllowed ? tr("Stop Allowing") : tr("Allow This Value"));

    const QString warning = tr(
        "%n pack(s) hold likely secrets, and cannot leave. Redacting makes clean copies and moves your sidecars to them.",
        nullptr, blocked);
    if (blocked == 0)
        banners().dismiss("blocked");
    else if (Banner *shown = banners().banner("blocked"))
        shown->setText(warning);
    else
        banners().post("blocked", Tone::Error, warning)->addButton(tr("Redact"), [this] {
            redactBlocked();
        });
}

void ShareDialog::redactBlocked()
{
    runWithProgress(
        tr("Redacting…"),
        [store = m_store,
         packs = m_view->ticked().blocked()](const Progress &progress) -> Result<AttestReport> {
            QList<Redacted> redacted;
            for (const ObjectId &pack : packs) {
                progress.advance(redacted.size(), packs.size());
                CAIRN_ASSIGN(redacted.emplace_back(), redact(store, pack, Guesses::Keep, progress));
            }
            return moveSidecars(store, redacted, progress);
        },
        [this](const Result<AttestReport> &moved) {
            if (!moved->attested.isEmpty())
                banners().post("moved", Tone::Accent,
                               tr("Attested %n file(s) anew. Commit the sidecars.", nullptr,
                                  int(moved->attested.size())));
            if (!moved->refused.isEmpty())
                banners().post(
                    "unmoved", Tone::Warning,
                    tr("%n sidecar(s) still name the original. The first is that of %1: %2.",
                       nullptr, int(moved->refused.size()))
                        .arg(moved->refused.first().first, moved->refused.first().second.message));
            emit changed();
            review();
        });
}

void ShareDialog::toggleAllowed()
{
    if (const std::optional<secrets::Finding> secret = m_view->currentSecret()) {
        run(
            [root = m_store.projectRoot(), finding = *secret] {
                return secrets::Allowed::set(root, finding.fingerprint, !finding.isAllowed);
            },
            [this](const Result<void> &) { review(); });
    }
}

void ShareDialog::pushTicked()
{
    runWithProgress(
        tr("Pushing to %1…").arg(Remote{.address = m_remote->chosen()}.description()),
        [store = m_store, typed = m_remote->chosen(),
         shipment = m_view->ticked()](const Progress &progress) -> Result<QString> {
            CAIRN_ASSIGN(const Remote remote,
                         findRemote(store.projectRoot(), typed, Remote::Use::Push));
            CAIRN_ASSIGN(const QList<ObjectId> pushed,
                         push(store, remote, shipment, Resend::Never, progress));
            return (pushed.isEmpty() ? tr("Nothing new to send to %1.")
                                     : tr("Pushed %n pack(s) to %1.", nullptr, int(pushed.size())))
                .arg(remote.description());
        },
        [this](const Result<QString> &outcome) {
            emit sent(*outcome);
            accept();
        });
}

void ShareDialog::saveBundle(const QString &path)
{
    const QString file = isBundlePath(path) ? path : path + bundleSuffix;
    const Shipment shipment = m_view->ticked();
    runWithProgress(
        tr("Writing the bundle…"),
        [store = m_store, shipment, file](const Progress &progress) {
            return writeBundle(store, shipment, file, progress);
        },
        [this, file, count = int(shipment.packs.size())](const Result<void> &) {
            emit sent(
                tr("Saved %n pack(s) in %1.", nullptr, count).arg(formats::displayPath(file)));
            accept();
        });
}

} // namespace cairn
