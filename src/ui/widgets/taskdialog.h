#pragma once

#include "model/common/job.h"
#include "ui/widgets/banner.h"

#include <QDialog>

class QAbstractButton;
class QDialogButtonBox;
class QVBoxLayout;

namespace cairn {

/// A dialog whose work runs in the background, and whose errors stay in a banner. It deletes itself
/// when it closes.
class TaskDialog : public QDialog
{
    Q_OBJECT

public:
    TaskDialog(const QString &title, QWidget *parent);

signals:
    /// It wrote something that verdicts or blame depend on.
    void changed();

protected:
    QVBoxLayout *body() const { return m_body; }
    BannerStack &banners() const { return *m_banners; }
    /// Adds Cancel and a button named `action`, which it returns; or, given none, only Close.
    QPushButton *addButtons(const QString &action = {});

    /// `work` returns a Result. Until it ends the form and its actions are disabled, and other work
    /// is refused; `done` gets only a success.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        if (m_job.isRunning())
            return;
        setBusy(true);
        m_job.start(std::move(work), [this, done = std::move(done)](const auto &result) {
            setBusy(false);
            if (result)
                done(result);
            else if (result.error().code != ErrorCode::Cancelled)
                m_banners->postError("task", result.error());
        });
    }

    /// The same for long work, which shows its progress and can be cancelled.
    template <typename Work, typename Done>
    void runWithProgress(const QString &text, Work work, Done done)
    {
        if (m_job.isRunning())
            return;
        run(std::move(work), std::move(done));
        m_banners->postProgress("progress", text, m_job);
    }

    /// Asks for a file without waiting for the answer.
    void chooseFile(const QString &title, const QString &nameToSave,
                    const std::function<void(const QString &)> &chosen);

private:
    void setBusy(bool busy);

    BannerStack *m_banners;
    QWidget *m_form;
    QVBoxLayout *m_body;
    QDialogButtonBox *m_buttons = nullptr;
    QList<QAbstractButton *> m_pausedButtons;
    QPointer<QWidget> m_focused;
    Job m_job;
};

} // namespace cairn
