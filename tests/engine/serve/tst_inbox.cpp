#include "serving.h"

#include "support/fakekeys.h"
#include "support/ferrymemory.h"

#include "engine/memory/sessionfiles.h"
#include "engine/serve/inbox.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace cairn;
using namespace cairn::testing;

class TestInbox : public QObject
{
    Q_OBJECT

    std::optional<FerryProject> m_project;

    Program pactx(const QByteArray &input = {}) const
    {
        return {.folder = m_project->root(), .name = "pactx", .input = input};
    }
    memory::Folder folder() const { return *memory::Folder::find(m_project->root()); }
    QString revision() const { return folder().load()->revision; }
    const QJsonObject inbox() const { return pactx()({"inbox", "--json"}).json(); }

    QString call(const QString &tool, const QJsonObject &arguments,
                 const QStringList &flags = {}) const
    {
        return toolText(askOverStdio(pactx(), toolRequest(tool, arguments), flags));
    }

    QString propose(const QString &text) const
    {
        const QString reply = call("pactx_propose_mutation", {{"payload", text}});
        return QRegularExpression(R"(\(ID: (PROP-[0-9A-F]{8})\))").match(reply).captured(1);
    }

    QString apply(const QString &id, const QStringList &flags = {}) const
    {
        return call("pactx_apply_mutation", {{"proposalId", id}}, flags);
    }

    QString anchor(const QString &type, const QJsonValue &payload) const
    {
        return call("pactx_record_anchor", {{"type", type}, {"payload", payload}});
    }

    QString proposalFile(const QString &id) const
    {
        return ".pactx/sessions/proposals/" + id + ".json";
    }

private slots:
    void init() { m_project.emplace(); }

    void appliesNothingThatNoPersonApproved()
    {
        const QString before = revision();
        const QString id = propose(FerryProject::reply(before));
        QVERIFY(apply(id).startsWith("error: "));
        QVERIFY(apply(id).contains("update --proposal " + id));

        QJsonObject stored = QJsonDocument::fromJson(m_project->read(proposalFile(id))).object();
        stored.insert("approved", true);
        m_project->write(proposalFile(id), QJsonDocument(stored).toJson());
        QVERIFY(pactx("n\n")({"update", "--proposal", id}).out.contains("Payment takes 40 s"));
        QCOMPARE(pactx("n\n")({"update", "--proposal", id, "--approve"}).exitCode, 0);
        QVERIFY(apply(id).startsWith("error: "));
        QCOMPARE(revision(), before);
        QCOMPARE(inbox()["proposals"][0]["id"], id);
    }

    void tellsTheAgentWhatAPersonDid()
    {
        const QString taken = propose(FerryProject::reply(revision()));
        const QString refused = propose(FerryProject::reply(revision(), "Another way"));
        QCOMPARE(pactx("y\n")({"update", "--proposal", taken.mid(5).toLower()}).exitCode, 0);
        QVERIFY(m_project->read("decisions/DEC-003.md").contains("Expire holds"));
        QVERIFY(apply(taken).startsWith(taken + " is already applied"));
        QVERIFY(call("pactx_propose_mutation",
                     {{"payload", FerryProject::reply("0123456789abcdef", "Late")}})
                    .contains("stale"));
        QVERIFY(apply(refused, {"--auto-approve"}).contains("stale"));

        QCOMPARE(pactx()({"inbox", "--dismiss", refused}).exitCode, 0);
        QVERIFY(apply(refused).contains("dismissed"));
        QCOMPARE(inbox()["proposals"], QJsonArray());
        QCOMPARE(pactx()({"inbox", "--dismiss", refused}).exitCode, 1);
        QVERIFY(apply("../../state").contains("not an id"));
    }

    void appliesJustWhatWasApproved()
    {
        const QString id = propose(FerryProject::reply());
        const QString before = revision();
        QCOMPARE(pactx()({"update", "--proposal", id, "--approve", "--skip", "1", "-y", "--json"})
                     .json()["status"],
                 "approved");
        QCOMPARE(revision(), before);
        QCOMPARE(inbox()["proposals"][0]["approved"], true);
        const QByteArray listed = pactx()({"inbox"}).out;
        QVERIFY(listed.contains("São Jorge") && !listed.contains("Payment takes"));

        QVERIFY(apply(id).startsWith("Applied " + id));
        QVERIFY(m_project->read("state.md").contains("São Jorge"));
        QVERIFY(!m_project->read("state.md").contains("Payment takes"));

        // An approval is used once.
        QCOMPARE(pactx()({"rollback", "-y"}).exitCode, 0);
        QCOMPARE(revision(), before);
        QCOMPARE(propose(FerryProject::reply()), id);
        QVERIFY(apply(id).startsWith("error: "));
    }

    void anApprovalLapsesWhenEitherSideChanges()
    {
        const QString id = propose(FerryProject::reply());
        const auto approve = [&] {
            return pactx()({"update", "--proposal", id, "--approve", "-y"}).exitCode;
        };
        QCOMPARE(approve(), 0);
        QCOMPARE(propose("Other words.\n" + FerryProject::reply()), id);
        QVERIFY(apply(id).startsWith("error: "));

        QCOMPARE(approve(), 0);
        m_project->addFact("The pier is closed.");
        QVERIFY(apply(id).startsWith("error: "));

        // The revision is the same, but the new decision would get another id than was shown.
        QCOMPARE(approve(), 0);
        const QString approvedAt = revision();
        QVERIFY(QFile::rename(m_project->path("decisions/DEC-002.md"),
                              m_project->path("decisions/DEC-007.md")));
        QCOMPARE(revision(), approvedAt);
        QVERIFY(apply(id).startsWith("error: "));
        QVERIFY(!m_project->read("state.md").contains("Payment takes"));
    }

    void autoApproveLetsTheAgentApply()
    {
        const QString id = propose(FerryProject::reply(revision()));
        QVERIFY(apply(id.toLower(), {"--auto-approve"}).startsWith("Applied"));
        QVERIFY(m_project->read("state.md").contains("Payment takes"));
        QVERIFY(!QFile::exists(m_project->path(proposalFile(id))));
    }

    void keepsProposalsInPactxsShapeAndNoticesAlteration()
    {
        const QString id = propose(FerryProject::reply());
        const QByteArray bytes = m_project->read(proposalFile(id));
        const QJsonDocument stored = QJsonDocument::fromJson(bytes);
        QCOMPARE(stored["canonicalHash"], memory::readUpdate(FerryProject::reply())->hash.hex());
        QCOMPARE(stored["payload"]["state"]["new_facts"].toArray().size(), 2);
        QCOMPARE(stored["rawInput"], FerryProject::reply());
        QCOMPARE(m_project->read(".pactx/sessions/.gitignore"), "*\n");

        m_project->write(proposalFile(id), QByteArray(bytes).replace("40 s", "4 s"));
        QVERIFY(apply(id, {"--auto-approve"}).contains("altered"));
        QVERIFY(pactx()({"inbox"}).err.contains(id.toUtf8()));
        QCOMPARE(pactx()({"inbox", "--dismiss", id}).err, "");
    }

    void keepsAnchorsUntilAppliedOrDismissed()
    {
        QVERIFY(anchor("fact", "Tides delay the 6:00 sailing.").contains("Tides delay"));
        anchor("fact", "Tides delay the 6:00 sailing.");
        anchor("dec", QJsonObject{{"title", "Print tickets"},
                                  {"decision", "On paper."},
                                  {"reason", "No signal."}});
        anchor("rej", "Polling the harbour");
        QVERIFY(anchor("fact", " ").startsWith("error: "));
        QVERIFY(anchor("note", "x").contains("one of dec, fact"));
        QVERIFY(anchor("fact", QString(limits::anchorBytes, 'x')).startsWith("error: "));

        const auto files = filesUnder(m_project->root());
        QVERIFY(askOverStdio(pactx(), rpcRequest("resources/read", {{"uri", "pactx://context"}}))
                    .contains("result"));
        QCOMPARE(filesUnder(m_project->root()), files);
        QCOMPARE(pactx()({"pack", "--stdout"}).exitCode, 0);
        QCOMPARE(inbox()["anchors"].toArray().size(), 3);

        QString rejected;
        for (const QJsonValueRef change :
             pactx()({"diff", "--anchors", "--json"}).json()["changes"].toArray()) {
            if (change.toObject().value("kind") == "rejected")
                rejected = QString::number(change.toObject().value("number").toInt());
        }
        QCOMPARE(pactx()({"update", "--anchors", "--skip", rejected, "-y"}).exitCode, 0);
        QVERIFY(m_project->read("state.md").contains("Tides delay"));
        QVERIFY(m_project->read("decisions/DEC-003.md").contains("No signal."));
        const QJsonArray left = inbox()["anchors"].toArray();
        QCOMPARE(left.size(), 1);
        QCOMPARE(left[0]["payload"], "Polling the harbour");
        QCOMPARE(pactx()({"inbox", "--dismiss", left[0]["id"].toString().toLower(), "--json"})
                     .json()["anchors"],
                 QJsonArray());
    }

    void readsAnchorsThatPactxWroteAndKeepsOtherLines()
    {
        const QString file = ".pactx/sessions/anchors.jsonl";
        m_project->write(
            file,
            "\xEF\xBB\xBF"
            R"({"type":"fact","payload":"Kiosk clocks drift by minutes.","source":"ai_comment"})"
            "\r\n\r\nnot JSON");
        QCOMPARE(inbox()["anchors"].toArray().size(), 1);
        QCOMPARE(pactx()({"update", "--anchors", "-y"}).exitCode, 0);
        QCOMPARE(m_project->read(file), "not JSON\n");
        QVERIFY(folder().load()->ledger.isEmpty());
    }

    void losesNoAnchorToAnotherServer()
    {
        std::vector<std::unique_ptr<QProcess>> servers;
        for (int i = 0; i < 3; ++i) {
            QByteArray requests;
            for (int j = 0; j < 4; ++j)
                requests +=
                    toolRequest(
                        "pactx_record_anchor",
                        {{"type", "fact"}, {"payload", QString("Fact %1.%2").arg(i).arg(j)}}, j)
                    + '\n';
            servers.push_back(pactx(requests).start({"serve"}));
        }
        for (const auto &server : servers)
            server->waitForBytesWritten();
        for (const auto &server : servers)
            QCOMPARE(Program::finish(*server).out.count("Recorded"), 4);
        QCOMPARE(inbox()["anchors"].toArray().size(), 12);
    }

    void refusesMoreThanAPersonCouldReview()
    {
        QByteArray lines;
        for (int i = 0; i < limits::waitingAnchors; ++i)
            lines += QByteArray(R"({"type":"fact","payload":"Fact N"})")
                         .replace('N', QByteArray::number(i))
                     + '\n';
        m_project->write(".pactx/sessions/anchors.jsonl", lines);
        QVERIFY_ERROR(memory::recordAnchor(folder(), memory::Anchor::Type::Fact, "One more"),
                      ErrorCode::TooLarge);
        for (int i = 0; i < limits::waitingProposals; ++i)
            m_project->write(proposalFile(QString::asprintf("PROP-%08X", i)), "{}");
        QVERIFY_ERROR(memory::saveProposal(folder(), FerryProject::reply()), ErrorCode::TooLarge);
    }

    void forgetsAProposalThatWasPastedInstead()
    {
        const QString id = propose(FerryProject::reply());
        QCOMPARE(pactx(FerryProject::reply().toUtf8())({"update", "--stdin", "-y"}).exitCode, 0);
        QCOMPARE(inbox()["proposals"], QJsonArray());
        QVERIFY(!propose(FerryProject::reply({}, "Another way")).isEmpty());
        QVERIFY(!QFile::exists(m_project->path(proposalFile(id))));
    }

    void selectsNoPartOfAPrivateKey()
    {
        const QByteArray fence = "-----BEGIN PRIVATE KEY-----\n";
        QByteArray notes = "The harbour signs with this:\n" + fence;
        for (quint32 line = 0; line < 200; ++line)
            notes += fakeKey("MIIE", 60, line) + '\n';
        plant(m_project->root() + "/notes.txt", notes + QByteArray(fence).replace("BEGIN", "END"));
        const QString code =
            call("select_context",
                 {{"task", "harbour"}, {"pin", QJsonArray{"notes.txt"}}, {"max_tokens", 4000}});
        QVERIFY2(!code.startsWith("error: ") && !code.contains("MIIE"), qPrintable(code));
    }

    void masksKeysInWhatItSays()
    {
        const QByteArray key = fakeKey("ghp_", 36);
        m_project->write("state.md",
                         m_project->read("state.md").replace("Seat holds", "Rotate " + key));
        plant(m_project->root() + "/deploy.py",
              "def deploy_ferry():\n    return login('" + key + "')\n");
        const QByteArrayList requests = {
            rpcRequest("resources/read", {{"uri", "pactx://status"}}),
            toolRequest("select_context", {{"task", "deploy_ferry"}}),
            toolRequest("pactx_record_anchor",
                        {{"type", "fact"}, {"payload", QString(80, 'x') + ' ' + key}})};
        for (const QByteArray &request : requests) {
            const QByteArray reply = pactx(request)({"serve"}).out;
            QVERIFY2(reply.contains("[masked") && !reply.contains(key.left(12)), reply);
        }
    }
};

CAIRN_TEST(TestInbox);
#include "tst_inbox.moc"
