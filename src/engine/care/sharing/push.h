#pragma once

#include "remote.h"
#include "shipment.h"

namespace cairn {

enum class Resend : quint8 { Never, Always };

/// Those of `packs` that the remote lacks, or whose source it lacks if that is to go along.
Result<QList<ObjectId>> packsToPush(const Store &store, const Remote &remote, QList<ObjectId> packs,
                                    Sources sources, const Progress &progress = {});

/// Sends a shipment, and returns the packs that were sent. It goes in parts, each of which is on
/// the remote for good once sent, so pushing again resumes. Resend::Always replaces the remote's
/// copies, which repairs them. Fails with Unsafe if the shipment is blocked.
Result<QList<ObjectId>> push(const Store &store, const Remote &remote, const Shipment &shipment,
                             Resend resend = Resend::Never, const Progress &progress = {});

} // namespace cairn
