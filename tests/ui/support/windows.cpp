#include "windows.h"

#include "ui/widgets/appearance.h"
#include "ui/widgets/labels.h"

#include <QDropEvent>
#include <QMimeData>

namespace cairn::testing {

const QString hostileText = "<b>bold</b> <img src=x> \x1b[31m" + QString(QChar(0x202E)) + "end";
const QString hostileTextShown = "<b>bold</b> <img src=x> ␛[31m‹U+202E›end";

void showWindow(QWidget &widget)
{
    widget.resize(1280, 720);
    widget.show();
    widget.activateWindow();
    if (!QTest::qWaitForWindowActive(&widget))
        qFatal("The window did not become active");
}

void saveShots(QWidget &widget, const QString &name)
{
    const QString folder = qEnvironmentVariable("CAIRN_TEST_SHOTS");
    if (folder.isEmpty())
        return;
    QDir().mkpath(folder);
    for (const Appearance appearance : {Appearance::Dark, Appearance::Light}) {
        useAppearance(appearance);
        QTest::qWait(400); // for the highlighter
        widget.grab().save(folder + '/' + name
                           + (appearance == Appearance::Dark ? "-dark.png" : "-light.png"));
    }
}

QAbstractButton *buttonNamed(const QWidget &parent, const QString &text)
{
    for (QAbstractButton *button : parent.findChildren<QAbstractButton *>()) {
        if (button->isVisibleTo(&parent) && button->text() == text)
            return button;
    }
    return nullptr;
}

QAction *actionNamed(const QWidget &parent, const QString &text)
{
    const QList<QAction *> actions = parent.findChildren<QAction *>();
    const auto found = std::ranges::find(actions, text, &QAction::text);
    return found == actions.end() ? nullptr : *found;
}

QString labelsOf(const QWidget &parent)
{
    QStringList texts;
    for (const QWidget *child : parent.findChildren<QWidget *>()) {
        if (!child->isVisibleTo(&parent))
            continue;
        if (const auto *label = qobject_cast<const QLabel *>(child))
            texts += label->text();
        else if (const auto *elided = qobject_cast<const ElidedLabel *>(child))
            texts += elided->text();
    }
    return texts.join('\n');
}

bool dropOn(QWidget &widget, const QStringList &paths, const QString &text)
{
    QList<QUrl> urls;
    for (const QString &path : paths)
        urls += QUrl::fromLocalFile(path);
    QMimeData mime;
    if (urls.isEmpty())
        mime.setText(text);
    else
        mime.setUrls(urls);
    const QPoint middle = widget.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&widget, &enter);
    if (!enter.isAccepted())
        return false;
    QDropEvent drop(middle, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&widget, &drop);
    return drop.isAccepted();
}

} // namespace cairn::testing
