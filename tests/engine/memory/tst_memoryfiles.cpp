#include "scratchmemory.h"

#include "engine/memory/doctor.h"
#include "engine/memory/status.h"

using namespace cairn;
using namespace cairn::memory;
using namespace cairn::testing;

class TestMemoryFiles : public QObject
{
    Q_OBJECT

    /// The one file after an update; the error's message if it is refused.
    static QString edited(const QString &path, const QString &text, const QString &fields,
                          Files files = {})
    {
        files.insert(path, text.toUtf8());
        const Result<Plan> plan = planUpdate(Memory::parse(files), *readUpdate(replyWith(fields)));
        if (!plan)
            return plan.error().message;
        const auto file = std::ranges::find(plan->files, path, &FileChange::path);
        // The leading dot keeps a byte order mark from being dropped.
        return file == plan->files.end() ? text : QString::fromUtf8('.' + *file->after).sliced(1);
    }

private slots:
    void keepsNotesBelowTheNextAction_data()
    {
        QTest::addColumn<QByteArray>("action");
        QTest::addColumn<QByteArray>("notes");
        QTest::newRow("paragraph")
            << QByteArray("Row\nhard") << QByteArray("\n\nCall the office.\n");
        QTest::newRow("rule") << QByteArray("Row") << QByteArray("\n---\nCall the office.\n");
        QTest::newRow("steps") << QByteArray("Do this:\n\n1. Row\n\n2. Rest")
                               << QByteArray("\n\nCall the office.\n");
        QTest::newRow("placeholder")
            << QByteArray("(Define next action)") << QByteArray("\n\n- Call\n");
    }

    void keepsNotesBelowTheNextAction()
    {
        QFETCH(QByteArray, action);
        QFETCH(QByteArray, notes);
        const QByteArray head = "---\nstatus: BLOCKED\n---\n# Next action\n";
        const testing::ScratchMemory project;
        project.write("state.md", head + action + notes);

        QVERIFY_OK(project.apply(R"(state: {next_action: "Sail\n\nThen moor"})"));
        QCOMPARE(project.load().state.nextAction, "Sail\n\nThen moor");
        QVERIFY_OK(project.apply("state: {next_action: Anchor}"));
        QCOMPARE(project.read("state.md"), head + "Anchor" + notes);
    }

    void namesWhatARepeatedHashLeavesOut()
    {
        const testing::ScratchMemory project;
        const QString facts = "state:\n  new_facts:\n    - It leaks\n    - Cause: ";
        QVERIFY_OK(project.apply(facts + "heat"));
        QVERIFY(project.plan(facts + "heat")->absent.isEmpty());

        const memory::Plan plan = *project.plan(facts + "frost");
        QVERIFY(plan.isAlreadyApplied);
        QCOMPARE(plan.absent.size(), 1);
        QCOMPARE(plan.absent.first().text, "Cause: frost");
    }

    void storesWindowsPathsAsWritten()
    {
        const testing::ScratchMemory project;
        const QStringList paths = {"In C:\\temp\\new", "In D:\\new\\build"};
        QVERIFY_OK(project.apply("state:\n  new_facts:\n    - \"" + paths.join("\"\n    - \"")
                                 + "\"\n    - \"E:\\\\bin\"\n    - \"Plan B:\\nwait\""));
        QCOMPARE(project.load().state.facts, paths + QStringList({"E:\\bin", "Plan B:\nwait"}));
    }

    void noticesAMergeConflict()
    {
        const testing::ScratchMemory project;
        const QByteArray conflict = "<<<<<<< ours\n- a\n=======\n- b\n>>>>>>> theirs\n";
        project.write("glossary.md", "# Terms\n```\n" + conflict + "```\n");
        QVERIFY(project.load().problems.isEmpty());
        project.write("glossary.md", "# Terms\n" + conflict);
        QCOMPARE(project.load().problems.size(), 1);
        QVERIFY(project.load().problems.first().error.message.contains("merge conflict"));
    }

    void editsStateInPlace_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("after");
        const QString top = "---\na: 1\n---\n";
        QTest::newRow("fields keep comments and style")
            << "---\n# mine\nowner: 🌊 Ana\nactive_task: an old task\n  folded # why\nstatus: IN_PROGRESS\n---\n# Goal\nShip\n"
            << "{active_task: 'New: \"one\"', status: BLOCKED, recommended_model: High}"
            << "---\n# mine\nowner: 🌊 Ana\nactive_task: \"New: \\\"one\\\"\" # why\nstatus: BLOCKED\nrecommended_model: \"High\"\n---\n# Goal\nShip\n";
        QTest::newRow("block scalar and empty value")
            << "---\nactive_task: |-\n  one\n  two\n\nstatus:\n---\n"
            << "{active_task: 7, status: BLOCKED}"
            << "---\nactive_task: \"7\"\n\nstatus: \"BLOCKED\"\n---\n";
        QTest::newRow("a null task changes nothing")
            << "---\nactive_task: T\n---\n"
            << "{active_task: null}" << "---\nactive_task: T\n---\n";
        QTest::newRow("no frontmatter")
            << "Notes\n"
            << "{status: BLOCKED}"
            << "---\nspec_version: \"1.0\"\nstatus: \"BLOCKED\"\n---\nNotes\n";
        QTest::newRow("after nested items, before prose")
            << top + "## 📌 Facts\nIntro\n* a\n  - b\n\nOutro\n# Mine\n- c"
            << "{new_facts: [d, '- A\n\n  - b', \"e\\nf\"]}"
            << top + "## 📌 Facts\nIntro\n* a\n  - b\n- d\n- e\n  f\n\nOutro\n# Mine\n- c";
        QTest::newRow("repeats") << top + "# Facts\n- Maré\n- (see wiki)\n"
                                 << "{new_facts: ['• MARE\u0301', (see wiki), x, X]}"
                                 << top + "# Facts\n- Maré\n- (see wiki)\n- x\n";
        QTest::newRow("placeholder") << top + "# Hypotheses\n- (None)" << "{rejected_hypotheses: a}"
                                     << top + "# Hypotheses\n- a";
        QTest::newRow("open boxes")
            << top + "# Completed\n- [ ] a\n- [ ] b\n"
            << "{completed_items: [b, c]}" << top + "# Completed\n- [ ] a\n- [x] b\n- [x] c\n";
        QTest::newRow("new section in the file's language")
            << top + "## Objetivo Atual\nx\n\n## PRÓXIMA AÇÃO IMEDIATA\nold\n\nmore\n<!-- keep -->\n"
            << "{new_facts: a, next_action: new}"
            << top + "## Objetivo Atual\nx\n\n## Fatos & Descobertas\n- a\n\n## PRÓXIMA AÇÃO IMEDIATA\nnew\n\nmore\n<!-- keep -->\n";
        QTest::newRow("headings in code and comments")
            << top + "```\n# Facts\n```\n<!--\n# Facts\n-->\n"
            << "{new_facts: a}"
            << top + "```\n# Facts\n```\n<!--\n# Facts\n-->\n\n# Facts & Discoveries\n- a\n";
        QTest::newRow("text cannot forge, code stays")
            << top + "# Next action\n"
            << R"({next_action: "---\n  # Facts\nvector<int> data: 5\n```\n#\u00a0Goal <!-- x -->"})"
            << top + "# Next action\n> Facts\nvector<int> data: 5\n'''\n> Goal &lt;!-- x --&gt;\n";
    }

    void editsStateInPlace()
    {
        QFETCH(QString, before);
        QFETCH(QString, fields);
        QFETCH(QString, after);
        QCOMPARE(edited(stateFile, before, "state: " + fields), after);
        const auto fromWindows = [](QString text) {
            return QChar(QChar::ByteOrderMark) + text.replace("\n", "\r\n");
        };
        QCOMPARE(edited(stateFile, fromWindows(before), "state: " + fields), fromWindows(after));
    }

    void movesLinksInTheListsOwnStyle_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("by");
        QTest::addColumn<QString>("after");
        QTest::newRow("flow") << " [\"DEC-001\", \"DEC-002\"] # c" << "auto"
                              << " [\"DEC-003\", \"DEC-002\"] # c";
        QTest::newRow("block") << "\n    - dec-001 # c\n    - DEC-002" << "auto"
                               << "\n    - DEC-003 # c\n    - DEC-002";
        QTest::newRow("one value") << " DEC-001" << "auto" << " [\"DEC-003\"]";
        QTest::newRow("empty") << " []" << "auto" << " [\"DEC-003\"]";
        QTest::newRow("added to a block")
            << "\n      - DEC-002" << "auto" << "\n      - DEC-002\n      - DEC-003";
        QTest::newRow("first of a flow goes") << " [DEC-001, DEC-002]" << "DEC-002" << " [DEC-002]";
        QTest::newRow("last of a flow goes") << " [DEC-002, DEC-001]" << "DEC-002" << " [DEC-002]";
        QTest::newRow("line of a block goes")
            << "\n    - DEC-002\n    - DEC-001" << "DEC-002" << "\n    - DEC-002";
    }

    void movesLinksInTheListsOwnStyle()
    {
        QFETCH(QString, before);
        QFETCH(QString, by);
        QFETCH(QString, after);
        const QString file =
            "---\nrequirements:\n  - id: REQ-001\n    satisfied_by:%1\n    owner: me\n---\nIntro\n";
        const Files decisions = {
            {"decisions/DEC-001.md", "---\nid: DEC-001\nsatisfies: [REQ-001]\n---\n"},
            {"decisions/DEC-002.md", "---\nid: DEC-002\n---\n"}};
        QCOMPARE(edited(requirementsFile, file.arg(before),
                        "new_decisions: [{title: T}]\nsuperseded_decisions: [{id: DEC-001, by: "
                            + by + "}]",
                        decisions),
                 file.arg(after));
    }

    void addsRequirementsToAnyList_data()
    {
        QTest::addColumn<QString>("frontmatter");
        for (const char *text :
             {"requirements: [] # none\nx: 1\n", "requirements:\nx: 1\n", "x: 1\n", "", "{x: 1}\n",
              "requirements:\n- id: REQ-001\n  note: |\n    a\n\nx: 1\n",
              "requirements: [{id: REQ-001}]\n"})
            QTest::newRow(text) << text;
    }

    void addsRequirementsToAnyList()
    {
        QFETCH(QString, frontmatter);
        const QString text =
            edited(requirementsFile, "---\n" + frontmatter + "---\nSee REQ-041.",
                   "new_requirements: [{title: 'A: b', statement: S, type: SECURITY}, {title: C}]\n"
                   "new_decisions: [{title: T, satisfies: REQ-042}]");
        const Memory after = Memory::parse({{requirementsFile, text.toUtf8()}});
        QVERIFY2(after.problems.isEmpty() && after.requirement("REQ-042")
                     && after.requirement("REQ-043"),
                 qPrintable(text));
        const Requirement &added = *after.requirement("REQ-042");
        QCOMPARE((QStringList{added.title, added.statement, added.type} + added.satisfiedBy),
                 (QStringList{"A: b", "S", "security", "DEC-001"}));
        QCOMPARE(text.contains("x: 1"), frontmatter.contains("x: 1"));
        QVERIFY(text.contains("---\nSee REQ-041.\n"));
    }

    void refusesWhatWouldBreakTheGraph_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<ErrorCode>("code");
        const auto row = [](const char *fields, ErrorCode code) {
            QTest::newRow(fields) << fields << code;
        };
        row("new_decisions: [{id: dec-001, title: T}]", ErrorCode::AlreadyExists);
        row("new_requirements: [{id: REQ-005, title: T}, {id: REQ-005, title: U}]",
            ErrorCode::AlreadyExists);
        row("new_requirements: [{id: REQ-9999, title: T}, {title: U}]", ErrorCode::Invalid);
        row("new_decisions: [{title: T, satisfies: REQ-009}]", ErrorCode::NotFound);
        row("superseded_decisions: [{id: DEC-009, by: DEC-001}]", ErrorCode::NotFound);
        row("superseded_decisions: [{id: DEC-001, by: DEC-009}]", ErrorCode::NotFound);
        row("superseded_decisions: [{id: DEC-001, by: DEC-001}]", ErrorCode::Invalid);
        row("superseded_decisions: [{id: DEC-001}]", ErrorCode::Invalid);
        row("new_decisions: [{title: T}]\nsuperseded_decisions: [{id: DEC-002, by: DEC-001}]",
            ErrorCode::Invalid);
    }

    void refusesWhatWouldBreakTheGraph()
    {
        QFETCH(QString, fields);
        QFETCH(ErrorCode, code);
        QVERIFY_ERROR(ScratchMemory().plan(fields), code);
    }

    void plansEveryItem()
    {
        const ScratchMemory project;
        QVERIFY_OK(project.apply(everyKindOfItem));
        const Memory after = project.load();
        QCOMPARE(after.decision("DEC-001")->supersededBy, "DEC-002");
        QCOMPARE(after.decision("DEC-002")->supersedes, QStringList{"DEC-001"});
        QCOMPARE(after.decision("DEC-002")->satisfies, (QStringList{"REQ-002", "REQ-001"}));
        QCOMPARE(after.requirement("REQ-001")->coveredBy, QStringList{"DEC-002"});
        QCOMPARE(diagnose(project.folder())->severity(), Severity::Pass);

        const Result<Plan> plan = project.plan(
            "state: {next_action: Sail, status: BLOCKED}\nnew_decisions: [{id: auto}, {id: DEC-004, title: A}, {title: B}, {title: C}]\n"
            "new_glossary_terms: [{term: NEAP, definition: Another}]");
        QVERIFY_OK(plan);
        QStringList outcomes;
        for (const Change &change : plan->changes)
            outcomes += QString("+~=-").at(int(change.outcome)) + change.item.id + change.previous;
        QCOMPARE(outcomes, (QStringList{"=", "~Ask the harbour office", "=", "+DEC-004", "+DEC-003",
                                        "+DEC-005", "=The smallest tide."}));
    }

    void neverEditsWhatItCannotParse()
    {
        const ScratchMemory project;
        project.edit(requirementsFile, "status: active", "status: a: b");
        project.write(glossaryFile, "- **Mar\xE9**: tide\n");
        const Result<Plan> refused = project.plan("new_requirements: [{title: T}]");
        QVERIFY_ERROR(refused, ErrorCode::Invalid);
        QVERIFY2(refused.error().message.startsWith("requirements.md, line 5:"),
                 qPrintable(refused.error().message));
        QVERIFY_ERROR(project.plan("new_glossary_terms: [{term: T, definition: D}]"),
                      ErrorCode::Invalid);
        QVERIFY_OK(project.apply("state: {new_facts: other files still work}"));
    }

    void namesWhyAFileIsNotText()
    {
        const QString fields = "state: {new_facts: a}";
        QVERIFY(edited(stateFile, "---\ra: 1\r---\r# Facts\r", fields).contains("CR alone"));
        QVERIFY(edited(stateFile, QString("# Facts\n") + QChar::Null, fields)
                    .contains("line 2: it holds a NUL"));
        QCOMPARE(edited(glossaryFile, "", "new_glossary_terms: [{term: T, definition: \"a\\0\"}]"),
                 "# Glossary & Contracts\n- **T**: a\uFFFD\n");
    }

    void readsNonBreakingSpaces()
    {
        const auto pasted = [](QString text) { return text.replace('_', QChar::Nbsp).toUtf8(); };
        const Memory read = Memory::parse(
            {{stateFile, pasted("#_Recently_Completed\n*_[x]_a")},
             {glossaryFile, pasted("-_**T**:_d")},
             {requirementsFile,
              pasted("---\nrequirements: [{id: REQ-001}]\n---\n###_[REQ-001]_R\ns")}});
        QCOMPARE(read.state.completed, QStringList{"a"});
        QCOMPARE(read.glossary.value(0).definition, "d");
        QCOMPARE(read.requirements.value(0).statement, "s");
    }

    void warnsOfAnIdThatRequirementsAlreadyName()
    {
        const ScratchMemory project;
        project.edit(requirementsFile, "DEC-001", "DEC-002");
        QVERIFY(
            project.plan("new_decisions: [{title: T}]")->changes.first().note.contains("REQ-001"));
    }

    void createsMissingFiles()
    {
        const QTemporaryDir empty;
        const ScratchMemory project(empty.path());
        QDir().mkpath(project.path());
        QVERIFY_OK(project.apply(
            "state: {new_facts: a}\nnew_requirements: [{title: R}]\nnew_decisions: [{title: D}]\n"
            "new_glossary_terms: [{term: T, definition: d}]"));
        QCOMPARE(project.load().paths().size(), 4);
        QVERIFY(project.load().problems.isEmpty());
        QVERIFY_OK(project.rollBack());
        QVERIFY(project.contents().isEmpty());
    }

    void revisionIgnoresLineEndsAndMarks()
    {
        const Files files = {{stateFile, "\xEF\xBB\xBF s\r\nt\n"},
                             {projectFile, "p\rq"},
                             {"decisions/b.md", "b"},
                             {"decisions/C.md", "c\xC2\x85"}};
        QCOMPARE(Memory::parse(files).revision, ObjectId::of("p\nqs\ntc\xC2\x85"
                                                             "b")
                                                    .hex()
                                                    .first(16));
    }

    void readsTheFixture()
    {
        REQUIRE_FIXTURES();
        const ScratchMemory project(fixture("pactx/ai-context"));
        const Memory read = project.load();
        QCOMPARE(read.revision, "22accb638faeb206");
        QCOMPARE(
            (QList<qsizetype>{read.state.completed.size(), read.state.facts.size(),
                              read.state.rejected.size(), read.requirements.size(),
                              read.decisions.size(), read.glossary.size(), read.problems.size()}),
            (QList<qsizetype>{6, 4, 3, 8, 3, 11, 0}));
        const Diagnosis diagnosis = *diagnose(project.folder());
        QCOMPARE(diagnosis.severity(), Severity::Warning);
        QCOMPARE(diagnosis.checks.at(4).findings.size(), 8);
    }

    void satisfactionCountsActiveRequirementsOnly()
    {
        const Memory read = Memory::parse(
            {{requirementsFile,
              "---\nrequirements:\n- {id: REQ-001, satisfied_by: DEC-001}\n- {id: REQ-002}\n"
              "- {id: REQ-003, status: Deprecated, satisfied_by: DEC-001}\n---\n"}});
        QCOMPARE(satisfactionPercentage(read), 50);
    }

    void startsFromWhatTheProjectShows_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("content");
        QTest::addColumn<QStringList>("stack");
        QTest::newRow("node") << "package.json"
                              << R"({"name": "tides", "dependencies": {"react": "18"}})"
                              << QStringList{"Node.js", "React"};
        QTest::newRow("go") << "go.mod" << "module example.com/port/tides/v2\n\ngo 1.22\n"
                            << QStringList{"Go"};
        QTest::newRow("rust")
            << "Cargo.toml"
            << "[[bin]]\nname = \"x\"\n[package]\nedition = \"2021\"\nname = \"tides\"\n"
            << QStringList{"Rust"};
    }

    void startsFromWhatTheProjectShows()
    {
        QFETCH(QString, file);
        QFETCH(QString, content);
        const QTemporaryDir root;
        plant(root.filePath(file), content.toUtf8());
        const Result<Folder> folder = Folder::init(root.path());
        QVERIFY_OK(folder);
        QCOMPARE(folder->load()->project.name, "tides");
        QTEST(folder->load()->project.stack, "stack");
        QVERIFY_ERROR(Folder::init(root.path()), ErrorCode::AlreadyExists);
    }

    void looksNoFurtherThanTheRepository()
    {
        const ScratchMemory project;
        plant(project.root() + "/a/b/file", "");
        QCOMPARE(Folder::find(project.root() + "/a/b")->path(), project.path());
        plant(project.root() + "/a/.git/HEAD", "");
        QVERIFY_ERROR(Folder::find(project.root() + "/a/b"), ErrorCode::NotFound);
    }
};

CAIRN_TEST(TestMemoryFiles);
#include "tst_memoryfiles.moc"
