#include "support/fakekeys.h"
#include "support/ferrymemory.h"

#include "engine/base/language.h"
#include "engine/handoff/fences.h"
#include "engine/handoff/metrics.h"
#include "engine/handoff/parts.h"
#include "engine/handoff/sent.h"
#include "engine/handoff/taskpack.h"
#include "engine/handoff/userrecords.h"
#include "engine/store/store.h"
#include "engine/tokens/tokens.h"

using namespace cairn;

class TestTaskPack : public QObject
{
    Q_OBJECT

    std::optional<testing::FerryProject> m_project;

    memory::Folder folder() const { return *memory::Folder::find(m_project->root()); }
    Result<handoff::ChatPack> make(const handoff::PackRequest &request) const
    {
        return handoff::makeChatPack(folder(), *folder().load(), request);
    }
    QString send(const handoff::PackRequest &request) const
    {
        const handoff::ChatPack pack = *make(request);
        return handoff::recordSent(folder(), pack) ? pack.text() : QString();
    }
    void edit(const QString &path, const QByteArray &from, const QByteArray &to) const
    {
        const QString file = m_project->root() + '/' + path;
        testing::plant(file, testing::contentsOf(file).replace(from, to));
    }

    static QByteArray awkwardText(QRandomGenerator &random, int pieces)
    {
        const QByteArrayList choices = {"hold ",   "seat",
                                        "\n",      "\n\n",
                                        "\r\n",    "/",
                                        "  ",      "```\n",
                                        "日本語",  "😀",
                                        "1234567", "<|endoftext|>",
                                        "\n- ",    ' ' + testing::fakeKey("ghp_", 36) + ' '};
        QByteArray text;
        for (int i = random.bounded(pieces); i >= 0; --i)
            text += choices.at(random.bounded(int(choices.size())));
        return text;
    }

private slots:
    void init()
    {
        m_project.emplace();
        m_project->addCode(3);
    }
    void cleanup() { useLanguage(Language::English); }

    void holdsTheCodeForTheTask()
    {
        const auto pack = make({.task = "release holds", .tokenCap = 3000});
        QVERIFY_OK(pack);
        const handoff::PackedFile first = pack->files.value(0);
        QCOMPARE(first.path, "kiosk/holds.py");
        QVERIFY(first.extent == handoff::PackedFile::Extent::Whole && !first.reason.isEmpty());
        QVERIFY(pack->text().split('\n').at(first.line - 1).contains(first.path));
        QVERIFY(pack->text().contains("### THE TASK\nrelease holds\n"));
        QVERIFY(pack->cuts.isEmpty() && handoff::isChatPack(pack->text()));
        QCOMPARE(make({})->text(), handoff::chatPackFor(folder(), *folder().load()).text());
    }

    void neverPassesTheCap()
    {
        QRandomGenerator random(5);
        int cut = 0;
        int split = 0;
        int withCode = 0;
        for (int round = 0; round < 80; ++round) {
            useLanguage(round % 3 == 0 ? Language::BrazilianPortuguese : Language::English);
            const QStringList files = {"state.md", "project.md", "glossary.md",
                                       "decisions/DEC-007.md"};
            m_project->write(files.at(round % 4),
                             "---\nid: DEC-007\nstatus: active\n---\n" + awkwardText(random, 200));
            testing::plant(m_project->root() + QString("/notes/hold%1.txt").arg(round % 3),
                           awkwardText(random, 400));
            const handoff::PackRequest request{
                .task = QString::fromUtf8(awkwardText(random, 5)),
                .tokenCap = 1 + random.bounded(round % 2 == 0 ? 1500 : 7000),
                .partTokens = round % 5 < 2 ? 500 + random.bounded(500) : 0,
                .isShort = round % 7 == 0,
                .sinceLast = round % 11 == 0};
            const auto pack = make(request);
            if (!pack) {
                QVERIFY(pack.error().code == ErrorCode::TooLarge && request.tokenCap < 250);
                continue;
            }
            QCOMPARE(pack->tokens(), tokens::count(pack->text()));
            QVERIFY(pack->tokens() <= request.tokenCap
                    && pack->tokensInParts() <= request.tokenCap);
            for (const QString &part : pack->parts)
                QVERIFY(tokens::count(part) <= request.partTokens);
            QVERIFY(!pack->text().contains(testing::fakeKey("ghp_", 36)));
            QVERIFY(handoff::isChatPack(pack->text()));
            if (round % 10 == 0)
                QVERIFY_OK(handoff::recordSent(folder(), *pack));
            cut += pack->cuts.isEmpty() ? 0 : 1;
            split += pack->parts.isEmpty() ? 0 : 1;
            withCode += pack->files.isEmpty() ? 0 : 1;
        }
        QVERIFY(cut > 10 && split > 10 && withCode > 10);
    }

    void saysWhatItCutOfTheMemory()
    {
        for (int i = 10; i < 30; ++i) {
            const QByteArray number = QByteArray::number(i);
            m_project->write("decisions/DEC-0" + number + ".md",
                             "---\nid: DEC-0" + number + "\ntitle: Rule " + number
                                 + "\nstatus: active\n---\nBody " + number
                                 + QByteArray(" and more").repeated(80));
        }
        const auto pack = make({.tokenCap = 2500});
        QVERIFY_OK(pack);
        QVERIFY(pack->warnings.contains("shortened to fit the budget: Active decisions"));
        const QString text = pack->text();
        QVERIFY(text.contains("(shortened to fit the budget: Active decisions"));
        QVERIFY(text.contains("Body 29") && !text.contains("Body 10") && text.contains("Rule 10"));
        QVERIFY(text.contains(m_project->read("state.md")) && text.contains("### HANDOFF"));
        QVERIFY(!text.contains("Split seats among kiosks"));
        QVERIFY(make({.task = "raise the morning quota", .tokenCap = 2500})
                    ->text()
                    .contains("Split seats among kiosks"));
    }

    void aLongStateLosesItsOldestWorkFirst()
    {
        QByteArray state = "---\nstatus: BLOCKED\n---\n# Recently Completed\n";
        for (int i = 100; i < 500; ++i)
            state += "- [x] Chore " + QByteArray::number(i) + "\n  and its second line\n";
        m_project->write("state.md", state + "\n# Facts\n- Key " + testing::fakeKey("ghp_", 36)
                                         + "\n\n# Rejected Hypotheses\n- Polling the ramp\n\n"
                                           "# Next Action\nOil the gate\n");
        const auto pack = make({.tokenCap = 3000});
        QVERIFY_OK(pack);
        const QString text = pack->text();
        QVERIFY(text.contains("# Recently Completed\n[…]\n- [x] Chore "));
        QVERIFY(text.contains("Chore 499") && !text.contains("Chore 100"));
        QVERIFY(text.contains("Polling the ramp") && text.contains("Oil the gate"));
        QCOMPARE(pack->tokens(), tokens::count(text));
        QCOMPARE(text.split('\n').value(pack->secrets().value(0).finding.line - 1),
                 "- Key [masked: github-token]");
    }

    void aFollowUpHoldsTheEditsToAFileThatTheChatHasInPart()
    {
        QByteArray source;
        for (int i = 100; i < 300; ++i)
            source += "def moor_" + QByteArray::number(i) + "():\n"
                      + QByteArray("    rope = pull(rope)\n").repeated(11) + '\n';
        testing::plant(m_project->root() + "/kiosk/moor.py", source);
        const handoff::PackRequest request{.task = "moor", .tokenCap = 4000, .sinceLast = true};
        const QString first = send(request);
        QList<QByteArray> unseen;
        for (int i = 100; i < 300; ++i) {
            if (!first.contains("moor_" + QString::number(i)))
                unseen += "moor_" + QByteArray::number(i);
        }
        QVERIFY(unseen.size() > 100 && unseen.size() < 200);

        for (const handoff::PackRequest &next : {request, {.sinceLast = true}}) {
            const QByteArray name = unseen.takeLast();
            edit("kiosk/moor.py", name + "()", name + "(tide)");
            const QString followUp = send(next);
            QVERIFY2(followUp.contains(name + "(tide)") && followUp.count("def ") == 1,
                     qPrintable(followUp));
        }
    }

    void refusesWhatItCannotKeepTo()
    {
        QVERIFY_ERROR(make({.tokenCap = 20}), ErrorCode::TooLarge);
        QVERIFY_ERROR(make({.tokenCap = -1}), ErrorCode::Invalid);
        QVERIFY_ERROR(make({.tokenCap = 10'000'001}), ErrorCode::TooLarge);
        QVERIFY_ERROR(make({.partTokens = 499}), ErrorCode::Invalid);
        QVERIFY_ERROR(make({.task = QString(20'001, 'a')}), ErrorCode::TooLarge);
        for (const char *outside : {"../x", "a/../..", "/etc", ""})
            QVERIFY_ERROR(
                handoff::Choices::set(m_project->root(), outside, handoff::Choice::Pinned),
                ErrorCode::Unsafe);
        // Exclusions that cannot be read must not be taken for none.
        testing::plant(handoff::recordPath(m_project->root(), "choices.json"), "{");
        QVERIFY_ERROR(make({.task = "holds"}), ErrorCode::Damaged);
    }

    void sendsNoPartOfAKeyInCode()
    {
        const QByteArray mark = QByteArray("RSA PRIVATE") + " KEY-----\n";
        QByteArray source = "def sign_ticket():\n    pass\n\nTICKET = \"\"\"\n-----BEGIN " + mark;
        for (quint32 line = 1; line <= 150; ++line)
            source += testing::fakeKey("MIIsecret", 55, line) + '\n';
        testing::plant(m_project->root() + "/kiosk/tickets.py",
                       source + "-----END " + mark + "\"\"\"\n");
        QVERIFY_OK(
            handoff::Choices::set(m_project->root(), "kiosk/tickets.py", handoff::Choice::Pinned));
        for (const int cap : {2'000, 3'500, 5'000})
            QVERIFY(!make({.task = "MIIsecret", .tokenCap = cap})->text().contains("MIIsecret7"));
        const auto whole = make({.task = "sign ticket"});
        QVERIFY(whole->text().contains("[masked: private-key]"));
        QCOMPARE(whole->secrets().value(0).path, "kiosk/tickets.py");
    }

    void aFollowUpHoldsOnlyWhatIsNew()
    {
        const handoff::PackRequest request{
            .task = "release holds", .tokenCap = 4000, .sinceLast = true};
        QVERIFY(send(request).contains("island ferries"));
        const QString unchanged = send(request);
        QVERIFY(unchanged.contains("Nothing that you were shown has changed"));
        QVERIFY2(!unchanged.contains("def ") && !unchanged.contains("island ferries"),
                 qPrintable(unchanged));

        m_project->addFact("Ramps freeze.");
        edit("kiosk/holds.py", "seat, 11)", "seat, 'late')");
        const QString changed = send(request);
        QVERIFY(changed.contains("Since then: 1 new fact; kiosk/holds.py was edited."));
        QVERIFY(changed.contains("Ramps freeze.") && changed.contains("'late'"));
        QVERIFY(!changed.contains("release_hold_0") && !changed.contains("island ferries"));
        QVERIFY(changed.contains("base_revision: \"" + folder().load()->revision));

        // What the chat once had is new again after it was replaced, whatever the task is by then.
        edit("kiosk/holds.py", "seat, 'late')", "seat, 11)");
        QVERIFY(send({.sinceLast = true}).contains("def release_hold_1"));
        QVERIFY(QFile::remove(m_project->root() + "/kiosk/holds.py"));
        QVERIFY(send(request).contains("kiosk/holds.py was removed"));
        QVERIFY(send({}).contains("island ferries"));
    }

    void partsLoseNothingAndKeepCodeInFences()
    {
        const QString code =
            QString("x = step(x)\n").repeated(300) + QString("😀é").repeated(900) + '\n';
        const QStringList parts = handoff::splitIntoParts(
            {handoff::Section::of("code", "Code", {{"### a.py\n````python\n" + code + "````"}},
                                  {})},
            500);
        QVERIFY(parts.size() > 4);
        for (qsizetype i = 0; i < parts.size(); ++i) {
            QVERIFY(parts[i].startsWith(QString("[Part %1 of %2").arg(i + 1).arg(parts.size())));
            QVERIFY(tokens::count(parts[i]) <= 500 && parts[i].isValidUtf16());
            QVERIFY(parts[i].contains("````python\n"));
            QCOMPARE(handoff::OpenFence::after(parts[i]).closing, QString());
        }
        QCOMPARE(parts.join(QString()).count("x = step(x)\n"), 300);
        QCOMPARE(parts.join(QString()).count("😀"), 900);
    }

    void measuresAgainstEverything()
    {
        const QString task = "release holds " + testing::fakeKey("ghp_", 36);
        const QString text = send({.task = task, .tokenCap = 2500});
        qint64 everything =
            tokens::count(handoff::chatPackFor(folder(), *folder().load()).text())
            + tokens::count("### THE TASK\nrelease holds [masked: github-token]\n\n");
        for (const char *code : {"/kiosk", "/harbour"}) {
            for (const QByteArray &file : testing::filesUnder(m_project->root() + code))
                everything += tokens::countUtf8(file);
        }
        testing::plant(
            Store::openOrCreate(m_project->root())->path() + "/telemetry/runs.jsonl",
            "\xEF\xBB\xBF{\"ended_at\":\"2020-01-01T00:00:00Z\",\"baseline_est_tokens\":100,\"delta_tokens\":25}\r\n\r\n{\"cut");

        const auto metrics = handoff::Metrics::load(m_project->root());
        QVERIFY_OK(metrics);
        QCOMPARE(metrics->runs.size(), 2);
        QCOMPARE(metrics->unreadLines, 1);
        QCOMPARE(metrics->runs[0].savedPercent(), 75.0);
        QCOMPARE(metrics->runs[1].tokens, tokens::count(text));
        QCOMPARE(metrics->runs[1].baseline.tokens, everything);
        QCOMPARE(metrics->runs[1].task, "release holds [masked: github-token]");
    }
};

CAIRN_TEST(TestTaskPack);
#include "tst_taskpack.moc"
