#include "controls.h"

#include "icons.h"
#include "spacing.h"

#include <QAction>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QTimer>

namespace cairn {
namespace {

template <typename Layout>
Layout *spacedLayout(QWidget *parent, int margin, int gap)
{
    auto *layout = new Layout(parent);
    layout->setContentsMargins(margin, margin, margin, margin);
    layout->setSpacing(gap);
    return layout;
}

} // namespace

SearchField::SearchField(const QString &placeholder, QWidget *parent) : QLineEdit(parent)
{
    setPlaceholderText(placeholder);
    setAccessibleName(placeholder);
    setClearButtonEnabled(true);
    addAction(themedIcon("search", Tone::Dim), LeadingPosition);

    auto *pause = new QTimer(this);
    pause->setSingleShot(true);
    connect(pause, &QTimer::timeout, this, [this] { emit searchChanged(text()); });
    connect(this, &QLineEdit::textChanged, pause,
            [pause](const QString &typed) { pause->start(typed.isEmpty() ? 0 : 120); });
}

void SearchField::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape && !text().isEmpty())
        clear();
    else if (event->key() == Qt::Key_Down)
        emit downPressed();
    else
        QLineEdit::keyPressEvent(event);
}

Divider::Divider(Qt::Orientation orientation, QWidget *parent) : QWidget(parent)
{
    if (orientation == Qt::Horizontal)
        setFixedHeight(1);
    else
        setFixedWidth(1);
}

void Divider::paintEvent(QPaintEvent *)
{
    QPainter(this).fillRect(rect(), Theme(palette()).divider());
}

QToolButton *toolButton(QAction *action, Qt::ToolButtonStyle style)
{
    if (!action->shortcut().isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(
            action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    auto *button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setToolButtonStyle(style);
    button->setIconSize({spacing::icon, spacing::icon});
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton *menuButton(QMenu *menu, const QIcon &icon, const QString &text)
{
    auto *button = new QToolButton;
    button->setAutoRaise(true);
    button->setIcon(icon);
    button->setText(text);
    button->setToolTip(menu->title());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QObject::connect(button, &QToolButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
    return button;
}

QPushButton *primaryButton(const QString &text)
{
    auto *button = new QPushButton(text);
    button->setDefault(true);
    return button;
}

QVBoxLayout *columnLayout(QWidget *parent, int margin, int gap)
{
    return spacedLayout<QVBoxLayout>(parent, margin, gap);
}

QHBoxLayout *rowLayout(QWidget *parent, int margin, int gap)
{
    return spacedLayout<QHBoxLayout>(parent, margin, gap);
}

} // namespace cairn
