#include "memorydesk.h"

#include "model/handoff/livememory.h"

namespace cairn {

memory::Origin MemorySnapshot::originOf(memory::Item::Kind kind, const QString &key) const
{
    const memory::Origin *origin = origins.find(kind, key);
    return origin ? *origin : memory::Origin();
}

int MemorySnapshot::findings(memory::Severity severity) const
{
    if (!diagnosis)
        return severity == memory::Severity::Failure ? 1 : 0;
    int count = 0;
    for (const memory::Check &check : diagnosis->checks)
        count += int(std::ranges::count(check.findings, severity, &memory::Finding::severity));
    return count;
}

MemoryDesk::MemoryDesk(ProjectSession &session) : m_live(session.shared<LiveMemory>())
{
    connect(&m_live, &LiveMemory::changed, this, &MemoryDesk::readDetails);
    if (m_live.loaded())
        readDetails();
}

void MemoryDesk::follow()
{
    m_live.refresh();
    if (std::exchange(m_language, currentLanguage()) != currentLanguage() && m_live.loaded())
        readDetails();
}

void MemoryDesk::create()
{
    m_live.create();
}

const std::optional<Error> &MemoryDesk::error() const
{
    return m_live.error();
}

void MemoryDesk::readDetails()
{
    if (!m_live.loaded()) {
        m_reading.cancel();
        m_snapshot.reset();
        emit changed();
        return;
    }
    m_reading.start(
        [loaded = *m_live.loaded()] {
            return std::make_shared<const MemorySnapshot>(
                MemorySnapshot{loaded.folder, loaded.memory, memory::Origins::load(loaded.folder),
                               memory::history(loaded.folder), memory::diagnose(loaded.folder)});
        },
        [this](const SharedMemory &read) {
            m_snapshot = read;
            emit changed();
        });
}

} // namespace cairn
