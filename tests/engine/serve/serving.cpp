#include "serving.h"

#include "engine/base/objectid.h"

#include <QRegularExpression>

namespace cairn::testing {

ServerProcess::ServerProcess(const Program &program, const QStringList &flags)
    : m_process(program.start(QStringList{"serve", "--http", "--port", "0"} + flags))
{
    while (!m_process->canReadLine() && m_process->waitForReadyRead(-1)) {
    }
    static const QRegularExpression address(R"(https?://\S+)");
    m_url = address.match(QString::fromUtf8(m_process->readLine())).captured();
}

ServerProcess::~ServerProcess()
{
    kill();
}

Finished ServerProcess::stop()
{
    m_process->terminate();
    return Program::finish(*m_process);
}

void ServerProcess::kill()
{
    m_process->kill();
    m_process->waitForFinished(-1);
}

const QJsonObject askOverStdio(Program program, const QByteArray &request, const QStringList &flags)
{
    program.input = request + '\n';
    return program(QStringList{"serve", "--mcp"} + flags).json();
}

QString toolText(const QJsonObject &reply)
{
    if (reply.contains("error") || reply["result"]["isError"].toBool())
        return "error: "
               + reply["error"]["message"].toString(
                   reply["result"]["content"][0]["text"].toString());
    return reply["result"]["content"][0]["text"].toString();
}

library::Submission submissionOf(const QString &prefix, const QMap<QString, QByteArray> &texts)
{
    library::Submission submission{.writerId = "test", .prefix = prefix, .runId = "run"};
    for (const auto &[path, text] : texts.asKeyValueRange()) {
        submission.changes += {.sourceKey = path,
                               .sourceVersion = ObjectId::of(text).hex(),
                               .path = prefix + '/' + path,
                               .text = text,
                               .fileFormat = "txt",
                               .producer = {"test", "1"}};
    }
    return submission;
}

} // namespace cairn::testing
