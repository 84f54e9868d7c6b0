#include "ui/support/windows.h"

#include "ui/widgets/codeview.h"
#include "ui/widgets/diffview.h"

#include <QPushButton>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTextBlock>

using namespace cairn;
using namespace cairn::testing;

namespace {

QColor colourInView(const CodeView &view, int line, int column)
{
    QColor colour;
    for (const auto &range : view.document()->findBlockByNumber(line - 1).layout()->formats()) {
        if (range.start <= column && column < range.start + range.length)
            colour = range.format.foreground().color();
    }
    return colour;
}

QStringList signedLines(const DiffRows &rows)
{
    QStringList lines;
    for (const DiffRow &row : rows)
        lines += row.sign() + row.text;
    return lines;
}

} // namespace

class TestCodeView : public QObject
{
    Q_OBJECT

private slots:
    void keepsMarkupAsText()
    {
        CodeView view;
        view.setText(hostileText + "\r\nnext\n");
        QCOMPARE(view.toPlainText(), hostileTextShown + "\nnext");

        DiffView diff;
        diff.setDiff(*diffTexts("", hostileText.toUtf8()));
        QCOMPARE(diff.findChildren<CodeView *>().last()->toPlainText(), hostileTextShown);
    }

    void highlightsWhereverItIsScrolled()
    {
        CodeView view;
        showWindow(view);
        view.setText(QString("func f() int { return 1 }\n").repeated(12'000),
                     Syntax::ofFile("a.go"));
        QTRY_COMPARE(colourInView(view, 1, 0), Theme().syntax(TokenKind::Keyword));
        QVERIFY(view.isShortened());
        view.setMarks({{2, 3}, {5, 5, Tone::Error, 5, 3}});
        saveShots(view, "code");

        view.goToLine(11'500);
        QTRY_COMPARE(view.currentLine(), 11'500);
        QCOMPARE(view.blockCount(), 12'000);
        QTRY_COMPARE_WITH_TIMEOUT(colourInView(view, 11'500, 0), Theme().syntax(TokenKind::Keyword),
                                  20'000);
    }

    void showsTheRestOfAHugeLineOnRequest()
    {
        const QString line = 'x' + QString("😀").repeated(200'000);
        CodeView view;
        showWindow(view);
        view.setText(line + "\nlast");
        QVERIFY(view.isShortened());
        view.findChild<QPushButton *>()->click();
        QTRY_VERIFY(!view.isShortened());
        QVERIFY(view.toPlainText().isValidUtf16());
        QVERIFY(view.toPlainText().remove('\n') == line + "last");
        view.goToLine(2);
        QCOMPARE(view.textCursor().block().text(), "last");
    }

    void tellsWhichLineWasClicked()
    {
        CodeView view;
        showWindow(view);
        view.setText("one\ntwo\nthree");
        const QSignalSpy clicked(&view, &CodeView::lineClicked);
        const QTextCursor second(view.document()->findBlockByNumber(1));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect(second).center());
        QCOMPARE(clicked.value(0), QVariantList{2});
    }

    void marksTheWordsThatChanged()
    {
        const DiffRow row =
            unifiedRows(*diffTexts("retry(count, 30);\n", "retry(count, 35);\n")).last();
        QCOMPARE(row.text.mid(row.changeStart, row.changeLength), "35");
    }

    void showsLineEndsOnlyWhereTheyChanged()
    {
        QCOMPARE(signedLines(unifiedRows(*diffTexts("a\r\n", "b\r\n"))), (QStringList{"−a", "+b"}));
        QCOMPARE(signedLines(unifiedRows(*diffTexts("a\r\n", "a\n"))), (QStringList{"−a␍", "+a"}));
        QCOMPARE(signedLines(unifiedRows(*diffTexts("a", "a\n"))),
                 (QStringList{"−a", " No line feed at the end", "+a"}));
    }

    void preparesALongDiffInTheBackground()
    {
        const TextDiff longDiff = *diffTexts("", QByteArray("added\n").repeated(20'000));
        DiffView view;
        const CodeView *pane = view.findChildren<CodeView *>().last();
        view.setDiff(longDiff);
        QVERIFY(pane->text().isEmpty());
        QTRY_COMPARE(pane->text().count('\n'), 20'000);

        view.setDiff(longDiff);
        view.setDiff(*diffTexts("", "newer\n"));
        Job::waitForAll();
        QCoreApplication::processEvents();
        QCOMPARE(pane->text(), "newer\n");
    }

    void keepsBothSidesLevel()
    {
        const QByteArray middle = QByteArray("\tstep()\n").repeated(9);
        const QByteArray tail = QByteArray("// more\n").repeated(90);
        DiffView view;
        showWindow(view);
        view.setDiff(*diffTexts("func run(n int) {\n" + middle + "\treturn nil\n}\n",
                                "// run retries.\nfunc run(n uint) {\n" + middle
                                    + "\treturn err\n}\n" + tail),
                     "run.go");
        saveShots(view, "diff");
        view.setSideBySide(true);
        saveShots(view, "diff-split");
        const QList<CodeView *> panes = view.findChildren<CodeView *>();
        QCOMPARE(panes[0]->blockCount(), panes[1]->blockCount());
        QVERIFY(!panes[0]->toPlainText().contains("err"));
        QTRY_COMPARE(colourInView(*panes[0], 1, 0), Theme().syntax(TokenKind::Keyword));
        panes[1]->verticalScrollBar()->setValue(20);
        QCOMPARE(panes[0]->verticalScrollBar()->value(), 20);
    }
};

CAIRN_TEST(TestCodeView);
#include "tst_codeview.moc"
