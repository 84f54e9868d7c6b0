#include "taskdialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/spacing.h"

#include <QDialogButtonBox>
#include <QFileDialog>

namespace cairn {

TaskDialog::TaskDialog(const QString &title, QWidget *parent)
    : QDialog(parent),
      m_banners(new BannerStack),
      m_form(new QWidget),
      m_body(columnLayout(m_form, spacing::wide, spacing::pane))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(84 * fontMetrics().averageCharWidth());
    auto *column = columnLayout(this);
    column->addWidget(m_banners);
    column->addWidget(m_form, 1);
}

QPushButton *TaskDialog::addButtons(const QString &action)
{
    m_buttons =
        new QDialogButtonBox(action.isEmpty() ? QDialogButtonBox::Close : QDialogButtonBox::Cancel);
    m_buttons->setContentsMargins(spacing::wide, 0, spacing::wide, spacing::wide);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    layout()->addWidget(m_buttons);
    if (action.isEmpty())
        return nullptr;
    m_buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    QPushButton *button = m_buttons->addButton(action, QDialogButtonBox::AcceptRole);
    button->setDefault(true);
    return button;
}

void TaskDialog::setBusy(bool busy)
{
    if (busy) {
        m_banners->dismiss("task");
        m_focused = focusWidget();
        m_pausedButtons = m_buttons ? m_buttons->buttons() : QList<QAbstractButton *>();
        m_pausedButtons.removeIf([this](QAbstractButton *button) {
            return !button->isEnabled()
                   || m_buttons->buttonRole(button) == QDialogButtonBox::RejectRole;
        });
    }
    for (QAbstractButton *button : std::as_const(m_pausedButtons))
        button->setEnabled(!busy);
    m_form->setEnabled(!busy);
    setCursor(busy ? Qt::BusyCursor : Qt::ArrowCursor);
    if (!busy && m_focused)
        m_focused->setFocus();
}

void TaskDialog::chooseFile(const QString &title, const QString &nameToSave,
                            const std::function<void(const QString &)> &chosen)
{
    auto *dialog = new QFileDialog(this, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(nameToSave.isEmpty() ? QFileDialog::AcceptOpen : QFileDialog::AcceptSave);
    dialog->setFileMode(nameToSave.isEmpty() ? QFileDialog::ExistingFile : QFileDialog::AnyFile);
    if (!nameToSave.isEmpty())
        dialog->selectFile(QDir::home().filePath(nameToSave));
    connect(dialog, &QFileDialog::fileSelected, this, chosen);
    dialog->open();
}

} // namespace cairn
