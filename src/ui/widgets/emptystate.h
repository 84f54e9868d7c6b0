#pragma once

#include <QIcon>
#include <QWidget>

#include <functional>

class QHBoxLayout;
class QPushButton;

namespace cairn {

class TextLabel;

/// What a pane shows in place of content: an icon, a title, one sentence and what to do next.
class EmptyState : public QWidget
{
    Q_OBJECT

public:
    explicit EmptyState(QWidget *parent = nullptr);

    /// Replaces everything, buttons included. The texts may be untrusted.
    void setContent(const QString &iconName, const QString &title, const QString &sentence = {});
    /// The first one added is the primary button.
    QPushButton *addButton(const QString &label, const std::function<void()> &onClick);
    QString title() const;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QIcon m_icon;
    QWidget *m_iconSpace;
    TextLabel *m_title;
    TextLabel *m_sentence;
    QHBoxLayout *m_buttons;
};

} // namespace cairn
