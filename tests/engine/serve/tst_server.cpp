#include "serving.h"

#include "support/fakekeys.h"
#include "support/ferrymemory.h"

#include "engine/base/secrets.h"
#include "engine/library/keyring.h"
#include "engine/library/locallibrary.h"
#include "engine/serve/server.h"

using namespace cairn;
using namespace cairn::testing;
using library::Scope;

class TestServer : public QObject
{
    Q_OBJECT

    std::optional<FerryProject> m_project;
    std::unique_ptr<serve::Server> m_server;

    QString root() const { return m_project->root() + "-library"; }

    QByteArray tokenFor(const QList<Scope> &scopes, const QStringList &prefixes = {}) const
    {
        return library::KeyRing(root()).create({"tester", scopes, prefixes})->token.toLatin1();
    }

    serve::ServerOptions options() const
    {
        return {.projectRoot = m_project->root(), .libraryRoot = root(), .port = 0};
    }

    WireReply ask(const QByteArray &token, const QByteArray &target, const QByteArray &body = {},
                  const Wire::Headers &headers = {}) const
    {
        Wire wire(m_server->url());
        wire.token = token;
        return body.isEmpty() ? wire.get(target, headers) : wire.post(target, body, headers);
    }

    static QByteArray restTarget(const library::Operation &operation, const QJsonObject &arguments)
    {
        QByteArrayList fields;
        for (const QString &name : arguments.keys())
            fields += name.toUtf8() + '='
                      + QUrl::toPercentEncoding(arguments[name].toVariant().toString());
        return "/api/ctxfs/" + operation.slug().toUtf8() + '?' + fields.join('&');
    }

    /// Arguments that aim an operation at `place`, and otherwise ask for all that it can give.
    static QJsonObject aimedAt(const library::Operation &operation, const QString &place)
    {
        const QJsonObject all{{"path", place},
                              {"prefix", place},
                              {"pattern", operation.name == u"glob" ? "**" : "."},
                              {"start_line", 1},
                              {"end_line", 9}};
        QJsonObject arguments;
        for (const library::Parameter &parameter : operation.parameters)
            arguments.insert(parameter.name, all[parameter.name]);
        return arguments;
    }

private slots:
    void init()
    {
        m_project.emplace();
        const library::LocalLibrary store(root());
        QVERIFY_OK(store.submit(submissionOf("docs", {{"open/guide.md", "Ferries leave hourly.\n"},
                                                      {"openly/hidden.md", "classified\n"},
                                                      {"closed/hidden.md", "classified\n"}})));
        m_server = *serve::Server::start(options());
    }

    void cleanup() { m_server.reset(); }

    void givesTheSameAnswerOverRestAndMcp()
    {
        const QByteArray token = tokenFor({Scope::Read});
        for (const library::Operation &operation : library::operations()) {
            const QJsonObject arguments =
                aimedAt(operation, operation.name == u"ls" || operation.name == u"tree"
                                       ? "docs/open"
                                       : "docs/open/guide.md");
            const WireReply reply = ask(token, restTarget(operation, arguments));
            QVERIFY2(reply.status == 200 && reply.body.contains("guide.md"), reply.body);
            const QJsonObject overMcp = ask(token, "/mcp", toolRequest(operation.name, arguments))
                                            .json()["result"]["structuredContent"]
                                            .toObject();
            QJsonObject overRest = reply.json();
            for (const char *restOnly :
                 {"next_cursor", "continuation_required", "continuation_hint"})
                overRest.remove(restOnly);
            QCOMPARE(overMcp, overRest);
        }
        QCOMPARE(ask(token, "/api/ctxfs/read?path=docs/none.md").status, 404);
        QCOMPARE(ask(token, "/api/ctxfs/read?path=../x").status, 400);
        QCOMPARE(ask(token, "/api/ctxfs/ls?user_id=1").status, 400);
        QCOMPARE(ask(token, "/api/ctxfs/ls?limit=5001").status, 400);
        QCOMPARE(ask(token, "/api/ctxfs/ls", "{}").status, 405);
        QCOMPARE(ask(token, "/mcp").status, 405);
        QCOMPARE(ask(token, "/elsewhere").status, 404);
    }

    void asksForAKeyBeforeRouting()
    {
        const QByteArray good = tokenFor({Scope::Admin});
        for (const QByteArray target :
             {"/health", "/mcp", "/api/ctxfs/ls", "/api/ctxfs/submissions", "/elsewhere"}) {
            for (const QByteArray &token : {QByteArray(), QByteArray("x"), good.chopped(1)}) {
                const WireReply reply = ask(token, target + "?access_token=" + good);
                QCOMPARE(reply.status, 401);
                QCOMPARE(reply.headers["www-authenticate"], "Bearer");
            }
        }
        const WireReply health = ask({}, "/health", {}, {{"Authorization", "bearer " + good}});
        QCOMPARE(health.json()["ok"], true);
        QVERIFY(!health.body.contains(root().toUtf8()));
        QCOMPARE(ask(good, "/health", {}, {{"Host", "other.test"}}).status, 403);
        QCOMPARE(ask(good, "/health", {}, {{"Origin", "http://other.test"}}).status, 403);
    }

    void eachScopeOpensOnlyItsOwnRoutes()
    {
        const QMap<Scope, QStringList> tools = {
            {Scope::Read, {"ls", "tree", "glob", "stat", "read", "read_lines", "grep"}},
            {Scope::Memory,
             {"pactx_record_anchor", "pactx_get_context_health", "pactx_propose_mutation",
              "pactx_apply_mutation"}},
            {Scope::Code, {"select_context"}},
            {Scope::Runs, {"search_runs", "read_run", "explain_line"}}};
        const QByteArray submission = submissionOf("drop", {{"a.md", "a"}}).toJson();
        for (const QString &name : library::scopeNames()) {
            const Scope scope = *library::parseScope(name);
            const auto opens = [scope](Scope needed) {
                return scope == needed || scope == Scope::Admin;
            };
            const QByteArray token =
                tokenFor({scope}, scope == Scope::Submit ? QStringList("drop") : QStringList());
            QCOMPARE(ask(token, "/health").status, opens(Scope::Status) ? 200 : 403);
            QCOMPARE(ask(token, "/api/ctxfs/submissions", submission).status,
                     opens(Scope::Submit) ? 200 : 403);
            for (const library::Operation &operation : library::operations()) {
                QCOMPARE(ask(token, restTarget(operation, aimedAt(operation, "docs/open/guide.md")))
                                 .status
                             == 403,
                         !opens(Scope::Read));
            }

            QStringList expected;
            for (const auto &[needed, names] : tools.asKeyValueRange()) {
                for (const QString &tool : names) {
                    QCOMPARE(ask(token, "/mcp", toolRequest(tool)).json().contains("result"),
                             opens(needed));
                    if (opens(needed))
                        expected += tool;
                }
            }
            QStringList listed;
            for (const QJsonValueRef tool :
                 ask(token, "/mcp", rpcRequest("tools/list")).json()["result"]["tools"].toArray())
                listed += tool.toObject().value("name").toString();
            QCOMPARE(listed, expected);
            for (const QString uri : {"pactx://context", "pactx://health", "pactx://status"}) {
                QCOMPARE(ask(token, "/mcp", rpcRequest("resources/read", {{"uri", uri}}))
                             .json()
                             .contains("result"),
                         opens(Scope::Memory));
            }
        }
    }

    void aPrefixHidesTheRestByEveryRoute()
    {
        const QByteArray limited = tokenFor({Scope::Read}, {"docs/open"});
        const QByteArray whole = tokenFor({Scope::Read});
        const auto reveals = [](const WireReply &reply) {
            return reply.body.contains("classified")
                   || reply.body.contains(R"("path":"docs/closed)")
                   || reply.body.contains(R"("path":"docs/openly)");
        };
        for (const library::Operation &operation : library::operations()) {
            bool isTelling = false;
            for (const QString place :
                 {"", "docs", "docs/closed", "docs/openly", "docs/closed/hidden.md",
                  "docs/openly/hidden.md", "docs/open/../closed/hidden.md"}) {
                QJsonObject arguments = aimedAt(operation, place);
                isTelling |= reveals(ask(whole, restTarget(operation, arguments)));
                for (const QJsonValue &revision :
                     {QJsonValue(QJsonValue::Undefined), QJsonValue(1)}) {
                    arguments.insert("revision", revision);
                    QVERIFY(!reveals(ask(limited, restTarget(operation, arguments))));
                    QVERIFY(!reveals(ask(limited, "/mcp", toolRequest(operation.name, arguments))));
                }
            }
            QVERIFY2(isTelling, qPrintable(operation.name));
        }
        QVERIFY(ask(limited, "/api/ctxfs/grep?pattern=.").body.contains("hourly"));
        QCOMPARE(ask(limited, "/api/ctxfs/stat?path=docs/closed/hidden.md").status, 403);
        QCOMPARE(ask(limited, "/api/ctxfs/stat?path=docs/closed/absent.md").status, 403);
    }

    void aWriterStaysInsideItsPrefix()
    {
        const QByteArray writer = tokenFor({Scope::Submit}, {"drop"});
        const auto status = [&](const library::Submission &submission) {
            return ask(writer, "/api/ctxfs/submissions", submission.toJson()).status;
        };
        QCOMPARE(status(submissionOf("drop", {{"a.md", "a"}})), 200);
        const auto before = library::LocalLibrary(root()).health();

        QCOMPARE(status(submissionOf("docs", {{"open/guide.md", "changed"}})), 403);
        QCOMPARE(status(submissionOf("dropped", {{"a.md", "a"}})), 403);
        library::Submission straying = submissionOf("drop", {{"a.md", "a"}});
        straying.changes[0].expectedHash = ObjectId::of("a").ref();
        for (const auto kind : {library::Change::Kind::Put, library::Change::Kind::Move}) {
            for (const QString path : {"docs/new.md", "drop/../docs/new.md"}) {
                straying.changes[0].kind = kind;
                straying.changes[0].path = path;
                QCOMPARE(status(straying) / 100, 4);
            }
        }
        QCOMPARE(*library::LocalLibrary(root()).health(), *before);

        straying.changes = {{.kind = library::Change::Kind::Delete,
                             .sourceKey = "open/guide.md",
                             .sourceVersion = "1"}};
        QCOMPARE(status(straying), 200);
        QVERIFY_OK(library::LocalLibrary(root()).read("docs/open/guide.md"));
    }

    void takesNoSecretThatItsWriterHasNotAllowed()
    {
        const QByteArray writer = tokenFor({Scope::Submit}, {"drop"});
        const QByteArray secret = fakeKey("ghp_", 36);
        const QString fingerprint = secrets::scan(secret).first().fingerprint;
        library::Submission submission =
            submissionOf("drop", {{"a.md", "harmless"}, {"b.md", "Sign in\rwith " + secret}});
        for (const bool isPart : {true, false}) {
            submission.hasMore = isPart;
            const WireReply refused = ask(writer, "/api/ctxfs/submissions", submission.toJson());
            QCOMPARE(refused.status, 400);
            const QString detail = refused.json()["detail"].toString();
            QVERIFY2(detail.startsWith("secret_found: line 2 of \"drop/b.md\""), refused.body);
            QVERIFY(detail.contains(fingerprint) && !refused.body.contains(secret));
        }
        const library::LocalLibrary store(root());
        QVERIFY_ERROR(store.read("drop/a.md"), ErrorCode::NotFound);

        submission.changes[1].allowedSecrets += fingerprint.toUpper();
        QCOMPARE(ask(writer, "/api/ctxfs/submissions", submission.toJson()).status, 200);
        QCOMPARE(store.read("drop/b.md")->text.toUtf8(), "Sign in\nwith " + secret);
    }

    void aKeyToTheCodeReachesNoMemory()
    {
        m_project->addCode(0);
        const QByteArray token = tokenFor({Scope::Code});
        const auto chosen = [&](const QJsonArray &pins) {
            return toolText(
                ask(token, "/mcp",
                    toolRequest("select_context",
                                {{"task", "kiosk clocks drift, release hold"}, {"pin", pins}}))
                    .json());
        };
        QVERIFY(chosen({}).contains("release_hold"));
        for (const QString pin :
             {".", ".ai-context", ".ai-context/state.md", "kiosk/../.ai-context/state.md"})
            QVERIFY2(!chosen(QJsonArray{pin}).contains("drift by minutes"), qPrintable(pin));
    }

    void anEndedKeyStopsAtOnce()
    {
        const library::KeyRing keys(root());
        const library::IssuedKey issued = *keys.create({"desk", {Scope::Admin}});
        Wire wire(m_server->url());
        wire.token = issued.token.toLatin1();
        QCOMPARE(wire.get("/health").status, 200);
        const QByteArray next = keys.rotate("desk")->token.toLatin1();
        QCOMPARE(wire.get("/health").status, 401);
        wire.token = next;
        QCOMPARE(wire.get("/health").status, 200);

        const QByteArray body = submissionOf("drop", {{"a.md", "a"}}).toJson();
        wire.sendRequest(
            "POST", "/api/ctxfs/submissions", {},
            {{"Expect", "100-continue"}, {"Content-Length", QByteArray::number(body.size())}});
        QCOMPARE(wire.receive().status, 100);
        QVERIFY_OK(keys.revoke("desk"));
        wire.send(body);
        QCOMPARE(wire.receive().status, 401);
        QVERIFY_ERROR(library::LocalLibrary(root()).read("drop/a.md"), ErrorCode::NotFound);
    }

    void refusesAnOversizeBodyUnread()
    {
        const QByteArray token = tokenFor({Scope::Admin});
        for (const auto &[target, limit] :
             {std::pair("/mcp", limits::mcpMessageBytes),
              std::pair("/api/ctxfs/submissions", limits::submissionBytes)}) {
            Wire wire(m_server->url());
            wire.token = token;
            QCOMPARE(
                wire.post(target, {}, {{"Content-Length", QByteArray::number(limit + 1)}}).status,
                413);
        }
    }

    void cutsALibraryResultOverMcp()
    {
        QMap<QString, QByteArray> texts;
        for (int i = 0; i < 11; ++i)
            texts.insert(QString::number(i), QByteArray(490'000, 'z'));
        QVERIFY_OK(library::LocalLibrary(root()).submit(submissionOf("wide", texts)));
        const QByteArray request = toolRequest("grep", {{"pattern", "z"}, {"timeout_seconds", 60}});
        const QJsonValue cut =
            ask(tokenFor({Scope::Read}), "/mcp", request).json()["result"]["structuredContent"];
        QCOMPARE(cut["stopped_by"].toString(), "max_bytes");
        QCOMPARE(cut["items"].toArray().size(), 5'000'000 / 490'000);
    }

    void opensOnlyTheRoutesThatItIsGiven()
    {
        serve::ServerOptions open = options();
        const auto greet = [](const serve::HttpRequest &request) {
            return serve::HttpResponse{.body = request.peer.toUtf8()};
        };
        open.openRoutes = {{"GET", "/*", {greet}}};
        m_server = *serve::Server::start(open);
        QCOMPARE(ask({}, "/page").body, "127.0.0.1");
        QCOMPARE(ask({}, "/page", "x").status, 401);
        QCOMPARE(ask({}, "/page", {}, {{"Host", "other.test"}}).status, 403);
        for (const QByteArray target : {"/health", "/mcp", "/api/ctxfs/ls"})
            QCOMPARE(ask({}, target).status, 401);
    }

    void logsWhoAskedForWhatButNoSecret()
    {
        QList<serve::LoggedRequest> log;
        std::atomic_int changes = 0;
        serve::ServerOptions logging = options();
        logging.onRequest = [&log](const serve::LoggedRequest &request) { log += request; };
        logging.onInboxChanged = [&changes] { ++changes; };
        m_server = *serve::Server::start(logging);
        ask(tokenFor({Scope::Memory}), "/mcp?a=b",
            toolRequest("pactx_record_anchor", {{"type", "fact"}, {"payload", "Tides matter."}}));
        ask("wrong", "/health");
        ask(tokenFor({Scope::Read}), "/mcp", toolRequest("read", {{"path", "none.md"}}));
        m_server.reset();
        QCOMPARE(changes, 1);
        QCOMPARE(log.size(), 3);
        QVERIFY(!log[0].hasFailed && log[1].hasFailed && log[2].hasFailed);
        QVERIFY2(log[2].summary.startsWith("tools/call read: "), qPrintable(log[2].summary));
        QCOMPARE((QStringList{log[0].caller, log[0].path, log[0].summary}),
                 (QStringList{"tester", "/mcp", "tools/call pactx_record_anchor"}));
        QCOMPARE(log[1].status, 401);
        QCOMPARE(log[1].caller, "");
    }

    void leavesLoopbackOnlyWithConsentTlsAndAKey()
    {
        // No address at all, so that nothing would listen even if a check were missing.
        const QString elsewhere = "store.test";
        const TlsFiles tls = makeCertificate(root() + "-tls");
        const auto started = [&](bool allowNetwork, const TlsFiles &files) {
            return serve::Server::start({.libraryRoot = root(),
                                         .host = elsewhere,
                                         .port = 0,
                                         .allowNetwork = allowNetwork,
                                         .tlsCertificate = files.certificate,
                                         .tlsKey = files.key});
        };
        QVERIFY_ERROR(started(true, tls), ErrorCode::Unsafe);
        tokenFor({Scope::Read});
        QVERIFY_ERROR(started(false, tls), ErrorCode::Unsafe);
        QVERIFY_ERROR(started(true, {}), ErrorCode::Unsafe);
        QVERIFY_ERROR(started(true, {tls.certificate}), ErrorCode::Invalid);
        QVERIFY(started(true, tls).error().message.contains("not an IP address"));
#ifdef Q_OS_UNIX
        QFile::setPermissions(tls.key, QFile::ReadOwner | QFile::ReadGroup);
        QVERIFY_ERROR(serve::Server::start({.libraryRoot = root(),
                                            .port = 0,
                                            .tlsCertificate = tls.certificate,
                                            .tlsKey = tls.key}),
                      ErrorCode::Unsafe);
#endif
    }

    void answersToTheNamesOfItsCertificateAndThoseGiven()
    {
        const TlsFiles tls = makeCertificate(root() + "-tls");
        m_server = *serve::Server::start({.libraryRoot = root(),
                                          .port = 0,
                                          .tlsCertificate = tls.certificate,
                                          .tlsKey = tls.key,
                                          .allowedHosts = {"Alias.test"}});
        Wire wire(m_server->url(), tls.certificate);
        wire.token = tokenFor({Scope::Admin});
        QCOMPARE(wire.get("/health", {{"Host", "store.test"}}).status, 200);
        QCOMPARE(wire.get("/health", {{"Host", "alias.test:1"}}).status, 200);
        QCOMPARE(wire.get("/health", {{"Host", "other.test"}}).status, 403);
        QCOMPARE(
            wire.post("/mcp", rpcRequest("tools/list")).json()["result"]["tools"].toArray().size(),
            7);
    }
};

CAIRN_TEST(TestServer);
#include "tst_server.moc"
