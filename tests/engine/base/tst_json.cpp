#include "support/testing.h"

#include "engine/base/jsonreader.h"
#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/base/timestamp.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

using namespace cairn;

class TestJson : public QObject
{
    Q_OBJECT

private slots:
    void canonicalizes_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("canonical");
        const auto row = [](const char *name, const QByteArray &text, const QByteArray &canonical) {
            QTest::newRow(name) << text << canonical;
        };
        row("layout", "\xEF\xBB\xBF {\"b\" : [ ] ,\r\n\"a\":{ }}", "{\"a\":{},\"b\":[]}");
        row("repeated key", "{\"a\":1,\"b\":2,\"a\":3}", "{\"a\":3,\"b\":2}");
        row("keys by byte", "{\"😀\":1,\"～\":2,\"z\":3}", "{\"z\":3,\"～\":2,\"😀\":1}");
        row("escapes", "\"\\/<&\\u2028\\u0001\\t…\"", "\"/\\u003c\\u0026\\u2028\\u0001\\t…\"");
        row("surrogates", "\"\\ud83d\\ude00\\ud83dx\"", "\"😀\uFFFDx\"");
        row("each stray byte", "\"\xE2\x82 \xED\xA0\x80\"", "\"\uFFFD\uFFFD \uFFFD\uFFFD\uFFFD\"");
        row("zeros", "[-0,0.0,-1e-999]", "[-0,0,-0]");
        row("small", "[2.5e-6,2.5e-7,12.50]", "[0.0000025,2.5e-7,12.5]");
        row("large", "[3e20,3e21,72057594037927945]",
            "[300000000000000000000,3e+21,72057594037927950]");
    }

    void canonicalizes()
    {
        QFETCH(QByteArray, text);
        JsonReader json(text);
        QTEST(json.readCanonical(), "canonical");
        QVERIFY(json.atEnd());
    }

    void refusesWhatIsNotJson()
    {
        for (const QByteArray text :
             {"", "[1,]", "{\"a\":1,}", "{\"a\" 1}", "[1 2]", "NaN", "1e999", "[01]", "1.",
              "\"\n\"", "\"\\q\"", "\"\\u12\"", "\"open", "[[]", "/**/1", "\xFF\xFE["}) {
            JsonReader whole(text);
            JsonReader skipped(text);
            whole.readCanonical();
            skipped.readRaw();
            QVERIFY2(whole.hasFailed() && skipped.hasFailed(), text.constData());
        }
    }

    void namesThePlaceOfAFault()
    {
        JsonReader json("{\n  \"a\": oops\n}");
        json.readCanonical();
        QVERIFY(json.status().error().message.endsWith("“oops” (line 2, column 8)"));
    }

    void limitsNesting()
    {
        const QByteArray deepest =
            QByteArray(limits::jsonDepth, '[') + QByteArray(limits::jsonDepth, ']');
        QCOMPARE(JsonReader(deepest).readCanonical(), deepest);
        const QByteArray deeper = '[' + deepest + ']';
        JsonReader json(deeper);
        json.readRaw();
        QVERIFY_ERROR(json.status(), ErrorCode::TooLarge);
    }

    void numbersReadBackUnchanged()
    {
        QRandomGenerator random(7);
        for (int i = 0; i < 5000; ++i) {
            const double number =
                std::ldexp(random.generateDouble() - 0.5, random.bounded(-90, 90));
            QVERIFY(JsonWriter().value(number).take().toDouble() == number);
        }
    }

    void agreesWithValuesParsedByQt()
    {
        const QByteArray text =
            "{\"😀\":[1.50,true,null],\"～\":\"\\udc00<\",\"a\":{\"c\":1e21,\"b\":\"\"}}";
        QCOMPARE(canonicalJson(QJsonDocument::fromJson(text).object()),
                 JsonReader(text).readCanonical());
    }

    void indents()
    {
        QCOMPARE(indentJson("{\"a\":[],\"b\":[\"\\\",{\"]}"),
                 "{\n  \"a\": [],\n  \"b\": [\n    \"\\\",{\"\n  ]\n}");
    }

    void keepsTimesAsWritten()
    {
        const auto rewritten = [](const char *text) {
            return Timestamp::parse(text).value_or(Timestamp::fromUnix(0)).toText();
        };
        QCOMPARE(rewritten("2025-12-31T23:30:00.500-03:00"), "2025-12-31T23:30:00.5-03:00");
        QCOMPARE(rewritten("2025-12-31T9:30:10,0000000019-00:00"),
                 "2025-12-31T09:30:10.000000001Z");
        QCOMPARE(Timestamp().toText(), "0001-01-01T00:00:00Z");
        QVERIFY(Timestamp::parse("2025-12-31T23:30:00-03:00")
                == Timestamp::parse("2026-01-01T02:30:00Z"));
        for (const char *text :
             {"", "2025-02-29T00:00:00Z", "2025-01-01T00:00:60Z", "2025-01-01T00:00:00",
              "2025-01-01T00:00:00+0300", "2025-01-01t00:00:00z", "2025-01-01T00:00:00+24:00"})
            QVERIFY2(!Timestamp::parse(text), text);
    }
};

CAIRN_TEST(TestJson);
#include "tst_json.moc"
