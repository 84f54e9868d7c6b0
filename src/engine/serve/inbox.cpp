#include "inbox.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/memory/novelty.h"

#include <QSet>

#include <algorithm>

namespace cairn::serve {
namespace {

QStringList anchorsTaken(const Pending &pending, const memory::Plan &plan)
{
    // A correction changes an item's identity, so the items are those of before the review.
    QSet<QString> leftOut;
    for (qsizetype i = 0; i < pending.update.items.size(); ++i) {
        if (!plan.update.items.value(i).included)
            leftOut += memory::identityOf(pending.update.items[i]);
    }
    QStringList ids;
    for (const memory::RecordedAnchor &recorded : pending.anchors) {
        const std::optional<memory::Item> item = recorded.anchor.toItem();
        if (!item || !leftOut.contains(memory::identityOf(*item)))
            ids += recorded.id;
    }
    return ids;
}

} // namespace

Result<Inbox> Inbox::load(const memory::Folder &folder, const memory::Memory &memory)
{
    Inbox inbox;
    CAIRN_ASSIGN(inbox.anchors, memory::recordedAnchors(folder));
    inbox.proposals = memory::listProposals(folder, inbox.problems);
    inbox.proposals.removeIf([&memory](const memory::Proposal &proposal) {
        return memory::isProposalApplied(memory, proposal.id);
    });
    return inbox;
}

QStringList Inbox::watchedFolders(const memory::Folder &folder)
{
    const QString work = folder.path() + "/.pactx";
    return {folder.path(), work, work + "/sessions", work + "/sessions/proposals"};
}

Pending Pending::of(const memory::Proposal &proposal)
{
    return {proposal.text, proposal.update, proposal.id};
}

Pending Pending::of(const QList<memory::RecordedAnchor> &waiting, const memory::Memory &memory)
{
    QList<memory::Anchor> notes;
    QStringList texts;
    for (const memory::RecordedAnchor &recorded : waiting) {
        notes += recorded.anchor;
        texts += recorded.anchor.rawText;
    }
    return {texts.join('\n'), memory::updateFromAnchors(notes, memory), {}, waiting};
}

Result<handoff::Applied> applyPending(const memory::Folder &folder, const Pending &pending,
                                      const memory::Plan &plan, const memory::ApplyOptions &options)
{
    handoff::Applied applied{plan};
    if (pending.anchors.isEmpty() || !plan.update.items.isEmpty()) {
        CAIRN_ASSIGN(applied, handoff::applyReply(folder, pending.text, plan, options));
    }
    Result<void> cleared;
    if (!pending.proposalId.isEmpty())
        cleared = memory::removeProposal(folder, pending.proposalId);
    else if (!pending.anchors.isEmpty())
        cleared = memory::removeAnchors(folder, anchorsTaken(pending, plan));
    if (!cleared)
        applied.warnings += Tr::tr("it is still in the inbox: %1").arg(cleared.error().message);
    return applied;
}

Result<void> approvePending(const memory::Folder &folder, const Pending &pending,
                            const memory::Plan &plan)
{
    CAIRN_ASSIGN(const QString id, memory::proposalId(pending.proposalId));
    return memory::approveProposal(folder, {.id = id, .text = pending.text}, plan);
}

Result<void> dismiss(const memory::Folder &folder, const QString &id)
{
    if (memory::proposalId(id)) {
        const Result<memory::Proposal> proposal = memory::loadProposal(folder, id);
        if (!proposal && proposal.error().code == ErrorCode::NotFound)
            return proposal.error();
        return memory::removeProposal(folder, id);
    }
    const QString name = id.trimmed().toUpper();
    CAIRN_ASSIGN(const QList<memory::RecordedAnchor> anchors, memory::recordedAnchors(folder));
    if (std::ranges::find(anchors, name, &memory::RecordedAnchor::id) == anchors.end())
        return Error{ErrorCode::NotFound, Tr::tr("the inbox holds no %1").arg(singleLine(id))};
    return memory::removeAnchors(folder, {name});
}

} // namespace cairn::serve
