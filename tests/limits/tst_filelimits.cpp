#include "engine/memory/scratchmemory.h"
#include "engine/provenance/agentproject.h"
#include "refusal.h"
#include "support/madeupsession.h"

#include "engine/base/limits.h"
#include "engine/handoff/metrics.h"
#include "engine/memory/log/ledger.h"
#include "engine/memory/log/manifest.h"
#include "engine/memory/recordedanchors.h"
#include "engine/provenance/attester.h"
#include "engine/provenance/verifier.h"

#include "engine/runs/pack.h"
#include "engine/serve/connect/connection.h"
#include "engine/transcripts/readruns.h"

using namespace cairn;
using namespace cairn::testing;
using limits::GiB;
using limits::MiB;

/// Sizes are spelt out as the manual has them, so that a changed constant is noticed.
class TestFileLimits : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    /// One byte past `limit`, and sparse after `start`.
    static QString filePast(qint64 limit, const QString &path, const QByteArray &start = {})
    {
        if (!QFile::resize(plant(path, start), limit + 1))
            qFatal("Cannot grow %s", qPrintable(path));
        return path;
    }

private slots:
    void init() { m_folder.emplace(); }

    void executionLog()
    {
        const Store store = *Store::create(m_folder->path());
        QVERIFY_PAST_LIMIT(packLog(store, filePast(1 * GiB, m_folder->filePath("log")), {}),
                           "1 GiB");
        QVERIFY(store.packs()->isEmpty());
    }

    void object()
    {
        const Store store = *Store::create(m_folder->path());
        const ObjectId id = ObjectId::of("huge");
        filePast(2 * GiB, store.objectPath(id));
        QVERIFY_PAST_LIMIT(store.read(id), "2 GiB");
        QVERIFY_PAST_LIMIT(openPack(store, id), "2 GiB");
    }

    void transcriptThatIsOneDocument()
    {
        const QString chat =
            filePast(128 * MiB, m_folder->filePath("chat"), "{\n  \"messages\": [\n");
        QVERIFY_PAST_LIMIT(readRunsOfFile(chat), "128 MiB");
    }

    void whatComesBeforeATranscriptsFormat()
    {
        const QByteArray unknown = "{\"a\":\"" + QByteArray(1 * MiB - 9, 'x') + "\"}\n";
        const QByteArray known = MadeUpSession("late").prompt("Hello");
        QVERIFY_OK(readRunsOfBytes(unknown.repeated(16) + known));
        QVERIFY_ERROR(readRunsOfBytes(unknown.repeated(17) + known), ErrorCode::Invalid);
    }

    void pipedTranscript()
    {
        const ScratchMemory project;
        QProcess process;
        process.setWorkingDirectory(project.root());
        process.setStandardInputFile(filePast(256 * MiB, m_folder->filePath("chat")));
        process.start(QCoreApplication::applicationDirPath() + "/cairn",
                      {"memory", "extract", "--stdin"});
        const Finished refused = Program::finish(process);
        QCOMPARE(refused.exitCode, 1);
        QVERIFY2(refused.err.contains("256 MiB"), refused.err.constData());
    }

    void plainTextTranscript()
    {
        const ScratchMemory project;
        const QString chat = filePast(256 * MiB, m_folder->filePath("chat.txt"),
                                      QByteArray("The tide turns at noon.\n").repeated(1000));
        // So that no line is past its own limit.
        QFile file(chat);
        QVERIFY(file.open(QIODevice::ReadWrite));
        for (const qint64 place : {100 * MiB, 200 * MiB})
            QVERIFY(file.seek(place) && file.putChar('\n') && file.flush());
        const Finished refused = Program{.folder = project.root()}({"memory", "extract", chat});
        QCOMPARE(refused.exitCode, 1);
        QVERIFY2(refused.err.contains("256 MiB"), refused.err.constData());
    }

    void memoryFile_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString &path : {memory::stateFile, memory::ledgerFile})
            QTest::newRow(qPrintable(path)) << path;
    }

    void memoryFile()
    {
        QFETCH(const QString, path);
        const ScratchMemory project;
        filePast(16 * MiB, project.path(path));
        const memory::Problem problem = project.load().problems.value(0);
        QCOMPARE(problem.path, path);
        QVERIFY_PAST_LIMIT(Result<void>(problem.error), "16 MiB");
        QVERIFY(!project.apply("state: {new_facts: [Tides turn]}"));
        QCOMPARE(QFileInfo(project.path(path)).size(), 16 * MiB + 1);
    }

    void editedMemoryFile()
    {
        QVERIFY_PAST_LIMIT(memory::checkFile(memory::stateFile, QByteArray(16 * MiB + 1, 'x')),
                           "16 MiB");
    }

    void transactionLog()
    {
        const ScratchMemory project;
        const QString log = memory::manifestPath("huge");
        filePast(256 * MiB, project.path(log));
        QVERIFY_PAST_LIMIT(memory::readManifest(project.folder(), log), "256 MiB");
    }

    void recordOfSizes()
    {
        filePast(256 * MiB, m_folder->filePath(".ctx/telemetry/runs.jsonl"));
        QVERIFY_PAST_LIMIT(handoff::Metrics::load(m_folder->path()), "256 MiB");
    }

    void blamedFile()
    {
        const AgentProject project;
        filePast(64 * MiB, project.at(AgentProject::written));
        const Finished refused = project.cairn({"blame", AgentProject::written});
        QVERIFY(refused.exitCode > 0);
        QVERIFY2(refused.err.contains("64 MiB"), refused.err.constData());
    }

    void anchor()
    {
        const ScratchMemory project;
        const auto recorded = [&project](qsizetype bytes) {
            // Its quotes count.
            return memory::recordAnchor(project.folder(), memory::Anchor::Type::Fact,
                                        QString(bytes - 2, 'a'));
        };
        QVERIFY_OK(recorded(16 * limits::KiB));
        QVERIFY_PAST_LIMIT(recorded(16 * limits::KiB + 1), "16384");
    }

    void keyFiles()
    {
        const QString keys = filePast(4 * MiB, m_folder->filePath("keys.pem"));
        QVERIFY_PAST_LIMIT(readPublicKeys(keys), "4 MiB");
        QVERIFY_PAST_LIMIT(TrustList::fromFile(keys, m_folder->filePath("project")), "4 MiB");
    }

    void attestedFile()
    {
        const AgentProject project;
        const QString file = project.at(AgentProject::written);
        const auto verified = [&] { return Verifier(project.root(), {}, false).verifyFile(file); };
        QVERIFY_OK(Attester(project.store()).attest(file, {}));

        plant(file, QByteArray(16 * MiB + 1, 'x'));
        const Verification large = verified();
        QCOMPARE(nameOf(large.verdict()), "modified");
        QVERIFY(large.diff.isEmpty());

        filePast(512 * MiB, file);
        QCOMPARE(nameOf(verified().verdict()), "unreadable");
        QVERIFY_PAST_LIMIT(Attester(project.store()).attest(file, {.force = true}), "512 MiB");
    }

    void clientSettings()
    {
        serve::Client client = serve::knownClients().first();
        client.userFile = filePast(256 * MiB, m_folder->filePath("settings.json"));
        QVERIFY_PAST_LIMIT(serve::planConnection({client, m_folder->path()}), "256 MiB");
    }
};

CAIRN_TEST(TestFileLimits);
#include "tst_filelimits.moc"
