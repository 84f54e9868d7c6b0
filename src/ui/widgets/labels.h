#pragma once

#include "theme.h"

#include "engine/base/objectid.h"

#include <QLabel>
#include <QToolButton>

namespace cairn {

/// Untrusted text that wraps. Fill it with setPlainText().
class TextLabel : public QLabel
{
    Q_OBJECT

public:
    explicit TextLabel(const QString &text = {}, Tone tone = Tone::Plain,
                       QWidget *parent = nullptr);

    void setPlainText(const QString &text);
    void setTone(Tone tone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone;
};

/// Untrusted text on one line. What does not fit is elided, and shown in a tooltip.
class ElidedLabel : public QWidget
{
    Q_OBJECT

public:
    explicit ElidedLabel(const QString &text = {}, Tone tone = Tone::Plain,
                         QWidget *parent = nullptr);

    QString text() const { return m_text; }
    void setText(const QString &text);
    void setTone(Tone tone);
    /// Use Qt::ElideMiddle for paths.
    void setElideMode(Qt::TextElideMode mode) { m_mode = mode; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void updateToolTip();

    QString m_text;
    Tone m_tone;
    Qt::TextElideMode m_mode = Qt::ElideRight;
};

/// A short hash. A click copies it in full; as a link, a click emits activated() instead, and
/// copying is in the context menu.
class HashLabel : public QToolButton
{
    Q_OBJECT

public:
    enum class Click { Copies, Opens };
    explicit HashLabel(Click click = Click::Copies, QWidget *parent = nullptr);

    ObjectId id() const { return m_id; }
    void setId(const ObjectId &id);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    void activated(const cairn::ObjectId &id);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void copy(const QString &prefix);

    ObjectId m_id;
    Click m_click;
};

} // namespace cairn
