#include "providerpicker.h"

#include "providersdialog.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "model/common/preferences.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QComboBox>
#include <QEvent>

namespace cairn {

ProviderPicker::ProviderPicker(const QString &withoutModel, QString preferenceKey, QWidget *parent)
    : QWidget(parent),
      m_preferenceKey(std::move(preferenceKey)),
      m_choice(new QComboBox),
      m_lack(new TextLabel({}, Tone::Warning))
{
    m_choice->setAccessibleName(tr("Model to ask"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(16);
    m_choice->addItem(withoutModel);
    for (const llm::Provider provider : llm::allProviders)
        m_choice->addItem(labelOf(provider), nameOf(provider));
    m_choice->setCurrentIndex(qMax(0, m_choice->findData(preferences::value(m_preferenceKey))));
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
        preferences::setValue(m_preferenceKey, m_choice->currentData());
        showChoice();
    });

    auto *setUp = new QAction(themedIcon("gear"), tr("Providers…"), this);
    connect(setUp, &QAction::triggered, this, [this] {
        auto *dialog =
            new ProvidersDialog(llm::allProviders.at(qMax(1, m_choice->currentIndex()) - 1), this);
        connect(dialog, &ProvidersDialog::saved, this, &ProviderPicker::reload);
        dialog->open();
    });

    auto *row = rowLayout(nullptr, 0, spacing::normal);
    row->addWidget(m_choice, 1);
    row->addWidget(toolButton(setUp, Qt::ToolButtonTextBesideIcon));
    auto *column = columnLayout(this, 0, spacing::tight);
    column->addLayout(row);
    column->addWidget(m_lack);
    m_lack->hide();
    setFocusProxy(m_choice);
}

bool ProviderPicker::wantsModel() const
{
    return m_choice->currentIndex() > 0;
}

const llm::ProviderStatus *ProviderPicker::chosen() const
{
    return wantsModel() && !m_providers.isEmpty() ? &m_providers.at(m_choice->currentIndex() - 1)
                                                  : nullptr;
}

std::optional<llm::Target> ProviderPicker::target() const
{
    const llm::ProviderStatus *status = chosen();
    return status && !status->lack ? std::optional(status->target) : std::nullopt;
}

bool ProviderPicker::event(QEvent *event)
{
    // The settings may have been changed from the menu, or on the command line.
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        reload();
    return QWidget::event(event);
}

void ProviderPicker::reload()
{
    m_loading.start(&llm::providerStatuses, [this](const QList<llm::ProviderStatus> &providers) {
        const std::pair before(m_providers.isEmpty(), target());
        m_providers = providers;
        for (int i = 0; i < providers.size(); ++i) {
            const llm::Target &at = providers[i].target;
            m_choice->setItemText(
                i + 1, labelOf(at.provider) + " · "
                           + (providers[i].lack ? tr("not set up") : singleLine(at.model)));
        }
        if (before != std::pair(false, target()))
            showChoice();
    });
}

void ProviderPicker::showChoice()
{
    const llm::ProviderStatus *status = chosen();
    m_lack->setVisible(status && status->lack);
    if (status && status->lack) {
        m_lack->setPlainText(status->lack->code == ErrorCode::NotFound
                                 ? tr("%1 needs a key. Add one under Providers.")
                                       .arg(labelOf(status->target.provider))
                                 : formats::sentence(*status->lack));
    }
    emit changed();
}

} // namespace cairn
