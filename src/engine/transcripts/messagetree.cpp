#include "messagetree.h"

namespace cairn {

void readMessageTree(RunBuilder &builder, QList<TreeMessage> messages, const QString &leaf,
                     const std::function<void(const TreeMessage &)> &read)
{
    std::ranges::stable_sort(messages, {}, &TreeMessage::time);
    const qsizetype count = messages.size();
    if (std::ranges::all_of(messages, &QString::isEmpty, &TreeMessage::parent)) {
        for (qsizetype i = 1; i < count; ++i)
            messages[i].parent = messages[i - 1].id;
    }
    QHash<QString, qsizetype> places;
    for (qsizetype i = 0; i < count; ++i)
        places.insert(messages[i].id, i);

    // The place after the last stands for the root, and is the parent of those that name none.
    const auto parentOf = [&](qsizetype i) { return places.value(messages[i].parent, count); };
    QList<QList<qsizetype>> children(count + 1);
    for (qsizetype i = 0; i < count; ++i)
        children[parentOf(i)] += i;
    qsizetype last = places.value(leaf, count);
    for (qsizetype i = count - 1; i >= 0 && last == count; --i) {
        if (children[i].isEmpty())
            last = i;
    }
    QList<bool> isShown(count + 1, false);
    for (qsizetype i = last; i != count && !isShown[i]; i = parentOf(i))
        isShown[i] = true;

    QList<TurnTree::Turn> turns(count + 1, TurnTree::root);
    const auto readBelow = [&](QList<qsizetype> waiting) {
        const auto inReadingOrder = [&isShown](QList<qsizetype> siblings) {
            std::ranges::stable_partition(siblings, [&](qsizetype i) { return !isShown[i]; });
            std::ranges::reverse(siblings);
            return siblings;
        };
        for (waiting = inReadingOrder(waiting); !waiting.isEmpty();) {
            const qsizetype i = waiting.takeLast();
            if (turns[i] != TurnTree::root)
                continue;
            builder.context().turn = turns[i] = builder.turns().begin(turns[parentOf(i)]);
            builder.setTime(messages[i].time);
            read(messages[i]);
            waiting += inReadingOrder(children[i]);
        }
    };
    readBelow(children[count]);
    // Messages that are their own ancestors hang from no root.
    for (qsizetype i = 0; i < count; ++i)
        readBelow({i});
    builder.turns().begin(turns[last]);
}

} // namespace cairn
