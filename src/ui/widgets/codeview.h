#pragma once

#include "theme.h"

#include "model/common/highlighter.h"
#include "model/common/job.h"

#include <QPlainTextEdit>

class QPushButton;

namespace cairn {

/// A column beside the text of a CodeView. Lines count from 1.
class Gutter
{
public:
    virtual ~Gutter() = default;

    virtual int width(const QFontMetrics &metrics) const = 0;
    virtual void paint(QPainter &painter, const QRect &rect, int line) const = 0;
    /// Plain text.
    virtual QString toolTip(int /*line*/) const { return {}; }
};

/// Untrusted code or output, read-only, with line numbers. It is highlighted in the background.
/// Of a huge text it shows the start, and a button for the rest. Lines count from 1.
class CodeView : public QPlainTextEdit
{
    Q_OBJECT

public:
    /// Whole lines or, given a length, part of `firstLine`.
    struct Mark
    {
        int firstLine = 0;
        int lastLine = 0;
        Tone tone = Tone::Accent;
        int column = 0; ///< From 0, in the line as it is shown.
        int length = 0;
    };

    explicit CodeView(QWidget *parent = nullptr);

    /// Also removes the marks.
    void setText(const QString &text, const Syntax &syntax = {});
    /// All of it, as it was given.
    QString text() const { return m_text; }
    bool isShortened() const { return m_loaded < m_text.size(); }
    /// Adds the rest, a part at a time.
    void showAll();

    void setMarks(const QList<Mark> &marks);
    /// Marks these words wherever they stand, in any case.
    void setSearchWords(const QStringList &words);
    /// Puts the cursor there, and the line in the middle of the view.
    void goToLine(int line);
    int currentLine() const;

    void setLineNumbersVisible(bool visible);
    /// Shown before the line numbers. Null removes it.
    void setGutter(std::shared_ptr<const Gutter> gutter);

signals:
    /// In the text or in the gutter.
    void lineClicked(int line);
    void showingAll();

protected:
    /// Parts the text into the pieces that are highlighted apart.
    virtual QList<CodeRegion> regionsOf(const CodeRegion &all) const { return {all}; }
    /// An overlong line takes several blocks.
    int lineOfBlock(int block) const { return m_lineOfBlock.value(block); }

    void changeEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void loadPart();
    void startHighlighting();
    void restyle();
    void styleBlock(QTextBlock block, const Theme &theme);
    void
    forVisibleBlocks(const std::function<void(const QTextBlock &, const QRect &)> &visit) const;
    bool startsLine(int block) const { return lineOfBlock(block - 1) != lineOfBlock(block); }
    int lineAt(int y) const;
    int numbersWidth() const;
    void placeMargins();
    void paintMargin();

    QString m_text;
    qsizetype m_loaded = 0;
    int m_nextLine = 1;
    int m_wantedLine = 0; ///< Asked for before it was loaded.
    CodeRegion m_shown;
    QList<int> m_lineOfBlock;

    Highlights m_highlights;
    QHash<int, Tone> m_lineTones;
    QMultiHash<int, Mark> m_rangeMarks;
    QStringList m_searchWords;
    int m_styleRevision = 0; ///< A block is styled when it is painted, if its state differs.

    bool m_numbersVisible = true;
    std::shared_ptr<const Gutter> m_gutter;
    QWidget *m_margin;
    QPushButton *m_showAll;
    QTimer m_loader;
    Job m_highlighting;
};

} // namespace cairn
