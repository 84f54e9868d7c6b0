#include "engine/provenance/agentproject.h"
#include "support/fakekeys.h"
#include "support/madeupsession.h"

#include "engine/git/newhistory.h"
#include "engine/provenance/report/reportfile.h"
#include "engine/provenance/report/screening.h"
#include "engine/transcripts/importer.h"

#include <QStandardPaths>

using namespace cairn;
using namespace cairn::testing;

class TestReport : public QObject
{
    Q_OBJECT

    const QString m_written = AgentProject::written;
    const QString m_markup =
        "</blockquote><script>document.title='ran'</script><img src=x>\"'&amp;";
    std::optional<AgentProject> m_project;

    QJsonObject report(const QStringList &arguments = {}) const
    {
        return m_project->cairn(QStringList{"report", "--json"} + arguments).json();
    }

    static QString gapsOf(const QJsonObject &json)
    {
        QStringList kinds;
        for (const auto &gap : json["not_established"].toArray())
            kinds += gap.toObject().value("kind").toString();
        return kinds.join(' ');
    }

    static QJsonObject fileIn(const QJsonObject &json, const QString &path)
    {
        for (const auto &file : json["files"].toArray()) {
            if (file.toObject().value("path") == path)
                return file.toObject();
        }
        return {};
    }

    void signBoth() const
    {
        QCOMPARE(m_project->cairn({"identity", "create", "Test"}).exitCode, 0);
        QCOMPARE(m_project->cairn({"attest", "src", "--sign"}).exitCode, 0);
    }

    void commit(const QStringList &files) const
    {
        QVERIFY_OK(
            addCommit(m_project->root(), {files, "Test", "test@example.org",
                                          *Timestamp::parse("2037-01-01T00:00:00Z"), m_markup}));
    }

    /// A run that was asked `prompt`, and wrote `text` at `path`.
    ObjectId addRun(const QString &prompt, const QString &path, const QString &text) const
    {
        MadeUpSession session("another");
        const QString there = "/home/dev/orchard/" + path;
        QByteArray transcript = session.prompt(prompt);
        transcript += session.call("Write", {{"file_path", there}, {"content", text}});
        transcript += session.result("File created successfully at: " + there);
        transcript += session.call("Bash", {{"command", "echo " + prompt}});
        transcript += session.result("done");
        plant(m_project->at(path), text.toUtf8());
        return importTranscripts(m_project->store(),
                                 {plant(m_project->outside("another.jsonl"), transcript)})
            ->runs.value(0)
            .pack;
    }

    /// Every name under which it could look something up leads nowhere.
    Finished chromium(const QString &action, const QString &page) const
    {
        QStringList arguments = {"--headless",
                                 "--disable-gpu",
                                 "--disable-quic",
                                 "--no-first-run",
                                 "--disable-background-networking",
                                 "--disable-component-update",
                                 "--disable-sync",
                                 "--host-resolver-rules=MAP * ~NOTFOUND",
                                 "--enable-logging=stderr",
                                 "--user-data-dir=" + m_project->outside("browser"),
                                 action,
                                 QUrl::fromLocalFile(page).toString()};
        // It refuses to start as root with its sandbox.
        if (QFileInfo(page).ownerId() == 0)
            arguments.prepend("--no-sandbox");
        QProcess browser;
        browser.start("chromium", arguments);
        constexpr int patienceMs = 240'000;
        browser.waitForFinished(patienceMs);
        return {browser.exitCode(), false, browser.readAllStandardOutput(),
                browser.readAllStandardError()};
    }

private slots:
    void init() { m_project.emplace(); }

    void coversAFolder()
    {
        signBoth();
        plant(m_project->at(m_written), AgentProject::writtenText + "# by hand\n");
        const QJsonObject json = report({"src"});
        QCOMPARE(json["ok"].toBool(true), false);
        QCOMPARE(json["files"].toArray().size(), 2);
        QCOMPARE(json["totals"]["trusted"].toInt(), 1);
        QCOMPARE(json["totals"]["lines"].toInt(), 8);
        QCOMPARE(json["totals"]["agent_lines"].toInt(), 4);
        const QJsonValue changed = fileIn(json, m_written).value("attestation");
        QCOMPARE(changed["verdict"].toString(), "modified");
        QVERIFY(changed["diff"]["text"].toString().contains("+# by hand"));
        QCOMPARE(json["signers"][0]["files"].toInt(), 2);
        QCOMPARE(json["runs"][0]["prompts"][0]["text"].toString(), AgentProject::prompt);
        QCOMPARE(json["runs"][0]["prompts"][0]["agent_lines"].toInt(), 4);
        QCOMPARE(json["runs"][0]["changes"].toArray().size(), 2);
        QCOMPARE(gapsOf(json), "unknown_lines");

        QCOMPARE(m_project->cairn({"report", "src"}).exitCode, 0);
        QCOMPARE(m_project->cairn({"report", "src", "--check"}).exitCode, 1);
        QCOMPARE(m_project->cairn({"report", AgentProject::edited, "--check"}).exitCode, 0);
        QCOMPARE(m_project->cairn({"report", AgentProject::notes, "--check"}).exitCode, 1);
        const QByteArray bare = m_project->cairn({"report", "--no-texts", "-o", "-"}).out;
        QVERIFY(bare.contains("Modified") && !bare.contains("pruning,")
                && !bare.contains("by hand"));
    }

    void coversAPack()
    {
        addRun("List the pears", "pears.txt", "Conference and Comice, both on quince rootstock\n");
        const QStringList ours = {"--pack", m_project->pack().shortHex()};
        const QJsonObject json = report(ours);
        QCOMPARE(json["files"].toArray().size(), 2);
        QCOMPARE(json["runs"].toArray().size(), 1);
        QCOMPARE(json["runs"][0]["steps"].toArray().size(), 3);
        QCOMPARE(gapsOf(json), "not_attested unknown_lines");
        QVERIFY(json["ok"].toBool());

        plant(m_project->store().objectPath(ObjectId::of(AgentProject::prompt.toUtf8())), "?");
        QCOMPARE(report(ours).value("ok").toBool(true), false);
        QVERIFY(gapsOf(report(ours)).contains("pack_damaged"));
    }

    void doesNotCallAFileUnattestedWhoseSidecarNamesAnotherPack()
    {
        addRun("Sign the file", m_written, AgentProject::writtenText + "# pruned again in March\n");
        QCOMPARE(m_project->cairn({"attest", "src"}).exitCode, 0);
        const QString ours = m_project->pack().hex();
        QCOMPARE(gapsOf(report({"--pack", ours})), "unsigned other_pack unknown_lines");
        const QByteArray csv = m_project->cairn({"report", "--pack", ours, "--format", "csv"}).out;
        QVERIFY2(csv.contains('"' + m_written.toUtf8() + "\",other_pack,,,"), csv);
    }

    void coversCommitsWhereverTheirLinesAreNow()
    {
        plant(m_project->at(m_written),
              "# a first line\n" + AgentProject::writtenText.chopped(3) + "None\n");
        const QJsonObject json = report({"--commits", "HEAD~1..HEAD"});
        QCOMPARE(json["commits"].toArray().size(), 1);
        QCOMPARE(fileIn(json, AgentProject::edited).value("lines").toInt(), 1);
        QCOMPARE(fileIn(json, AgentProject::edited).value("agent_lines").toInt(), 1);
        QCOMPARE(fileIn(json, m_written).value("lines").toInt(), 3);
        QCOMPARE(fileIn(json, m_written).value("agent_lines").toInt(), 2);
        QVERIFY(gapsOf(json).contains("changed_since"));
        QCOMPARE(report({"--commits", "HEAD"}).value("totals"), json["totals"]);
        QCOMPARE(report({"--commits", "HEAD~1"}).value("files").toArray().size(), 3);
        QCOMPARE(report({"--commits", "HEAD.."}).value("files"), QJsonArray());
    }

    void saysWhatItCannotEstablish()
    {
        signBoth();
        QCOMPARE(m_project->cairn({"trust", "remove", "Test"}).exitCode, 0);
        QCOMPARE(m_project->cairn({"attest", m_written, "--force"}).exitCode, 0);
        plant(m_project->at("photo.png"), QByteArray(4, '\0'));
        QCOMPARE(gapsOf(report()), "unknown_signer unsigned unknown_lines not_text");
        QVERIFY(report().value("ok").toBool());
        QCOMPARE(report({"--require-signature"}).value("totals")["verified"].toInt(-1), 0);
        QVERIFY(QDir(m_project->store().path()).removeRecursively());
        QCOMPARE(gapsOf(report()), "no_store pack_missing unknown_lines not_text");
    }

    void refusesWhatIsNotThere()
    {
        const QList<QStringList> bad = {{"nowhere"},
                                        {".."},
                                        {"--pack", "abcd"},
                                        {"--commits", "a..b..c"},
                                        {"--format", "pdf"},
                                        {"src", "--commits", "HEAD"},
                                        {"-o", "no/such/folder.html"}};
        for (const QStringList &arguments : bad) {
            const Finished refused = m_project->cairn(QStringList{"report"} + arguments);
            QVERIFY2(refused.exitCode == 2 && !refused.err.isEmpty(),
                     qPrintable(arguments.join(' ')));
        }
        QVERIFY(!QFile::exists(m_project->at("cairn-report.html")));
    }

    void masksSecretsEvenWhereTextIsCut()
    {
        const QByteArray key = fakeKey("ghp_", 36);
        const QByteArray body = fakeKey("MII", 61, 2);
        const QString pem = "-----BEGIN RSA PRIVATE" + QString(" KEY-----\n") + body + '\n'
                            + fakeKey("", 64, 3) + "\n-----END RSA PRIVATE KEY-----\n";
        QString prompt = "Use";
        while (prompt.size() < 2 * limits::reportPromptCharacters)
            prompt += ' ' + key;
        const ObjectId pack = addRun(prompt, "deploy.txt", pem + QString(380, ' ') + key + '\n');
        QCOMPARE(m_project->cairn({"attest", "deploy.txt", "--notes", key}).exitCode, 0);
        commit({"deploy.txt"});
        const QList<QStringList> scopes = {{}, {"--pack", pack.hex()}, {"--commits", "HEAD"}};
        for (const QStringList &scope : scopes) {
            for (const QString format : {"html", "json"}) {
                const Finished made =
                    m_project->cairn(QStringList{"report", "-o", "-", "--format", format} + scope);
                QVERIFY(made.out.contains("[masked: github-token]") && made.err.contains("masked"));
                QVERIFY(!made.out.contains(key.left(7)));
                QVERIFY(!made.out.contains(body.left(12)));
            }
        }
    }

    void masksTheEndOfAKeyThatAHunkStartsIn()
    {
        QByteArray pem = "-----BEGIN RSA PRIVATE" + QByteArray(" KEY-----\n");
        for (int seed = 1; seed <= 12; ++seed)
            pem += fakeKey("", 64, seed) + '\n';
        pem += "-----END RSA PRIVATE KEY-----\n";
        const TextDiff whole = *diffTexts("a\n" + pem + "b\n", "A\n" + pem + "B\n");
        QCOMPARE(whole.size(), 2);
        const QString shown = unifiedDiff(Screening(m_project->root()).diff(whole, true).hunks);
        QCOMPARE(shown.count("[masked: private-key]"), 4);
        QVERIFY(shown.contains("\n+A\n") && shown.contains("KEY-----\n-b\n+B\n"));
        for (int seed = 1; seed <= 12; ++seed)
            QVERIFY(!shown.contains(fakeKey("", 64, seed).left(12)));
    }

    void countsWhatItLeavesOutOfDiffs()
    {
        const TextDiff whole = *diffTexts("", QByteArray("line\n").repeated(500));
        Screening screening(m_project->root());
        qsizetype shown = 0;
        for (int i = 0; i < 100; ++i) {
            const ShownDiff diff = screening.diff(whole, true);
            QCOMPARE(diff.added, 500);
            QCOMPARE(diff.hunks.value(0).lines.size() + diff.linesLeftOut, 500);
            shown += diff.hunks.value(0).lines.size();
        }
        QCOMPARE(shown, limits::reportAllDiffLines);
    }

    void noCellIsAFormula()
    {
        Report made;
        for (const QString path : {"=1+1", " +1", "\t@x", "-2", "a;=1", "a\n=\"b\",c", "a-b"})
            made.files += ReportedFile{.path = path};
        QStringList cells;
        for (const QString &row : QString::fromUtf8(reportCsv(made)).split("\r\n").mid(1, 7))
            cells += row.left(row.indexOf(",no_provenance"));
        QCOMPARE(cells, (QStringList{"\"'=1+1\"", "\"' +1\"", "\"' @x\"", "\"'-2\"", "\"a;'=1\"",
                                     "\"a =\"\"b\"\",c\"", "\"a-b\""}));
    }

    void textStaysTextInABrowserAndInPrint()
    {
        if (QStandardPaths::findExecutable("chromium").isEmpty())
            QSKIP("Chromium is not installed");
        const ObjectId pack = addRun(m_markup + QChar(0x202E), "a&b.txt", m_markup + '\n');
        QCOMPARE(m_project->cairn({"identity", "create", m_markup}).exitCode, 0);
        QCOMPARE(m_project->cairn({"attest", "a&b.txt", "--sign", "--notes", m_markup}).exitCode,
                 0);
        const QString page = m_project->outside("report.html");
        Program inPortuguese{m_project->root()};
        inPortuguese.environment["CAIRN_LANG"] = "pt_BR";
        QCOMPARE(inPortuguese({"report", "--pack", pack.hex(), "-o", page}).exitCode, 0);

        const Finished shown = chromium("--dump-dom", page);
        const QString dom = QString::fromUtf8(shown.out);
        QVERIFY2(dom.contains("<html lang=\"pt-BR\">"), shown.err.constData());
        QVERIFY(dom.contains("<title>Relatório de proveniência: orchard</title>"));
        QVERIFY(dom.count("&lt;script&gt;document.title") >= 6);
        QVERIFY(dom.contains("‹U+202E›") && !dom.contains(QChar(0x202E)));
        const QRegularExpression loads("<(script|img|link|iframe)\\b|href=\"[^#]|url[(]");
        QVERIFY(!dom.contains(loads));
        QVERIFY(!shown.err.contains("Content Security Policy"));

        const QString printed = m_project->outside("report.pdf");
        chromium("--print-to-pdf=" + printed, page);
        // The changes start a page; how many the rest takes depends on the fonts.
        const qsizetype pages = contentsOf(printed).count("/Type /Page\n");
        QVERIFY2(pages >= 2 && pages <= 4, qPrintable(QString::number(pages)));
    }

    void theDocumentedRecipeFailsOnceAFileNoLongerVerifies()
    {
#ifdef Q_OS_WIN
        QSKIP("The recipe is for a POSIX shell");
#endif
        const QString recipe = QString::fromUtf8(contentsOf(CAIRN_DOCS "/report.md"))
                                   .section("## In CI", 1)
                                   .section("```sh\n", 1)
                                   .section("```", 0, 0);
        QVERIFY(recipe.contains("cairn report"));
        const auto shell = [this](const QString &folder, const QString &script) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("PATH", QCoreApplication::applicationDirPath() + ':'
                                           + environment.value("PATH"));
            environment.insert("TRUSTED_KEYS", m_project->outside("trusted.pem"));
            environment.insert("BASE", "origin/HEAD");
            QProcess process;
            process.setProcessEnvironment(environment);
            process.setWorkingDirectory(folder);
            process.start("sh", {"-c", script});
            return Program::finish(process);
        };
        signBoth();
        commit({m_written + ".ctx.json", AgentProject::edited + ".ctx.json"});
        const Finished sent =
            shell(m_project->root(),
                  "git clone -q --bare . ../origin.git && git clone -q ../origin.git ../ci"
                  " && cairn push ../origin.git --all --yes"
                  " && cairn identity export > \"$TRUSTED_KEYS\"");
        QVERIFY2(sent.exitCode == 0, sent.err.constData());

        const QString clone = m_project->outside("ci");
        const Finished passed = shell(clone, recipe);
        QVERIFY2(passed.exitCode == 0, passed.err.constData());
        plant(clone + '/' + m_written, AgentProject::writtenText + "# unreviewed\n");
        const Finished failed = shell(clone, recipe);
        QCOMPARE(failed.exitCode, 1);
        QVERIFY(failed.err.contains("src/prune.py: Modified"));
        QVERIFY(contentsOf(clone + "/provenance.html").contains("# unreviewed"));

        const auto commitWithout = [&](const QString &path) {
            return shell(clone, "git rm -qf " + path
                                    + " && git -c user.name=Test"
                                      " -c user.email=test@example.org commit -qam Remove")
                .exitCode;
        };
        QCOMPARE(commitWithout(m_written + ".ctx.json"), 0);
        const Finished hidden = shell(clone, recipe);
        QCOMPARE(hidden.exitCode, 1);
        QVERIFY(hidden.err.contains("src/prune.py: its sidecar was removed"));
        QCOMPARE(commitWithout(m_written), 0);
        QCOMPARE(shell(clone, recipe).exitCode, 0);
    }
};

CAIRN_TEST(TestReport);
#include "tst_report.moc"
