#pragma once

#include <QPushButton>

namespace cairn {

class Sender;

/// The chat pack as a file: drag it into a chat or a folder, or click it to choose a place.
class PackFileButton : public QPushButton
{
    Q_OBJECT

public:
    explicit PackFileButton(Sender &sender, QWidget *parent = nullptr);

protected:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void askWhereToSave();

    Sender &m_sender;
    QPoint m_pressedAt;
    QString m_stagedFile; ///< Written in the background, once the mouse is pressed.
};

} // namespace cairn
