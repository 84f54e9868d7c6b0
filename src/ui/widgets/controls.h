#pragma once

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace cairn {

/// A field that filters as the user types. Esc clears it. The window gives Ctrl+F to the first
/// one that is visible on the current page.
class SearchField : public QLineEdit
{
    Q_OBJECT

public:
    explicit SearchField(const QString &placeholder, QWidget *parent = nullptr);

signals:
    /// Typing has paused, or the field was cleared.
    void searchChanged(const QString &text);
    /// The Down key: the user wants to move on to the results.
    void downPressed();

protected:
    void keyPressEvent(QKeyEvent *event) override;
};

/// A line of one pixel between panes.
class Divider : public QWidget
{
public:
    explicit Divider(Qt::Orientation orientation = Qt::Horizontal, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
};

/// A flat button for an action, whose tooltip gives the shortcut.
QToolButton *toolButton(QAction *action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);
/// A flat button that opens a menu.
QToolButton *menuButton(QMenu *menu, const QIcon &icon, const QString &text);
/// The one button of a pane that is filled with the accent colour.
QPushButton *primaryButton(const QString &text);

/// Layouts with the same margin on every side.
QVBoxLayout *columnLayout(QWidget *parent = nullptr, int margin = 0, int gap = 0);
QHBoxLayout *rowLayout(QWidget *parent = nullptr, int margin = 0, int gap = 0);

} // namespace cairn
