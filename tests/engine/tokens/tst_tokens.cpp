#include "support/testing.h"

#include "engine/tokens/tokens.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <future>

using namespace cairn;

class TestTokens : public QObject
{
    Q_OBJECT

private slots:
    /// The counts come from countTokens() of gpt-tokenizer 4.1.2, with no special token disallowed.
    void matchesGptTokenizer_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<qint64>("expected");
        const QJsonArray rows =
            QJsonDocument::fromJson(testing::contentsOf(CAIRN_TOKEN_COUNTS)).array();
        QVERIFY(!rows.isEmpty());
        for (const QJsonValue row : rows) {
            QTest::newRow(qPrintable(row["name"].toString()))
                << row["text"].toString().repeated(row["repeat"].toInt(1))
                << row["tokens"].toInteger();
        }
    }

    void matchesGptTokenizer()
    {
        QFETCH(QString, text);
        QTEST(tokens::count(text), "expected");
        QTEST(tokens::countUtf8(text.toUtf8()), "expected");
    }

    void countsStrayBytesAsReplacementCharacters()
    {
        const qint64 expected = tokens::count("a\uFFFD\uFFFDb \uFFFD");
        QCOMPARE(tokens::countUtf8("a\xff\x80"
                                   "b \xc3"),
                 expected);
        QCOMPARE(tokens::count(QString("a\uFFFD\uFFFDb ") + QChar(0xD800)), expected);
    }

    void addsUpAtTheStartOfALine()
    {
        for (const QString first : {"done.\n", "word \n\n", "```\n", "12\r\n"}) {
            for (const QString second : {"### Title", "next", "<!-- x -->", "34", "'s"}) {
                QCOMPARE(tokens::count(first + second),
                         tokens::count(first) + tokens::count(second));
            }
        }
    }

    void countsOnSeveralThreads()
    {
        const QString text = QString("Uma decisão, 3 facts: parseURL();\n").repeated(2000);
        std::array<std::future<qint64>, 4> counts;
        for (auto &count : counts)
            count = std::async(std::launch::async, tokens::count, text);
        for (auto &count : counts)
            QCOMPARE(count.get(), tokens::count(text));
    }
};

CAIRN_TEST(TestTokens);
#include "tst_tokens.moc"
