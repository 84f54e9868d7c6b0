#include "scriptedrun.h"

#include "engine/base/userfolders.h"
#include "engine/provenance/blame.h"
#include "engine/provenance/writtenfiles.h"
#include "engine/runs/drafts.h"

using namespace cairn;
using namespace cairn::testing;

class TestBlame : public QObject
{
    Q_OBJECT

    std::optional<ScratchProject> m_project;
    const QByteArray m_old = linesAbout("pear", 2);
    const QByteArray m_plums = linesAbout("plum", 3);

    /// One word a line: the session and the step, or "-".
    QString blamed(const QString &path = "trees.c") const
    {
        const Result<FileBlame> blame = Blamer(m_project->store()).blame(path);
        if (!blame)
            return blame.error().message;
        QStringList words;
        for (const int line : blame->lines)
            words += line < 0 ? "-"
                              : blame->credits[line].run.section(':', 1)
                                    + QString::number(blame->credits[line].step);
        return words.join(' ');
    }

    /// Reads the file, and appends `added` in step 1.
    ScriptedRun appending(const QString &session, int hour, const QByteArray &added) const
    {
        ScriptedRun run(session, hour);
        run.read("trees.c", m_old);
        run.edit("trees.c", "basket_2);\n", "basket_2);\n" + added);
        return run;
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->write("trees.c", m_old);
        m_project->commit(0);
    }

    void citesTheStepAndItsPrompt()
    {
        ScriptedRun run("a", 1);
        run.prompt("Look around.");
        run.read("trees.c", m_old);
        run.prompt("Add\nplums.");
        run.replace("trees.c", m_old + m_plums);
        run.prompt("Now a crate.");
        run.edit("trees.c", "plum, basket_2", "plum, crate");
        const ObjectId pack = run.storeIn(*m_project).pack;
        m_project->write("trees.c",
                         m_old + QByteArray(m_plums).replace("plum, basket_2", "plum, crate")
                             + "by_hand();");
        QCOMPARE(blamed(), "- - a1 a2 a1 -");

        const Credit credit =
            Blamer(m_project->store()).blame(m_project->root() + "/trees.c")->credits.first();
        QCOMPARE(credit.pack, pack);
        QCOMPARE(credit.prompt, 1);
        QCOMPARE(credit.promptText, "Add plums.");
    }

    void survivesSquashRebaseRenameAndReformatting()
    {
        appending("a", 1, m_plums).storeIn(*m_project);
        m_project->git({"checkout", "-b", "work"});
        m_project->write("trees.c", m_old + m_plums);
        m_project->commit(2);
        m_project->git({"checkout", "main"});
        m_project->write("other.c", "other\n");
        m_project->commit(3);
        m_project->git({"rebase", "main", "work"}, 4);
        QCOMPARE(blamed(), "- - a1 a1 a1");

        m_project->git({"checkout", "main"});
        m_project->git({"merge", "--squash", "work"});
        m_project->commit(5);
        m_project->git({"branch", "-D", "work"});
        m_project->git({"rm", "trees.c"});
        m_project->write("lib/orchard.c", QByteArray(m_old + m_plums)
                                              .replace("harvest", "\tharvest")
                                              .replace(", ", ",")
                                              .replace("\n", "\r\n"));
        m_project->commit(6);
        m_project->write("trees.c", "another file\n");
        QCOMPARE(blamed("lib/orchard.c"), "- - a1 a1 a1");
    }

    void survivesAFormatter_data()
    {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QByteArray>("formatted");
        QTest::addColumn<QString>("credited");
        const auto row = [](const char *name, const char *written, const char *formatted,
                            const char *credited) {
            QTest::newRow(name) << QByteArray(written) << QByteArray(formatted) << credited;
        };
        const char *joined = "graft(the_young_branch, 'quince', spring);\n";
        const char *split = "graft(\n  the_young_branch,\n  \"quince\",\n  spring,\n);\n";
        row("split", joined, split, "a1 a1 a1 a1 a1");
        row("joined", split, joined, "a1");
        row("quotes and semicolon", joined, "graft(the_young_branch, \"quince\", spring)\n", "a1");
        row("wrapped in parentheses", "from orchard import quinces, medlars\n",
            "from orchard import (\n    quinces,\n    medlars,\n)\n", "a1 a1 a1 a1");
        row("comment", "// Graft in spring, before\n// the sap rises.\n",
            "// Graft in spring,\n// before the sap\n// rises.\n", "a1 a1 a1");
        row("short, after its neighbour", "graft(the_young_branch);\nrest('a');\n",
            "graft(the_young_branch);\nrest(\"a\");\n", "a1 a1");
        row("short and alone", "rest('a');\n", "rest(\"a\");\n", "-");
        row("another word", joined, "graft(\n  the_young_branch,\n  'medlar', spring);\n", "- - -");
        row("another meaning", "yield = (quinces + medlars) * trees;\n",
            "yield = quinces + medlars * trees;\n", "-");
        row("commented out", joined, "// graft(the_young_branch, 'quince', spring);\n", "-");
        row("one added copy", joined,
            "graft(the_young_branch, 'quince', spring);\ngraft(the_young_branch,\n'quince', spring);\n",
            "a1 - -");
    }

    void survivesAFormatter()
    {
        QFETCH(QByteArray, written);
        QFETCH(QByteArray, formatted);
        QFETCH(QString, credited);
        appending("a", 1, written).storeIn(*m_project);
        m_project->write("trees.c", m_old + formatted);
        m_project->commit(2);
        QCOMPARE(blamed(), "- - " + credited);
    }

    void marksReformattedLinesAndKeepsThemToTheirTime()
    {
        const QByteArray split = "graft(the_young_branch,\n      the_old_stock);\n";
        const QByteArray joined = "graft(the_young_branch, the_old_stock);\n";
        m_project->write("trees.c", m_old + m_plums + split);
        m_project->commit(2);
        appending("late", 3, joined).storeIn(*m_project);
        QCOMPARE(blamed(), "- - - - - - -");
        appending("a", 1, m_plums + joined).storeIn(*m_project);
        QCOMPARE(blamed(), "- - a1 a1 a1 a1 a1");
        QCOMPARE(Blamer(m_project->store()).blame("trees.c")->reformatted, QSet({5, 6}));
    }

    void followsMovesThatGitNeverSaw()
    {
        ScriptedRun run("a", 1, m_project->root());
        run.create("draft.c", m_plums);
        run.create("first.c", "short();\n");
        run.patch("first.c", {" short();", "+shorter();"}).movedTo =
            m_project->root() + "/second.c";
        run.storeIn(*m_project);
        m_project->write("final.c", m_plums + "by_hand();\n");
        m_project->write("second.c", "short();\nshorter();\n");
        m_project->write("unrelated.c", "short();\n" + linesAbout("fig", 2));
        QCOMPARE(blamed("final.c"), "a0 a0 a0 -");
        QCOMPARE(blamed("second.c"), "a1 a2");
        QCOMPARE(blamed("unrelated.c"), "- - -");
    }

    void givesNothingToFailedEditsOrEditedForks()
    {
        ScriptedRun run = appending("a", 1, m_plums);
        run.run.steps.last().outcome = Outcome::Failed;
        const QString draft = *forkPack(m_project->store(), run.storeIn(*m_project).pack);
        Run edited = *openDraft(m_project->store(), draft)->run;
        edited.steps.last().outcome = Outcome::Succeeded;
        QVERIFY_OK(saveDraft(m_project->store(), draft, edited, *run.inMemory().content));
        QVERIFY_OK(finalizeDraft(m_project->store(), draft, atHour(2)));
        m_project->write("trees.c", m_old + m_plums);
        QCOMPARE(blamed(), "- - - - -");
    }

    void givesNothingForLinesThatWereThereBefore()
    {
        // It deleted the file unseen, and wrote it again.
        ScriptedRun run("a", 1);
        run.create("trees.c", m_old + m_plums);
        run.storeIn(*m_project);
        m_project->write("trees.c", m_old + m_plums);
        m_project->commit(2);
        QCOMPARE(blamed(), "- - a0 a0 a0");
    }

    void givesNothingForMovingALine()
    {
        ScriptedRun run("a", 1, m_project->root());
        run.replace("loose.c", m_old + m_plums).before = run.keep(m_plums + m_old);
        run.storeIn(*m_project);
        m_project->write("loose.c", m_old + m_plums);
        QCOMPARE(blamed("loose.c"), "- - - - -");
    }

    void givesNothingForRenamingThroughout()
    {
        ScriptedRun run("a", 1, m_project->root());
        run.change("trees.c", {{{"pear", "quince", true}}});
        run.storeIn(*m_project);
        m_project->write("trees.c", linesAbout("quince", 2));
        QCOMPARE(blamed(), "- -");
    }

    void creditsOneLineForOneAddedCopy()
    {
        const QByteArray again = linesAbout("pear", 1);
        appending("a", 1, m_plums + again).storeIn(*m_project);
        m_project->write("trees.c", m_old + m_plums + again + "by_hand();\n" + again);
        QCOMPARE(blamed(), "- - a1 a1 a1 a1 - -");
    }

    void choosesAmongCompetingRuns()
    {
        appending("early", 1, m_plums).storeIn(*m_project);
        appending("kept", 2, m_plums).storeIn(*m_project);
        m_project->write("trees.c", m_old + m_plums);
        m_project->commit(3);
        appending("late", 4, m_plums).storeIn(*m_project);
        QCOMPARE(blamed(), "- - kept1 kept1 kept1");
    }

    void keepsItsCreditThroughAnAmend()
    {
        appending("kept", 1, m_plums).storeIn(*m_project);
        m_project->write("trees.c", m_old + m_plums);
        m_project->git({"commit", "-am", "Plums", "--date", atHour(2).toText()}, 2);
        appending("discarded", 3, m_plums + "added_by_the_amend();\n").storeIn(*m_project);
        m_project->git({"commit", "--amend", "--no-edit"}, 4);
        QCOMPARE(blamed(), "- - kept1 kept1 kept1");

        m_project->write("trees.c", m_old + m_plums + "added_by_the_amend();\n");
        m_project->git({"commit", "-a", "--amend", "--no-edit"}, 5);
        QCOMPARE(blamed().section(' ', -1), "discarded1");
    }

    void givesNothingForALineThatTheRunTookBack()
    {
        const QByteArray fig = linesAbout("fig", 1);
        ScriptedRun run = appending("a", 1, m_plums + fig);
        run.edit("trees.c", fig, "");
        run.storeIn(*m_project);
        m_project->write("trees.c", m_old + m_plums + fig);
        QCOMPARE(blamed(), "- - a1 a1 a1 -");
    }

    void takesNoSharedHeaderForARename()
    {
        ScriptedRun run("a", 1, m_project->root());
        run.create("scratch.c", m_plums + "probe();\n");
        run.storeIn(*m_project);
        m_project->write("other.c", m_plums + linesAbout("fig", 4));
        QCOMPARE(blamed("other.c"), "- - - - - - -");
    }

    void creditsTheEarliestHolderOfCopiedHistory()
    {
        const ScriptedRun parent = appending("parent", 1, m_plums);
        ScriptedRun child = appending("child", 2, m_plums);
        child.run.steps[1].callId = parent.run.steps[1].callId;
        m_project->write("trees.c", m_old + m_plums);
        child.storeIn(*m_project);
        QCOMPARE(blamed(), "- - child1 child1 child1");
        parent.storeIn(*m_project);
        QCOMPARE(blamed(), "- - parent1 parent1 parent1");
    }

    void citesTheNewestPackOfEachPartOfARun()
    {
        ScriptedRun first = appending("a", 1, m_plums);
        first.storeIn(*m_project);
        first.run.details->source.size = 10;
        first.command("ls", "");
        const ObjectId grown = first.storeIn(*m_project).pack;
        ScriptedRun laterPart("a", 5);
        laterPart.run.details->source.size = 20;
        laterPart.storeIn(*m_project);
        m_project->write("trees.c", m_old + m_plums);
        QCOMPARE(Blamer(m_project->store()).blame("trees.c")->credits.value(0).pack, grown);
    }

    void ignoresALoneBrace()
    {
        const QByteArray function = "void prune_the_orchard() {\n\n    cut(every, branch);\n}\n";
        appending("a", 1, function).storeIn(*m_project);
        m_project->write("trees.c", m_old + function);
        QCOMPARE(blamed(), "- - a1 a1 a1 a1");
        m_project->write("trees.c",
                         m_old + "void water_the_orchard() {\n\n    pour(every, bucket);\n}\n");
        QCOMPARE(blamed(), "- - - - - -");
    }

    void ignoresAnotherProjectWithTheSameNames()
    {
        ScriptedRun run("a", 1, "/home/dev/vineyard");
        run.create("trees.c", linesAbout("grape", 9) + m_plums);
        run.storeIn(*m_project);
        m_project->write("trees.c", m_old + m_plums);
        QCOMPARE(blamed(), "- - - - -");
        QVERIFY_OK(correctPath(m_project->root(), "/home/dev/vineyard", ""));
        QCOMPARE(blamed(), "- - a0 a0 a0");
    }

    void worksWithoutGit()
    {
        m_project.emplace();
        appending("a", 1, m_plums).storeIn(*m_project);
        m_project->write("trees.c", m_old + m_plums);
        m_project->write(".hidden", "x\n");
        m_project->write("image.png", QByteArray("\0\1", 2));
        QCOMPARE(blamed(), "- - a1 a1 a1");

        Blamer blamer(m_project->store());
        QStringList shares;
        for (const FileShare &file : blamer.shares().valueOr({}))
            shares += QString("%1 %2/%3").arg(file.path).arg(file.creditedLines).arg(file.lines);
        QCOMPARE(shares, QStringList({"image.png 0/0", "trees.c 3/5"}));
        QVERIFY_ERROR(blamer.shares({{}, [] { return true; }}), ErrorCode::Cancelled);
    }

    void refusesWhatItCannotBlame()
    {
        const QTemporaryDir outside;
        QVERIFY(QFile::link(plant(outside.filePath("secret.txt"), "secret\n"),
                            m_project->root() + "/link.c"));
        m_project->write("image.png", QByteArray("\0\1", 2));
        Blamer blamer(m_project->store());
        QVERIFY_ERROR(blamer.blame("link.c"), ErrorCode::Unsafe);
        QVERIFY_ERROR(blamer.blame(outside.filePath("secret.txt")), ErrorCode::Unsafe);
        QVERIFY_ERROR(blamer.blame("missing.c"), ErrorCode::NotFound);
        QVERIFY_ERROR(blamer.blame("image.png"), ErrorCode::Unsupported);
    }

    void outlivesItsCacheAndNoticesDamage()
    {
        const ObjectId pack = appending("a", 1, m_plums).storeIn(*m_project).pack;
        m_project->write("trees.c", m_old + m_plums);
        QCOMPARE(blamed(), "- - a1 a1 a1");
        const QFileInfoList caches =
            QDir(userfolders::projectCache(m_project->root())).entryInfoList(QDir::Files);
        QVERIFY(!caches.isEmpty());
        for (const QFileInfo &cache : caches)
            plant(cache.filePath(), QByteArray(8192, 'x'));
        QCOMPARE(blamed(), "- - a1 a1 a1");

        plant(m_project->store().objectPath(pack), "{}");
        QCOMPARE(blamed(), "- - - - -");
        QCOMPARE(Blamer(m_project->store()).blame("trees.c")->unreadablePacks, 1);
    }

    void leavesNoTextThatTheRunNeverSaw()
    {
        const auto left = [this](const ScriptedRun &run) {
            return WrittenFiles(m_project->store())
                .leftBy(run.inMemory(), "plums.c")
                ->value(0)
                .text;
        };
        const auto editing = [this](int hour, int line) {
            ScriptedRun run("a", hour, m_project->root());
            run.edit("plums.c", linesAbout("plum", 1), "first();\n", line);
            run.edit("plums.c", "first", "second");
            return run;
        };
        const QByteArray result = QByteArray(m_plums).replace(linesAbout("plum", 1), "second();\n");
        m_project->write("plums.c", m_plums);
        m_project->commit(5);
        QCOMPARE(left(editing(6, 1)), result);
        QCOMPARE(left(editing(6, 2)), "");

        ScriptedRun early = editing(4, 1);
        QCOMPARE(left(early), "");
        early.read("plums.c", result);
        QCOMPARE(left(early), result);

        m_project->write("plums.c", m_plums + "backdated();\n");
        m_project->commit(3);
        QCOMPARE(left(editing(4, 1)), "");
    }

    void leavesNoTextThatALaterReadContradicts()
    {
        ScriptedRun run("a", 1, m_project->root());
        run.create("new.c", m_plums);
        run.read("new.c", m_plums + m_old);
        const QList<WrittenFile> left =
            *WrittenFiles(m_project->store()).leftBy(run.inMemory(), "new.c");
        QVERIFY(left.isEmpty());
    }

    void findsTheRunThatLeftAText()
    {
        ScriptedRun run("a", 1);
        run.edit("trees.c", m_old, m_old + m_plums);
        run.create("new.c", "one\n");
        const OpenRun stored = run.storeIn(*m_project);
        m_project->write("trees.c", m_old + m_plums + "by_hand();\n");

        WrittenFiles written(m_project->store());
        const WrittenFile left = written.leftBy(stored, "trees.c")->value(0);
        QCOMPARE(left.text, m_old + m_plums);
        QVERIFY(!left.fromRecordAlone);
        QVERIFY(written.leftBy(stored, "new.c")->value(0).fromRecordAlone);
        QVERIFY(written.leftBy(stored, "other.c")->isEmpty());
        QVERIFY(!QFileInfo::exists(userfolders::projectCache(m_project->root())));

        QCOMPARE(written.find("trees.c", left.content)->value(0).pack, stored.pack);
        QVERIFY(written.find("trees.c", ObjectId::of(m_old))->isEmpty());
        QVERIFY(written.find("new.c", left.content)->isEmpty());
    }
};

CAIRN_TEST(TestBlame);
#include "tst_blame.moc"
