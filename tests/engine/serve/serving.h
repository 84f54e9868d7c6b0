#pragma once

#include "wire.h"

#include "support/program.h"

#include "engine/library/submission.h"

namespace cairn::testing {

/// `cairn serve --http` in a process of its own, which ends with this object.
class ServerProcess
{
public:
    /// Returns once it listens or has ended. Without `--port` it takes a free one.
    ServerProcess(const Program &program, const QStringList &flags = {});
    ~ServerProcess();
    Q_DISABLE_COPY_MOVE(ServerProcess)

    /// Empty if it did not start.
    const QUrl &url() const { return m_url; }
    /// As Ctrl+C would.
    Finished stop();
    void kill();

private:
    std::unique_ptr<QProcess> m_process;
    QUrl m_url;
};

/// The reply of `cairn serve --mcp` to one request.
const QJsonObject askOverStdio(Program program, const QByteArray &request,
                               const QStringList &flags = {});

/// The text of a tool's reply, after "error: " if it is one.
QString toolText(const QJsonObject &reply);

/// Puts these texts, by their paths below `prefix`.
library::Submission submissionOf(const QString &prefix, const QMap<QString, QByteArray> &texts);

} // namespace cairn::testing
