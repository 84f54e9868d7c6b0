#include "receiver.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/memory/history.h"

namespace cairn {

Receiver::Receiver(ProjectSession &session)
    : m_session(session), m_memory(session.shared<LiveMemory>()), m_review(m_memory)
{
    connect(&m_memory, &LiveMemory::changed, this, &Receiver::noticeRollback);
}

/// The update may be undone on another page, or by another program.
void Receiver::noticeRollback()
{
    if (!m_applied || !m_memory.loaded())
        return;
    const bool isInLedger =
        std::ranges::count(m_memory.loaded()->memory.ledger, m_applied->plan.update.hash.hex(),
                           &memory::LedgerEntry::hash)
        > 0;
    if (std::exchange(m_wasInLedger, isInLedger) && !isInLedger)
        discard();
}

void Receiver::receive(const QString &text)
{
    m_reading.start([text] { return Reading(text, handoff::readChatReply(text)); },
                    [this](const Reading &reading) { take(reading); });
}

void Receiver::receiveFile(const QString &path)
{
    m_reading.start(
        [path]() -> Result<QString> {
            CAIRN_ASSIGN(const QByteArray bytes, readFile(path, limits::replyBytes));
            return handoff::decodeReply(bytes);
        },
        [this](const Result<QString> &text) {
            if (text)
                receive(*text);
            else
                emit failed(text.error());
        });
}

void Receiver::overhear(const QString &text)
{
    m_overhearing.start([text] { return handoff::looksLikeReply(text) ? text : QString(); },
                        [this](const QString &reply) {
                            if (!reply.isEmpty() && reply != m_text)
                                emit noticed(reply);
                        });
}

void Receiver::take(const Reading &reading)
{
    if (isWriting())
        return;
    std::tie(m_text, m_reply) = reading;
    m_applied.reset();
    choose(m_reply.candidates.size() == 1 ? 0 : -1);
}

void Receiver::choose(int candidate)
{
    m_chosen = candidate;
    m_review.setUpdate(m_reply.candidates.value(candidate).update);
    emit changed();
}

void Receiver::discard()
{
    take({});
}

void Receiver::retranslate()
{
    if (m_text.isEmpty() || m_reading.isRunning())
        return;
    m_reading.start([text = m_text] { return Reading(text, handoff::readChatReply(text)); },
                    [this](const Reading &reading) {
                        if (reading.first != m_text)
                            return;
                        m_reply = reading.second;
                        if (const auto update = m_reply.candidates.value(m_chosen).update)
                            m_review.retranslate(update->notices);
                        emit changed();
                    });
}

Receiver::Stage Receiver::stage() const
{
    if (m_applied)
        return Stage::Applied;
    if (refusal())
        return Stage::Refused;
    if (m_reply.candidates.isEmpty())
        return Stage::Waiting;
    return m_chosen < 0 ? Stage::Choosing : Stage::Reviewing;
}

std::optional<memory::Refusal> Receiver::refusal() const
{
    return m_chosen < 0 ? m_reply.refusal : m_reply.candidates.at(m_chosen).refusal;
}

void Receiver::apply()
{
    if (stage() != Stage::Reviewing || !m_review.canApply() || isWriting())
        return;
    m_writing.start(
        [folder = m_memory.loaded()->folder, reply = m_text, plan = *m_review.plan()] {
            return handoff::applyReply(folder, reply, plan, {.force = plan.isStale});
        },
        [this](const Result<handoff::Applied> &applied) {
            m_memory.refresh();
            if (applied && !applied->plan.isAlreadyApplied) {
                m_applied = *applied;
                m_wasInLedger = false;
                m_session.lookForStore();
                emit m_session.packsChanged();
            }
            emit changed();
            if (!applied)
                emit failed(applied.error());
        });
    emit changed();
}

void Receiver::undo()
{
    if (!m_applied || !m_memory.loaded() || isWriting())
        return;
    m_writing.start(
        [folder = m_memory.loaded()->folder, hash = m_applied->plan.update.hash]() -> Result<void> {
            CAIRN_ASSIGN(const memory::RollbackPlan plan, memory::planRollback(folder, hash.hex()));
            return memory::rollBack(folder, plan);
        },
        [this](const Result<void> &rolledBack) {
            m_memory.refresh();
            if (!rolledBack) {
                emit failed(rolledBack.error());
                return;
            }
            m_applied.reset();
            emit changed();
            emit undone();
        });
}

} // namespace cairn
