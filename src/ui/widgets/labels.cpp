#include "labels.h"

#include "spacing.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

#include <QClipboard>
#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QStylePainter>
#include <QToolTip>

namespace cairn {
namespace {
constexpr qsizetype longestLabel = 2000;
}

TextLabel::TextLabel(const QString &text, Tone tone, QWidget *parent) : QLabel(parent), m_tone(tone)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setPlainText(text);
}

void TextLabel::setPlainText(const QString &text)
{
    setText(visibleText(text.left(longestLabel)) + (text.size() > longestLabel ? "…" : ""));
}

void TextLabel::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void TextLabel::paintEvent(QPaintEvent *event)
{
    // A colour set on a widget does not follow the theme by itself.
    if (const QColor color = Theme().color(m_tone);
        palette().color(QPalette::Active, foregroundRole()) != color) {
        QPalette tinted;
        tinted.setColor(foregroundRole(), color);
        setPalette(tinted);
    }
    QLabel::paintEvent(event);
}

ElidedLabel::ElidedLabel(const QString &text, Tone tone, QWidget *parent)
    : QWidget(parent), m_tone(tone)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setText(text);
}

void ElidedLabel::setText(const QString &text)
{
    m_text = singleLine(text, longestLabel);
    setAccessibleName(m_text);
    updateToolTip();
    updateGeometry();
    update();
}

void ElidedLabel::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

QSize ElidedLabel::sizeHint() const
{
    return QSize(fontMetrics().horizontalAdvance(m_text) + 1, fontMetrics().height())
        .grownBy(contentsMargins());
}

QSize ElidedLabel::minimumSizeHint() const
{
    return sizeHint().boundedTo({3 * fontMetrics().height(), QWIDGETSIZE_MAX});
}

void ElidedLabel::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setPen(Theme(palette()).color(m_tone));
    painter.drawText(contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(m_text, m_mode, contentsRect().width()));
}

void ElidedLabel::resizeEvent(QResizeEvent *)
{
    updateToolTip();
}

void ElidedLabel::updateToolTip()
{
    setToolTip(sizeHint().width() > width() ? formats::plainToolTip(m_text) : QString());
}

HashLabel::HashLabel(Click click, QWidget *parent) : QToolButton(parent), m_click(click)
{
    setAutoRaise(true);
    setFont(monospaceFont());
    setCursor(Qt::PointingHandCursor);
    connect(this, &QToolButton::clicked, this, [this] {
        if (m_click == Click::Opens)
            emit activated(ObjectId(m_id));
        else
            copy({});
    });
    setId({});
}

void HashLabel::setId(const ObjectId &id)
{
    m_id = id;
    setText(id.shortHex());
    setEnabled(!id.isNull());
    setToolTip((m_click == Click::Opens ? tr("Open %1") : tr("Copy %1")).arg(id.hex()));
}

QSize HashLabel::sizeHint() const
{
    return fontMetrics().size(0, text()) + QSize(2 * spacing::tight, spacing::tight);
}

void HashLabel::contextMenuEvent(QContextMenuEvent *event)
{
    auto *choices = new QMenu(this);
    choices->setAttribute(Qt::WA_DeleteOnClose);
    choices->addAction(tr("Copy Hash"), this, [this] { copy({}); });
    choices->addAction(tr("Copy Link"), this, [this] { copy("ctx://"); });
    choices->popup(event->globalPos());
}

void HashLabel::paintEvent(QPaintEvent *)
{
    QStyleOptionToolButton option;
    initStyleOption(&option);
    option.text.clear();
    option.features.setFlag(QStyleOptionToolButton::HasMenu, false);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ToolButton, option);
    painter.setPen(Theme(palette()).color(m_click == Click::Opens ? Tone::Accent : Tone::Dim));
    painter.drawText(rect(), Qt::AlignCenter, text());
}

void HashLabel::copy(const QString &prefix)
{
    QGuiApplication::clipboard()->setText(prefix + m_id.hex());
    QToolTip::showText(mapToGlobal(rect().bottomLeft()), tr("Copied"), this, {}, 1200);
}

} // namespace cairn
