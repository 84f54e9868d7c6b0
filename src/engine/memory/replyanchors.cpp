#include "anchors.h"

#include "novelty.h"

#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QSet>

#include <algorithm>
#include <ranges>

namespace cairn::memory {
namespace {

/// The last of each identity, in order.
QList<Item> anchoredItems(const QString &text)
{
    const QList<Anchor> anchors = findAnchors(text, {Anchor::Form::Comment});
    QList<Item> items;
    QSet<QString> seen;
    for (const Anchor &anchor : std::views::reverse(anchors)) {
        std::optional<Item> item = anchor.toItem();
        if (!item || seen.contains(identityOf(*item)))
            continue;
        seen += identityOf(*item);
        item->evidence.quote = singleLine(anchor.rawText);
        items.prepend(*item);
    }
    return items;
}

/// The block sums the chat up, so it has the last word.
void addToBlock(Update &update, const QList<Item> &anchored)
{
    const QList<Item> own = update.items;
    QSet<QString> identities;
    for (const Item &item : own)
        identities += identityOf(item);
    for (Item item : anchored) {
        if (identities.contains(identityOf(item)))
            continue;
        if (const auto rival = std::ranges::find(own, item.kind, &Item::kind);
            rival != own.end() && !item.belongsToState()) {
            item.included = false;
            item.evidence.likeness = singleLine(rival->title);
        }
        update.items += item;
    }
}

} // namespace

Reply withAnchors(Reply reply, const QString &text)
{
    const bool hasNoBlock = reply.refusal && reply.refusal->code == ErrorCode::NotFound;
    if (reply.refusal && !hasNoBlock)
        return reply;
    const QList<Item> anchored = anchoredItems(text);
    if (anchored.size() > limits::updateItems) {
        return {.refusal = Refusal{
                    ErrorCode::TooLarge,
                    Tr::tr("the reply has more than %L1 anchors").arg(limits::updateItems)}};
    }
    if (hasNoBlock && !anchored.isEmpty()) {
        const Update update{
            .hash = hashOf(anchored), .source = {.type = "conversation"}, .items = anchored};
        return {.candidates = {{.line = 1, .update = update}}};
    }
    for (Candidate &candidate : reply.candidates) {
        if (candidate.update)
            addToBlock(*candidate.update, anchored);
    }
    return reply;
}

} // namespace cairn::memory
