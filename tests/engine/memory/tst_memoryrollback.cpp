#include "scratchmemory.h"

#include "engine/git/textdiff.h"
#include "engine/memory/origins.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace cairn;
using namespace cairn::memory;
using namespace cairn::testing;

class TestMemoryRollback : public QObject
{
    Q_OBJECT

    /// Makes a manifest say no more than pactx's would.
    static void disown(const ScratchMemory &project, const QString &log)
    {
        QJsonObject manifest = QJsonDocument::fromJson(project.read(log)).object();
        manifest.remove("cairn");
        project.write(log, QJsonDocument(manifest).toJson());
    }

private slots:
    void touchesOnlyItsLinesAndRestoresEveryByte()
    {
        REQUIRE_FIXTURES();
        const ScratchMemory project(fixture("pactx/ai-context"));
        const Files before = project.contents();
        const Result<Plan> plan = project.apply(everyKindOfItem, {.origin = ObjectId::of("pack")});
        QVERIFY_OK(plan);
        QStringList removed;
        for (const FileChange &file : plan->files) {
            for (const DiffHunk &hunk :
                 *diffTexts(file.before.value_or("") + '\n', *file.after + '\n', 0)) {
                for (const DiffLine &line : hunk.lines) {
                    if (line.kind == DiffLine::Kind::Removed && file.before)
                        removed += line.text.trimmed();
                }
            }
        }
        QCOMPARE(removed.takeLast(), Memory::parse(before).state.nextAction);
        QCOMPARE(removed.replaceInStrings(QRegularExpression(":.*"), ""),
                 (QStringList{"status", "satisfied_by", "satisfied_by", "active_task", "status"}));
        QVERIFY_OK(project.rollBack());
        QCOMPARE(project.contents(), before);
        QVERIFY(!project.plan(everyKindOfItem)->isAlreadyApplied);
    }

    void restoresMarksAndLineEnds()
    {
        const ScratchMemory project;
        for (const QString &file : project.load().paths())
            project.write(file,
                          "\xEF\xBB\xBF" + project.read(file).trimmed().replace("\n", "\r\n"));
        const Files before = project.contents();
        QVERIFY_OK(project.apply(everyKindOfItem));
        QVERIFY_OK(project.rollBack());
        QCOMPARE(project.contents(), before);
        QVERIFY_ERROR(project.rollBack(), ErrorCode::NotFound);
    }

    void keepsLaterEditsOrRefuses_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("kept"); // Empty if the rollback must be refused.
        const auto row = [](const char *name, const QString &file, const char *from, const char *to,
                            const char *kept) {
            QTest::newRow(name) << file << from << to << kept;
        };
        row("elsewhere", stateFile, "(Define goal)", "Mine", "Goal\nMine\n");
        row("right below", stateFile, "local time\n", "local time\n- Mine\n",
            "Discoveries\n- Mine\n");
        row("rewritten item", glossaryFile, "smallest tide", "weakest tide",
            "- **Neap**: The weakest tide.\n");
        row("field set again", stateFile, "BLOCKED", "COMPLETED",
            "TASK-01 Describe the project\"\nrecommended_model: \"Medium\"\nstatus: \"COMPLETED\"");
        row("line ends", stateFile, "\n", "\r\n", "(None)\r\n\r\n");
        row("untouched file", projectFile, "Vision", "Mine", "Mine");
        row("nested below", stateFile, "local time\n", "local time\n  - Mine\n", "");
        row("created file", "decisions/DEC-002.md", "Clocks", "Mine", "");
        row("added requirement", requirementsFile, "network.\n", "network.\n\nMine\n", "");
        row("its entry", requirementsFile, "\"Offline tables\"\n",
            "\"Offline tables\"\n    owner: Mine\n", "");
        row("new link to it", "decisions/DEC-001.md", "[\"REQ-001\"]", "[\"REQ-001\", \"REQ-002\"]",
            "");
    }

    void keepsLaterEditsOrRefuses()
    {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, kept);
        const ScratchMemory project;
        Files before = project.contents();
        QVERIFY_OK(project.apply(everyKindOfItem));
        project.edit(file, from.toUtf8(), to.toUtf8());
        const Files edited = project.contents();

        const Result<void> undone = project.rollBack();
        if (kept.isEmpty()) {
            QVERIFY_ERROR(undone, ErrorCode::Conflict);
            QVERIFY2(undone.error().message.startsWith(file), qPrintable(undone.error().message));
            QCOMPARE(project.contents(), edited);
            return;
        }
        QVERIFY_OK(undone);
        QVERIFY2(project.read(file).contains(kept.toUtf8()), project.read(file));
        QVERIFY(!project.read(stateFile).contains("local time"));
        before.insert(file, project.read(file));
        QCOMPARE(project.contents(), before);
    }

    void undoesAnOlderChangeOnlyWithTheLaterOnes()
    {
        const ScratchMemory project;
        const Files before = project.contents();
        const QString first = project.apply(everyKindOfItem)->update.hash.hex();
        QVERIFY_OK(project.apply("new_decisions: [{title: Later, satisfies: REQ-002}]"));
        const Result<void> refused = project.rollBack(first.first(6).toUpper());
        QVERIFY_ERROR(refused, ErrorCode::Conflict);
        QVERIFY(refused.error().message.contains("REQ-002"));
        QVERIFY_OK(project.rollBack(first, true));
        QCOMPARE(project.contents(), before);

        const QList<HistoryEntry> entries = *history(project.folder());
        QCOMPARE(entries.size(), 3);
        QCOMPARE(entries[0].targets, (QStringList{entries[1].hash, first}));
        QVERIFY(entries[2].isUndone && !entries[2].canUndo);
    }

    void refusesAnAmbiguousPrefix()
    {
        const ScratchMemory project;
        for (const char digit : {'1', '2'}) {
            Update update = Update::manual({{.text = QChar(digit)}});
            update.hash = *ObjectId::fromHex("ab" + QByteArray(62, digit));
            QVERIFY_OK(applyPlan(project.folder(), *planUpdate(project.load(), update)));
        }
        QVERIFY_ERROR(project.rollBack("ab", true), ErrorCode::Ambiguous);
    }

    void doesOnlyWhatThePreviewShowed()
    {
        const ScratchMemory project;
        QVERIFY_OK(project.apply("state: {new_facts: a}"));
        const RollbackPlan preview = *planRollback(project.folder());
        QVERIFY_OK(project.apply("new_decisions: [{title: Later}]"));
        QVERIFY_ERROR(rollBack(project.folder(), preview), ErrorCode::Conflict);
    }

    void keepsLedgerEntriesFromOthers()
    {
        const ScratchMemory project;
        QVERIFY_OK(project.apply("state: {new_facts: a}"));
        project.edit(".pactx/ledger.json", "}\n  ]", "},\n{\"hash\": \"theirs\"}]");
        QVERIFY_OK(project.rollBack());
        QCOMPARE(project.load().ledger.size(), 1);
        QCOMPARE(project.load().ledger.first().hash, "theirs");
    }

    void undoesPactxsChangesUnlessEdited()
    {
        const ScratchMemory project;
        const QByteArray state = project.read(stateFile);
        disown(project, ScratchMemory::logOf(*project.apply(
                            "state: {active_task: Tide tables, new_facts: The feed is late}")));
        project.write(
            stateFile,
            "---\nspec_version: \"1.0\"\nsprint: SPRINT_01\nactive_task: Tide\n  tables\n---\n"
            "# Current Goal\nTide tables\n\n# Facts & Discoveries\n- The feed is late\n- Mine too\n");
        project.edit(requirementsFile, "outlives", "survives");
        QVERIFY_ERROR(project.rollBack(), ErrorCode::Conflict);

        project.edit(stateFile, "- Mine too\n", "");
        QVERIFY_OK(project.rollBack());
        QCOMPARE(project.read(stateFile), state);
        QVERIFY(project.read(requirementsFile).contains("survives"));
        QVERIFY(project.load().ledger.isEmpty());
    }

    void recoversPactxsInterruptedRollback()
    {
        const ScratchMemory project;
        const QString log = ScratchMemory::logOf(*project.apply(everyKindOfItem));
        const Files applied = project.contents();
        QVERIFY_OK(project.rollBack());
        const QString rollback =
            ".pactx/transactions/TX-" + history(project.folder())->first().hash + ".json";
        project.edit(rollback, "COMMITTED", "APPLYING");
        disown(project, rollback);
        disown(project, log);

        QCOMPARE(project.load().revision, Memory::parse(applied).revision);
        QVERIFY_OK(recover(project.folder()));
        QCOMPARE(project.contents(), applied);
        QVERIFY_OK(project.rollBack());
    }

    void recoveryKeepsAnEditMadeAfterTheCrash()
    {
        const ScratchMemory project;
        const QByteArray state = project.read(stateFile);
        const QByteArray glossary = project.read(glossaryFile);
        project.edit(ScratchMemory::logOf(*project.apply(everyKindOfItem)), "COMMITTED",
                     "APPLYING");
        project.edit(stateFile, "(Define goal)", "Mine");
        project.write(glossaryFile, glossary + "- **Mine**: too\n");
        QVERIFY_OK(recover(project.folder()));
        QCOMPARE(project.read(stateFile), QByteArray(state).replace("(Define goal)", "Mine"));
        QCOMPARE(project.read(glossaryFile), glossary + "- **Mine**: too\n");
        QVERIFY(!project.load().blocked);
    }

    void aRollbackByPactxTakesTheOriginsAway()
    {
        const ScratchMemory project;
        const Files before = project.contents();
        const QString log =
            ScratchMemory::logOf(*project.apply(everyKindOfItem, {.origin = ObjectId::of("pack")}));
        // pactx puts back each file of the snapshot, and deletes those that had no content.
        const QJsonArray snapshot =
            QJsonDocument::fromJson(project.read(log))["snapshot"].toArray();
        for (const QJsonValue file : snapshot) {
            if (file["content"].isNull())
                QVERIFY(QFile::remove(project.path(file["relativePath"].toString())));
            else
                project.write(file["relativePath"].toString(), file["content"].toString().toUtf8());
        }
        QCOMPARE(project.contents(), before);
        QVERIFY(Origins::load(project.folder()).all().isEmpty());
    }
};

CAIRN_TEST(TestMemoryRollback);
#include "tst_memoryrollback.moc"
