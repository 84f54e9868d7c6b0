#pragma once

#include "engine/llm/keys.h"
#include "model/common/job.h"

#include <QWidget>

class QComboBox;

namespace cairn {

class TextLabel;

/// Chooses whom to ask, and leads to the providers' settings. No model is chosen until the user
/// chooses one.
class ProviderPicker final : public QWidget
{
    Q_OBJECT

public:
    /// `withoutModel` names the first entry. The choice is remembered under `preferenceKey`.
    ProviderPicker(const QString &withoutModel, QString preferenceKey, QWidget *parent = nullptr);

    /// Whether a provider is chosen, ready or not.
    bool wantsModel() const;
    /// Nothing unless a provider is chosen and ready; the picker then says what it lacks.
    std::optional<llm::Target> target() const;

signals:
    void changed();

protected:
    bool event(QEvent *event) override;

private:
    void reload();
    void showChoice();
    const llm::ProviderStatus *chosen() const;

    QString m_preferenceKey;
    QList<llm::ProviderStatus> m_providers;
    QComboBox *m_choice;
    TextLabel *m_lack;
    Job m_loading;
};

} // namespace cairn
