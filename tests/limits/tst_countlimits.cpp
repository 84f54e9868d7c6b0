#include "engine/memory/madeupchat.h"
#include "engine/memory/scratchmemory.h"
#include "engine/provenance/agentproject.h"
#include "refusal.h"

#include "engine/assistant/evidence.h"
#include "engine/assistant/searchterms.h"
#include "engine/base/limits.h"
#include "engine/memory/anchors.h"
#include "engine/memory/extract/extract.h"
#include "engine/memory/format/yamltree.h"
#include "engine/provenance/attester.h"
#include "engine/provenance/report/report.h"
#include "engine/provenance/signature.h"
#include "engine/runs/filechange.h"
#include "engine/runs/pack.h"
#include "engine/select/query.h"
#include "engine/store/manifestreader.h"
#include "engine/transcripts/otlpspans.h"
#include "engine/transcripts/transcriptfile.h"

using namespace cairn;
using namespace cairn::testing;

/// Counts are spelt out as the manual has them, so that a changed constant is noticed.
class TestCountLimits : public QObject
{
    Q_OBJECT

    static QString numbered(const QString &pattern, int count)
    {
        QString text;
        for (int i = 0; i < count; ++i)
            text += pattern.arg(i);
        return text;
    }

private slots:
    void stepsOfALog()
    {
        // Every list has the one limit, and prompts take the least memory on the way to it.
        const QByteArray log = "{\"prompts\":[" + QByteArray("{},").repeated(4'000'000) + "{}]}";
        QVERIFY_PAST_LIMIT(readExecutionLog(log), "4000000");
    }

    void spansOfAFile()
    {
        // The same span each time: it counts again, but is held once.
        const QJsonObject span{{"spanId", "a"}, {"name", QString(8 * limits::MiB, 'x')}};
        const QJsonObject scope{{"spans", QJsonArray{span}}};
        const QJsonObject record{
            {"resourceSpans", QJsonArray{QJsonObject{{"scopeSpans", QJsonArray{scope}}}}}};
        SpanGroups groups;
        for (int i = 1; i < 512 / 8; ++i)
            QVERIFY_OK(groups.add(record));
        QVERIFY_PAST_LIMIT(groups.add(record), "512 MiB");
    }

    void expansionOfACompressedFile()
    {
        QVERIFY_OK(checkExpansion(1, 64 * limits::MiB));
        QVERIFY_PAST_LIMIT(checkExpansion(1, 64 * limits::MiB + 1), "1000");
        QVERIFY_OK(checkExpansion(limits::MiB, 1000 * limits::MiB));
        QVERIFY_PAST_LIMIT(checkExpansion(limits::MiB, 1001 * limits::MiB), "1000");
    }

    void textOfAnEditedFile()
    {
        const FileChange change{.replacements = {{"a", QString(limits::MiB, 'b'), true}}};
        QCOMPARE(change.replacedIn("aa").value_or(QString()).size(), 2 * limits::MiB);
        QVERIFY(!change.replacedIn(QString(65, 'a')));
    }

    void yamlLevels()
    {
        const auto nested = [](int levels) {
            return memory::yaml::parse(QString(QString(levels, '[') + QString(levels, ']')));
        };
        QVERIFY(!nested(64).error);
        const std::optional<Error> error = nested(66).error;
        QVERIFY(error);
        QVERIFY_PAST_LIMIT(Result<void>(*error), "64");
    }

    void yamlValues()
    {
        // The comment keeps it within two values for each character.
        const QString text = "a: &a [" + QString("x,").repeated(1000) + "]\nb: ["
                             + QString("*a,").repeated(600) + "]\n#" + QString(400'000, 'x');
        const std::optional<Error> error = memory::yaml::parse(text).error;
        QVERIFY(error);
        QVERIFY_PAST_LIMIT(Result<void>(*error), "500000");
    }

    void yamlValuesForEachCharacter()
    {
        const auto errorOf = [](int aliases, int characters) {
            const QString text = "a: &a [" + QString("x,").repeated(99) + "]\nb: ["
                                 + QString("*a,").repeated(aliases) + "]\n";
            return memory::yaml::parse(text.leftJustified(characters, '#')).error;
        };
        // A little over 5,100 values.
        QVERIFY(!errorOf(49, 2060));
        const std::optional<Error> error = errorOf(49, 2040);
        QVERIFY(error);
        QVERIFY_PAST_LIMIT(Result<void>(*error), "aliases");
    }

    void itemsOfAnExtraction()
    {
        const ScratchMemory project;
        const QString anchors = numbered("<!-- pactx:v1 fact Gauge %1 was read -->\n", 2001);
        MadeUpChat chat;
        chat.reply(anchors);
        QVERIFY_PAST_LIMIT(memory::extractOffline(chat.open(), project.folder()), "2000");

        const memory::Reply reply = memory::withAnchors(memory::readReply(anchors), anchors);
        QVERIFY(reply.refusal);
        QVERIFY_PAST_LIMIT(Result<void>(reply.refusal->toError()), "2000");
    }

    void termsOfATask() { QCOMPARE(select::queryOf(numbered("gauge%1x ", 300)).size(), 256); }

    void wordsOfAQuestion()
    {
        QCOMPARE(assistant::searchTermsOf(numbered("gauge%1x ", 20)).size(), 8);
    }

    void conversationBeforeAQuestion()
    {
        const auto after = [](int turns, int characters) {
            const assistant::Turn turn{"q", QString(characters - 1, 'a')};
            return assistant::Question{"Why?", QList<assistant::Turn>(turns, turn)}.check();
        };
        QVERIFY_OK(after(4, 1000));
        QVERIFY_ERROR(after(5, 10), ErrorCode::TooLarge);
        QVERIFY_ERROR(after(1, 4001), ErrorCode::TooLarge);
    }

    void signaturesOfASidecar()
    {
        const PrivateKey key = *PrivateKey::generate();
        const Sidecar claims{.pack = "abcd",
                             .path = "a",
                             .content = ObjectId::of("a"),
                             .signer = {"Me", key.publicKey()}};
        const auto signedTimes = [&](int count) {
            QJsonObject envelope = *signSidecar(claims, key);
            QJsonArray signatures = envelope["signatures"].toArray();
            while (signatures.size() < count)
                signatures += signatures.at(0);
            envelope["signatures"] = signatures;
            return checkSignature(*parseSidecar(sidecarText(claims.toClaims(), envelope)));
        };
        QVERIFY_OK(signedTimes(16));
        const Result<void> refused = signedTimes(17);
        QVERIFY(!refused && refused.error().message.contains("16"));
    }

    void noteAndDiffOfAReport()
    {
        const AgentProject project;
        const QString file = project.at(AgentProject::written);
        QVERIFY_OK(
            Attester(project.store()).attest(file, {.notes = QString("tide ").repeated(1000)}));
        plant(file, QByteArray(QByteArray("tide ").repeated(100) + '\n').repeated(300));
        const Result<Report> report = makeReport({project.root()});
        QVERIFY_OK(report);
        const auto reported =
            std::ranges::find(report->files, QString(AgentProject::written), &ReportedFile::path);
        QVERIFY(reported != report->files.end());
        QCOMPARE(reported->notes.count("tide"), 3000 / 5);
        const auto lines = reported->sinceAttested.hunks.value(0).lines;
        QCOMPARE(lines.size(), 200);
        QCOMPARE(lines.last().text.count("tide"), 400 / 5);
    }

    void promptsAndCallsOfAReport()
    {
        const AgentProject project;
        MadeUpChat chat;
        for (int i = 0; i <= 2000; ++i) {
            chat.user(i == 0 ? QString("tide ").repeated(1000) : QString("Go on"));
            chat.tool("Bash", {}, "ok");
        }
        chat.run.steps.first().command = chat.run.prompts.first().content;
        const Result<ObjectId> pack = storeRun(project.store(), chat.run, *chat.open().content);
        QVERIFY_OK(pack);
        const Result<Report> report =
            makeReport({project.root(), ReportRequest::Scope::Pack, pack->hex()});
        QVERIFY_OK(report);
        const ReportedRun run = report->runs.value(0);
        QCOMPARE(run.toolCalls, 2001);
        QCOMPARE(run.prompts.size(), 2000);
        QCOMPARE(run.steps.size(), 2000);
        QCOMPARE(run.prompts.first().text.count("tide"), 3000 / 5);
        QCOMPARE(run.steps.first().subject.count("tide"), 400 / 5);
        QCOMPARE(std::ranges::count(report->gaps, "shortened", &Gap::kind), 1);
    }
};

CAIRN_TEST(TestCountLimits);
#include "tst_countlimits.moc"
