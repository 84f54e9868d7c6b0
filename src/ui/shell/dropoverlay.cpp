#include "dropoverlay.h"

#include "ui/widgets/icons.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPainter>

namespace cairn {
namespace {

Dropped droppedFrom(const QMimeData &mime)
{
    Dropped dropped;
    for (const QUrl &url : mime.urls()) {
        if (url.isLocalFile())
            dropped.paths += url.toLocalFile();
    }
    if (dropped.paths.isEmpty())
        dropped.text = mime.text();
    return dropped;
}

} // namespace

DropOverlay::DropOverlay(Hinter hintFor, QWidget *parent)
    : QWidget(parent), m_hintFor(std::move(hintFor))
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    parent->setAcceptDrops(true);
    parent->installEventFilter(this);
}

bool DropOverlay::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::DragLeave || event->type() == QEvent::Drop)
        hide();
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;

    auto *drag = static_cast<QDropEvent *>(event);
    const Dropped content = droppedFrom(*drag->mimeData());
    m_hint = drag->source() ? QString() : m_hintFor(content);
    if (m_hint.isEmpty())
        return false;
    drag->setDropAction(Qt::CopyAction); // on a move, the source would delete the file
    drag->accept();
    if (event->type() == QEvent::Drop) {
        emit dropped(content);
    } else {
        setGeometry(parentWidget()->rect());
        raise();
        show();
    }
    return true;
}

void DropOverlay::paintEvent(QPaintEvent *)
{
    const Theme theme(palette());
    QColor veil = theme.background(Tone::Accent);
    veil.setAlphaF(0.94F);
    QPainter painter(this);
    paintRounded(painter, rect() - (QMargins() + spacing::normal), veil, theme.color(Tone::Accent));
    const int middle = height() / 2;
    const int side = 3 * spacing::icon;
    themedIcon("box-arrow-in-down", Tone::Accent)
        .paint(&painter, {0, middle - side, width(), side});
    painter.setFont(headingFont(1.3));
    painter.drawText(0, middle + spacing::wide, width(), middle, Qt::AlignHCenter, m_hint);
}

} // namespace cairn
