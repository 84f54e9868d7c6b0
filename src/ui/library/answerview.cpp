#include "answerview.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/theme.h"

#include <QEvent>
#include <QScrollBar>
#include <QTextCursor>

namespace cairn {

AnswerView::AnswerView(QWidget *parent) : QTextBrowser(parent)
{
    setAccessibleName(tr("Answer"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    document()->setDocumentMargin(spacing::pane);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &link) {
        if (const auto citation = m_answer.parts.value(link.path().toInt()).citation)
            emit cited(citation->place);
    });
}

void AnswerView::setAnswer(const assistant::Answer &answer)
{
    m_answer = answer;
    fill();
}

void AnswerView::fill()
{
    const Theme theme(palette());
    const int keptScroll = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    for (qsizetype index = 0; index < m_answer.parts.size(); ++index) {
        const assistant::Part &part = m_answer.parts.at(index);
        QString text = part.text;
        QTextCharFormat format;
        if (part.citation && part.citation->holds()) {
            const assistant::Place &place = part.citation->place;
            text = '[' + place.label().section('/', -1) + ']';
            format.setAnchor(true);
            format.setAnchorHref(QString::number(index));
            format.setForeground(theme.color(Tone::Accent));
            format.setFontUnderline(true);
            format.setToolTip(formats::plainToolTip(place.label()));
        } else if (part.citation) {
            format.setForeground(theme.color(Tone::Warning));
            format.setFontStrikeOut(true);
            format.setToolTip(formats::plainToolTip(part.citation->verdict()));
        }
        cursor.insertText(visibleText(text), format);
    }
    verticalScrollBar()->setValue(keptScroll);
}

void AnswerView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        fill();
}

} // namespace cairn
