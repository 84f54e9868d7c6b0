#include "samplelibrary.h"

#include "engine/library/grepindex.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>
#include <QStandardPaths>

using namespace cairn;
using namespace cairn::library;
using namespace cairn::testing;

class TestLibraryGrep : public QObject
{
    Q_OBJECT

    /// As "path:number:text".
    static QStringList ripgrepLines(const QString &folder, const QString &pattern)
    {
        QProcess ripgrep;
        ripgrep.setWorkingDirectory(folder);
        ripgrep.start("rg", {"--json", "--no-config", "--no-ignore", "-e", pattern, "d"});
        if (!ripgrep.waitForFinished(120'000) || ripgrep.exitCode() > 1)
            return {QString::fromUtf8(ripgrep.readAllStandardError())};
        QStringList lines;
        for (const QByteArray &record : ripgrep.readAllStandardOutput().split('\n')) {
            const QJsonDocument json = QJsonDocument::fromJson(record);
            if (json["type"].toString() != "match")
                continue;
            const QJsonValue data = json["data"];
            lines += data["path"]["text"].toString() + ':'
                     + QString::number(data["line_number"].toInt()) + ':'
                     + data["lines"]["text"].toString().remove('\n');
        }
        lines.sort();
        return lines;
    }

private slots:
    void findsTheSameLinesAsRipgrep()
    {
        if (QStandardPaths::findExecutable("rg").isEmpty())
            QSKIP("ripgrep is not installed");
        const QStringList words{
            "foo",         "foobar", "Foo", "BAR",    "ação", "AÇÃO", "você",   "é",      "café",
            "caf",         "x_1",    "42",  "٤٢",     "a.b",  "a+b",  "(call)", "漢字語", "😀",
            "\u212aelvin", "kelvin", "\t",  "\u00a0", "\n",   "\n",   "\n",     "\n\n",   "needle"};
        QRandomGenerator random(6);
        const SampleLibrary sample;
        const QTemporaryDir originals;
        QList<Change> changes;
        for (int i = 0; i < 60; ++i) {
            QString text;
            for (int count = random.bounded(i % 2 ? 8 : 60); count > 0; --count)
                text += words[random.bounded(int(words.size()))] + (random.bounded(4) ? " " : "");
            if (i == 0) // Longer than what is searched at once.
                text = QString("0123456789012345678901234567890123456789-")
                           .repeated(50)
                           .append('\n')
                           .repeated(70)
                       + "rare end";
            changes += putOf(QString("d/%1/f%2").arg(i % 5).arg(i), text.toUtf8());
            plant(originals.filePath(changes.last().path), changes.last().text);
        }
        QVERIFY_OK(sample.submit(changes));

        for (const QString pattern : {"needle",
                                      "rare",
                                      "(?i)foo",
                                      "(?i)ação",
                                      "(?i)KELVIN",
                                      "漢字語",
                                      "😀",
                                      "foo|BAR",
                                      "(needle|é) ?foo",
                                      "^foo",
                                      "BAR $",
                                      "^$",
                                      "^",
                                      "z*",
                                      "fo+ba?r",
                                      "f.o",
                                      "[A-Z]{3}",
                                      "[^a-z ]{4}",
                                      "a\\.b",
                                      "a\\+b",
                                      "\\(call\\)",
                                      "\\d\\d ",
                                      "a\\w+o",
                                      "^\\w+$",
                                      "[\\w.]{7}",
                                      "\\W\\W",
                                      "\\s\\s\\S",
                                      "\\bfoo\\b",
                                      "\\bé\\b",
                                      "\\bcaf\\b",
                                      "(?i)\\bvocê\\b",
                                      "\\b(foo|foobar)\\b",
                                      "\\p{Han}",
                                      "\\u00e9",
                                      "[[:upper:]]oo",
                                      "(?:needle)?caf",
                                      "x_1.*42"}) {
            const Result<Matches> found = sample.store.grep(pattern, "", {.limit = 5000});
            QVERIFY_OK(found);
            QStringList ours;
            for (const Match &match : found->items)
                ours += match.path + ':' + QString::number(match.lineNumber) + ':' + match.line;
            ours.sort();
            QVERIFY2(!ours.isEmpty(), qPrintable(pattern));
            QVERIFY2(ours == ripgrepLines(originals.path(), pattern), qPrintable(pattern));
        }
    }

    void countsCodePointsAndLooksPastAByteOrderMark()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.submit(
            {putOf("d/a", "😀é two words, two"), putOf("d/b", "\xef\xbb\xbf# Title")}));
        const Match match = sample.store.grep("two\\ words\\,")->items.value(0);
        QCOMPARE(match.start, 3);
        QCOMPARE(match.end, 13);
        QCOMPARE(sample.store.grep("^# Title")->items.value(0).start, 1);
        for (const char *pattern : {"(", "a\nb", "(?=a)", "(a)\\1", "a{2000}", "\\C"})
            QVERIFY_ERROR(sample.store.grep(pattern), ErrorCode::Invalid);
    }

    void filtersKeepEveryWordThatIsThereAndFewOthers()
    {
        QRandomGenerator random(1);
        QByteArrayList words;
        for (int i = 0; i < 2000; ++i)
            words += QByteArray::number(random.generate64(), 36).left(8);
        const QByteArray filter = trigramFilter(words.first(1000).join(' '));
        const auto passes = [&filter](const QByteArray &word) {
            return mayHold(filter, trigramsOf(word.toUpper()));
        };
        QCOMPARE(std::ranges::count_if(words.first(1000), passes), 1000);
        QVERIFY(std::ranges::count_if(words.last(1000), passes) < 30);
    }

    void saysWhenItIsCutAndGoesOnInTheSameRevision()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.submit({putOf("d/a", "hit 1\nhit 2\nhit 3\n"), putOf("d/b", "hit 4"),
                                  putOf("d/c", QByteArray(1'000'000, 'z') + "\nz")}));
        QCOMPARE(sample.store.grep("hit", "", {.limit = 4})->stoppedBy, "");
        QCOMPARE(sample.store.grep("hit", "", {.limit = 3})->stoppedBy, "limit");
        QCOMPARE(sample.store.grep("z")->stoppedBy, "max_bytes");

        const CallOptions overRest{.withCursors = true};
        const QJsonValue cursor =
            sample.call("grep", {{"pattern", "hit"}, {"limit", 2}}, overRest)["next_cursor"];
        QVERIFY_OK(sample.submit({deleteOf("d/a")}));
        const QJsonObject rest =
            sample.call("grep", {{"pattern", "hit"}, {"cursor", cursor}}, overRest);
        QCOMPARE(rest["items"].toArray().size(), 2);
        QCOMPARE(rest["items"][0]["line"].toString(), "hit 3");
        QCOMPARE(rest["revision"].toInt(), 1);
        QVERIFY(rest["next_cursor"].isNull());
        QCOMPARE(sample.call("grep", {{"pattern", "h"}, {"cursor", cursor}}, overRest)["error"]
                     .toString(),
                 "invalid");
        QCOMPARE(sample.call("grep", {{"pattern", "hit"}, {"cursor", cursor}})["error"].toString(),
                 "invalid");
    }

    void returnsWhatItHasWhenTimeRunsOut()
    {
        const SampleLibrary sample;
        QVERIFY_OK(sample.submit({putOf("d/a", "hit"), putOf("d/b", "hit")}));
        const CallOptions slowly{.progress = {.isCancelled = [] {
                                     QTest::qSleep(150);
                                     return false;
                                 }}};
        const QJsonObject cut =
            sample.call("grep", {{"pattern", "hit"}, {"timeout_seconds", 0.1}}, slowly);
        QCOMPARE(cut["stopped_by"].toString(), "timeout");
        QCOMPARE(cut["items"].toArray().size(), 1);
        QVERIFY_ERROR(
            sample.store.grep("hit", "", {.progress = {.isCancelled = [] { return true; }}}),
            ErrorCode::Cancelled);
    }
};

CAIRN_TEST(TestLibraryGrep);
#include "tst_librarygrep.moc"
