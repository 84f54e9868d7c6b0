#include "support/testing.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

using namespace cairn;

class TestText : public QObject
{
    Q_OBJECT

private slots:
    void keepsAByteOrderMarkInsideJson()
    {
        const QByteArray mark = "\xef\xbb\xbf";
        const QJsonDocument texts =
            parseJson(mark + "[\"" + mark + "using\", \"\\\"" + mark + "\"]");
        QCOMPARE(texts[0].toString(), QChar(0xFEFF) + QString("using"));
        QCOMPARE(texts[1].toString(), QString("\"") + QChar(0xFEFF));
    }

    void showsHiddenCharacters_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("shown");
        QTest::newRow("plain") << "ação\t日本 😀\n" << "ação\t日本 😀\n";
        QTest::newRow("escape") << "\x1b[2J" << "␛[2J";
        QTest::newRow("CRLF") << "a\r\nb" << "a\nb";
        QTest::newRow("lone CR") << "safe\rrm" << "safe␍rm";
        QTest::newRow("8-bit CSI") << "\u009b31m" << "‹U+009B›31m";
        QTest::newRow("override") << QString(QChar(0x202E)) << "‹U+202E›";
        QTest::newRow("tag") << "\U000E0041" << "‹U+E0041›";
        QTest::newRow("joined emoji") << "👩\u200d💻" << "👩\u200d💻";
    }

    void showsHiddenCharacters()
    {
        QFETCH(QString, text);
        QTEST(visibleText(text), "shown");
    }

    void foldsToOneLine()
    {
        QCOMPARE(singleLine(u"  one\n\ttwo  "), "one two");
        QCOMPARE(singleLine(u"abcdefgh", 5), "abcd…");
        QCOMPARE(singleLine(u"abc😀def", 5), "abc…");
        QCOMPARE(singleLine('a' + QString(100, ' ') + 'b', 5), "a…");
    }

    void replacesUnpairedSurrogates()
    {
        QCOMPARE(toValidUtf8(QString("a😀") + QChar(0xD800) + 'b'), "a😀\uFFFDb");
    }
};

CAIRN_TEST(TestText);
#include "tst_text.moc"
