#pragma once

#include "proposals.h"

/// A person's leave for an agent to apply a proposal. It is kept in the user's own folders, so that
/// nothing written into the project can grant it.
namespace cairn::memory {

/// Approves `reviewed`, with its corrections and without the items left out. The approval lapses
/// if the proposal's text or the memory changes.
Result<void> approveProposal(const Folder &folder, const Proposal &proposal, const Plan &reviewed);

/// The update as it was approved, if an approval still holds.
std::optional<Update> approvedUpdate(const Folder &folder, const Proposal &proposal,
                                     const Memory &memory);

/// `id` is in its usual form. Having no approval to withdraw is no failure.
Result<void> withdrawApproval(const Folder &folder, const QString &id);

} // namespace cairn::memory
