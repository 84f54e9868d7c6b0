#include "support/testing.h"

#include "model/common/highlighter.h"

#include <QDirIterator>
#include <QProcess>

using namespace cairn;

namespace {

TokenKind kindOfToken(const Syntax &syntax, const QString &code, const QString &token)
{
    CodeRegion region{.syntax = syntax};
    for (const QString &line : code.split('\n'))
        region.add(int(region.lines.size()), line);
    const qsizetype at = region.lines.last().indexOf(token);
    for (const Span &span : highlight({region}).value(region.blocks.last())) {
        if (span.offset <= at && at + token.size() <= span.offset + span.length)
            return span.kind;
    }
    return TokenKind::Plain;
}

/// Only children of this very process; empty where the system does not list them.
QString highlighterChild()
{
    for (QDirIterator threads("/proc/self/task", QDir::Dirs | QDir::NoDotAndDotDot);
         threads.hasNext();) {
        for (const QByteArray &id : testing::contentsOf(threads.next() + "/children").split(' ')) {
            if (!id.isEmpty()
                && testing::contentsOf("/proc/" + id + "/comm").startsWith("cairn-high"))
                return id;
        }
    }
    return {};
}

} // namespace

class TestHighlighter : public QObject
{
    Q_OBJECT

private slots:
    void findsTokens_data()
    {
        QTest::addColumn<Syntax>("syntax");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("token");
        QTest::addColumn<TokenKind>("kind");
        const Syntax go = Syntax::ofFile("cmd/main.go");
        QTest::newRow("by file") << go << "func main() {}" << "func" << TokenKind::Keyword;
        QTest::newRow("by name") << Syntax::ofTag("Python") << "x = 'a'" << "'a'"
                                 << TokenKind::String;
        QTest::newRow("by extension")
            << Syntax::ofTag("rs") << "let n = 42;" << "42" << TokenKind::Constant;
        QTest::newRow("by alias") << Syntax::ofTag("shell") << "ls # all" << "all"
                                  << TokenKind::Comment;
        QTest::newRow("across lines") << go << "/* a\nfunc */" << "func" << TokenKind::Comment;
        QTest::newRow("after emoji") << go << "f(\"😀😀\", 7)" << "7" << TokenKind::Constant;
        QTest::newRow("unknown") << Syntax::ofTag("no-such") << "func" << "func"
                                 << TokenKind::Plain;
        QTest::newRow("overlong") << go << "func " + QString(9000, 'x') << "func"
                                  << TokenKind::Plain;
    }

    void findsTokens()
    {
        QFETCH(Syntax, syntax);
        QFETCH(QString, code);
        QFETCH(QString, token);
        QFETCH(TokenKind, kind);
        QCOMPARE(kindOfToken(syntax, code, token), kind);
    }

    void survivesTheDeathOfItsChild()
    {
        const auto isWorking = [] {
            return kindOfToken(Syntax::ofTag("go"), "func f()", "func") == TokenKind::Keyword;
        };
        QVERIFY(isWorking());
        const QString child = highlighterChild();
        if (child.isEmpty())
            QSKIP("there is no child to be found");
        QCOMPARE(QProcess::execute("sh", {"-c", "kill -9 " + child}), 0);
        QTRY_VERIFY(isWorking() && highlighterChild() != child);
    }
};

CAIRN_TEST(TestHighlighter);
#include "tst_highlighter.moc"
