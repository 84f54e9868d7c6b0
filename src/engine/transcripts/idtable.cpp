#include "idtable.h"

#include <QHashFunctions>

namespace cairn {

IdTable::Slot IdTable::slotOf(const QString &id, int number)
{
    // The process's random seed keeps a transcript from choosing ids that collide.
    const quint64 hash = qHash(id, QHashSeed::globalSeed());
    return {quint32(hash >> 32), quint32(hash), number};
}

size_t IdTable::placeOf(const Slot &slot) const
{
    size_t place = slot.low % m_slots.size();
    while (m_slots[place].number >= 0
           && (m_slots[place].high != slot.high || m_slots[place].low != slot.low))
        place = (place + 1) % m_slots.size();
    return place;
}

std::optional<int> IdTable::find(const QString &id) const
{
    const int number = m_slots[placeOf(slotOf(id, 0))].number;
    return number < 0 ? std::nullopt : std::optional(number);
}

void IdTable::insert(const QString &id, int number)
{
    if (id.isEmpty())
        return;
    if (++m_size * 5 > m_slots.size() * 4) {
        const std::vector<Slot> old =
            std::exchange(m_slots, std::vector<Slot>(m_slots.size() * 3 / 2));
        for (const Slot &slot : old) {
            if (slot.number >= 0)
                m_slots[placeOf(slot)] = slot;
        }
    }
    const Slot slot = slotOf(id, number);
    m_slots[placeOf(slot)] = slot;
}

} // namespace cairn
