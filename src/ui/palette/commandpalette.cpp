#include "commandpalette.h"

#include "palettedelegate.h"

#include "model/palette/projectentries.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QListView>
#include <QPainter>

namespace cairn {

CommandPalette::CommandPalette(ProjectSession *session, QWidget *parent)
    : QWidget(parent, Qt::Popup),
      m_model(new PaletteModel(this)),
      m_project(session ? new ProjectEntries(*session, *m_model) : nullptr),
      m_field(new QLineEdit),
      m_list(new QListView),
      m_nothing(new TextLabel({}, Tone::Dim))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setAccessibleName(tr("Command palette"));
    m_field->setPlaceholderText(session ? tr("Type a command, run, decision, file or hash")
                                        : tr("Type a command or a recent project"));
    m_field->setAccessibleName(m_field->placeholderText());
    m_field->addAction(themedIcon("search", Tone::Dim), QLineEdit::LeadingPosition);
    m_field->installEventFilter(this);
    m_list->setAccessibleName(tr("Matches"));
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setFocusProxy(m_field);
    m_list->setUniformItemSizes(true);
    m_list->setModel(m_model);
    m_list->setItemDelegate(new PaletteDelegate(
        *m_model, [this](const PaletteEntry &entry) { return iconOf(entry); }, m_list));
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_nothing->setAlignment(Qt::AlignCenter);
    m_nothing->hide();

    auto *column = columnLayout(this, spacing::normal, spacing::normal);
    column->addWidget(m_field);
    column->addWidget(m_list, 1);
    column->addWidget(m_nothing, 1);

    connect(m_field, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_picked.reset();
        m_choosesWhenSettled = false;
        m_model->setQuery(text);
    });
    connect(m_field, &QLineEdit::returnPressed, this, &CommandPalette::chooseCurrent);
    connect(m_list, &QListView::clicked, this,
            [this](const QModelIndex &index) { choose(index.row()); });
    connect(m_model, &PaletteModel::settled, this, &CommandPalette::showRows);
}

void CommandPalette::setCommands(const QList<PaletteCommand> &commands)
{
    // Earlier commands keep their numbers, since rows that name them may still be shown.
    PaletteEntries entries;
    for (const PaletteCommand &command : commands) {
        entries += command.entry;
        entries.last().command = int(m_commands.size());
        m_commands += command;
    }
    m_model->offer("commands", entries);
}

void CommandPalette::popUp()
{
    const QWidget &behind = *parentWidget();
    resize(QSize(100 * fontMetrics().averageCharWidth(), 26 * fontMetrics().height())
               .boundedTo(behind.size().shrunkBy(QMargins() + spacing::section)));
    move(behind.mapToGlobal(QPoint((behind.width() - width()) / 2, spacing::normal)));
    show();
    m_field->setFocus();
}

void CommandPalette::showRows()
{
    int current = 0;
    for (int row = 0; m_picked && row < m_model->rowCount(); ++row) {
        const PaletteEntry &entry = m_model->entryAt(row);
        if (std::tie(entry.title, entry.detail, entry.link)
            == std::tie(m_picked->title, m_picked->detail, m_picked->link))
            current = row;
    }
    m_list->setCurrentIndex(m_model->index(current));

    const bool isEmpty = m_model->rowCount() == 0;
    m_nothing->setPlainText(Link::fromUrl(m_field->text())
                                ? tr("Press Enter to look for this pack in recent projects.")
                            : expectsMore() ? tr("Searching…")
                                            : tr("Nothing has all of these words in its name."));
    m_nothing->setVisible(isEmpty);
    m_list->setVisible(!isEmpty);
    if (m_choosesWhenSettled)
        chooseCurrent();
}

bool CommandPalette::expectsMore() const
{
    return !m_model->isSettled() || (m_project && m_project->isReadingMemory())
           || (m_model->rowCount() == 0 && m_project && m_project->isListingFiles());
}

void CommandPalette::chooseCurrent()
{
    // A quick typist presses Enter before the rows have caught up.
    m_choosesWhenSettled = expectsMore();
    if (m_choosesWhenSettled || !isVisible())
        return;
    if (m_list->currentIndex().isValid()) {
        choose(m_list->currentIndex().row());
    } else if (Link::fromUrl(m_field->text())) {
        close();
        emit urlEntered(m_field->text());
    }
}

void CommandPalette::choose(int row)
{
    const PaletteEntry entry = m_model->entryAt(row);
    close();
    if (entry.command >= 0)
        m_commands.at(entry.command).run();
    else
        emit navigate(entry.link);
}

QIcon CommandPalette::iconOf(const PaletteEntry &entry) const
{
    if (entry.command >= 0)
        return m_commands.at(entry.command).icon;
    return themedIcon(entry.kind == PaletteEntry::Kind::Run      ? "box-seam"
                      : entry.kind == PaletteEntry::Kind::Memory ? "journal-text"
                                                                 : "file-earmark",
                      Tone::Dim);
}

bool CommandPalette::eventFilter(QObject *, QEvent *event)
{
    static const QList<int> listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() != QEvent::KeyPress
        || !listKeys.contains(static_cast<QKeyEvent *>(event)->key()))
        return false;
    QCoreApplication::sendEvent(m_list, event);
    if (m_list->currentIndex().isValid())
        m_picked = m_model->entryAt(m_list->currentIndex().row());
    return true;
}

void CommandPalette::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintRounded(painter, rect(), palette().color(QPalette::Base), palette().color(QPalette::Dark),
                 0);
}

} // namespace cairn
