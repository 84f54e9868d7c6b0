#pragma once

#include "keys.h"
#include "outgoing.h"

#include <chrono>

namespace cairn::llm {

struct Reply
{
    enum class Ending {
        Complete,
        CutOff,      ///< The model ran out of room, or the stream broke off.
        Refused,     ///< The model, or the vendor's filter, declined.
        BadKey,      ///< Missing, wrong, or not allowed to use this model.
        Quota,       ///< The account has run out; waiting a little will not help.
        RateLimited, ///< Still so after the retries.
        Unavailable, ///< No connection, or a fault of the server.
        TimedOut,
        Rejected, ///< The request itself is at fault: an unknown model, too long a text.
        Cancelled,
    };

    Ending ending = Ending::Complete;
    QString text;    ///< All that arrived, however it ended. Untrusted.
    QString problem; ///< A translated sentence, unless it is complete. It never holds the key.
    qint64 inputTokens = 0; ///< As the provider counted them; 0 if it did not say.
    qint64 outputTokens = 0;
    std::optional<std::chrono::milliseconds> retryAfter; ///< What the provider last asked for.

    bool isComplete() const { return ending == Ending::Complete; }
    Error error() const;
};

/// Stable: "complete", "cut_off", "bad_key".
QString nameOf(Reply::Ending ending);

/// 60 s, or PACTX_MODEL_TIMEOUT_MS.
std::chrono::milliseconds defaultSilence();

struct AskOptions
{
    QString key; ///< In place of the provider's own.
    /// Gets each piece of the text as it arrives, on the calling thread.
    std::function<void(const QString &)> onText;
    std::chrono::milliseconds silence = defaultSilence();          ///< How long nothing may arrive.
    std::chrono::milliseconds deadline = std::chrono::minutes(20); ///< For all attempts together.
    int retries = 2;
    std::chrono::milliseconds firstPause = std::chrono::seconds(1); ///< It doubles each time.
    /// A provider that asks for a longer pause is not tried again.
    std::chrono::milliseconds longestPause = std::chrono::seconds(60);
};

/// Sends the request and waits for the whole reply, so call it off the UI thread. It follows no
/// redirect, and tries again only while no text has arrived.
Reply ask(const Target &target, const Outgoing &outgoing, const AskOptions &options = {},
          const Progress &progress = {});

} // namespace cairn::llm
