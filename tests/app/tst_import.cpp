#include "support/madeupexport.h"
#include "support/madeupsession.h"
#include "support/program.h"
#include "support/testing.h"

#include "engine/base/limits.h"
#include "engine/runs/pack.h"
#include "engine/transcripts/importer.h"

#include <QRegularExpression>

using namespace cairn;
using namespace cairn::testing;

class TestImport : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_folder.emplace();
        QVERIFY(QDir(m_folder->path()).mkpath("project/.git"));
        m_cairn = {m_folder->filePath("project")};
    }

    void countsWhatTheSamplesHold()
    {
        REQUIRE_FIXTURES();
        QMap<QString, QString> expected;
        for (const QStringList &row : tableOf(fixture("transcripts/expected.tsv"))) {
            if (row[0] != "file")
                expected[fixture("transcripts/" + row[0])] = row.mid(1).join(' ');
        }
        QMap<QString, std::pair<int, int>> sums;
        QMap<QString, QString> counted;
        for (const QJsonArray runs = runsOf({fixture("transcripts")});
             const QJsonValue run : runs) {
            const QString file = QDir::cleanPath(run["source"].toString());
            auto &[calls, files] = sums[file];
            calls += run["tool_calls"].toInt();
            files += run["files_written"].toInt();
            counted[file] = QString("%1 %2 %3").arg(run["format"].toString()).arg(calls).arg(files);
        }
        QCOMPARE(counted, expected);
    }

    void listsAndPicksFromAnExport()
    {
        const QString file =
            plant(m_folder->filePath("conversations.json"),
                  madeUpExport({"pears", "plums", "figs", "limes", "dates", "nuts"}));
        const Finished unpicked = m_cairn({"import", file});
        QCOMPARE(unpicked.exitCode, 1);
        QVERIFY(unpicked.err.contains("--list"));
        const QJsonObject listed = m_cairn({"import", "--list", "--json", file}).json();
        QCOMPARE(listed["conversations"][0]["id"].toString(), "id-nuts");
        QCOMPARE(m_cairn({"log", "--json"}).json()["total"].toInt(), 0);

        QCOMPARE(runsOf({file, "--title", "figs", "--conversation", "id-pl"}).size(), 2);
        QCOMPARE(m_cairn({"import", file, "--conversation=id-pl", "--conversation=typo"}).exitCode,
                 1);
        QCOMPARE(runsOf({file, "--all"}).size(), 6);
    }

    void readsStandardInput()
    {
        m_cairn.input = "User: Which tree?\nAssistant: Pear\n";
        QCOMPARE(runsOf({"-"}).at(0)["source"].toString(), "-");
        m_cairn.input += "User: Why?\n";
        QCOMPARE(statusOf("-"), "grown");
        m_cairn.input = "A page that names no speakers";
        const QJsonValue unlabelled = runsOf({"-"}).at(0);
        QCOMPARE(unlabelled["title"].toString(), m_cairn.input);
        const QByteArray shown = m_cairn({"show", unlabelled["pack"].toString()}).out;
        QVERIFY(shown.contains("records no model") && shown.contains("Created: not recorded"));
        m_cairn.input = " \n";
        QCOMPARE(m_cairn({"import", "-"}).exitCode, 1);
    }

    void aGrownTranscriptIsTheSameRun()
    {
        MadeUpSession session("a");
        const QByteArray start = session.conversation(3, 100);
        const QString file = plant(m_folder->filePath("a.jsonl"), start);
        QCOMPARE(statusOf(file), "new");
        QCOMPARE(statusOf(file), "unchanged");
        const QByteArray more = session.prompt("and the medlars");
        plant(file, start + more.first(20));
        QCOMPARE(statusOf(file), "unchanged");
        plant(file, start + more);
        QCOMPARE(statusOf(file), "grown");

        QCOMPARE(m_cairn({"log", "--json"}).json()["total"].toInt(), 1);
        QCOMPARE(m_cairn({"log", "--json", "--all"}).json()["total"].toInt(), 2);
        QCOMPARE(m_cairn({"search", "medlar", "--json"}).json()["total"].toInt(), 1);
        QCOMPARE(m_cairn({"cat", "claude-code:a", "--source"}).out, start + more);
    }

    void saysWhenARewrittenTranscriptIsNotTheOneListed()
    {
        const QString file = m_folder->filePath("a.jsonl");
        const QString first = runsOf({plant(file, MadeUpSession("a").prompt("a long prompt"))})
                                  .at(0)["pack"]
                                  .toString();
        const QJsonValue second = runsOf({plant(file, MadeUpSession("a").prompt("short"))}).at(0);
        QCOMPARE(second["superseded_by"].toString(), first);
        QCOMPARE(m_cairn({"search", "short", "--pack", second["pack"].toString()}).exitCode, 1);
    }

    void forceRepairsDamageThatLeavesNoTrace()
    {
        const QByteArray bytes = MadeUpSession("a").conversation(1, 10);
        const QString file = plant(m_folder->filePath("a.jsonl"), bytes);
        QCOMPARE(statusOf(file), "new");
        QFile source(Store::open(m_cairn.folder)->objectPath(ObjectId::of(bytes)));
        const auto modified = std::filesystem::last_write_time(source.filesystemFileName());
        plant(source.fileName(), '!' + bytes.sliced(1));
        std::filesystem::last_write_time(source.filesystemFileName(), modified);

        QVERIFY(m_cairn({"show", "claude-code:a"}).err.contains("--force"));
        QCOMPARE(m_cairn({"import", "--force=true", file}).exitCode, 0);
        QCOMPARE(m_cairn({"show", "claude-code:a"}).exitCode, 0);
    }

    void readsALineWithAStrayByte()
    {
        const QByteArray bytes = MadeUpSession("a").prompt("caf? medlar").replace('?', '\xE9');
        QCOMPARE(statusOf(plant(m_folder->filePath("a.jsonl"), bytes)), "new");
        QCOMPARE(m_cairn({"cat", "claude-code:a", "--prompt", "0"}).out, "caf\uFFFD medlar");
    }

    void theHashDependsOnlyOnTheBytes()
    {
        const QByteArray bytes = MadeUpSession("a").conversation(5, 100);
        const QString here =
            runsOf({plant(m_folder->filePath("a.jsonl"), bytes)}).at(0)["pack"].toString();
        const QTemporaryDir elsewhere;
        plant(elsewhere.filePath("renamed.txt"), bytes);
        Program other{elsewhere.path()};
        other.environment = {{"CAIRN_LANG", "pt_BR"}, {"TZ", "America/Manaus"}};
        QCOMPARE(other({"import", "renamed.txt", "--json"}).json()["runs"][0]["pack"].toString(),
                 here);
        QCOMPARE(here.size(), 64);
    }

    void namesABadFileAndImportsTheRest()
    {
        plant(m_folder->filePath("in/a.jsonl"), "{\"shopping\": [\"milk\"]}\n");
        plant(m_folder->filePath("in/b.jsonl"), MadeUpSession("b").conversation(1, 10));
        const Finished folder = m_cairn({"import", "../in", "--json"});
        QCOMPARE(folder.exitCode, 0);
        QCOMPARE(folder.json()["runs"].toArray().size(), 1);
        QVERIFY(folder.json()["skipped"][0]["source"].toString().endsWith("a.jsonl"));
        QVERIFY(!folder.json()["skipped"][0]["reason"].toString().isEmpty());

        const Finished named = m_cairn({"import", "../in/b.jsonl", "absent.jsonl"});
        QCOMPARE(named.exitCode, 1);
        QVERIFY(named.err.contains("absent.jsonl"));
    }

    void findsThisProjectsTranscripts()
    {
        m_cairn.environment["CLAUDE_CONFIG_DIR"] = m_folder->filePath("claude");
        QVERIFY(m_cairn({"import"}).err.contains("found no transcripts"));
        QVERIFY(!QFile::exists(m_cairn.folder + "/.ctx"));

        const QString project = QFileInfo(m_cairn.folder).canonicalFilePath();
        for (const QString &cwd : QStringList{project + "/src", project + "2"}) {
            const QString slug = QString(cwd).replace(QRegularExpression("[^A-Za-z0-9]"), "-");
            plant(m_folder->filePath("claude/projects/" + slug + "/s.jsonl"),
                  MadeUpSession(QFileInfo(cwd).fileName(), cwd).conversation(1, 10));
        }
        const Finished first = m_cairn({"import", "--json"});
        QCOMPARE(first.json()["runs"].toArray().size(), 1);
        QCOMPARE(first.json()["runs"][0]["run"].toString(), "claude-code:src");
        QVERIFY(first.err.contains("git clean -x"));
        QCOMPARE(m_cairn({"import"}).err, "");
    }

    void followsUntilInterrupted()
    {
#ifdef Q_OS_WIN
        QSKIP("QProcess::terminate() does not reach a console program");
#endif
        MadeUpSession session("a");
        const QByteArray start = session.conversation(1, 10);
        const QString file = plant(m_folder->filePath("a.jsonl"), start);
        const auto process = m_cairn.start({"import", "--follow", file});
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(said.append(process->readAllStandardError()).contains("Ctrl+C"),
                                 60'000);
        plant(file, start + session.prompt("and the medlars"));
        process->terminate();
        QCOMPARE(Program::finish(*process).exitCode, 0);
        QCOMPARE(m_cairn({"search", "medlars", "--json"}).json()["total"].toInt(), 1);
    }

    void keepsToolInputsThatOutgrowMemory()
    {
        MadeUpSession session("a");
        QByteArray bytes = session.prompt("Write them out");
        const auto contentOf = [](int i) {
            return QString(3 * limits::MiB, ' ') + QString("marker%1").arg(i);
        };
        for (int i = 0; i < 8; ++i) {
            bytes += session.call("Note", {{"text", contentOf(i)}});
            bytes += session.result("ok");
        }
        const Store store = *Store::create(m_cairn.folder);
        const ImportReport report =
            *importTranscripts(store, {plant(m_folder->filePath("a.jsonl"), bytes)});
        const QList<Step> steps = openPack(store, report.runs.at(0).pack)->run->steps;
        QCOMPARE(steps.size(), 8);
        for (int i = 0; i < 8; ++i)
            QVERIFY(steps[i].parameters == "{\"text\":\"" + contentOf(i).toUtf8() + "\"}");
        QCOMPARE(m_cairn({"search", "marker7", "--json"}).json()["matches"][0]["step"].toInt(), 7);
    }

    void stopsWhenCancelled()
    {
        const QString file =
            plant(m_folder->filePath("a.jsonl"), MadeUpSession("a").conversation(30, 100'000));
        const Store store = *Store::create(m_cairn.folder);
        std::atomic<bool> hasBegun = false;
        const Progress progress{[&](qint64, qint64) { hasBegun = true; },
                                [&] { return hasBegun.load(); }};
        const ImportReport report = *importTranscripts(store, {file}, progress);
        QVERIFY(report.stopped && report.stopped->code == ErrorCode::Cancelled);
        QVERIFY(report.runs.isEmpty() && report.skipped.isEmpty());
        QVERIFY(filesUnder(store.path() + "/objects").isEmpty());
        QCOMPARE(changedTranscripts(store, {file}), QStringList{file});
        QCOMPARE(statusOf(file), "new");
        QCOMPARE(changedTranscripts(store, {file}), QStringList());
    }

private:
    QJsonArray runsOf(const QStringList &paths)
    {
        return m_cairn(QStringList{"import", "--json"} + paths).json()["runs"].toArray();
    }
    QString statusOf(const QString &file) { return runsOf({file}).at(0)["status"].toString(); }

    std::optional<QTemporaryDir> m_folder;
    Program m_cairn;
};

CAIRN_TEST(TestImport);
#include "tst_import.moc"
