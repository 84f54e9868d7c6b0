#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace cairn {

/// Maps a transcript's ids, of which there may be millions, to numbers that are not negative.
/// It keeps a 64-bit hash of each id, in one block: about half the memory of a QHash of hashes.
class IdTable
{
public:
    std::optional<int> find(const QString &id) const;
    /// Ignores an empty id.
    void insert(const QString &id, int number);

private:
    struct Slot
    {
        quint32 high = 0;
        quint32 low = 0;
        int number = -1;
    };

    static Slot slotOf(const QString &id, int number);
    /// Where that hash is, or would go.
    size_t placeOf(const Slot &slot) const;

    std::vector<Slot> m_slots = std::vector<Slot>(64);
    size_t m_size = 0;
};

} // namespace cairn
