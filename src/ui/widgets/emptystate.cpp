#include "emptystate.h"

#include "controls.h"
#include "icons.h"
#include "labels.h"
#include "spacing.h"

#include <QPainter>

namespace cairn {

EmptyState::EmptyState(QWidget *parent)
    : QWidget(parent),
      m_iconSpace(new QWidget),
      m_title(new TextLabel),
      m_sentence(new TextLabel({}, Tone::Dim)),
      m_buttons(rowLayout(nullptr, 0, spacing::normal))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_iconSpace->setFixedSize(4 * spacing::icon, 4 * spacing::icon);
    m_title->setFont(headingFont(1.2));
    m_title->setAlignment(Qt::AlignCenter);
    m_sentence->setAlignment(Qt::AlignCenter);
    m_buttons->setAlignment(Qt::AlignHCenter);

    auto *column = columnLayout(this, spacing::section, spacing::normal);
    column->addStretch(4);
    column->addWidget(m_iconSpace, 0, Qt::AlignHCenter);
    column->addSpacing(spacing::normal);
    column->addWidget(m_title);
    column->addWidget(m_sentence);
    column->addSpacing(spacing::normal);
    column->addLayout(m_buttons);
    column->addStretch(5);
    // The margins follow the width, and must not hold it.
    column->setSizeConstraint(QLayout::SetNoConstraint);
    setMinimumSize(10 * spacing::icon, 6 * spacing::icon);
}

void EmptyState::setContent(const QString &iconName, const QString &title, const QString &sentence)
{
    m_icon = themedIcon(iconName, Tone::Dim);
    m_title->setPlainText(title);
    m_sentence->setPlainText(sentence);
    setAccessibleName(m_title->text());
    while (const std::unique_ptr<QLayoutItem> item{m_buttons->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    update();
}

QPushButton *EmptyState::addButton(const QString &label, const std::function<void()> &onClick)
{
    QPushButton *button = m_buttons->count() == 0 ? primaryButton(label) : new QPushButton(label);
    connect(button, &QPushButton::clicked, this, onClick);
    m_buttons->addWidget(button);
    button->show(); // A hidden one has no width yet.
    resizeEvent(nullptr);
    return button;
}

QString EmptyState::title() const
{
    return m_title->text();
}

void EmptyState::paintEvent(QPaintEvent *)
{
    if (m_icon.isNull())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme(palette()).surface());
    const QRect disc = m_iconSpace->geometry();
    painter.drawEllipse(disc);
    m_icon.paint(&painter, disc.marginsRemoved(QMargins() + spacing::icon));
}

void EmptyState::resizeEvent(QResizeEvent *)
{
    const int readableWidth =
        std::max(66 * fontMetrics().averageCharWidth(), m_buttons->sizeHint().width());
    const int side = std::max(spacing::section, (width() - readableWidth) / 2);
    layout()->setContentsMargins(side, spacing::normal, side, spacing::normal);
}

} // namespace cairn
