#include "ui/support/windows.h"

#include "ui/widgets/documents.h"
#include "ui/widgets/markdownview.h"

#include <QTextBlock>

using namespace cairn;
using namespace cairn::testing;

namespace {

struct WatchedDocument : QTextDocument
{
    QVariant loadResource(int, const QUrl &name) override
    {
        requested += name;
        return {};
    }

    QList<QUrl> requested;
};

QColor colourOfWord(const QTextDocument &document, const QString &word)
{
    const QTextCursor found = document.find(word);
    const int column = found.selectionStart() - found.block().position();
    for (const auto &range : found.block().layout()->formats()) {
        if (range.start == column && range.length == word.size())
            return range.format.foreground().color();
    }
    return {};
}

} // namespace

class TestDocuments : public QObject
{
    Q_OBJECT

private slots:
    void keepsMarkupAsText()
    {
        QTextDocument document;
        fillWithText(document, hostileText);
        QCOMPARE(document.toPlainText(), hostileTextShown);
        fillWithCode(document, hostileText, Syntax::ofTag("html"));
        QCOMPARE(document.toPlainText(), hostileTextShown);
        fillWithDiff(document, *diffTexts("", hostileText.toUtf8()), "a.html");
        QVERIFY(document.toPlainText().endsWith("+ " + hostileTextShown));
        fillWithMarkdown(document, hostileText);
        QCOMPARE(document.toPlainText(), hostileTextShown);
        fillWithMarkdown(document, "a&#x202E;b QList<int> c");
        QCOMPARE(document.toPlainText(), "a‹U+202E›b QList<int> c");
    }

    void loadsNoImage()
    {
        WatchedDocument document;
        document.setTextWidth(400);
        QVERIFY(document.size().isValid());
        fillWithMarkdown(document, "![a](a.png)\n\n| h |\n|---|\n| [![b](b.png)](c) ![](d.png) |");
        QVERIFY(document.size().height() > 0);
        QCOMPARE(document.requested, QList<QUrl>());
        QVERIFY(document.toPlainText().contains("[image: a.png]"));
        QVERIFY(!document.toRawText().contains(QChar::ObjectReplacementCharacter));
    }

    void showsCostlyMarkdownAsText_data()
    {
        QTest::addColumn<QString>("markdown");
        const QString table =
            QString("|a").repeated(100) + "|\n" + QString("|---").repeated(100) + "|\n";
        QTest::newRow("padded table") << table + QString("x\n").repeated(1500);
        QTest::newRow("deep quote") << QString("> ").repeated(2000) + "x";
        QTest::newRow("deep list") << QString("- ").repeated(2000) + "x";
        QTest::newRow("one word") << "# " + QString(90'000, 'x');
        QTest::newRow("endless emphasis") << QString("*a* b ").repeated(16'000);
        QTest::newRow("huge") << QString("# a\n").repeated(500'000);
    }

    void showsCostlyMarkdownAsText()
    {
        QFETCH(QString, markdown);
        QTextDocument document;
        fillWithMarkdown(document, markdown);
        QCOMPARE(document.toPlainText().left(3), markdown.left(3));
        QVERIFY(document.blockCount() <= documentLines);
        QVERIFY(document.characterCount() < 20'000);
    }

    void saysWhenItShortens()
    {
        QTextDocument document;
        QVERIFY(!fillWithCode(document, "a\nb\n", {}, 2).shortened);
        QVERIFY(fillWithCode(document, "a\nb\nc", {}, 2).shortened);
        QCOMPARE(document.toPlainText(), "a\nb");
        QVERIFY(fillWithDiff(document, *diffTexts("a\nb\n", "c\n"), {}, 2).shortened);
    }

    void highlightsADiffPastItsNumbers()
    {
        QTextDocument document;
        const Filled filled = fillWithDiff(document, *diffTexts("/* gone\n", "func f()\n"), "a.go");
        applyHighlights(document, highlight(filled.code));
        QCOMPARE(colourOfWord(document, "func"), Theme().syntax(TokenKind::Keyword));
    }

    void countsTabsFromTheStartOfTheCode()
    {
        QTextDocument document;
        fillWithDiff(document, *diffTexts("", "\t\tx\n        x\n"), {});
        document.setTextWidth(600);
        QVERIFY(!document.size().isEmpty());
        const auto leftOfX = [](const QTextBlock &block) {
            return block.layout()->lineAt(0).cursorToX(int(block.text().indexOf('x')));
        };
        QVERIFY(qAbs(leftOfX(document.firstBlock()) - leftOfX(document.lastBlock())) < 1);
    }

    void highlightsFences()
    {
        MarkdownView view;
        showWindow(view);
        view.showMarkdown(
            "# Retries\n\nThe client **gives up** too _soon_; see `dial()` and "
            "[the notes](https://example.org).\n\n## Plan\n\n1. Back off\n2. Add jitter\n"
            "   - at most a second\n\n- [x] tested\n- [ ] documented\n\n"
            "```go\nfunc wait(n int) {\n\n\ttime.Sleep(2 << n) // doubles\n}\n```\n\n"
            "> Never retry a write.\n\n| Try | Wait |\n|---|--:|\n| first | 2 s |\n"
            "| second | 4 s |\n\n---\n\nDone.");
        QTRY_COMPARE(colourOfWord(*view.document(), "func"), Theme().syntax(TokenKind::Keyword));
        QCOMPARE(view.document()->rootFrame()->childFrames().size(), 2); // the code and the table
        QVERIFY(view.document()->find("soon").charFormat().fontItalic());
        QVERIFY(!view.openLinks());
        view.resize(640, 480);
        saveShots(view, "markdown");
    }
};

CAIRN_TEST(TestDocuments);
#include "tst_documents.moc"
