#include "marked.h"

#include "engine/base/text.h"
#include "engine/memory/anchors.h"
#include "engine/memory/novelty.h"
#include "engine/memory/reply.h"

#include <algorithm>

namespace cairn::memory {
namespace {

class MarkFinder
{
public:
    MarkFinder(const OpenRun &open, const Memory &memory) : m_open(open), m_memory(memory) {}

    Result<void> read(const Turn &turn)
    {
        using enum Anchor::Form;
        if (turn.role == Turn::Role::Tool) {
            CAIRN_ASSIGN(const QString written,
                         textWrittenBy(m_open.run->steps[turn.place.position], *m_open.content));
            addAnchors(findAnchors(written, {CodeComment}), turn.place);
            return {};
        }
        QList<Anchor::Form> forms = {Comment, CodeComment};
        // Pasted text that names no speakers is one reply, with the person's lines among the rest.
        if (turn.role == Turn::Role::User || m_open.run->prompts.isEmpty())
            forms += Directive;
        addAnchors(findAnchors(turn.text, forms), turn.place);
        addBlocks(turn);
        return {};
    }

    Found found;

private:
    void addAnchors(const QList<Anchor> &anchors, Place place)
    {
        for (const Anchor &anchor : anchors) {
            if (std::optional<Item> item = anchor.toItem()) {
                item->evidence = {place, singleLine(anchor.rawText)};
                found.items += *item;
            }
        }
    }

    void notice(Place place, Notice::Kind kind, const QString &message)
    {
        found.notices += {kind, 0, labelOf(place) + ": " + message};
    }

    void addBlocks(const Turn &turn)
    {
        const bool isTagged = turn.text.contains("```pactx-update", Qt::CaseInsensitive);
        if (!isTagged && !turn.text.contains("pactx-update", Qt::CaseInsensitive)
            && !turn.text.contains("base_revision"))
            return;
        const Reply reply = readReply(turn.text);
        if (reply.candidates.isEmpty() && reply.refusal && isTagged)
            notice(turn.place, Notice::Kind::Ignored, reply.refusal->cause);
        for (const Candidate &block : reply.candidates) {
            if (block.refusal)
                notice(turn.place, Notice::Kind::Ignored, block.refusal->cause);
            else if (block.update && !isApplied(*block.update))
                addBlock(*block.update, turn.place);
        }
    }

    bool isApplied(const Update &update) const
    {
        return std::ranges::count(m_memory.ledger, update.hash.hex(), &LedgerEntry::hash) > 0;
    }

    void addBlock(const Update &update, Place place)
    {
        for (const Notice &remark : update.notices)
            notice(place, remark.kind, remark.message);
        for (Item item : withLinksKeptApart(update.items, int(found.items.size()))) {
            item.evidence = {place};
            found.items += item;
        }
    }

    const OpenRun &m_open;
    const Memory &m_memory;
};

} // namespace

Result<Found> findMarked(const OpenRun &open, const Memory &memory, const Progress &progress)
{
    MarkFinder finder(open, memory);
    CAIRN_TRY(forEachTurn(open, false, progress,
                          [&finder](const Turn &turn) { return finder.read(turn); }));
    return finder.found;
}

} // namespace cairn::memory
