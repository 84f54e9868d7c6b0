#include "browser.h"
#include "orchardlibrary.h"

#include "support/modelserver.h"

#include "engine/serve/assistantroutes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

#include <atomic>
#include <future>

using namespace cairn;
using namespace cairn::testing;

class TestVisitors : public QObject
{
    Q_OBJECT

    struct Heard
    {
        int status = 0;
        QByteArray body;
        QJsonObject last; ///< The body's last line.
    };

    std::optional<OrchardLibrary> m_orchard;
    std::optional<ModelServer> m_models;
    std::unique_ptr<serve::Server> m_server;

    void startServer(bool withModel = true, const QStringList &proxies = {})
    {
        m_server.reset();
        assistant::DeskOptions desk{.libraryRoot = m_orchard->folder.path(),
                                    .prefixes = {"docs"},
                                    .suggestions = {OrchardLibrary::question}};
        if (withModel)
            desk.target = llm::configuredTarget(llm::Provider::Gemini);
        const Result<QList<serve::OpenRoute>> routes = serve::assistantRoutes(desk, proxies);
        QVERIFY_OK(routes);
        auto started = serve::Server::start(
            {.libraryRoot = desk.libraryRoot, .port = 0, .openRoutes = *routes});
        QVERIFY_OK(started);
        m_server = *std::move(started);
    }

    /// A POST if there is a question.
    Heard visit(const QString &route, const QString &question = {},
                const QByteArray &from = {}) const
    {
        QNetworkAccessManager network;
        network.setProxy(QNetworkProxy::NoProxy);
        QNetworkRequest request(m_server->url().resolved(QUrl(route)));
        request.setRawHeader("Content-Type", "application/json");
        if (!from.isEmpty())
            request.setRawHeader("X-Forwarded-For", from);
        QNetworkReply *reply =
            question.isEmpty()
                ? network.get(request)
                : network.post(request,
                               QJsonDocument(QJsonObject{{"question", question}}).toJson());
        if (!QTest::qWaitFor([reply] { return reply->isFinished(); }, 60'000))
            return {};
        const QByteArray body = reply->readAll();
        return {reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), body,
                QJsonDocument::fromJson(body.trimmed().split('\n').last()).object()};
    }

    QString outcomeOf(const QString &question, const QByteArray &from = {}) const
    {
        const QJsonObject last = visit("/api/ask", question, from).last;
        return last["status"].toString(last["code"].toString());
    }

private slots:
    void init()
    {
        m_orchard.emplace();
        m_models.emplace();
        m_models->respondWith([](const ModelServer::Received &) {
            return ModelServer::Response{.text = OrchardLibrary::cited};
        });
    }

    void cleanup() { m_server.reset(); }

    void readOnlyTheirPartAndNeedNoModelForIt()
    {
        startServer(false);
        const Heard listed = visit("/api/sources");
        QCOMPARE(listed.last["files"].toArray().size(), 3);
        const Heard page = visit("/api/source?path=docs/pruning.md&start=81");
        QCOMPARE(page.last["lines"].toArray().size(), 80);
        QCOMPARE(page.last["lines"][22].toString(), "Prune a quince in late winter,");
        const Heard found = visit("/api/search", "What does pruning pay?");
        QCOMPARE(found.last["status"].toString(), "evidence_only");
        QVERIFY(!found.body.contains("crowns"));
        QCOMPARE(visit("/api/source?path=staff/wages.md").status, 403);
        QCOMPARE(visit("/api/ctxfs/read?path=docs/jam.md").status, 401);
        QCOMPARE(visit("/api/ask", "quince").status, 503);
        QVERIFY(visit("/api/search", QString(1201, 'a')).status / 100 == 4);
    }

    void shareTheModelsLimitsAcrossRestarts()
    {
        startServer();
        QCOMPARE(outcomeOf(OrchardLibrary::question), "complete");
        QCOMPARE(outcomeOf(OrchardLibrary::question), "complete");
        QCOMPARE(m_models->received().size(), 1); // A suggested question's answer is kept.
        QVERIFY(!m_models->received().first().text.contains("crowns"));
        QCOMPARE(outcomeOf("prune"), "complete");
        QCOMPARE(outcomeOf("prune"), "complete");
        startServer();
        QCOMPARE(outcomeOf("prune"), "service_limit");
        QCOMPARE(m_models->received().size(), 3);
        QCOMPARE(visit("/api/ask", "prune", "192.0.2.9").status, 429);
    }

    void areChargedTheirBytesAndGetShortAnswers()
    {
        startServer();
        QCOMPARE(outcomeOf("prune"), "complete");
        const ModelServer::Received request = m_models->received().value(0);
        QCOMPARE(request.body["generationConfig"]["maxOutputTokens"].toInt(), 800);
        // In the past, so that the call is within the minute however slow the test is.
        const assistant::Usage usage(m_orchard->folder.path(), [] { return qint64(1'000'000); });
        const qint64 left = 60'000 - request.text.toUtf8().size() - 2048;
        QVERIFY(usage.reserveCall(left + 1)->count() > 0);
        QCOMPARE(usage.reserveCall(left)->count(), 0);
    }

    void searchAndReadUncounted()
    {
        startServer();
        for (int i = 0; i < 6; ++i) {
            QCOMPARE(visit("/api/search", "prune").status, 200);
            QCOMPARE(visit("/api/source?path=docs/jam.md").status, 200);
        }
        QCOMPARE(outcomeOf("prune"), "complete");
    }

    void areToldApartOnlyByATrustedProxy()
    {
        startServer(true, {"127.0.0.1"});
        for (int question = 1; question <= 5; ++question)
            QCOMPARE(outcomeOf("bananas", "2001:db8::" + QByteArray::number(question)),
                     "no_evidence");
        QCOMPARE(outcomeOf("bananas", "192.0.2.7, 2001:db8::6"), "visitor_limit");
        QCOMPARE(outcomeOf("bananas", "192.0.2.7"), "no_evidence");
    }

    void waitAfterTheProviderAsksTo()
    {
        startServer();
        m_models->queue({.ending = ModelServer::Ending::RateLimited, .retryAfter = "1"});
        QCOMPARE(outcomeOf("prune"), "model_failed");
        QCOMPARE(outcomeOf("prune"), "service_limit");
        QCOMPARE(m_models->received().size(), 1);
    }

    void areAnsweredOneAtATimeWithThreeWaiting()
    {
        assistant::Desk desk({.libraryRoot = m_orchard->folder.path(),
                              .target = llm::configuredTarget(llm::Provider::Gemini)});
        const assistant::Question question{.text = "quince"};
        const auto inquiry = std::get<assistant::Inquiry>(desk.search(question, {}));
        m_models->queue({.text = "Well,", .stream = ModelServer::Stream::Stalled});
        std::atomic<int> ended = 0;
        std::atomic<bool> haveLeft = false;
        std::vector<std::future<void>> visitors(5);
        for (std::future<void> &visitor : visitors) {
            visitor = std::async(std::launch::async, [&] {
                desk.answer(question, inquiry, {},
                            {.isCancelled = [&] { return haveLeft.load(); }});
                ++ended;
            });
        }
        const bool isFull =
            QTest::qWaitFor([&] { return ended > 0 && !m_models->received().isEmpty(); }, 15'000);
        const int turnedAway = ended;
        const qsizetype calls = m_models->received().size();
        haveLeft = true;
        visitors.clear();
        QVERIFY(isFull);
        QCOMPARE(turnedAway, 1);
        QCOMPARE(calls, 1);
    }

    void useThePageInABrowser()
    {
        if (!Browser::isAvailable())
            QSKIP("Chromium is not installed");
        const QString markup = "<img src=x onerror=\"document.title='x'\"><b>bold</b>";
        QVERIFY_OK(m_orchard->submit({putOf("docs/<i>.md", "quince " + markup.toUtf8() + '\n')}));
        startServer();
        Browser browser;
        browser.open(m_server->url());
        QVERIFY(browser.waitFor("document.querySelector('#suggestions button')"));
        QCOMPARE(browser.textOf("#scope"), "Anyone here can read: docs");
        browser.saveShot("visitor-welcome");

        browser.click("#suggestions button");
        QVERIFY(browser.waitFor("document.querySelector('.verdict.good')"));
        QVERIFY(browser.textOf(".passage").contains(markup));
        browser.saveShot("visitor-answer");
        QVERIFY_OK(m_orchard->submit({putOf("docs/pruning.md", "Never prune a quince.\n")}));
        browser.click(".citation");
        QVERIFY(browser.waitFor("document.querySelector('.cited')"));
        QCOMPARE(browser.textOf(".cited"),
                 "Prune a quince in late winter,\nbefore the buds swell.");

        m_models->queue({.text = markup + QChar(0x202E) + " [docs/<i>.md:L1] [docs/jam.md:L9]"});
        browser.evaluate("document.getElementById('question').focus()");
        browser.enter("quince " + markup);
        QVERIFY(browser.waitFor("document.querySelector('.verdict.warn')"));
        QVERIFY(m_models->received().last().text.contains("A: " + OrchardLibrary::cited));
        QVERIFY(browser.textOf(".answer").contains(markup + "‹U+202E›"));
        QCOMPARE(browser.textOf(".failed"), "[docs/jam.md:L9]");
        QCOMPARE(browser.evaluate("document.querySelectorAll('img, b, i').length").toInt(-1), 0);

        browser.click("#language");
        browser.click("#theme");
        browser.click(".citation");
        QVERIFY(browser.waitFor("document.querySelector('.cited')"));
        QVERIFY(browser.textOf(".verdict").contains("Resposta parcial."));
        QCOMPARE(browser.evaluate("getComputedStyle(document.body).colorScheme").toString(),
                 "dark");
        browser.saveShot("visitor-dark-pt");

        m_models->queue({.text = "Well,", .stream = ModelServer::Stream::Stalled});
        browser.evaluate("document.getElementById('question').focus()");
        browser.enter("jam");
        QVERIFY(browser.waitFor("document.body.innerText.includes('Well,')"));
        browser.click("#stop");
        QVERIFY(browser.waitFor("document.body.innerText.includes('Interrompido.')"));

        browser.click("#documents-tab");
        QVERIFY(browser.waitFor("document.querySelector('.file')"));
        QCOMPARE(browser.textOf(".file"),
                 "docs/<i>.md\ndocs/jam.md\ndocs/pruning.md\ndocs/rega.md");
        browser.resize(390, 800);
        QCOMPARE(browser.evaluate("document.documentElement.scrollWidth <= innerWidth").toBool(),
                 true);
        browser.saveShot("visitor-phone");
    }
};

CAIRN_TEST(TestVisitors);
#include "tst_visitors.moc"
