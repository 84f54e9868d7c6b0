#include "engine/memory/scratchmemory.h"
#include "support/program.h"

#include "engine/memory/origins.h"

using namespace cairn;
using namespace cairn::testing;

/// Stops the real program at each of its writes in turn.
class TestMemoryCrashes : public QObject
{
    Q_OBJECT

    /// All that a reader can see, but for times.
    static QStringList viewOf(const ScratchMemory &project)
    {
        const memory::Memory seen = project.load();
        QStringList view = {seen.revision, seen.blocked ? "blocked" : "open"};
        for (const memory::LedgerEntry &entry : seen.ledger)
            view += "ledger " + entry.hash;
        for (const memory::HistoryEntry &entry : memory::history(project.folder()).valueOr({})) {
            if (entry.canUndo)
                view += "undoable " + entry.hash;
        }
        const memory::Origins origins = memory::Origins::load(project.folder());
        for (const memory::Origin &origin : origins.all()) {
            if (origin.pack == ObjectId::of("pack"))
                view += "origin " + origin.key;
        }
        return view;
    }

    static Program programIn(const ScratchMemory &project)
    {
        return {.folder = project.root(),
                .name = "pactx",
                .input = replyWith(everyKindOfItem).toUtf8()};
    }

private slots:
    void initTestCase()
    {
        if (!Program::canInjectFaults())
            QSKIP("faults cannot be injected on this system");
    }

    void leavesTheOldStateOrTheNew_data()
    {
        QTest::addColumn<bool>("isRollback");
        QTest::addColumn<bool>("isKilled");
        QTest::newRow("killed update") << false << true;
        QTest::newRow("killed rollback") << true << true;
        QTest::newRow("update on a full disk") << false << false;
        QTest::newRow("rollback on a full disk") << true << false;
    }

    void leavesTheOldStateOrTheNew()
    {
        QFETCH(bool, isRollback);
        QFETCH(bool, isKilled);
        const QStringList command =
            isRollback ? QStringList{"rollback", "-y"} : QStringList{"update", "-y", "--stdin"};
        const ScratchMemory original;
        QVERIFY_OK(original.apply("state: {new_facts: An earlier fact}"));
        if (isRollback)
            QVERIFY_OK(original.apply(everyKindOfItem, {.origin = ObjectId::of("pack")}));
        const ScratchMemory finished(original.path());
        QCOMPARE(programIn(finished)(command).exitCode, 0);
        const QStringList oldView = viewOf(original);
        const QStringList newView = viewOf(finished);

        int halfWritten = 0;
        for (int write = 1;; ++write) {
            const ScratchMemory project(original.path());
            const Program program = programIn(project);
            const Finished run =
                (isKilled ? program.killedAt(write) : program.diskFullAt(write))(command);
            const QStringList view = viewOf(project);
            QVERIFY2(view == oldView || view == newView, qPrintable(QString::number(write)));
            if (!run.killed)
                QCOMPARE(view, run.exitCode == 0 ? newView : oldView);
            const QString onDisk = memory::Memory::parse(project.contents()).revision;
            halfWritten += onDisk != oldView.first() && onDisk != newView.first() ? 1 : 0;

            QVERIFY_OK(memory::recover(project.folder()));
            QCOMPARE(viewOf(project), view);
            QCOMPARE(memory::Memory::parse(project.contents()).revision, view.first());
            if (view == oldView) {
                QCOMPARE(project.contents(), original.contents());
                QVERIFY_OK(isRollback ? project.rollBack()
                                      : succeeded(project.apply(everyKindOfItem)));
                QCOMPARE(viewOf(project), newView);
            }
            if (run.exitCode == 0)
                break;
        }
        QVERIFY2(halfWritten >= 3, "the faults never fell between two files");
    }

    void recoveryCanBeKilledToo_data()
    {
        QTest::addColumn<bool>("isRollback");
        QTest::newRow("of an update") << false;
        QTest::newRow("of a rollback") << true;
    }

    void recoveryCanBeKilledToo()
    {
        QFETCH(bool, isRollback);
        const ScratchMemory crashed;
        if (isRollback)
            QVERIFY_OK(crashed.apply(everyKindOfItem, {.origin = ObjectId::of("pack")}));
        const memory::Files before = crashed.contents();
        const QStringList oldView = viewOf(crashed);
        QVERIFY_OK(isRollback ? crashed.rollBack()
                              : succeeded(crashed.apply(everyKindOfItem,
                                                        {.origin = ObjectId::of("pack")})));
        // As if it was killed just before its last write.
        crashed.edit(".pactx/transactions/TX-" + memory::history(crashed.folder())->first().hash
                         + ".json",
                     "COMMITTED", "APPLYING");
        QCOMPARE(programIn(crashed)({"status", "--json"}).json().value("contextRevision"),
                 oldView.first());

        int write = 1;
        for (bool wasKilled = true; wasKilled; ++write) {
            const ScratchMemory project(crashed.path());
            // It recovers, and then finds no such change.
            wasKilled = programIn(project).killedAt(write)({"rollback", "-y", "none"}).killed;
            QCOMPARE(viewOf(project), oldView);
            if (wasKilled)
                QVERIFY_OK(memory::recover(project.folder()));
            QCOMPARE(project.contents(), before);
            QCOMPARE(viewOf(project), oldView);
        }
        QVERIFY(write > 15);
    }

private:
    static Result<void> succeeded(const Result<memory::Plan> &applied)
    {
        CAIRN_TRY(applied);
        return {};
    }
};

CAIRN_TEST(TestMemoryCrashes);
#include "tst_memorycrashes.moc"
