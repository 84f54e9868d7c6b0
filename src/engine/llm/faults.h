#pragma once

#include "client.h"

#include <QJsonObject>

/// What a provider's errors mean, and how they are put to people.
namespace cairn::llm {

struct Fault
{
    Reply::Ending ending = Reply::Ending::Rejected;
    QString detail; ///< The provider's own words.
    std::optional<std::chrono::milliseconds> retryAfter;

    bool mayPass() const
    {
        return ending == Reply::Ending::RateLimited || ending == Reply::Ending::Unavailable;
    }
};

/// `status` is HTTP's, and 200 for an error in the middle of a stream.
Fault faultOf(int status, const QJsonObject &body, const QByteArray &retryAfterHeader = {});

QString sentenceFor(const Fault &fault, const Target &target, const QByteArray &key);

} // namespace cairn::llm
