#include "serversession.h"

#include "engine/library/library.h"
#include "model/common/preferences.h"

#include <QThreadPool>

namespace cairn {

ServerSession::ServerSession(ProjectSession &session)
    : m_settingsKey("server/" + ObjectId::of(session.root().toUtf8()).shortHex())
{
    const QVariantMap saved = preferences::value(m_settingsKey).toMap();
    serve::ServerOptions &options = m_settings.options;
    options.projectRoot = session.root();
    options.libraryRoot = library::rootOf(session.root());
    options.host = saved.value("host", options.host).toString();
    options.port = quint16(saved.value("port", options.port).toUInt());
    options.allowNetwork = saved.value("allowNetwork").toBool();
    options.tlsCertificate = saved.value("tlsCertificate").toString();
    options.tlsKey = saved.value("tlsKey").toString();
    options.autoApprove = saved.value("autoApprove").toBool();
    options.onRequest = m_log.recorder();
    m_settings.startsByItself = saved.value("startsByItself").toBool();
    if (m_settings.startsByItself)
        start();
}

ServerSession::~ServerSession()
{
    // Ending a server waits for its requests.
    if (m_server)
        QThreadPool::globalInstance()->start(
            [server = std::move(m_server)]() mutable { server.reset(); });
}

void ServerSession::setSettings(const Settings &settings)
{
    m_settings = settings;
    const serve::ServerOptions &options = settings.options;
    preferences::setValue(m_settingsKey, QVariantMap{{"host", options.host},
                                                     {"port", int(options.port)},
                                                     {"allowNetwork", options.allowNetwork},
                                                     {"tlsCertificate", options.tlsCertificate},
                                                     {"tlsKey", options.tlsKey},
                                                     {"autoApprove", options.autoApprove},
                                                     {"startsByItself", settings.startsByItself}});
    m_restarts = m_stage == Stage::Running;
    stop();
    emit changed();
}

void ServerSession::start()
{
    if (m_stage != Stage::Stopped)
        return;
    m_error.reset();
    enter(Stage::Starting);
    m_switching.start([options = m_settings.options] { return serve::Server::start(options); },
                      [this](Result<std::unique_ptr<serve::Server>> started) {
                          if (started)
                              m_server = std::move(*started);
                          else
                              m_error = started.error();
                          enter(m_server ? Stage::Running : Stage::Stopped);
                      });
}

void ServerSession::stop()
{
    if (m_stage != Stage::Running)
        return;
    // Held once more, so that no copy of the work can be the one that ends it on this thread.
    const auto server = std::make_shared<std::shared_ptr<serve::Server>>(std::move(m_server));
    enter(Stage::Stopping);
    m_switching.start(
        [server] {
            server->reset();
            return Stage::Stopped;
        },
        [this](Stage stopped) {
            enter(stopped);
            if (std::exchange(m_restarts, false))
                start();
        });
}

void ServerSession::enter(Stage stage)
{
    m_stage = stage;
    m_log.setLive(stage != Stage::Stopped);
    emit changed();
}

} // namespace cairn
