#include "formatsamples.h"
#include "samples.h"

#include "engine/transcripts/discovery.h"
#include "support/testing.h"

#include <QProcess>
#include <QRegularExpression>

using namespace cairn;
using namespace cairn::samples;
using namespace cairn::testing;

class TestDiscovery : public QObject
{
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString at(const QString &name) const { return m_folder->filePath(name); }

    static QByteArray claudeIn(const QString &cwd, const QString &session = "s1")
    {
        ClaudeLines lines{.text =
                              jsonLine({{"type", "summary"}, {"summary", QString(20'000, 'x')}})};
        lines.common = {{"cwd", cwd}, {"sessionId", session}};
        lines.user("Go");
        return lines.text;
    }

    static QByteArray codexIn(const QString &cwd)
    {
        CodexLines lines;
        lines.header({{"cwd", cwd}});
        return lines.text;
    }

    QStringList namesFoundFor(const QString &project) const
    {
        QStringList names;
        for (const FoundTranscript &found : discoverTranscripts(project))
            names += QFileInfo(found.path).baseName() + ' ' + found.format;
        return names;
    }

private slots:
    void init()
    {
        m_folder.emplace();
        qputenv("CLAUDE_CONFIG_DIR", QFile::encodeName(at("claude")));
        qputenv("CODEX_HOME", QFile::encodeName(at("codex")));
        plant(at("app/README"), "");
    }

    void cleanup()
    {
        qunsetenv("CLAUDE_CONFIG_DIR");
        qunsetenv("CODEX_HOME");
    }

    void findsByRecordedFolder()
    {
        plant(at("claude/projects/any/s1.jsonl"), claudeIn(at("app")));
        plant(at("claude/projects/any/s1/subagents/deep/agent-1.jsonl"), claudeIn(at("elsewhere")));
        plant(at("claude/projects/any/s1/tool-results/copy.jsonl"), claudeIn(at("app")));
        plant(at("claude/projects/any/s2.jsonl"), claudeIn(at("app2"), "s2"));
        plant(at("claude/projects/any/agent-2.jsonl"), claudeIn(at("app2"), "s2"));
        plant(at("claude/projects/any/s3.jsonl"), claudeIn(at("app/../app2"), "s3"));
        plant(at("claude/projects/any/junk.jsonl"), "junk\n");
        plant(at("codex/archived_sessions/old.jsonl.zst"), zstdOf(codexIn(at("app/"))));
        plant(at("codex/sessions/2026/01/02/inner.jsonl"), codexIn(at("app/src/deleted")));
        plant(at("codex/sessions/2026/01/02/above.jsonl"), codexIn(at("")));
        QCOMPARE(namesFoundFor(at("app")), QStringList({"s1 claude-code", "agent-1 claude-code",
                                                        "old codex", "inner codex"}));
        QVERIFY(discoverTranscripts(at("app"), {{}, [] { return true; }}).isEmpty());
    }

    void findsAgentsThatFileByProject()
    {
        const QString gemini = QDir::homePath() + "/.gemini/tmp/";
        const QString cursor = QDir::homePath() + "/.cursor/projects/"
                               + at("app").replace(QRegularExpression("[^A-Za-z0-9]"), "-").mid(1);
        const QString hashed = gemini + ObjectId::of(at("app").toUtf8()).hex();
        const auto cleanUp = qScopeGuard([&] {
            for (const QString &folder :
                 QStringList{hashed, gemini + "app", gemini + "app-1", cursor, cursor + "-two"})
                QDir(folder).removeRecursively();
        });
        plant(hashed + "/chats/session-old.json", geminiSession());
        plant(gemini + "app/.project_root", at("app").toUtf8());
        const QString session = plant(gemini + "app/chats/session-new.jsonl", geminiSession());
        plant(gemini + "app/chats/g1/helper.jsonl", geminiSession());
        plant(gemini + "app-1/.project_root", at("elsewhere/app").toUtf8());
        plant(gemini + "app-1/chats/session-other.jsonl", geminiSession());
        plant(cursor + "/agent-transcripts/c1/c1.jsonl", cursorSession());
        plant(cursor + "-two/agent-transcripts/c2.jsonl", cursorSession());
        plant(at("app/.aider.chat.history.md"), aiderHistory());

        QStringList names = namesFoundFor(at("app"));
        names.sort();
        QCOMPARE(names, QStringList({" aider", "c1 cursor", "helper gemini-cli",
                                     "session-new gemini-cli", "session-old gemini-cli"}));
        QCOMPARE(expandSources({session}).files.size(), 2);
    }

    void saysWhatItCannotRead()
    {
        const QString damaged =
            plant(at("codex/sessions/a.jsonl.zst"), zstdOf("x").first(4) + QByteArray(40, '\xFF'));
        QCOMPARE(findTranscripts(at("app")).unreadable.value(0).source, damaged);
    }

    void looksInTheDefaultPlacesToo()
    {
        for (const char *home : {".claude/projects", ".config/claude/projects", ".codex/sessions"})
            QVERIFY2(transcriptHomes().contains(QDir::home().filePath(home)), home);
    }

    void findsWorktreesOfTheSameSubfolder()
    {
        for (const QString command :
             {"init -q", "add .", "-c user.name=t -c user.email=t@t commit -qm x",
              "worktree add -q ../tree"})
            QCOMPARE(QProcess::execute("git", QStringList{"-C", at("app")} + command.split(' ')),
                     0);
        plant(at("app/web/index"), "");
        plant(at("codex/sessions/a.jsonl"), codexIn(at("tree")));
        plant(at("codex/sessions/b.jsonl"), codexIn(at("tree/web")));
        QCOMPARE(namesFoundFor(at("app")), QStringList({"a codex", "b codex"}));
        QCOMPARE(namesFoundFor(at("app/web")), QStringList{"b codex"});
    }

    void aNamedFileBringsItsSubAgents()
    {
        const QStringList expected{plant(at("in/s1.jsonl"), claudeIn("/p")),
                                   plant(at("in/s1/subagents/agent-a.jsonl"), claudeIn("/p")),
                                   plant(at("in/s1/subagents/flow/agent-b.jsonl"), claudeIn("/p")),
                                   plant(at("in/agent-c.jsonl"), claudeIn("/p"))};
        plant(at("in/s1/subagents/agent-a.meta.json"), "{}");
        plant(at("in/agent-d.jsonl"), claudeIn("/p", "s2"));
        QCOMPARE(expandSources({at("in/s1.jsonl"), at("in/./s1.jsonl")}).files, expected);
    }

    void aFolderGivesWhatMayBeATranscript()
    {
        const QStringList expected{plant(at("in/BAD.JSONL"), "junk"),
                                   plant(at("in/renamed.txt"), codexIn("/p")),
                                   plant(at("in/.hidden/a.jsonl.zst"), "")};
        for (const char *name :
             {"a.png", "a.meta.json", "._a.jsonl", ".git/a.jsonl", "tool-results/a.jsonl"})
            plant(at("in/") + name, "{}");
#ifdef Q_OS_UNIX
        QVERIFY(QFile::link(at("in"), at("in/loop")));
#endif
        const ExpandedSources sources = expandSources({at("missing"), at("in"), at("app")});
        QCOMPARE(sources.files, expected);
        QCOMPARE(sources.skipped.size(), 2);
        QCOMPARE(sources.skipped[0].source, at("missing"));
        QCOMPARE(sources.skipped[1].source, at("app"));
    }
};

CAIRN_TEST(TestDiscovery);
#include "tst_discovery.moc"
