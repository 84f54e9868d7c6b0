#pragma once

#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QUrl>

namespace cairn::testing {

/// One tab of headless Chromium, driven over its debugging pipe. It can reach only loopback.
class Browser
{
public:
    static bool isAvailable();

    Browser();
    ~Browser();
    Q_DISABLE_COPY_MOVE(Browser)

    void open(const QUrl &url);
    QJsonValue evaluate(const QString &script);
    /// False if the expression does not become true in time.
    bool waitFor(const QString &expression);
    void click(const QString &selector);
    QString textOf(const QString &selector);
    /// Types into what has the focus, and presses Enter.
    void enter(const QString &text);
    void resize(int width, int height);
    /// If CAIRN_TEST_SHOTS names a folder, saves <name>.png there.
    void saveShot(const QString &name);

private:
    QJsonObject call(const QString &method, const QJsonObject &parameters = {});

    QTemporaryDir m_profile;
    QProcess m_process;
    QByteArray m_unread;
    QString m_session;
    int m_lastId = 0;
};

} // namespace cairn::testing
