#pragma once

#include "revisions.h"
#include "submission.h"

namespace cairn {
class SharedDatabase;
}

namespace cairn::library {

/// Makes a revision of a submission that has been checked and allowed, or queues it if it is a part
/// with more to come. One transaction either way.
Result<Receipt> commit(const SharedDatabase &store, const Submission &submission,
                       const QString &writer, const Retention &retention);

} // namespace cairn::library
