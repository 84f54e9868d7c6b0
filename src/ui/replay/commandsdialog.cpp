#include "commandsdialog.h"

#include "engine/replay/replay.h"
#include "model/common/formats.h"
#include "ui/widgets/codeview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"

#include <QListView>

namespace cairn {

CommandsDialog::CommandsDialog(const OpenRun &run, QWidget *parent)
    : QDialog(parent), m_notice(new TextLabel(tr("Reading the commands…"))), m_run(new QPushButton)
{
    setWindowTitle(tr("Run Shell Commands"));
    resize(120 * fontMetrics().averageCharWidth(), 38 * fontMetrics().height());
    auto *list = new QListView;
    list->setAccessibleName(tr("Recorded commands"));
    list->setFont(monospaceFont());
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setAlternatingRowColors(true);
    list->setSpacing(spacing::tight);
    list->setLayoutMode(QListView::Batched);
    list->setVerticalScrollMode(QListView::ScrollPerPixel);
    list->setModel(&m_model);
    auto *where = new ElidedLabel({}, Tone::Dim);
    auto *whole = new CodeView;
    whole->setAccessibleName(tr("The selected command"));
    whole->setLineWrapMode(CodeView::WidgetWidth);
    auto *all = new QPushButton(tr("Tick All"));
    auto *cancel = new QPushButton(tr("Cancel"));
    all->setAutoDefault(false);
    m_run->setAutoDefault(false);

    auto *buttons = rowLayout(nullptr, 0, spacing::normal);
    buttons->addWidget(all);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_run);
    auto *column = columnLayout(this, spacing::wide, spacing::normal);
    column->addWidget(m_notice);
    column->addWidget(list, 3);
    column->addWidget(where);
    column->addWidget(whole, 1);
    column->addLayout(buttons);

    connect(all, &QPushButton::clicked, &m_model, &CommandListModel::tickAll);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_run, &QPushButton::clicked, this, &QDialog::accept);
    connect(&m_model, &QAbstractItemModel::dataChanged, this, &CommandsDialog::showChoice);
    connect(list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this, where, whole](const QModelIndex &now) {
                const ShellCommand command = m_model.commandAt(now.row());
                where->setText(tr("Step %L1").arg(command.step) + "  " + command.cwd);
                whole->setText(command.text, Syntax::ofTag("sh"));
            });
    showChoice();
    m_reading.start(
        [run] { return std::pair(shellCommandsOf(run), checkSandbox()); },
        [this, list](const std::pair<QList<ShellCommand>, Result<void>> &read) {
            m_hasSandbox = bool(read.second);
            m_model.setCommands(read.first);
            list->setCurrentIndex(m_model.index(0));
            m_notice->setTone(m_hasSandbox ? Tone::Plain : Tone::Error);
            m_notice->setPlainText(
                !m_hasSandbox
                    ? formats::sentence(read.second.error())
                    : tr("These commands come from the record, so read them before you tick them. They run in a "
                         "sandbox on a scratch copy of the files, with no network and no home folder, for at most %1 each.")
                          .arg(QString("%1 s").arg(ReplayOptions().commandTimeLimit.count())));
        });
}

void CommandsDialog::showChoice()
{
    const int count = int(m_model.ticked().size());
    m_run->setText(tr("Run %n Command(s)", nullptr, count));
    m_run->setEnabled(m_hasSandbox && count > 0);
}

} // namespace cairn
