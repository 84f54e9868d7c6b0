#pragma once

#include "folder.h"
#include "plan.h"

namespace cairn::memory {

/// The link from something in the memory back to the round trip that brought it.
struct Origin
{
    Item::Kind kind = Item::Kind::Fact;
    QString key; ///< The id of a decision or requirement, the term, or else the item's text.
    ObjectId pack;
    QString update; ///< The hash of the update, as history has it.
    QDateTime time;
    std::optional<Place> place; ///< Where in the pack it was found, if it was extracted.
};

/// What Origin::key is for this item.
QString originKey(const Item &item);

/// The new file that links `items` to `pack`. Each update has its own, so branches merge cleanly.
FileChange originRecord(const QList<Item> &items, const ObjectId &pack, const ObjectId &update,
                        const QDateTime &time);

/// The links that applyPlan() recorded. A rollback, by Cairn or by pactx, takes its own away.
class Origins
{
public:
    /// Records that cannot be read are passed over.
    static Origins load(const Folder &folder);

    /// The newest link, or null. Keys match as list items do: in any case and Unicode form.
    const Origin *find(Item::Kind kind, const QString &key) const;
    /// Oldest first.
    const QList<Origin> &all() const { return m_origins; }

private:
    QList<Origin> m_origins;
    QHash<std::pair<int, QString>, qsizetype> m_newest;
};

} // namespace cairn::memory
