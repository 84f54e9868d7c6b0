#pragma once

#include "grant.h"
#include "library.h"
#include "revisions.h"

#include <memory>

namespace cairn::library {

/// The store in a folder of this machine, which is opened, and made if need be, by the first call.
/// Any number of threads and processes may use it at once; a submission never holds up a reader.
/// Copies are cheap and share connections and the grep index, so keep one for as long as you serve.
class LocalLibrary final : public Library
{
public:
    /// With the owner's grant.
    explicit LocalLibrary(const QString &root, const Retention &retention = {});
    /// The same store as the holder of a key has it. Every call enforces the grant.
    LocalLibrary as(const Grant &grant) const;

    Result<QJsonObject> call(const Operation &operation, const QJsonObject &arguments,
                             const CallOptions &options) const override;
    Result<Receipt> submit(const Submission &submission) const override;
    Result<QJsonObject> health() const override;

    /// Those that can be pinned, newest first. This and the next need Scope::Admin.
    Result<QList<Revision>> revisions() const;
    /// Ends all revisions but the newest now, and erases the texts that only they held.
    Result<void> dropHistory() const;

private:
    struct Shared;

    std::shared_ptr<Shared> m_shared;
    Grant m_grant = Grant::owner();
};

} // namespace cairn::library
