#include "samples.h"

#include "engine/base/limits.h"
#include "engine/transcripts/readruns.h"
#include "engine/transcripts/transcriptstream.h"
#include "support/testing.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace cairn;
using namespace cairn::samples;
using namespace cairn::testing;

class TestTranscriptStream : public QObject
{
    Q_OBJECT

    static QByteArray sourceOf(const Imported &run)
    {
        QByteArray bytes;
        for (const ObjectId &chunk : run.details->source.chunks)
            bytes += run.textOf(chunk);
        return bytes;
    }

    static QByteArray withLineAfterSecond(QByteArray text, const QByteArray &line)
    {
        return text.insert(text.indexOf('\n', text.indexOf('\n') + 1) + 1, line);
    }

private slots:
    void countsWhatTheSamplesHold()
    {
        REQUIRE_FIXTURES();
        const QList<QStringList> rows = tableOf(fixture("transcripts/expected.tsv"));
        int read = 0;
        for (const QStringList &row : rows) {
            if (row[0] == "file")
                continue;
            const Result<QList<OpenRun>> runs =
                readRunsOfFile(fixture("transcripts/" + row[0]), {.all = true});
            QVERIFY_OK(runs);
            int calls = 0;
            int files = 0;
            for (const OpenRun &open : *runs) {
                QCOMPARE(open.run->details->source.unknownRecords.keys(), QStringList());
                calls += open.run->toolCalls();
                files += open.run->filesWritten();
            }
            QCOMPARE((QStringList{row[0], runs->first().run->details->format,
                                  QString::number(calls), QString::number(files)}),
                     row);
            ++read;
        }
        QVERIFY(read > 0);
    }

    void readsTheSameHoweverTheFileWasSaved_data()
    {
        QTest::addColumn<QByteArray>("clean");
        QTest::addColumn<QByteArray>("saved");
        for (const QByteArray &clean : {richClaudeSession(), richCodexSession()}) {
            const auto add = [&clean](const char *name, const QByteArray &saved) {
                QTest::addRow("%s, %d bytes", name, int(clean.size())) << clean << saved;
            };
            add("byte order mark", "\xEF\xBB\xBF" + clean);
            add("CRLF", QByteArray(clean).replace("\n", "\r\n"));
            add("blank lines", "\n" + QByteArray(clean).replace("\n", "\n \n"));
            add("no last line feed", clean.chopped(1));
            add("all on one line", QByteArray(clean).replace("\n", "") + '\n');
            add("half a last line", clean + "{\"type\":\"user\",\"message\":{}");
            QJsonArray records;
            for (const QByteArray &line : clean.trimmed().split('\n'))
                records += QJsonDocument::fromJson(line).object();
            add("an indented array", QJsonDocument(records).toJson());
            add("zstd", zstdOf(clean));
            add("two zstd frames", zstdOf(clean.first(100)) + zstdOf(clean.sliced(100)));
        }
    }

    void readsTheSameHoweverTheFileWasSaved()
    {
        QFETCH(QByteArray, clean);
        QFETCH(QByteArray, saved);
        READ_TRANSCRIPT(expected, clean);
        READ_TRANSCRIPT(read, saved);
        QCOMPARE(read.details->source.records, expected.details->source.records);
        QCOMPARE(read.details->source.unreadableLines, 0);
        Imported sameSource = read;
        sameSource.details->source = expected.details->source;
        QCOMPARE(packHashOf(sameSource, *read.content), packHashOf(expected, *expected.content));
    }

    void sourceIsTheWholeRecordsUncompressed()
    {
        const QByteArray whole = richClaudeSession();
        for (const QByteArray &bytes : {whole, QByteArray(whole + "{\"type\":"), zstdOf(whole)}) {
            READ_TRANSCRIPT(run, bytes);
            QCOMPARE(sourceOf(run), whole);
            QCOMPARE(run.details->source.hash, ObjectId::of(whole));
            QCOMPARE(run.details->source.size, whole.size());
        }
    }

    void growthSharesSourceChunks()
    {
        ClaudeLines lines;
        for (int i = 0; i < 7; ++i)
            lines.user(QString(100'000, QChar('a' + i)));
        READ_TRANSCRIPT(shorter, lines.text);
        lines.user("one more");
        READ_TRANSCRIPT(longer, lines.text);

        const QList<ObjectId> chunks = longer.details->source.chunks;
        QCOMPARE(chunks.size(), 3);
        QCOMPARE(chunks.first(2), shorter.details->source.chunks.first(2));
        QCOMPARE(longer.textOf(chunks[0]).count('\n'), 3);
        QCOMPARE(sourceOf(longer), lines.text);
    }

    void countsABrokenLineAndReadsOn_data()
    {
        QTest::addColumn<QByteArray>("damage");
        QTest::newRow("cut") << QByteArray("{\"type\":\"user\",\"mess\n");
        QTest::newRow("cut after an inner object") << QByteArray("{\"message\":{\"a\":1}\n");
        QTest::newRow("cut, with the next record on its line") << QByteArray("{\"type\":\"us");
        QTest::newRow("zeros before a record") << QByteArray(9, '\0');
        QTest::newRow("no object") << QByteArray("[1]\n");
        QTest::newRow("too deep") << "{\"a\":" + QByteArray(100'000, '[') + '\n';
    }

    void countsABrokenLineAndReadsOn()
    {
        QFETCH(QByteArray, damage);
        READ_TRANSCRIPT(clean, richClaudeSession());
        READ_TRANSCRIPT(run, withLineAfterSecond(richClaudeSession(), damage));
        QCOMPARE(run.details->source.unreadableLines, 1);
        QCOMPARE(run.details->source.records, clean.details->source.records);
        QCOMPARE(run.outline(), clean.outline());
    }

    void namesWhyAFileHoldsNoRun_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        CodexLines headerOnly;
        headerOnly.header();
        const QByteArray packed = zstdOf(richCodexSession());
        QTest::newRow("empty") << QByteArray() << "empty";
        QTest::newRow("blank") << QByteArray("\n \r\n\n") << "empty";
        QTest::newRow("tiny") << QByteArray("{}") << "not a transcript";
        QTest::newRow("prose") << QByteArray("Dear diary\n") << "not a transcript";
        QTest::newRow("other events") << jsonLine(json("{`type`:`click`,`payload`:{}}")) << "not a";
        QTest::newRow("header only") << headerOnly.text << "no prompts";
        QTest::newRow("summary only")
            << jsonLine(json("{`type`:`summary`,`leafUuid`:`a`}")) << "no prompts";
        QTest::newRow("exec") << jsonLine(json("{`type`:`thread.started`}")) << "codex exec --json";
        QTest::newRow("Aider") << QByteArray("\n# aider chat started at 2026\n") << "no prompts";
        QTest::newRow("Gemini") << jsonLine(json("{`sessionId`:`a`,`projectHash`:`b`}"))
                                << "no prompts";
        QTest::newRow("ChatGPT") << QByteArray("[\n {\"mapping\": {") << "cut short";
        QTest::newRow("UTF-16") << QByteArray("\xFF\xFE{\0}\0", 6) << "UTF-8";
        QTest::newRow("indented")
            << QJsonDocument(json("{`parentUuid`:null,`sessionId`:`a`}")).toJson() << "no prompts";
        QTest::newRow("cut zstd") << packed.chopped(9) << "cut short";
        QTest::newRow("bad zstd") << packed.first(4) + QByteArray(40, '\xFF') << "damaged";
    }

    void namesWhyAFileHoldsNoRun()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const Result<Imported> run = readTranscript(bytes);
        QVERIFY(!run);
        QVERIFY2(run.error().message.contains(cause), qPrintable(run.error().message));
    }

    void refusesWhatIsNoFile()
    {
        const QTemporaryDir folder;
        QVERIFY_ERROR(readTranscriptAt(folder.filePath("none")), ErrorCode::NotFound);
        QVERIFY_ERROR(readTranscriptAt(folder.path()), ErrorCode::Unsupported);
    }

    void refusesADecompressionBomb()
    {
        const QByteArray frame = zstdOf(QByteArray(8 * limits::MiB, 'x'));
        QVERIFY_ERROR(readTranscript(frame.repeated(10)), ErrorCode::TooLarge);
    }

    void refusesAnEndlessLine()
    {
        const QTemporaryDir folder;
        QFile file(plant(folder.filePath("sparse"), richClaudeSession()));
        QVERIFY(file.resize(limits::transcriptLineBytes + limits::MiB));
        QVERIFY_ERROR(readTranscriptAt(file.fileName()), ErrorCode::TooLarge);
    }

    void anySplitOfTheReadingGivesTheSameRun_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray claude = richClaudeSession();
        QTest::newRow("Claude Code") << claude;
        QTest::newRow("Codex") << richCodexSession();
        QTest::newRow("CRLF") << "\xEF\xBB\xBF" + richCodexSession().replace("\n", "\r\n");
        QTest::newRow("one line") << QByteArray(claude).replace('\n', ' ');
        QTest::newRow("broken") << withLineAfterSecond(claude, "{}{\"a\":\n{\"b\":");
    }

    void anySplitOfTheReadingGivesTheSameRun()
    {
        QFETCH(QByteArray, bytes);
        QRandomGenerator random(2);
        const QTemporaryDir folder;
        for (int round = 0; round < 6; ++round) {
            const QString path = plant(folder.filePath("growing"), "");
            MemoryContent content;
            const auto stream = TranscriptStream::open(path, content);
            QVERIFY_OK(stream);
            for (qsizetype size = 0; size < bytes.size();) {
                // Line ends are where it could go wrong, so land near them often.
                const qsizetype nearEnd = bytes.indexOf("}", size) + random.bounded(4);
                size = std::clamp(random.bounded(2) ? nearEnd : size + random.bounded(900),
                                  size + 1, bytes.size());
                plant(path, bytes.first(size));
                while ((*stream)->readSome().valueOr(false)) {
                }

                const Result<Run> grown = (*stream)->snapshot();
                const Result<Imported> fresh = readTranscriptAt(path);
                QCOMPARE(bool(grown), bool(fresh));
                if (grown)
                    QCOMPARE(packHashOf(*grown, content), packHashOf(*fresh, *fresh->content));
            }
        }
    }

    void damageAnywhereIsSurvived()
    {
        QRandomGenerator random(3);
        for (const QByteArray &clean : {richClaudeSession(), richCodexSession()}) {
            for (int round = 0; round < 150; ++round) {
                QByteArray bytes = clean;
                bytes[random.bounded(bytes.size())] = "\"{}\\\n0x"[random.bounded(7)];
                READ_TRANSCRIPT(run, bytes);
                QVERIFY(!run.details->session.isEmpty());
                for (const ObjectId &id : run.objects())
                    QVERIFY_OK(run.content->read(id));
            }
        }
    }
};

CAIRN_TEST(TestTranscriptStream);
#include "tst_transcriptstream.moc"
