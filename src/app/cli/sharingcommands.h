#pragma once

#include "command.h"

#include "engine/provenance/verification.h"

namespace cairn::cli {

Command pushCommand();
Command bundleCommand();
Command pullCommand();
Command redactCommand();

/// For `verify`: brings the packs that these files name and the store lacks, if --fetch or a person
/// at the terminal says so, and otherwise tells how. True if any arrived.
bool offerMissingPacks(const Call &call, const QString &projectRoot,
                       const QList<Verification> &files);

/// Whether there is a person to ask, and no JSON to keep clean.
bool canAskPerson(const Call &call);
bool personAgrees(const Call &call, const QString &question);

} // namespace cairn::cli
