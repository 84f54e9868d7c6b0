#pragma once

#include "engine/handoff/roundtrip.h"
#include "engine/memory/approvals.h"
#include "engine/memory/recordedanchors.h"

/// What agents have asked to change in the memory. It is in files, so it does not matter which
/// server they asked, or whether that still runs. Everything here waits on the disk.
namespace cairn::serve {

struct Inbox
{
    /// Leaves out proposals whose update has reached the memory some other way.
    static Result<Inbox> load(const memory::Folder &folder, const memory::Memory &memory);
    /// The folders in which a change may change the inbox, outermost first. They need not exist.
    static QStringList watchedFolders(const memory::Folder &folder);

    qsizetype count() const { return proposals.size() + anchors.size(); }

    QList<memory::Proposal> proposals; ///< Oldest first, as are the anchors.
    QList<memory::RecordedAnchor> anchors;
    QList<Error> problems; ///< Proposals that cannot be read; each message names the id.
};

/// Something from the inbox, ready for the same review as a pasted reply: plan `update`, show the
/// plan, and pass it to applyPending().
struct Pending
{
    static Pending of(const memory::Proposal &proposal);
    /// Its update has no items if the memory already holds all that the anchors say.
    static Pending of(const QList<memory::RecordedAnchor> &waiting, const memory::Memory &memory);

    QString text; ///< What the agent sent.
    memory::Update update;
    QString proposalId;
    QList<memory::RecordedAnchor> anchors;
};

/// handoff::applyReply(), after which it leaves the inbox. Anchors that were left out stay.
Result<handoff::Applied> applyPending(const memory::Folder &folder, const Pending &pending,
                                      const memory::Plan &plan,
                                      const memory::ApplyOptions &options = {});

/// Writes nothing to the memory, but lets the agent apply the proposal as `plan` has it.
Result<void> approvePending(const memory::Folder &folder, const Pending &pending,
                            const memory::Plan &plan);

/// Deletes a proposal or an anchor, by its id in any case. Fails with NotFound.
Result<void> dismiss(const memory::Folder &folder, const QString &id);

} // namespace cairn::serve
