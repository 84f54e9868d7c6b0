#include "scratchmemory.h"

#include "engine/memory/doctor.h"
#include "engine/memory/log/lock.h"
#include "engine/memory/origins.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace cairn;
using namespace cairn::memory;
using namespace cairn::testing;

class TestMemoryApply : public QObject
{
    Q_OBJECT

    const QString m_ledger = ".pactx/ledger.json";

    static QByteArray lockOf(qint64 pid, qint64 ageMs)
    {
        return QJsonDocument(
                   QJsonObject{{"pid", pid},
                               {"token", "theirs"},
                               {"heartbeatAt", QDateTime::currentMSecsSinceEpoch() - ageMs}})
            .toJson();
    }

    static QStringList faultyChecks(const ScratchMemory &project)
    {
        QStringList keys;
        for (const Check &check : diagnose(project.folder()).valueOr({}).checks) {
            if (check.severity() != Severity::Pass)
                keys += check.key;
        }
        return keys;
    }

private slots:
    void writesWhatPactxReads()
    {
        const ScratchMemory project;
        const Memory before = project.load();
        const Result<Plan> plan =
            project.apply("base_revision: " + before.revision + '\n' + everyKindOfItem);
        QVERIFY_OK(plan);
        for (const FileChange &file : plan->files)
            QCOMPARE(project.read(file.path), file.after);

        QJsonObject entry =
            QJsonDocument::fromJson(project.read(m_ledger))["applied_updates"][0].toObject();
        QVERIFY(entry.take("applied_at")
                    .toString()
                    .contains(QRegularExpression(R"(^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{3}Z$)")));
        QCOMPARE(entry, (QJsonObject{{"hash", plan->update.hash.hex()},
                                     {"forced", false},
                                     {"base_revision", before.revision},
                                     {"applied_revision", before.revision},
                                     {"task", "TASK-02 Tide tables"},
                                     {"created_adrs", QJsonArray{"DEC-002"}},
                                     {"superseded_adrs", QJsonArray{"DEC-001"}}}));

        const QByteArray log = project.read(ScratchMemory::logOf(*plan));
        const QJsonDocument manifest = QJsonDocument::fromJson(log);
        QCOMPARE(manifest["status"], "COMMITTED");
        QCOMPARE(manifest["plan"]["operations"]["createdAdrs"][0]["id"], "DEC-002");
        QCOMPARE(manifest["createdFiles"][0]["afterHash"],
                 ObjectId::of(project.read("decisions/DEC-002.md")).hex());
        QVERIFY(!log.contains(project.root().toUtf8()));
        QVERIFY(!lockState(project.folder()));
    }

    void repeatsAreNoOpsEvenIfStale()
    {
        const ScratchMemory project;
        const QString fields = "base_revision: " + project.load().revision
                               + "\nnew_decisions: [{id: DEC-007, title: T}]";
        const Plan plan = *project.plan(fields);
        QVERIFY_OK(applyPlan(project.folder(), plan));
        const Files once = project.contents();
        QVERIFY(project.plan(fields)->isAlreadyApplied);
        QVERIFY(applyPlan(project.folder(), plan)->isAlreadyApplied);
        QCOMPARE(project.contents(), once);
    }

    void checksStalenessUnderTheLock()
    {
        const ScratchMemory project;
        const Plan plan =
            *project.plan("base_revision: " + project.load().revision + "\nstate: {new_facts: a}");
        QVERIFY(!plan.isStale);
        project.edit(glossaryFile, "Chat pack", "Pack");
        QVERIFY_ERROR(applyPlan(project.folder(), plan), ErrorCode::Conflict);
        QVERIFY_OK(applyPlan(project.folder(), plan, {.force = true}));
        QVERIFY(project.load().ledger.last().forced);
        QCOMPARE(project.plan("base_revision: 0012345678901234")->update.baseRevision,
                 "0012345678901234");
    }

    void idsMayMoveAndTheirLinksFollow()
    {
        const ScratchMemory project;
        const Plan plan = *project.plan(everyKindOfItem);
        QVERIFY_OK(
            project.apply("new_requirements: [{title: Theirs}]\nnew_decisions: [{title: Theirs}]"));
        QVERIFY_OK(applyPlan(project.folder(), plan));
        const Memory after = project.load();
        QCOMPARE(after.decision("DEC-001")->supersededBy, "DEC-003");
        QCOMPARE(after.requirement("REQ-002")->satisfiedBy, QStringList());
        QCOMPARE(after.requirement("REQ-003")->satisfiedBy, QStringList{"DEC-003"});
    }

    void refusesToReplaceTextThatNobodyReviewed()
    {
        const ScratchMemory project;
        const Plan plan = *project.plan("state: {next_action: Sail}");
        project.write(stateFile, project.read(stateFile) + "And call Ana.\n");
        QVERIFY_ERROR(applyPlan(project.folder(), plan), ErrorCode::Conflict);
        QVERIFY(project.read(stateFile).contains("call Ana"));
    }

    void appliesTheReviewsCorrections()
    {
        const ScratchMemory project;
        const QString fields = "state: {new_facts: [wrong, tpyo]}";
        Update update = *readUpdate(replyWith(fields));
        update.items[0].included = false;
        update.items[1].text = "typo";
        QVERIFY_OK(applyPlan(project.folder(), *planUpdate(project.load(), update)));
        QCOMPARE(project.load().state.facts, QStringList{"typo"});
        QVERIFY(project.plan(fields)->isAlreadyApplied);
    }

    void cancellingAtAnyStepChangesNothing()
    {
        const ScratchMemory project;
        const Files before = project.contents();
        int cancellations = 0;
        for (;; ++cancellations) {
            int left = cancellations;
            const Result<Plan> applied = project.apply(
                everyKindOfItem, {.progress = {.isCancelled = [&left] { return left-- == 0; }}});
            if (applied)
                break;
            QVERIFY_ERROR(applied, ErrorCode::Cancelled);
            QCOMPARE(project.contents(), before);
        }
        QCOMPARE(cancellations, 4);
    }

    void savesEditsAsHistory()
    {
        const ScratchMemory project;
        const QByteArray before = project.read(projectFile);
        QVERIFY_ERROR(saveFile(project.folder(), {projectFile, before, "---\na: b: c\n---\n"}),
                      ErrorCode::Invalid);
        QVERIFY_ERROR(saveFile(project.folder(), {projectFile, "older", "new"}),
                      ErrorCode::Conflict);
        QVERIFY_ERROR(saveFile(project.folder(), {"../README.md", {}, "new"}), ErrorCode::Unsafe);
        QVERIFY_OK(saveFile(project.folder(), {projectFile, before, before + "No globals.\n"}));
        for (const char *status : {"BLOCKED", "COMPLETED", "BLOCKED"}) {
            const Update update = Update::manual({{.kind = Item::Kind::Status, .text = status}});
            QVERIFY_OK(applyPlan(project.folder(), *planUpdate(project.load(), update)));
        }
        const QList<HistoryEntry> entries = *history(project.folder());
        QCOMPARE(entries.size(), 4);
        QCOMPARE(entries.last().kind, HistoryEntry::Kind::Edit);
        QCOMPARE(entries.last().paths, QStringList{projectFile});
        QVERIFY_OK(project.rollBack(entries.last().hash, true));
        QCOMPARE(project.read(projectFile), before);
    }

    void linksItemsToTheirPack()
    {
        const ScratchMemory project;
        const ObjectId pack = ObjectId::of("round trip");
        const Result<Plan> plan = project.apply(everyKindOfItem, {.origin = pack});
        QVERIFY_OK(plan);
        QVERIFY(QFile::remove(project.path(ScratchMemory::logOf(*plan))));
        const Origins origins = Origins::load(project.folder());
        QCOMPARE(origins.all().size(), plan->changes.size());
        QCOMPARE(origins.find(Item::Kind::Decision, "dec-002")->pack, pack);
        QCOMPARE(origins.find(Item::Kind::Fact, project.load().state.facts.first())->pack, pack);
        QVERIFY(!origins.find(Item::Kind::Decision, "DEC-001"));
        QCOMPARE(history(project.folder())->first().origin, pack);
        QCOMPARE(faultyChecks(project), QStringList());
    }

    void takesOverOnlyAStaleLock()
    {
        const ScratchMemory project;
        const qint64 alive = QCoreApplication::applicationPid();
        for (const QByteArray &stale :
             {QByteArray("123\napp\n"), lockOf(0x7FFFFFF0, 0), lockOf(alive, 31'000)}) {
            project.write(lockFile, stale);
            QCOMPARE(faultyChecks(project), QStringList{"lock"});
            const auto lock = Lock::acquire(project.folder());
            QVERIFY_OK(lock);
            QCOMPARE(lockState(project.folder())->pid, alive);
        }
        const auto lock = Lock::acquire(project.folder());
        QVERIFY_OK(lock);
        // The wait is as long as one heartbeat.
        const QByteArray first = project.read(lockFile);
        QVERIFY_ERROR(project.apply("state: {new_facts: a}"), ErrorCode::Busy);
        QTRY_VERIFY(project.read(lockFile) != first);
        QVERIFY_OK((*lock)->check());
        project.write(lockFile, lockOf(alive, 0));
        QVERIFY_ERROR((*lock)->check(), ErrorCode::Busy);
    }

    void mergesTheOldLedgerAndKeepsTheLast500()
    {
        const ScratchMemory project;
        QJsonArray rows;
        for (int i = 0; i < 500; ++i)
            rows += QJsonObject{{"hash", ObjectId::of(QByteArray::number(i)).hex()},
                                {"applied_at", "2020-01-01T00:00:00.000Z"},
                                {"note", i}};
        project.write(".pactx-history.json",
                      QJsonDocument(QJsonObject{{"applied_updates", rows}}).toJson());
        const Files before = project.contents();
        QVERIFY_OK(project.apply("state: {new_facts: a}"));
        const QJsonArray kept =
            QJsonDocument::fromJson(project.read(m_ledger))["applied_updates"].toArray();
        QCOMPARE(kept.size(), 500);
        QCOMPARE(kept.first(), rows.at(1));
        QVERIFY(!QFile::exists(project.path(".pactx-history.json")));
        QVERIFY_OK(project.rollBack());
        QCOMPARE(project.contents(), before);
    }

    void keepsTheNewest50Logs()
    {
        const ScratchMemory project;
        for (int i = 0; i < 55; ++i) {
            const QString time = QDateTime::currentDateTimeUtc()
                                     .addDays(i == 54 ? -31 : -1)
                                     .addSecs(i)
                                     .toString(Qt::ISODateWithMs);
            project.write(
                QString(".pactx/transactions/TX-%1.json").arg(i),
                QJsonDocument(
                    QJsonObject{{"txHash", "a"}, {"status", "COMMITTED"}, {"createdAt", time}})
                    .toJson());
        }
        QVERIFY_OK(project.apply("state: {new_facts: a}"));
        const QStringList logs = QDir(project.path(".pactx/transactions")).entryList(QDir::Files);
        QCOMPARE(logs.size(), 50);
        QVERIFY(logs.contains("TX-5.json") && !logs.contains("TX-4.json")
                && !logs.contains("TX-54.json"));
    }

    void followsNoLink_data()
    {
        QTest::addColumn<QString>("name");
        for (const char *name : {"state.md", "decisions", ".pactx", ".cairn"})
            QTest::newRow(name) << name;
    }

    void followsNoLink()
    {
#ifdef Q_OS_WIN
        QSKIP("QFile::link() makes a shortcut here");
#endif
        QFETCH(QString, name);
        const ScratchMemory project;
        const QString outside = project.root() + "/outside";
        plant(outside + "/private.md", "# Facts\n- private\n");
        QFile::rename(project.path(name), project.root() + "/moved");
        QVERIFY(QFile::link(name.endsWith(".md") ? outside + "/private.md" : outside,
                            project.path(name)));

        QVERIFY(!project.load().files.values().join().contains("private"));
        QVERIFY_ERROR(project.apply("state: {new_facts: a}\nnew_decisions: [{title: T}]",
                                    {.origin = ObjectId::of("p")}),
                      ErrorCode::Unsafe);
        QCOMPARE(QDir(outside).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{"private.md"});
        QCOMPARE(contentsOf(outside + "/private.md"), "# Facts\n- private\n");
        QVERIFY(faultyChecks(project).contains("jail"));
    }

    void doctorFinds_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QStringList>("checks");
        const QString decision = "decisions/DEC-001.md";
        QTest::newRow("status") << stateFile << "IN_PROGRESS" << "DONE"
                                << QStringList{"frontmatter"};
        QTest::newRow("no id") << decision << "id: " << "name: " << QStringList{"frontmatter"};
        QTest::newRow("no successor")
            << decision << "date:" << "superseded_by: DEC-009\ndate:" << QStringList{"lineage"};
        QTest::newRow("cycle") << decision << "date:" << "superseded_by: dec-001\ndate:"
                               << QStringList{"lineage"};
        QTest::newRow("unknown requirement")
            << decision << "\"REQ-001\"" << "REQ-001, REQ-009" << QStringList{"mapping"};
        QTest::newRow("one-sided")
            << requirementsFile << "\"DEC-001\"" << "" << QStringList{"parity"};
        QTest::newRow("deprecated") << requirementsFile << "status: active" << "status: deprecated"
                                    << QStringList{"deprecated"};
    }

    void doctorFinds()
    {
        QFETCH(QString, file);
        QFETCH(QString, from);
        QFETCH(QString, to);
        const ScratchMemory project;
        project.edit(file, from.toUtf8(), to.toUtf8());
        QTEST(faultyChecks(project), "checks");
    }

    void repairUnblocks_data()
    {
        QTest::addColumn<QString>("damage");
        for (const char *damage :
             {"not JSON", "path outside", "wrong hash", "edited since", "merge conflict"})
            QTest::newRow(damage) << damage;
    }

    void repairUnblocks()
    {
        QFETCH(QString, damage);
        const ScratchMemory project;
        const QString log = ScratchMemory::logOf(*project.apply(everyKindOfItem));
        if (damage == "merge conflict")
            project.edit(m_ledger, "\"hash\"",
                         "<<<<<<< ours\n\"hash\": \"" + QByteArray(64, 'a')
                             + "\",\n=======\n\"hash\"");
        else
            project.edit(log, "COMMITTED", "APPLYING");
        if (damage == "not JSON")
            project.write(log, project.read(log).first(700));
        else if (damage == "path outside")
            project.edit(log, "\"state.md\"", "\"../outside.md\"");
        else if (damage == "wrong hash")
            project.edit(log, "SPRINT_01", "SPRINT_02");
        project.edit("decisions/DEC-002.md", "Clocks change.", "My own words.");

        const Files blocked = project.contents();
        QVERIFY_OK(recover(project.folder()));
        QVERIFY(!project.apply("state: {new_facts: a}"));
        QCOMPARE(project.contents(), blocked);
        QVERIFY(diagnose(project.folder())->canRepair());

        QVERIFY(!repair(project.folder())->isEmpty());
        QVERIFY(!diagnose(project.folder())->canRepair());
        QCOMPARE(project.load().ledger.size(), damage == "merge conflict" ? 2
                                               : damage == "edited since" ? 0
                                                                          : 1);
        QVERIFY_OK(project.apply("state: {new_facts: a}"));
        QVERIFY(project.read("decisions/DEC-002.md").contains("My own words."));
        QVERIFY(!QFile::exists(project.root() + "/outside.md"));
    }
};

CAIRN_TEST(TestMemoryApply);
#include "tst_memoryapply.moc"
