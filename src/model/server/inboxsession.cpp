#include "inboxsession.h"

#include "model/common/folderstamp.h"

namespace cairn {
namespace {

size_t inboxStamp(const memory::Folder &folder)
{
    size_t stamp = 0;
    for (const QString &watched : serve::Inbox::watchedFolders(folder))
        stamp += folderStamp(watched);
    return stamp;
}

InboxSession::Contents inboxContents(const LiveMemory::Loaded &loaded)
{
    const Result<serve::Inbox> inbox = serve::Inbox::load(loaded.folder, loaded.memory);
    if (!inbox)
        return {.problems = {inbox.error()}};
    InboxSession::Contents contents{.count = int(inbox->anchors.size()),
                                    .problems = inbox->problems};
    for (const memory::Proposal &proposal : inbox->proposals) {
        const std::optional<memory::Update> approved =
            memory::approvedUpdate(loaded.folder, proposal, loaded.memory);
        serve::Pending pending = serve::Pending::of(proposal);
        pending.update = approved.value_or(proposal.update);
        contents.entries += {proposal.id, proposal.time, approved.has_value(), pending};
        contents.count += approved ? 0 : 1;
    }
    if (!inbox->anchors.isEmpty())
        contents.entries += {{},
                             inbox->anchors.last().time,
                             false,
                             serve::Pending::of(inbox->anchors, loaded.memory)};
    return contents;
}

} // namespace

InboxSession::InboxSession(ProjectSession &session)
    : m_session(session), m_memory(session.shared<LiveMemory>()), m_review(m_memory)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(std::chrono::seconds(1));
    connect(&m_timer, &QTimer::timeout, this, &InboxSession::look);
    connect(&m_memory, &LiveMemory::changed, this, [this] {
        m_stamp.reset();
        look();
    });
    m_memory.refresh();
    look();
}

void InboxSession::look()
{
    if (!m_memory.loaded()) {
        m_looking.cancel();
        take({});
        return;
    }
    using Look = std::pair<size_t, std::optional<Contents>>;
    m_looking.start(
        [loaded = *m_memory.loaded(), known = m_stamp]() -> Look {
            const size_t stamp = inboxStamp(loaded.folder);
            return {stamp, stamp == known ? std::nullopt : std::optional(inboxContents(loaded))};
        },
        [this](const Look &seen) {
            m_stamp = seen.first;
            m_timer.start();
            if (seen.second)
                take(*seen.second);
        });
}

void InboxSession::take(const Contents &contents)
{
    m_contents = contents;
    const QList<Entry> &entries = m_contents.entries;
    const auto same =
        m_chosen ? std::ranges::find(entries, m_chosen->id, &Entry::id) : entries.end();
    // More anchors join a review only while that loses no correction.
    if (same == entries.end())
        open(entries.isEmpty() ? std::nullopt : std::optional(entries.first()));
    else if (same->pending.text != m_chosen->pending.text && !m_review.isEdited())
        open(*same);
    else
        m_chosen->isApproved = same->isApproved;
    emit changed();
}

void InboxSession::open(const std::optional<Entry> &entry)
{
    m_chosen = entry;
    m_review.setUpdate(entry ? std::optional(entry->pending.update) : std::nullopt);
}

void InboxSession::choose(const QString &id)
{
    const auto entry = std::ranges::find(std::as_const(m_contents.entries), id, &Entry::id);
    if (entry == m_contents.entries.cend() || isWriting() || (m_chosen && m_chosen->id == id))
        return;
    open(*entry);
    emit changed();
}

bool InboxSession::canWrite() const
{
    return m_chosen && m_memory.loaded() && !isWriting();
}

void InboxSession::apply()
{
    if (!canWrite() || !m_review.canApply())
        return;
    m_writing.start(
        [folder = m_memory.loaded()->folder, pending = m_chosen->pending, plan = *m_review.plan()] {
            return serve::applyPending(folder, pending, plan, {.force = plan.isStale});
        },
        [this](const Result<handoff::Applied> &outcome) {
            if (!outcome) {
                finishWriting(outcome.error());
                return;
            }
            open(std::nullopt);
            m_memory.refresh();
            m_session.lookForStore();
            emit m_session.packsChanged();
            emit applied(*outcome);
            finishWriting({});
        });
    emit changed();
}

void InboxSession::approve()
{
    if (!canWrite() || !m_review.canApply())
        return;
    m_writing.start(
        [folder = m_memory.loaded()->folder, pending = m_chosen->pending, plan = *m_review.plan()] {
            return serve::approvePending(folder, pending, plan);
        },
        [this](const Result<void> &approved) { finishWriting(approved); });
    emit changed();
}

void InboxSession::discard()
{
    if (!canWrite())
        return;
    QStringList anchors;
    for (const memory::RecordedAnchor &anchor : std::as_const(m_chosen->pending.anchors))
        anchors += anchor.id;
    m_writing.start(
        [folder = m_memory.loaded()->folder, id = m_chosen->id, anchors] {
            return id.isEmpty() ? memory::removeAnchors(folder, anchors)
                                : serve::dismiss(folder, id);
        },
        [this](const Result<void> &discarded) {
            open(std::nullopt);
            finishWriting(discarded);
        });
    emit changed();
}

void InboxSession::discardDamaged()
{
    if (!m_memory.loaded() || isWriting())
        return;
    m_writing.start(
        [folder = m_memory.loaded()->folder] { return memory::removeDamagedProposals(folder); },
        [this](const Result<void> &discarded) { finishWriting(discarded); });
    emit changed();
}

void InboxSession::finishWriting(const Result<void> &written)
{
    if (!written)
        emit failed(written.error());
    m_stamp.reset();
    look();
    emit changed();
}

} // namespace cairn
