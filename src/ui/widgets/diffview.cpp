#include "diffview.h"

#include "codeview.h"
#include "controls.h"
#include "icons.h"
#include "spacing.h"

#include <QAction>
#include <QPainter>
#include <QScrollBar>

namespace cairn {
namespace {

/// The members of a row that a pane shows as numbers.
using NumberColumns = QList<int DiffRow::*>;

class DiffGutter final : public Gutter
{
public:
    DiffGutter(const DiffRows &rows, const NumberColumns &columns)
        : m_rows(rows),
          m_digits(numberDigits(rows)),
          m_columns(m_digits > 0 ? columns : NumberColumns())
    {}

    int width(const QFontMetrics &metrics) const override
    {
        return int(m_columns.size()) * numberWidth(metrics) + spacing::normal
               + metrics.horizontalAdvance('+');
    }

    void paint(QPainter &painter, const QRect &rect, int line) const override
    {
        const DiffRow row = m_rows.value(line - 1);
        QRect cell(rect.topLeft(), QSize(numberWidth(painter.fontMetrics()), rect.height()));
        for (const auto column : m_columns) {
            if (row.*column > 0)
                painter.drawText(cell, Qt::AlignRight, QString::number(row.*column));
            cell.translate(cell.width(), 0);
        }
        painter.setPen(Theme().color(row.tone()));
        painter.drawText(rect, Qt::AlignRight, row.sign());
    }

private:
    int numberWidth(const QFontMetrics &metrics) const
    {
        return m_digits * metrics.horizontalAdvance('0') + spacing::normal;
    }

    DiffRows m_rows;
    int m_digits;
    NumberColumns m_columns;
};

/// What a pane shows. It can be made on any thread.
struct PaneContent
{
    DiffRows rows;
    NumberColumns columns;
    QString text;
    QList<CodeView::Mark> marks;
};

PaneContent paneContentOf(const DiffRows &rows, const NumberColumns &columns)
{
    PaneContent content{rows, columns};
    int line = 0;
    for (const DiffRow &row : rows) {
        ++line;
        content.text += row.text + '\n';
        if (row.tone() != Tone::Plain)
            content.marks += {line, line, row.tone()};
        if (row.changeLength > 0)
            content.marks += {line, line, row.tone(), row.changeStart, row.changeLength};
    }
    return content;
}

using PaneContents = std::pair<PaneContent, PaneContent>;

PaneContents paneContentsOf(const TextDiff &diff, bool split)
{
    const DiffRows rows = unifiedRows(diff);
    if (!split)
        return {{}, paneContentOf(rows, {&DiffRow::oldNumber, &DiffRow::newNumber})};
    const auto [before, after] = splitRows(rows);
    return {paneContentOf(before, {&DiffRow::oldNumber}),
            paneContentOf(after, {&DiffRow::newNumber})};
}

bool isQuickToPrepare(const TextDiff &diff)
{
    constexpr qsizetype costOfLine = 100;
    qsizetype budget = 500'000;
    for (const DiffHunk &hunk : diff) {
        for (const DiffLine &line : hunk.lines) {
            budget -= costOfLine + line.text.size();
            if (budget < 0)
                return false;
        }
    }
    return true;
}

} // namespace

class DiffPane final : public CodeView
{
public:
    DiffPane() { setLineNumbersVisible(false); }

    void setContent(const PaneContent &content, const QString &fileName)
    {
        m_rows = content.rows;
        setGutter(std::make_shared<DiffGutter>(m_rows, content.columns));
        setText(content.text, m_rows.isEmpty() ? Syntax() : Syntax::ofFile(fileName));
        setMarks(content.marks);
        // Paragraphs of context can push the first change out of sight.
        if (lineWrapMode() != NoWrap && isVisible() && !content.marks.isEmpty())
            goToLine(content.marks.first().firstLine);
    }

    void follow(DiffPane *other)
    {
        connect(other->verticalScrollBar(), &QScrollBar::valueChanged, verticalScrollBar(),
                &QScrollBar::setValue);
        connect(other->horizontalScrollBar(), &QScrollBar::valueChanged, horizontalScrollBar(),
                &QScrollBar::setValue);
        connect(other, &CodeView::showingAll, this, &CodeView::showAll);
    }

protected:
    QList<CodeRegion> regionsOf(const CodeRegion &all) const override
    {
        return diffRegions(
            all, [this](int block) -> const DiffRow & { return m_rows[lineOfBlock(block) - 1]; });
    }

private:
    DiffRows m_rows;
};

DiffView::DiffView(QWidget *parent)
    : QWidget(parent),
      m_sideBySide(new QAction(themedIcon("layout-split"), tr("Side by Side"), this)),
      m_left(new DiffPane),
      m_divider(new Divider(Qt::Vertical)),
      m_right(new DiffPane)
{
    m_left->follow(m_right);
    m_right->follow(m_left);
    m_left->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_left->setAccessibleName(tr("Text before"));
    setFocusProxy(m_right);

    auto *row = rowLayout(this);
    row->addWidget(m_left, 1);
    row->addWidget(m_divider);
    row->addWidget(m_right, 1);
    m_sideBySide->setCheckable(true);
    connect(m_sideBySide, &QAction::toggled, this, &DiffView::fillPanes);
    fillPanes();
}

void DiffView::setDiff(const TextDiff &diff, const QString &fileName)
{
    m_diff = diff;
    m_fileName = fileName;
    fillPanes();
}

void DiffView::setSideBySide(bool sideBySide)
{
    m_sideBySide->setChecked(sideBySide);
}

void DiffView::setWrapping(bool wraps)
{
    if (std::exchange(m_wraps, wraps) != wraps)
        fillPanes();
}

void DiffView::fillPanes()
{
    const bool split = m_sideBySide->isChecked();
    m_left->setVisible(split);
    m_divider->setVisible(split);
    m_right->setAccessibleName(split ? tr("Text after") : tr("Changes"));
    m_right->setLineWrapMode(m_wraps && !split ? CodeView::WidgetWidth : CodeView::NoWrap);
    // Both sides must be of one height to scroll together.
    for (DiffPane *pane : {m_left, m_right})
        pane->setHorizontalScrollBarPolicy(split ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAsNeeded);

    const auto fill = [this](const PaneContents &contents) {
        m_left->setContent(contents.first, m_fileName);
        m_right->setContent(contents.second, m_fileName);
    };
    if (isQuickToPrepare(m_diff)) {
        m_preparing.cancel();
        fill(paneContentsOf(m_diff, split));
    } else {
        fill({});
        m_preparing.start([diff = m_diff, split] { return paneContentsOf(diff, split); }, fill);
    }
}

} // namespace cairn
