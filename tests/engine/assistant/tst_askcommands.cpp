#include "orchardlibrary.h"

#include "support/modelserver.h"
#include "support/program.h"

#include <QRegularExpression>

using namespace cairn;
using namespace cairn::testing;

class TestAskCommands : public QObject
{
    Q_OBJECT

    std::optional<OrchardLibrary> m_orchard;
    std::optional<ModelServer> m_models;

    Finished ask(const QStringList &flags, const QString &question = OrchardLibrary::question) const
    {
        const QString root = m_orchard->folder.path();
        return Program{root}(QStringList{"ask", question, "--root", root} + flags);
    }

private slots:
    void init()
    {
        m_orchard.emplace();
        m_models.emplace();
    }

    void sendsNothingUnlessAModelIsNamed()
    {
        const Finished shown = ask({"--prefix", "docs"});
        QCOMPARE(shown.exitCode, 0);
        QVERIFY(shown.out.contains("103  Prune a quince in late winter,"));
        QVERIFY(!shown.out.contains("crowns"));
        QCOMPARE(ask({"--json"}).json()["status"].toString(), "evidence_only");
        QCOMPARE(ask({"--json", "--revision", "1"}).json()["revision"].toInt(), 1);
        const Finished nothing = ask({"--model", "claude", "--json"}, "Any bananas?");
        QCOMPARE(nothing.exitCode, 3);
        QCOMPARE(nothing.json()["status"].toString(), "no_evidence");
        QCOMPARE(ask({}, QString(1201, 'a')).exitCode, 2);
        QCOMPARE(m_models->received().size(), 0);
    }

    void sendsWhatItShowed()
    {
        const QString shown =
            ask({"--model", "gemini", "--show-request", "--json"}).json()["request"].toString();
        m_models->queue({.text = OrchardLibrary::cited + "\x1b[2J"});
        const Finished answered = ask({"--model", "gemini"});
        QCOMPARE(answered.exitCode, 0);
        QVERIFY(answered.out.contains("✓ docs/pruning.md:L103-L104\n    103  Prune a quince"));
        QVERIFY(!answered.out.contains('\x1b'));
        QCOMPARE(m_models->received().size(), 1);
        QCOMPARE(m_models->received().first().text, shown);
    }

    void marksAPartialAnswer()
    {
        m_models->queue({.text = OrchardLibrary::cited + " [docs/pruning.md:L1-L2]"});
        const Finished partial = ask({"--model", "claude", "--json"});
        QCOMPARE(partial.exitCode, 3);
        QCOMPARE(partial.json()["status"].toString(), "partial");
        QCOMPARE(partial.json()["answer"]["citations"][1]["check"].toString(), "not_supplied");
    }

    void stillShowsEvidenceWhenTheModelFails()
    {
        m_models->queue({.ending = ModelServer::Ending::BadKey});
        const Finished failed = ask({"--model", "claude"});
        QCOMPARE(failed.exitCode, 1);
        QVERIFY(failed.out.contains("Prune a quince in late winter,"));
    }

    void refusesFlagsThatWouldDoNothing()
    {
        const Program program{m_orchard->folder.path()};
        QVERIFY(program({"serve", "--assistant"}).err.contains("--assistant needs --http"));
        QVERIFY(program({"serve", "--http", "--port", "0", "--visitor-prefix", "docs"})
                    .err.contains("--visitor-prefix needs --assistant"));
    }

    void theMigrationGuideRuns()
    {
#ifdef Q_OS_WIN
        QSKIP("The guide is for a POSIX shell");
#endif
        const QString guide =
            QString::fromUtf8(contentsOf(CAIRN_DOCS "/skills/migrate-to-cairn/SKILL.md"));
        QString script = "set -eu\n";
        for (const QRegularExpressionMatch &block :
             QRegularExpression(R"((?s)```sh\n(.*?)```)").globalMatch(guide))
            script += block.captured(1);
        const QTemporaryDir application;
        plant(application.filePath("docs/setup.md"),
              "# Setup\nThe timeout is 30 s.\nSet a timeout.\n");
        plant(application.filePath("docs/more/faq.md"), "# FAQ\r\n");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH", QCoreApplication::applicationDirPath() + ':'
                                       + environment.value("PATH"));
        environment.insert("TMPDIR", m_orchard->folder.path());
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(application.path());
        const QMap<QString, QByteArray> before = filesUnder(application.path());
        shell.start("sh", {"-c", script});
        const Finished ran = Program::finish(shell);
        QVERIFY2(ran.exitCode == 0, ran.err.constData());
        QVERIFY(ran.out.contains("inventory matches") && ran.out.contains("The timeout is 30 s."));
        QCOMPARE(filesUnder(application.path()), before);
    }
};

CAIRN_TEST(TestAskCommands);
#include "tst_askcommands.moc"
