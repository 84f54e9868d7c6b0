#pragma once

#include "requestlog.h"

#include "engine/serve/server.h"
#include "model/common/projectsession.h"

namespace cairn {

/// The window's HTTP server, which runs until it is stopped or the project is closed. Get it from
/// ProjectSession::shared().
class ServerSession final : public QObject
{
    Q_OBJECT

public:
    enum class Stage { Stopped, Starting, Running, Stopping };

    /// Remembered for each project, in the user's own settings.
    struct Settings
    {
        serve::ServerOptions options;
        bool startsByItself = false;
    };

    explicit ServerSession(ProjectSession &session);
    ~ServerSession() override;

    Stage stage() const { return m_stage; }
    /// Empty unless it runs.
    QUrl mcpUrl() const { return m_server ? m_server->mcpUrl() : QUrl(); }
    /// Why the last start failed.
    const std::optional<Error> &error() const { return m_error; }
    RequestLog &log() { return m_log; }

    const Settings &settings() const { return m_settings; }
    /// A running server is started again with them.
    void setSettings(const Settings &settings);
    void start();
    void stop();

signals:
    void changed();

private:
    void enter(Stage stage);

    QString m_settingsKey;
    Settings m_settings;
    Stage m_stage = Stage::Stopped;
    bool m_restarts = false;
    std::optional<Error> m_error;
    std::shared_ptr<serve::Server> m_server;
    RequestLog m_log;
    Job m_switching;
};

} // namespace cairn
