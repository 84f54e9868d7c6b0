#pragma once

#include "client.h"

#include <QJsonObject>
#include <QMap>

/// What each provider's API looks like on the wire.
namespace cairn::llm {

struct WireRequest
{
    QString path; ///< After the base address.
    QString query;
    QMap<QByteArray, QByteArray> headers;
    QJsonObject body;
};

WireRequest wireRequest(const Target &target, const Request &request, const QByteArray &key);

/// Puts a streamed reply together: server-sent events, or Ollama's lines of JSON.
class StreamReader
{
public:
    explicit StreamReader(Provider provider) : m_provider(provider) {}

    /// Returns the text that these bytes complete. They may end anywhere.
    QString read(const QByteArray &bytes);
    /// The same, for what is left when the stream ends.
    QString finish() { return read("\n\n"); }

    /// Nothing until the provider has said why it stopped.
    std::optional<Reply::Ending> ending;
    QString refusal;   ///< The provider's own words, if it gave any.
    QJsonObject fault; ///< An event that reports an error.
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;

private:
    QString readEvent(const QJsonObject &event);
    QString readGemini(const QJsonObject &event);
    QString readClaude(const QJsonObject &event);
    QString readOpenAi(const QJsonObject &event);
    QString readOllama(const QJsonObject &event);
    void stopFor(const QString &reason);

    Provider m_provider;
    QByteArray m_line;
    QByteArray m_data;
};

} // namespace cairn::llm
