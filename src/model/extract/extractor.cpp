#include "extractor.h"

#include "engine/memory/history.h"
#include "engine/runs/pack.h"
#include "engine/runs/runtext.h"

namespace cairn {

Extractor::Extractor(ProjectSession &session)
    : m_session(session), m_memory(session.shared<LiveMemory>()), m_review(m_memory)
{
    connect(&m_memory, &LiveMemory::changed, this, &Extractor::prepareAgain);
}

void Extractor::open(const ObjectId &pack)
{
    m_memory.refresh();
    if (pack == m_pack && m_stage != Stage::Applied)
        return;
    if (m_stage == Stage::Reviewing)
        m_setAside.insert(m_pack, m_prepared);
    m_pack = pack;
    m_prepared = m_setAside.take(pack);
    if (!m_prepared.extraction)
        return discard();
    m_preparing.cancel();
    m_asking.cancel();
    m_applied.reset();
    startReview(memory::Extraction(*m_prepared.extraction));
}

void Extractor::prepare(const std::optional<llm::Target> &target)
{
    m_target = target;
    prepareAgain();
}

void Extractor::prepareAgain()
{
    if (m_stage != Stage::Choosing)
        return;
    m_preparing.cancel();
    m_prepared.inquiry.reset();
    m_prepared.extraction.reset();
    emit changed();
    if (!m_memory.loaded() || !m_session.store() || m_pack.isNull())
        return;
    m_preparing.start(
        [store = *m_session.store(), id = m_pack, folder = m_memory.loaded()->folder,
         target = m_target](const Progress &progress) -> Result<Prepared> {
            Prepared prepared;
            CAIRN_ASSIGN(prepared.run, openPack(store, id));
            prepared.title = titleOf(*prepared.run.run, *prepared.run.content);
            if (target) {
                CAIRN_ASSIGN(prepared.inquiry,
                             memory::prepareInquiry(prepared.run, folder, *target, progress));
            } else {
                CAIRN_ASSIGN(prepared.extraction,
                             memory::extractOffline(prepared.run, folder, progress));
            }
            return prepared;
        },
        [this](const Result<Prepared> &prepared) {
            if (!prepared) {
                emit failed(prepared.error());
                return;
            }
            m_prepared = *prepared;
            emit changed();
        });
}

void Extractor::proceed()
{
    if (m_stage != Stage::Choosing || !m_memory.loaded())
        return;
    if (m_prepared.extraction)
        return startReview(memory::Extraction(*m_prepared.extraction));
    if (!m_prepared.inquiry)
        return;
    m_asking.start(
        [run = m_prepared.run, folder = m_memory.loaded()->folder,
         shown = *m_prepared.inquiry](const Progress &progress) {
            return memory::extractWithModel(run, folder, shown, {}, progress);
        },
        [this](const Result<memory::Extraction> &found) {
            if (found)
                return startReview(*found);
            enter(Stage::Choosing);
            if (found.error().code != ErrorCode::Cancelled)
                emit failed(found.error());
        });
    enter(Stage::Asking);
}

void Extractor::startReview(const memory::Extraction &found)
{
    m_prepared.inquiry.reset();
    m_prepared.extraction = found;
    m_review.setUpdate(found.update);
    enter(Stage::Reviewing);
}

void Extractor::enter(Stage next)
{
    m_stage = next;
    emit changed();
}

void Extractor::discard()
{
    m_asking.cancel();
    m_applied.reset();
    m_review.setUpdate(std::nullopt);
    m_stage = Stage::Choosing;
    prepareAgain();
}

void Extractor::apply()
{
    if (m_stage != Stage::Reviewing || !m_review.canApply() || isWriting())
        return;
    m_writing.start(
        [run = m_prepared.run, folder = m_memory.loaded()->folder, plan = *m_review.plan()] {
            return memory::applyExtraction(run, folder, plan, {.force = plan.isStale});
        },
        [this](const Result<memory::Extracted> &done) {
            m_memory.refresh();
            if (done && done->pack == m_pack)
                m_applied = *done;
            enter(m_applied ? Stage::Applied : m_stage);
            if (!done)
                emit failed(done.error());
        });
    emit changed();
}

void Extractor::undo()
{
    if (!m_applied || !m_memory.loaded() || isWriting())
        return;
    m_writing.start(
        [folder = m_memory.loaded()->folder, hash = m_applied->plan.update.hash]() -> Result<void> {
            CAIRN_ASSIGN(const memory::RollbackPlan undoing,
                         memory::planRollback(folder, hash.hex()));
            return memory::rollBack(folder, undoing);
        },
        [this](const Result<void> &undone) {
            m_memory.refresh();
            if (!undone) {
                emit failed(undone.error());
            } else if (m_applied) {
                m_applied.reset();
                enter(Stage::Reviewing);
            }
        });
}

} // namespace cairn
