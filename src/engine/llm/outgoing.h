#pragma once

#include "engine/base/secrets.h"

namespace cairn::llm {

struct Message
{
    enum class Role { User, Assistant };

    Role role = Role::User;
    QString text;
};

struct Request
{
    QString system;
    QList<Message> messages;
    int maxOutputTokens = 4096;
    /// Not sent to Claude or OpenAI, whose newer models refuse it.
    std::optional<double> temperature;
    /// The window that request and reply need. Ollama drops what its own smaller one cannot hold.
    qint64 windowTokens = 0;
};

/// A request with its secrets masked: the only thing that can be sent.
class Outgoing
{
public:
    Outgoing() = default;
    /// `maskedBefore` is for a caller that had to mask its texts before cutting them up.
    Outgoing(Request request, const secrets::Allowed &allowed,
             QList<secrets::Finding> maskedBefore = {});

    const Request &request() const { return m_request; }
    /// Every text that will leave, in order, with a blank line between two.
    QString text() const;
    /// What the scan found; a value that occurs twice is here once.
    const QList<secrets::Finding> &findings() const { return m_findings; }

private:
    Request m_request;
    QList<secrets::Finding> m_findings;
};

/// The findings of several requests, each value once.
QList<secrets::Finding> findingsIn(const QList<Outgoing> &requests);
/// Their texts, one after the other.
QString textOf(const QList<Outgoing> &requests);
/// What is masked and what leaves as it is, in a translated sentence or two.
QString summaryOf(const QList<secrets::Finding> &findings);

} // namespace cairn::llm
