#include "codeview.h"

#include "documents.h"
#include "spacing.h"

#include "engine/base/text.h"
#include "model/common/formats.h"

#include <QClipboard>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QTextBlock>
#include <QToolTip>

namespace cairn {
namespace {

constexpr qsizetype blockLength = 4000;

/// The start of `rest` that can be added without a noticeable pause; whole lines if possible.
QStringView nextPartOf(QStringView rest)
{
    constexpr qsizetype partLength = 250'000;
    constexpr int partLines = 5000;
    const QStringView part = rest.left(partLength);
    qsizetype end = 0;
    for (int lines = 0; lines < partLines; ++lines) {
        const qsizetype feed = part.indexOf('\n', end);
        if (feed < 0 && part.size() == rest.size())
            return part;
        if (feed < 0)
            break;
        end = feed + 1;
    }
    return end > 0 ? part.first(end) : part.chopped(part.back().isHighSurrogate() ? 1 : 0);
}

} // namespace

CodeView::CodeView(QWidget *parent)
    : QPlainTextEdit(parent), m_margin(new QWidget(this)), m_showAll(new QPushButton(this))
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setFrameShape(NoFrame);
    setLineWrapMode(NoWrap);
    setFont(monospaceFont());
    setTabStopDistance(4 * QFontMetricsF(font()).horizontalAdvance(' '));
    m_margin->installEventFilter(this);
    m_showAll->setFont(QGuiApplication::font());
    m_showAll->hide();

    connect(this, &QPlainTextEdit::updateRequest, m_margin, qOverload<>(&QWidget::update));
    connect(m_showAll, &QPushButton::clicked, this, &CodeView::showAll);
    connect(&m_loader, &QTimer::timeout, this, &CodeView::loadPart);
}

void CodeView::setText(const QString &text, const Syntax &syntax)
{
    m_loader.stop();
    m_highlighting.cancel();
    m_text = text;
    m_loaded = 0;
    m_nextLine = 1;
    m_wantedLine = 0;
    m_shown = {.syntax = syntax};
    m_lineOfBlock.clear();
    m_highlights.clear();
    setMarks({});
    loadPart();
}

void CodeView::showAll()
{
    if (!isShortened() || m_loader.isActive())
        return;
    m_loader.start(0);
    emit showingAll();
}

void CodeView::loadPart()
{
    const QStringView part = nextPartOf(QStringView(m_text).sliced(m_loaded));
    const qsizetype firstBlock = m_shown.lines.size();
    m_loaded += part.size();
    QStringList lines = visibleText(part).split('\n');
    if (part.endsWith('\n'))
        lines.removeLast();
    for (const QString &line : std::as_const(lines)) {
        qsizetype at = 0;
        do {
            const bool splitsPair =
                at + blockLength < line.size() && line[at + blockLength].isLowSurrogate();
            m_shown.add(int(m_lineOfBlock.size()), line.mid(at, blockLength + splitsPair));
            m_lineOfBlock += m_nextLine;
            at += blockLength + splitsPair;
        } while (at < line.size());
        ++m_nextLine;
    }
    if (!part.endsWith('\n'))
        --m_nextLine;

    const QString added = m_shown.lines.mid(firstBlock).join('\n');
    if (firstBlock == 0) {
        setPlainText(added);
    } else {
        QTextCursor end(document());
        end.movePosition(QTextCursor::End);
        end.insertText('\n' + added);
    }

    if (!isShortened())
        m_loader.stop();
    m_showAll->setText(tr("Show All (%1% Shown)").arg(100 * m_loaded / (m_text.size() + 1)));
    m_showAll->setVisible(isShortened());
    placeMargins();
    if (m_wantedLine > 0)
        goToLine(m_wantedLine);
    if (!m_loader.isActive())
        startHighlighting();
}

void CodeView::startHighlighting()
{
    if (m_shown.syntax.isPlain())
        return;
    const auto highlightThen = [this](const CodeRegion &lines, const std::function<void()> &next) {
        m_highlighting.start([code = regionsOf(lines)](
                                 const Progress &progress) { return highlight(code, progress); },
                             [this, next](Highlights found) {
                                 m_highlights = std::move(found);
                                 restyle();
                                 if (next)
                                     next();
                             });
    };
    constexpr int screenful = 150;
    const int first = firstVisibleBlock().blockNumber();
    if (m_shown.lines.size() <= 4 * screenful) {
        highlightThen(m_shown, {});
    } else {
        highlightThen({m_shown.syntax, m_shown.lines.mid(first, screenful),
                       m_shown.blocks.mid(first, screenful)},
                      [this, highlightThen] { highlightThen(m_shown, {}); });
    }
}

void CodeView::setMarks(const QList<Mark> &marks)
{
    m_lineTones.clear();
    m_rangeMarks.clear();
    for (const Mark &mark : marks) {
        if (mark.length > 0) {
            m_rangeMarks.insert(mark.firstLine, mark);
            continue;
        }
        for (int line = mark.firstLine; line <= std::max(mark.firstLine, mark.lastLine); ++line)
            m_lineTones.insert(line, mark.tone);
    }
    restyle();
}

void CodeView::setSearchWords(const QStringList &words)
{
    m_searchWords = words;
    m_searchWords.removeAll(QString());
    restyle();
}

void CodeView::goToLine(int line)
{
    const auto block = std::ranges::lower_bound(m_lineOfBlock, line) - m_lineOfBlock.begin();
    m_wantedLine = block == m_lineOfBlock.size() && isShortened() ? line : 0;
    if (m_wantedLine > 0) {
        showAll();
        return;
    }
    setTextCursor(
        QTextCursor(document()->findBlockByNumber(std::min(int(block), blockCount() - 1))));
    centerCursor();
}

int CodeView::currentLine() const
{
    return lineOfBlock(textCursor().blockNumber());
}

void CodeView::setLineNumbersVisible(bool visible)
{
    m_numbersVisible = visible;
    placeMargins();
}

void CodeView::setGutter(std::shared_ptr<const Gutter> gutter)
{
    m_gutter = std::move(gutter);
    placeMargins();
}

void CodeView::restyle()
{
    ++m_styleRevision;
    viewport()->update();
    m_margin->update();
}

void CodeView::styleBlock(QTextBlock block, const Theme &theme)
{
    block.setUserState(m_styleRevision);
    const int number = block.blockNumber();
    QList<QTextLayout::FormatRange> ranges = formatsOf(m_highlights.value(number), theme);
    const auto emphasise = [&](qsizetype start, qsizetype length, Tone tone) {
        QTextCharFormat format;
        format.setBackground(theme.emphasis(tone));
        format.setForeground(theme.color(Tone::Plain));
        ranges += {int(start), int(length), format};
    };
    if (startsLine(number)) {
        for (const Mark &mark : m_rangeMarks.values(lineOfBlock(number)))
            emphasise(mark.column, mark.length, mark.tone);
    }
    const QString line = block.text();
    for (const QString &word : std::as_const(m_searchWords)) {
        for (qsizetype at = 0; (at = line.indexOf(word, at, Qt::CaseInsensitive)) >= 0;
             at += word.size())
            emphasise(at, word.size(), Tone::Warning);
    }
    if (ranges != block.layout()->formats()) {
        block.layout()->setFormats(ranges);
        document()->markContentsDirty(block.position(), block.length());
    }
}

void CodeView::forVisibleBlocks(
    const std::function<void(const QTextBlock &, const QRect &)> &visit) const
{
    QTextBlock block = firstVisibleBlock();
    qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
    for (; block.isValid() && top <= viewport()->height(); block = block.next()) {
        // The last block's rectangle includes the document's margin.
        const qreal bottom = top + blockBoundingRect(block).height()
                             - (block.next().isValid() ? 0 : document()->documentMargin());
        visit(block, QRect(0, qRound(top), viewport()->width(), qRound(bottom) - qRound(top)));
        top = bottom;
    }
}

int CodeView::lineAt(int y) const
{
    return lineOfBlock(cursorForPosition({0, y}).blockNumber());
}

int CodeView::numbersWidth() const
{
    const QString widest = QString::number(std::max(m_nextLine, 99));
    return m_numbersVisible ? fontMetrics().horizontalAdvance(widest) + 2 * spacing::normal
                            : spacing::tight;
}

void CodeView::placeMargins()
{
    const int left = numbersWidth() + (m_gutter ? m_gutter->width(fontMetrics()) : 0);
    const int bottom = isShortened() ? m_showAll->sizeHint().height() + 2 * spacing::tight : 0;
    if (const QMargins margins(left, 0, 0, bottom); margins != viewportMargins())
        setViewportMargins(margins);
    const QRect view = viewport()->geometry();
    m_margin->setGeometry(view.left() - left, view.top(), left, view.height());
    m_margin->update();
    m_showAll->adjustSize();
    m_showAll->move(view.center().x() - m_showAll->width() / 2, view.bottom() + spacing::tight);
}

void CodeView::paintMargin()
{
    const Theme theme(palette());
    QPainter painter(m_margin);
    painter.fillRect(m_margin->rect(), palette().base());
    const int gutterWidth = m_margin->width() - numbersWidth();
    forVisibleBlocks([&](const QTextBlock &block, const QRect &area) {
        const int line = lineOfBlock(block.blockNumber());
        if (m_lineTones.contains(line))
            painter.fillRect(area, theme.background(m_lineTones[line]));
        if (!startsLine(block.blockNumber()) || m_text.isEmpty())
            return;
        painter.setPen(theme.dimText());
        if (m_numbersVisible) {
            painter.drawText(0, area.top(), m_margin->width() - spacing::normal, area.height(),
                             Qt::AlignRight, QString::number(line));
        }
        if (m_gutter) {
            painter.save();
            m_gutter->paint(painter, {0, area.top(), gutterWidth, area.height()}, line);
            painter.restore();
        }
    });
}

void CodeView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        restyle();
}

void CodeView::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = createStandardContextMenu();
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Copy All"), this,
                    [this] { QGuiApplication::clipboard()->setText(m_text); });
    menu->addSeparator();
    QAction *wrap = menu->addAction(tr("Wrap Lines"), this, [this](bool wraps) {
        setLineWrapMode(wraps ? WidgetWidth : NoWrap);
    });
    wrap->setCheckable(true);
    wrap->setChecked(lineWrapMode() != NoWrap);
    menu->popup(event->globalPos());
}

bool CodeView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_margin)
        return QPlainTextEdit::eventFilter(watched, event);
    if (event->type() == QEvent::Paint) {
        paintMargin();
    } else if (event->type() == QEvent::MouseButtonPress) {
        emit lineClicked(lineAt(static_cast<QMouseEvent *>(event)->position().toPoint().y()));
    } else if (event->type() == QEvent::ToolTip && m_gutter) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(),
                           formats::plainToolTip(m_gutter->toolTip(lineAt(help->y()))), m_margin);
    } else {
        return false;
    }
    return true;
}

void CodeView::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection())
        emit lineClicked(currentLine());
}

void CodeView::paintEvent(QPaintEvent *event)
{
    const Theme theme(palette());
    QPainter painter(viewport());
    forVisibleBlocks([&](const QTextBlock &block, const QRect &area) {
        if (block.userState() != m_styleRevision)
            styleBlock(block, theme);
        if (const int line = lineOfBlock(block.blockNumber()); m_lineTones.contains(line))
            painter.fillRect(area, theme.background(m_lineTones[line]));
    });
    painter.end();
    QPlainTextEdit::paintEvent(event);
}

void CodeView::resizeEvent(QResizeEvent *event)
{
    QPlainTextEdit::resizeEvent(event);
    placeMargins();
}

} // namespace cairn
