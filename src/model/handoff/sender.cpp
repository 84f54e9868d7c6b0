#include "sender.h"

#include "engine/handoff/sent.h"
#include "engine/memory/apply.h"

namespace cairn {

Sender::Sender(LiveMemory &memory, QObject *parent) : QObject(parent), m_memory(memory)
{
    connect(&memory, &LiveMemory::changed, this, &Sender::rebuild);
}

void Sender::setOptions(const handoff::PackOptions &options)
{
    m_options = options;
    rebuild();
}

void Sender::rebuild()
{
    if (!m_memory.loaded()) {
        m_wantsToSend = false;
        m_building.cancel();
        return;
    }
    m_building.start(
        [loaded = *m_memory.loaded(), options = m_options] {
            return handoff::chatPackFor(loaded.folder, loaded.memory, options);
        },
        [this](const handoff::ChatPack &pack) {
            m_pack = pack;
            emit packChanged();
            sendIfReady();
        });
}

void Sender::allowSecret(const QString &fingerprint, bool allowed)
{
    if (!m_memory.loaded() || m_allowing.isRunning())
        return;
    m_allowing.start(
        [=, folder = m_memory.loaded()->folder] {
            return handoff::allowSecret(folder, fingerprint, allowed);
        },
        [this](const Result<void> &saved) {
            if (!saved)
                emit failed(saved.error());
            rebuild();
        });
}

void Sender::send()
{
    m_wantsToSend = m_memory.loaded().has_value();
    if (m_pack.sections.isEmpty())
        rebuild();
    sendIfReady();
}

void Sender::sendIfReady()
{
    if (!m_wantsToSend || m_building.isRunning() || m_allowing.isRunning())
        return;
    m_wantsToSend = false;
    emit leaving(m_pack.text());
    m_recording.start(
        [folder = m_memory.loaded()->folder, pack = m_pack]() -> Result<void> {
            CAIRN_TRY(handoff::recordSent(folder, pack));
            CAIRN_TRY(memory::recover(folder));
            return {};
        },
        [this](const Result<void> &recorded) {
            if (!recorded)
                emit failed(recorded.error());
        });
}

} // namespace cairn
