#include "filebutton.h"

#include "model/handoff/sender.h"
#include "ui/widgets/icons.h"

#include <QApplication>
#include <QDir>
#include <QDrag>
#include <QFileDialog>
#include <QMimeData>
#include <QMouseEvent>

namespace cairn {

PackFileButton::PackFileButton(Sender &sender, QWidget *parent)
    : QPushButton(themedIcon("file-earmark-text"), tr("Drag or Save File"), parent),
      m_sender(sender)
{
    setToolTip(tr("Drag this into a chat to attach the whole chat pack, or click to save it"));
    setCursor(Qt::OpenHandCursor);
    connect(this, &QPushButton::clicked, this, &PackFileButton::askWhereToSave);
    connect(&sender, &Sender::staged, this, [this](const QString &path) { m_stagedFile = path; });
}

void PackFileButton::mousePressEvent(QMouseEvent *event)
{
    QPushButton::mousePressEvent(event);
    m_pressedAt = event->position().toPoint();
    m_stagedFile.clear();
    if (event->button() == Qt::LeftButton)
        m_sender.stage();
}

void PackFileButton::mouseMoveEvent(QMouseEvent *event)
{
    const int moved = (event->position().toPoint() - m_pressedAt).manhattanLength();
    if (!event->buttons().testFlag(Qt::LeftButton) || m_stagedFile.isEmpty()
        || moved < QApplication::startDragDistance()) {
        QPushButton::mouseMoveEvent(event);
        return;
    }
    setDown(false);
    auto *file = new QMimeData;
    file->setUrls({QUrl::fromLocalFile(std::exchange(m_stagedFile, {}))});
    auto *drag = new QDrag(this);
    drag->setMimeData(file);
    drag->setPixmap(icon().pixmap(2 * spacing::icon));
    // A drop on this window itself reaches no chat.
    if (drag->exec(Qt::CopyAction) != Qt::IgnoreAction && !drag->target())
        m_sender.recordAsSent();
}

void PackFileButton::askWhereToSave()
{
    auto *dialog = new QFileDialog(this, tr("Save the Chat Pack"), QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile("chat-pack.md");
    connect(dialog, &QFileDialog::fileSelected, &m_sender, &Sender::saveAs);
    dialog->open();
}

} // namespace cairn
