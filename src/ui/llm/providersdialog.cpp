#include "providersdialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>

namespace cairn {

ProvidersDialog::ProvidersDialog(llm::Provider first, QWidget *parent)
    : QDialog(parent),
      m_banners(new BannerStack),
      m_list(new QListWidget),
      m_model(new QLineEdit),
      m_address(new QLineEdit),
      m_key(new QLineEdit),
      m_keyNote(new TextLabel({}, Tone::Dim)),
      m_forget(new QPushButton(tr("Remove the Stored Key")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Model Providers"));
    m_list->setAccessibleName(tr("Providers"));
    for (const llm::Provider provider : llm::allProviders)
        m_list->addItem(labelOf(provider));
    m_list->setCurrentRow(int(first));
    m_list->setFixedWidth(m_list->sizeHintForColumn(0) + spacing::section);
    connect(m_list, &QListWidget::currentRowChanged, this, &ProvidersDialog::showProvider);

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &ProvidersDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto *row = rowLayout(nullptr, 0, spacing::wide);
    row->addWidget(m_list);
    row->addLayout(makeForm(), 1);
    auto *body = columnLayout(nullptr, spacing::wide, spacing::pane);
    body->addWidget(new TextLabel(
        tr("Nothing is sent to a provider until you choose it for a task and confirm."),
        Tone::Dim));
    body->addLayout(row, 1);
    body->addWidget(buttons);
    auto *column = columnLayout(this);
    column->addWidget(m_banners);
    column->addLayout(body, 1);
    resize(100 * fontMetrics().averageCharWidth(), 22 * fontMetrics().height());

    m_work.start(&llm::providerStatuses, [this](const QList<llm::ProviderStatus> &providers) {
        m_providers = providers;
        showProvider();
    });
}

QLayout *ProvidersDialog::makeForm()
{
    m_key->setEchoMode(QLineEdit::Password);
    m_forget->setAutoDefault(false);
    connect(m_model, &QLineEdit::textEdited, this,
            [this](const QString &text) { currentEdits().model = text; });
    connect(m_address, &QLineEdit::textEdited, this,
            [this](const QString &text) { currentEdits().address = text; });
    connect(m_key, &QLineEdit::textEdited, this,
            [this](const QString &text) { currentEdits().key = text; });
    connect(m_forget, &QPushButton::clicked, this, [this] {
        currentEdits().forgetsKey = true;
        showProvider();
    });

    auto *form = new QFormLayout;
    form->setSpacing(spacing::normal);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->addRow(tr("Model"), m_model);
    form->addRow(tr("Address"), m_address);
    form->addRow(tr("API key"), m_key);
    auto *column = columnLayout(nullptr, 0, spacing::normal);
    column->addLayout(form);
    column->addWidget(m_keyNote);
    column->addWidget(m_forget, 0, Qt::AlignLeft);
    column->addStretch();
    return column;
}

ProvidersDialog::Edits &ProvidersDialog::currentEdits()
{
    return m_edits.at(qMax(0, m_list->currentRow()));
}

void ProvidersDialog::showProvider()
{
    if (m_providers.isEmpty())
        return;
    const llm::ProviderStatus &status = m_providers.at(qMax(0, m_list->currentRow()));
    const llm::Provider provider = status.target.provider;
    const Edits &edits = currentEdits();
    m_model->setText(edits.model.value_or(status.target.model));
    m_address->setText(edits.address.value_or(status.target.address.toDisplayString()));
    m_address->setPlaceholderText("https://…/v1");
    m_address->setReadOnly(isVendor(provider)
                           || !qEnvironmentVariableIsEmpty(qPrintable(addressVariable(provider))));
    m_address->setFrame(!m_address->isReadOnly());
    m_key->setText(edits.key);

    const bool isStored = status.key == llm::KeySource::Keychain && !edits.forgetsKey;
    m_forget->setVisible(isStored);
    m_key->setPlaceholderText(status.key == llm::KeySource::Environment ? tr("From the environment")
                              : isStored           ? tr("In the system keychain")
                              : isVendor(provider) ? QString()
                                                   : tr("Only if the server asks for one"));
    m_keyNote->setPlainText(
        tr("A key is kept in the system keychain, and goes only to this address. The environment "
           "variable %1 comes first.")
            .arg(keyVariable(provider)));
}

Result<void> ProvidersDialog::Edits::save(llm::Provider provider, const Progress &progress) const
{
    if (model)
        CAIRN_TRY(setModel(provider, *model));
    if (address)
        CAIRN_TRY(setAddress(provider, *address));
    if (!key.isEmpty())
        return storeKey(configuredTarget(provider), key, progress);
    return forgetsKey ? forgetKey(provider, progress) : Result<void>();
}

void ProvidersDialog::save()
{
    using Outcome = std::pair<llm::Provider, Result<void>>;
    if (m_work.isRunning())
        return;
    m_work.start(
        [edits = m_edits](const Progress &progress) {
            for (const llm::Provider provider : llm::allProviders) {
                if (const Result<void> done = edits.at(size_t(provider)).save(provider, progress);
                    !done)
                    return Outcome(provider, done);
            }
            return Outcome();
        },
        [this](const Outcome &outcome) {
            emit saved();
            if (outcome.second)
                return accept();
            m_list->setCurrentRow(int(outcome.first));
            m_banners->postError("save", outcome.second.error());
        });
}

} // namespace cairn
