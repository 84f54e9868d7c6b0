#pragma once

#include "engine/memory/format/yamltree.h"
#include "engine/memory/reply.h"

/// A parsed block as pactx judges and hashes it.
namespace cairn::memory {

/// The first rule that the block breaks. Its line counts from 0, in the block.
std::optional<Refusal> firstFault(const yaml::Node &block);

/// "1.0" or "1.1", for a block without a fault.
QString schemaVersion(const yaml::Node &block);

/// The JSON whose SHA-256 is the ledger's key for a block without a fault.
QByteArray canonicalForm(yaml::Node block);

} // namespace cairn::memory
