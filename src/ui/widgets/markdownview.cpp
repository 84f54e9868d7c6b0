#include "markdownview.h"

#include "documents.h"
#include "spacing.h"

#include "model/common/formats.h"

#include <QScrollBar>

namespace cairn {

MarkdownView::MarkdownView(QWidget *parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    setFrameShape(NoFrame);
    document()->setDocumentMargin(spacing::wide);
    connect(this, &QTextBrowser::highlighted, this,
            [this](const QUrl &url) { setToolTip(formats::plainToolTip(url.toString())); });
}

void MarkdownView::showMarkdown(const QString &markdown)
{
    m_markdown = markdown;
    const Filled filled = fillWithMarkdown(*document(), markdown);
    if (filled.shortened) {
        QTextCursor end(document());
        end.movePosition(QTextCursor::End);
        end.insertText("\n\n" + tr("This text is too long to be shown in full here."));
    }
    moveCursor(QTextCursor::Start);
    m_highlighting.start(
        [code = filled.code](const Progress &progress) { return highlight(code, progress); },
        [this](const Highlights &found) { applyHighlights(*document(), found); });
}

void MarkdownView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_markdown.isEmpty()) {
        const int position = verticalScrollBar()->value();
        showMarkdown(m_markdown);
        verticalScrollBar()->setValue(position);
    }
}

} // namespace cairn
