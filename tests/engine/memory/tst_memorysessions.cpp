#include "scratchmemory.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace cairn;
using namespace cairn::memory;
using namespace cairn::testing;

namespace {

/// Random updates, edits by hand and rollbacks. Each text carries a mark of its own.
class RandomSession
{
public:
    explicit RandomSession(quint32 seed) : m_random(seed)
    {
        for (const QString &file : project.load().paths()) {
            QByteArray text = project.read(file);
            text = chance(3) ? text.replace("\n", "\r\n") : text;
            project.write(file,
                          (chance(4) ? "\xEF\xBB\xBF" : "") + (chance(3) ? text.trimmed() : text));
        }
    }

    bool chance(int oneIn) { return m_random.bounded(oneIn) == 0; }

    Update randomUpdate()
    {
        using enum Item::Kind;
        QList<Item> items;
        for (const Item::Kind kind :
             {Task, Completed, Fact, Fact, Rejected, NextAction, Requirement, Decision, Term}) {
            if (chance(3))
                items.append({.kind = kind,
                              .title = kind > NextAction ? awkwardText() : "",
                              .text = awkwardText()});
        }
        items.append({.kind = Fact, .text = awkwardText()});
        const QList<memory::Decision> decisions = project.load().decisions;
        if (std::ranges::count(items, Decision, &Item::kind) == 1 && decisions.last().isActive()
            && chance(2))
            items.append(
                {.kind = Supersession, .id = decisions.last().id, .reason = awkwardText()});
        return Update::manual(items);
    }

    /// Adds a line anywhere below the frontmatter, or a comment in it, and returns its mark.
    QString editByHand()
    {
        const QStringList paths = project.load().paths();
        const QString file = chance(2) ? stateFile : pick(paths);
        QByteArrayList lines = project.read(file).split('\n');
        const qsizetype at = 1 + m_random.bounded(int(lines.size()));
        const bool isInFrontmatter =
            lines.first().contains("---")
            && std::ranges::any_of(lines.sliced(at),
                                   [](const QByteArray &line) { return line.startsWith("---"); });
        const QString mark = nextMark();
        const QString form = isInFrontmatter
                                 ? "# %1"
                                 : pick({"- %1", "* %1", "  - %1", "1. %1", "- [ ] %1", "%1",
                                         "(%1)", "- (%1)", "## %1", "<!-- %1 -->"});
        lines.insert(at, form.arg(mark).toUtf8());
        project.write(file, lines.join('\n'));
        return mark;
    }

    static QSet<QString> marksIn(const QString &text)
    {
        static const QRegularExpression mark(R"(mark\d+\.)");
        QSet<QString> marks;
        for (const QRegularExpressionMatch &match : mark.globalMatch(text))
            marks += match.captured();
        return marks;
    }

    QSet<QString> marksOnDisk() const
    {
        QSet<QString> marks;
        for (const QString &file : project.load().paths())
            marks += marksIn(project.read(file));
        return marks;
    }

    const ScratchMemory project;

private:
    QString pick(const QStringList &choices)
    {
        return choices.at(m_random.bounded(int(choices.size())));
    }
    QString nextMark() { return QString("mark%1.").arg(++m_marks); }

    QString awkwardText()
    {
        const QStringList fillers = {" ",       "\n",      "\n\n",          "\n# Facts\n",
                                     "\n---\n", "\n```\n", " a: \"b\" \\ ", " <T> 🌊 ",
                                     "\n- ",    "<!--",    "\r\n  "};
        const QString first = nextMark();
        return first + pick(fillers) + nextMark();
    }

    QRandomGenerator m_random;
    int m_marks = 0;
};

} // namespace

class TestMemorySessions : public QObject
{
    Q_OBJECT

private slots:
    void loseNoText_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 8; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    /// Text may go only if an update's review showed it as replaced, or the update is undone.
    void loseNoText()
    {
        QFETCH(int, seed);
        RandomSession session(seed);
        const ScratchMemory &project = session.project;
        struct Applied
        {
            QSet<QString> added;
            QSet<QString> replaced;
            Files before;
            Files after;
        };
        QList<Applied> undoable;
        QSet<QString> expected;

        for (int step = 0; step < 24; ++step) {
            const Files before = project.contents();
            if (session.chance(3)) {
                expected += session.editByHand();
            } else if (undoable.isEmpty() || session.chance(2)) {
                const Result<Plan> plan = planUpdate(project.load(), session.randomUpdate());
                QVERIFY_OK(plan);
                QVERIFY_OK(applyPlan(project.folder(), *plan));
                Applied applied{.before = before, .after = project.contents()};
                for (const Change &change : plan->changes) {
                    applied.added += RandomSession::marksIn(change.item.title + change.item.text
                                                            + change.item.reason);
                    if (change.item.belongsToState())
                        applied.replaced += RandomSession::marksIn(change.previous);
                    if (change.item.kind == Item::Kind::Fact)
                        QVERIFY2(project.load().state.facts.join('\n').contains(change.item.text),
                                 project.read(stateFile));
                }
                expected = expected - applied.replaced + applied.added;
                undoable += applied;
            } else if (const Result<void> undone = project.rollBack()) {
                const Applied applied = undoable.takeLast();
                if (before == applied.after)
                    QCOMPARE(project.contents(), applied.before);
                expected = expected - applied.added + applied.replaced;
            } else {
                QVERIFY_ERROR(undone, ErrorCode::Conflict);
                QVERIFY(before != undoable.last().after);
                QCOMPARE(project.contents(), before);
            }
            QCOMPARE(session.marksOnDisk(), expected);
            QVERIFY(project.load().problems.isEmpty());
        }
    }
};

CAIRN_TEST(TestMemorySessions);
#include "tst_memorysessions.moc"
