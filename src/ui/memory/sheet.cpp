#include "sheet.h"

#include "engine/base/text.h"
#include "model/common/formats.h"
#include "ui/widgets/documents.h"
#include "ui/widgets/icons.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QUuid>

namespace cairn {
namespace {

constexpr qsizetype longestSheetText = 5000;

QTextCharFormat tonedFormat(Tone tone)
{
    QTextCharFormat format;
    format.setForeground(Theme().color(tone));
    return format;
}

QString shortenedForSheet(const QString &text)
{
    return text.size() > longestSheetText ? text.left(longestSheetText) + u'…' : text;
}

} // namespace

Sheet::Sheet(const QString &accessibleName, QWidget *parent)
    : QTextBrowser(parent), m_scheme('x' + QUuid::createUuid().toString(QUuid::Id128))
{
    setAccessibleName(accessibleName);
    setOpenLinks(false);
    setFrameShape(NoFrame);
    connect(this, &QTextBrowser::highlighted, this, [this](const QUrl &url) {
        setToolTip(url.scheme() == m_scheme ? QString() : formats::plainToolTip(url.toString()));
    });
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &url) {
        if (url.scheme() == m_scheme)
            emit navigate(m_links.value(url.path().toInt()));
    });
}

void Sheet::compose(const QString &subject, const Writer &writer)
{
    const int position = m_subject == subject ? verticalScrollBar()->value() : 0;
    m_subject = subject;
    m_writer = writer;
    m_links.clear();
    resetDocument(*document(), font());
    document()->setDocumentMargin(spacing::wide);
    document()->setIndentWidth(spacing::section);
    m_cursor = QTextCursor(document());
    m_cursor.beginEditBlock();
    if (m_writer)
        m_writer(*this);
    linkIds();
    m_cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
    if (position > 0) {
        document()->size(); // lays it all out, so that the scroll bar has its range
        verticalScrollBar()->setValue(position);
    }
}

Sheet &Sheet::title(const QString &text)
{
    beginBlock(spacing::tight);
    QTextCharFormat format;
    format.setFont(headingFont(1.4));
    insert(text, format);
    return *this;
}

Sheet &Sheet::heading(const QString &text, Tone tone)
{
    beginBlock(spacing::section);
    return strong(text, tone);
}

Sheet &Sheet::paragraph()
{
    beginBlock(spacing::normal);
    return *this;
}

Sheet &Sheet::item(const QString &iconName, Tone tone)
{
    beginBlock(spacing::normal, spacing::section);
    const int side = fontMetrics().ascent();
    QTextImageFormat image;
    image.setName(QString("%1:%2-%3").arg(m_scheme, iconName).arg(int(tone)));
    image.setWidth(side);
    image.setHeight(side);
    image.setVerticalAlignment(QTextCharFormat::AlignMiddle);
    document()->addResource(QTextDocument::ImageResource, image.name(),
                            themedIcon(iconName, tone).pixmap({side, side}, devicePixelRatio()));
    m_cursor.insertImage(image);
    m_cursor.insertText("\t", {});
    return *this;
}

Sheet &Sheet::markdown(const QString &text)
{
    if (text.trimmed().isEmpty())
        return *this;
    QTextDocument part;
    // The first block of a fragment loses its format, so the fragment starts with an empty one.
    const Filled filled = fillWithMarkdown(part, text);
    QTextCursor first(&part);
    QTextBlockFormat format = first.blockFormat();
    format.setTopMargin(format.headingLevel() > 0 ? spacing::wide : spacing::normal);
    first.insertBlock(format);
    m_cursor.insertFragment(QTextDocumentFragment(&part));
    return filled.shortened
               ? paragraph().literal(tr("The rest of this text is in its file."), Tone::Dim)
               : *this;
}

Sheet &Sheet::prose(const QString &text, Tone tone)
{
    static const QRegularExpression marked(R"((?<!`)`([^`\n]+)`(?!`)|\*\*([^*\n]+)\*\*)");
    const QString shown = shortenedForSheet(text);
    QTextCharFormat code = tonedFormat(tone);
    code.setFontFamilies(monospaceFont().families());
    code.setBackground(Theme().surface());
    qsizetype end = 0;
    for (const QRegularExpressionMatch &match : marked.globalMatch(shown)) {
        literal(shown.sliced(end, match.capturedStart() - end), tone);
        insert(match.captured(1), code);
        strong(match.captured(2), tone);
        end = match.capturedEnd();
    }
    return literal(shown.sliced(end), tone);
}

Sheet &Sheet::literal(const QString &text, Tone tone)
{
    insert(text, tonedFormat(tone));
    return *this;
}

Sheet &Sheet::strong(const QString &text, Tone tone)
{
    QTextCharFormat format = tonedFormat(tone);
    format.setFontWeight(headingFont().weight());
    insert(text, format);
    return *this;
}

Sheet &Sheet::link(const QString &text, const Link &target)
{
    insert(text, linkFormat(target));
    return *this;
}

Sheet &Sheet::origin(const memory::Origin &from)
{
    const ObjectId &pack = from.pack;
    if (pack.isNull())
        return *this;
    // The first step of a round trip is the reply.
    QTextCharFormat format =
        linkFormat(Link::toPack(pack, from.place.value_or(Place{Place::Part::Step, 0})));
    format.setFontPointSize(smallFont().pointSizeF());
    literal("  ");
    insert(tr("from chat %1").arg(pack.hex().left(8)).replace(' ', QChar::Nbsp), format);
    return *this;
}

void Sheet::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        compose(m_subject, m_writer);
}

void Sheet::beginBlock(int above, int hanging)
{
    QTextBlockFormat format;
    format.setLeftMargin(hanging);
    format.setTextIndent(-hanging);
    format.setLineHeight(110, QTextBlockFormat::ProportionalHeight);
    format.setTabPositions({{qreal(hanging), QTextOption::LeftTab}});
    if (m_cursor.atStart()) {
        m_cursor.setBlockFormat(format);
        return;
    }
    format.setTopMargin(above);
    m_cursor.insertBlock(format, {});
}

void Sheet::insert(const QString &text, const QTextCharFormat &format)
{
    m_cursor.insertText(visibleText(shortenedForSheet(text)).replace('\n', QChar::LineSeparator),
                        format);
}

QTextCharFormat Sheet::linkFormat(const Link &target)
{
    QTextCharFormat format = tonedFormat(Tone::Accent);
    format.setAnchor(true);
    format.setAnchorHref(m_scheme + ':' + QString::number(m_links.size()));
    m_links += target;
    return format;
}

void Sheet::linkIds()
{
    static const QRegularExpression id(R"(\b(?:DEC|REQ)-\d{3,4}\b)");
    QTextCursor cursor(document());
    for (const QRegularExpressionMatch &match : id.globalMatch(document()->toRawText())) {
        cursor.setPosition(int(match.capturedStart()));
        cursor.setPosition(int(match.capturedEnd()), QTextCursor::KeepAnchor);
        if (match.captured() != m_subject && !cursor.charFormat().isAnchor())
            cursor.mergeCharFormat(linkFormat({.page = pageid::memory, .item = match.captured()}));
    }
}

} // namespace cairn
