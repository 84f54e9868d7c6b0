#pragma once

#include "engine/llm/keys.h"
#include "model/common/job.h"

#include <QDialog>

class QFormLayout;
class QLineEdit;
class QListWidget;

namespace cairn {

class BannerStack;
class TextLabel;

/// Each provider's model, address and key. It deletes itself when closed.
class ProvidersDialog final : public QDialog
{
    Q_OBJECT

public:
    explicit ProvidersDialog(llm::Provider first = llm::allProviders.front(),
                             QWidget *parent = nullptr);

signals:
    void saved();

private:
    /// What has been typed for one provider.
    struct Edits
    {
        std::optional<QString> model;
        std::optional<QString> address;
        QString key;
        bool forgetsKey = false;

        Result<void> save(llm::Provider provider, const Progress &progress) const;
    };

    QLayout *makeForm();
    Edits &currentEdits();
    void showProvider();
    void save();

    QList<llm::ProviderStatus> m_providers;
    std::array<Edits, llm::allProviders.size()> m_edits;
    BannerStack *m_banners;
    QListWidget *m_list;
    QLineEdit *m_model;
    QLineEdit *m_address;
    QLineEdit *m_key;
    TextLabel *m_keyNote;
    QPushButton *m_forget;
    Job m_work;
};

} // namespace cairn
