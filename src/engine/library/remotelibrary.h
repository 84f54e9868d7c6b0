#pragma once

#include "endpoint.h"

#include <chrono>

namespace cairn::library {

/// The library behind a server, through its REST routes. It follows no redirect, keeps its
/// connections open on a thread of its own, and reports an outage as ErrorCode::Busy, never as an
/// empty result.
class RemoteLibrary final : public Library
{
public:
    /// `patience` is how long a silent server is waited for, beyond the time that the work may
    /// take.
    explicit RemoteLibrary(Endpoint endpoint,
                           std::chrono::milliseconds patience = std::chrono::seconds(15));
    ~RemoteLibrary() override;

    Result<QJsonObject> call(const Operation &operation, const QJsonObject &arguments,
                             const CallOptions &options) const override;
    Result<Receipt> submit(const Submission &submission) const override;
    Result<QJsonObject> health() const override;
    /// Like health(), but a valid key without Scope::Status passes, with an empty result.
    Result<QJsonObject> checkKey() const;

private:
    class Connection;
    std::unique_ptr<Connection> m_connection;
};

} // namespace cairn::library
