#include "browser.h"

#include "support/testing.h"

#include <QJsonDocument>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace cairn::testing {
namespace {

constexpr int browserPatienceMs = 120'000;

} // namespace

bool Browser::isAvailable()
{
#ifdef Q_OS_UNIX
    return !QStandardPaths::findExecutable("chromium").isEmpty();
#else
    return false;
#endif
}

Browser::Browser()
{
    // The pipe is descriptors 3 and 4, which QProcess cannot connect by itself.
    QStringList arguments{"-c",
                          R"(exec chromium "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1)",
                          "sh",
                          "--headless",
                          "--disable-gpu",
                          "--disable-quic",
                          "--no-first-run",
                          "--disable-background-networking",
                          "--disable-component-update",
                          "--disable-sync",
                          "--no-proxy-server",
                          "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                          "--remote-debugging-pipe",
                          "--user-data-dir=" + m_profile.path()};
#ifdef Q_OS_UNIX
    if (::geteuid() == 0)
        arguments += "--no-sandbox";
#endif
    m_process.start("sh", arguments << "about:blank");
    const QJsonValue tab = call("Target.createTarget", {{"url", "about:blank"}}).value("targetId");
    m_session = call("Target.attachToTarget", {{"targetId", tab}, {"flatten", true}})
                    .value("sessionId")
                    .toString();
    resize(1280, 720);
}

Browser::~Browser()
{
    m_session.clear();
    call("Browser.close");
    m_process.waitForFinished();
}

QJsonObject Browser::call(const QString &method, const QJsonObject &parameters)
{
    QJsonObject request{{"id", ++m_lastId}, {"method", method}, {"params", parameters}};
    if (!m_session.isEmpty())
        request["sessionId"] = m_session;
    m_process.write(QJsonDocument(request).toJson(QJsonDocument::Compact).append('\0'));
    while (m_unread.contains('\0') || m_process.waitForReadyRead(browserPatienceMs)) {
        m_unread += m_process.readAllStandardOutput();
        if (const qsizetype end = m_unread.indexOf('\0'); end >= 0) {
            const QJsonObject message = QJsonDocument::fromJson(m_unread.first(end)).object();
            m_unread.remove(0, end + 1);
            if (message["id"].toInt() == m_lastId)
                return message["result"].toObject();
        }
    }
    return {};
}

void Browser::open(const QUrl &url)
{
    call("Page.navigate", {{"url", url.toString()}});
}

QJsonValue Browser::evaluate(const QString &script)
{
    return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})
        .value("result")
        .toObject()
        .value("value");
}

bool Browser::waitFor(const QString &expression)
{
    return QTest::qWaitFor([&] { return evaluate("Boolean(" + expression + ')').toBool(); },
                           browserPatienceMs / 2);
}

void Browser::click(const QString &selector)
{
    evaluate("document.querySelector('" + selector + "').click()");
}

QString Browser::textOf(const QString &selector)
{
    return evaluate("[...document.querySelectorAll('" + selector
                    + "')].map(each => each.textContent).join('\\n')")
        .toString();
}

void Browser::enter(const QString &text)
{
    call("Input.insertText", {{"text", text}});
    call("Input.dispatchKeyEvent", {{"type", "keyDown"}, {"key", "Enter"}});
}

void Browser::resize(int width, int height)
{
    call("Emulation.setDeviceMetricsOverride",
         {{"width", width}, {"height", height}, {"deviceScaleFactor", 1}, {"mobile", false}});
}

void Browser::saveShot(const QString &name)
{
    if (const QString folder = qEnvironmentVariable("CAIRN_TEST_SHOTS"); !folder.isEmpty()) {
        const QString data = call("Page.captureScreenshot").value("data").toString();
        plant(folder + '/' + name + ".png", QByteArray::fromBase64(data.toLatin1()));
    }
}

} // namespace cairn::testing
