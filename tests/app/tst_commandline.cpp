#include "support/program.h"
#include "support/testing.h"

#include <QRegularExpression>
#include <QStandardPaths>

using namespace cairn::testing;

class TestCommandLine : public QObject
{
    Q_OBJECT

private slots:
    void refusesBadUsage_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("message");
        QTest::newRow("command") << QStringList{"x"} << "unknown command \"x\" for \"ctx\"";
        QTest::newRow("flag") << QStringList{"log", "--x"} << "unknown flag: --x";
        QTest::newRow("count") << QStringList{"show"} << "accepts 1 arg(s), received 0";
        QTest::newRow("shell") << QStringList{"completion", "x"}
                               << "invalid argument \"x\" for \"ctx completion\"";
        QTest::newRow("no store") << QStringList{"log"}
                                  << "no context store found (run 'ctx init' to create one)";
    }

    void refusesBadUsage()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, message);
        const Finished refused = m_ctx(arguments);
        QCOMPARE(QString(refused.err), "ctx: " + message + '\n');
        QCOMPARE(refused.out, "");
        QCOMPARE(refused.exitCode, 1);
    }

    void describesItself()
    {
        QVERIFY(QString(m_ctx({"--version"}).out)
                    .contains(
                        QRegularExpression(R"(^ctx version \S+ \(commit: \S+, built: \S+\)\n$)")));
        const Finished bare = m_ctx({});
        QCOMPARE(bare.exitCode, 0);
        QVERIFY(bare.out.contains("finalize"));
        QVERIFY(!bare.out.contains("__complete"));
        QVERIFY(m_ctx({"diff", "-h"}).out.contains("--aligned"));
        QCOMPARE(m_ctx({"help", "diff"}).out, m_ctx({"diff", "--help"}).out);
    }

    void writesItsReference()
    {
        const QByteArray markdown = m_ctx({"__reference", "markdown"}).out;
        QVERIFY(markdown.contains(R"(content\_ref)"));
        QVERIFY(markdown.contains("exits with 3 from: replay."));
        QCOMPARE(m_ctx({"replay", "--x"}).exitCode, 3);
        QVERIFY(m_ctx({"__reference", "man"}).out.contains(".SH EXIT STATUS"));
    }

    void speaksTheSystemLanguage()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux takes its language from LANG");
#endif
        Program cairn{m_folder.path()};
        cairn.environment = {{"CAIRN_LANG", ""}, {"LANG", "pt_BR.UTF-8"}};
        QVERIFY(cairn({"log", "--x"}).err.endsWith("cairn: opção desconhecida: --x\n"));
        const QByteArray help = cairn({"state", "--help"}).out;
        QVERIFY2(help.contains("<id> [arquivo]") && help.contains("--output ARQUIVO"), help);
        QVERIFY(cairn({"completion", "--help"}).out.contains("bash|zsh|fish"));
    }

    void completesInTheShell_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("bash")
            << "source <(ctx completion bash); COMP_WORDS=(ctx diff --al); COMP_CWORD=2; "
               "_ctx_complete; echo $COMPREPLY";
        QTest::newRow("zsh")
            << "compdef() { :; }; _describe() { print -r -- ${(P)3}; }; "
               "source <(ctx completion zsh); words=(ctx diff --al); CURRENT=3; _ctx";
        QTest::newRow("fish") << "ctx completion fish | source; complete -C 'ctx diff --al'";
    }

    void completesInTheShell()
    {
        QFETCH(QString, script);
        const QString shell = QStandardPaths::findExecutable(QTest::currentDataTag());
        if (shell.isEmpty())
            QSKIP("This shell is not installed");
        QProcess process;
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("PATH", QCoreApplication::applicationDirPath() + QDir::listSeparator()
                                     + variables.value("PATH"));
        process.setProcessEnvironment(variables);
        process.start(shell, {"-c", script});
        const Finished completed = Program::finish(process);
        QVERIFY2(completed.out.startsWith("--aligned"),
                 (completed.out + completed.err).constData());
    }

private:
    QTemporaryDir m_folder;
    Program m_ctx{m_folder.path(), "ctx"};
};

CAIRN_TEST(TestCommandLine);
#include "tst_commandline.moc"
