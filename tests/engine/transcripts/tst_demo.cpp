#include "samples.h"

#include "engine/base/userfolders.h"
#include "engine/runs/catalog.h"
#include "engine/transcripts/demo.h"
#include "support/testing.h"

#include <QProcess>

using namespace cairn;
using namespace cairn::samples;
using namespace cairn::testing;

class TestDemo : public QObject
{
    Q_OBJECT

    QString m_project;

    QByteArray git(const QStringList &arguments) const
    {
        QProcess process;
        process.start("git", QStringList{"-C", m_project} + arguments);
        process.waitForFinished();
        return process.exitCode() == 0 ? process.readAllStandardOutput() : "failed";
    }

    static Result<Imported> demoRun(const QString &name)
    {
        return readTranscriptAt(":/demo/transcripts/" + name + ".jsonl");
    }

    static QByteArray patched(const QByteArray &text, const FileChange &change)
    {
        FileChange asReplacements;
        for (const FileChange::Hunk &hunk : change.patch) {
            FileChange::Replacement &replacement = asReplacements.replacements.emplaceBack();
            for (const QString &line : hunk.lines) {
                if (line[0] != '+')
                    replacement.oldText += line.sliced(1) + '\n';
                if (line[0] != '-')
                    replacement.newText += line.sliced(1) + '\n';
            }
        }
        return asReplacements.replacedIn(QString::fromUtf8(text)).value_or("no fit").toUtf8();
    }

private slots:
    void initTestCase()
    {
        const Result<QString> project = prepareDemo();
        QVERIFY_OK(project);
        m_project = *project;
        QVERIFY(m_project.startsWith(userfolders::data()));
    }

    void isACleanRepositoryWithLinkedRuns()
    {
        QCOMPARE(git({"status", "--porcelain"}), "");
        QCOMPARE(git({"log", "--format=%an"}), QByteArray("Cairn demo\n").repeated(4));
        const Result<PackList> list = Catalog::open(*Store::open(m_project))->list();
        QVERIFY_OK(list);
        QCOMPARE(list->total, 4);
        QCOMPARE(demoRun("second-attempt/subagents/agent-a4c1e07")->details->parentRun,
                 demoRun("second-attempt")->details->id());
    }

    void theRunsProduceTheCommits()
    {
        const Result<Imported> claude = demoRun("second-attempt");
        const Result<Imported> codex = demoRun("browser-port");
        QVERIFY_OK(claude);
        QVERIFY_OK(codex);
        const QString start = codex->details->commit;
        QCOMPARE(git({"rev-parse", "HEAD~2"}).trimmed(), start);
        QVERIFY(std::ranges::any_of(
            claude->steps, [&start](const Step &step) { return step.commit == start.left(7); }));

        QCOMPARE(claude->outputs.size(), 3);
        for (const ManifestFile &file : claude->outputs)
            QCOMPARE(claude->textOf(file.content), git({"show", start + ':' + file.name}));

        QCOMPARE(codex->filesWritten(), 3);
        for (const Step &step : codex->steps) {
            for (int i = 0; step.action == Action::Write && i < step.effects.size(); ++i) {
                const QString name = codex->relativePath(step.effects[i].path);
                QByteArray text = codex->textOf(step.effects[i].after);
                if (step.effects[i].kind == FileEffect::Kind::Edit)
                    text = patched(git({"show", start + ':' + name}),
                                   codex->changeOf(int(step.index), i));
                QCOMPARE(text, contentsOf(m_project + '/' + name));
            }
        }
    }

    void keepsWhatTheUserChanged()
    {
        plant(m_project + "/README.md", "mine");
        QVERIFY(QFile::remove(m_project + "/test_split.py"));
        QCOMPARE(prepareDemo().valueOr({}), m_project);
        QCOMPARE(contentsOf(m_project + "/README.md"), "mine");
        QVERIFY(!QFile::exists(m_project + "/test_split.py"));
        QCOMPARE(Store::open(m_project)->packs()->size(), 4);
    }
};

CAIRN_TEST(TestDemo);
#include "tst_demo.moc"
