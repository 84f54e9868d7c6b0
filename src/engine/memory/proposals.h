#pragma once

#include "folder.h"
#include "plan.h"

namespace cairn::memory {

/// An update that an agent asked for, waiting in the memory's folder for a person.
struct Proposal
{
    QString id; ///< "PROP-" and the first 8 digits of its update's hash, in upper case.
    QDateTime time;
    QString text; ///< As the agent sent it. Every plan is made afresh from this.
    Update update;
};

/// The id in its usual form, given in any case, with or without "PROP-", in 8 to 64 hex digits.
/// Fails with Invalid.
Result<QString> proposalId(const QString &typed);

/// Keeps `text` as a proposal. Fails like readUpdate(), and with TooLarge if too many are waiting.
Result<Proposal> saveProposal(const Folder &folder, const QString &text);

/// Fails with NotFound, or with Damaged if its text is not the update that its id names.
Result<Proposal> loadProposal(const Folder &folder, const QString &id);

/// Oldest first. Those that cannot be read go to `problems`.
QList<Proposal> listProposals(const Folder &folder, QList<Error> &problems);

/// Deletes it, with any approval of it.
Result<void> removeProposal(const Folder &folder, const QString &id);

/// Deletes those whose update has reached the memory some other way.
Result<void> removeAppliedProposals(const Folder &folder, const Memory &memory);

/// Deletes those for which loadProposal() fails with Damaged.
Result<void> removeDamagedProposals(const Folder &folder);

/// Whether the ledger holds the update that the id names.
bool isProposalApplied(const Memory &memory, const QString &id);

} // namespace cairn::memory
