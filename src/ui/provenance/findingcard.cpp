#include "findingcard.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/spacing.h"

#include <QPainter>

namespace cairn {
namespace {

constexpr int cardIconSize = 24;

} // namespace

FindingCard::FindingCard(const QString &question, QWidget *parent)
    : QWidget(parent),
      m_title(new ElidedLabel),
      m_sentence(new TextLabel),
      m_heading(rowLayout(nullptr, 0, spacing::normal))
{
    setAccessibleName(question);
    auto *caption = new ElidedLabel(question, Tone::Dim);
    caption->setFont(smallFont());
    m_title->setFont(headingFont(1.15));
    m_sentence->setAlignment(Qt::AlignTop);

    auto *titles = columnLayout();
    titles->addWidget(caption);
    titles->addWidget(m_title);
    m_heading->addLayout(titles, 1);
    auto *column = columnLayout(this, 0, spacing::tight);
    column->setContentsMargins(cardIconSize + 2 * spacing::pane, spacing::normal, spacing::pane,
                               spacing::normal);
    column->addLayout(m_heading);
    column->addWidget(m_sentence, 1);
}

void FindingCard::setFinding(const Finding &finding)
{
    m_finding = finding;
    m_title->setText(finding.title);
    m_title->setTone(finding.glyph.tone == Tone::Dim ? Tone::Plain : finding.glyph.tone);
    m_sentence->setPlainText(finding.sentence);
    update();
}

void FindingCard::addButton(QWidget *button)
{
    m_heading->addWidget(button);
}

void FindingCard::paintEvent(QPaintEvent *)
{
    const Theme theme(palette());
    const Glyph &glyph = m_finding.glyph;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(glyph.tone == Tone::Dim ? theme.surface() : theme.background(glyph.tone));
    painter.drawRoundedRect(rect(), spacing::radius, spacing::radius);
    if (!glyph.icon.isEmpty())
        themedIcon(glyph.icon, glyph.tone)
            .paint(&painter, spacing::pane, m_heading->geometry().center().y() - cardIconSize / 2,
                   cardIconSize, cardIconSize);
}

} // namespace cairn
