#include "plannedupdate.h"
#include "targets.h"

#include "engine/memory/anchors.h"

namespace cairn::fuzz {

Result<void> checkReply(const QByteArray &input)
{
    static const memory::Memory sound = memory::Memory::parse(soundMemory());
    const QString text = QString::fromUtf8(input);
    const memory::Reply reply = memory::withAnchors(memory::readReply(text), text);
    bool hasUpdate = false;
    for (const memory::Candidate &candidate : reply.candidates) {
        CAIRN_TRY(expect(candidate.update.has_value() != candidate.refusal.has_value(),
                         "a block is either read or refused"));
        if (!candidate.update)
            continue;
        hasUpdate = true;
        CAIRN_TRY(expect(candidate.canonical.isEmpty()
                             || candidate.update->hash == ObjectId::of(candidate.canonical),
                         "a block's hash is that of its canonical form"));
        CAIRN_TRY(checkPlannedUpdate(sound, *candidate.update));
    }
    CAIRN_TRY(expect(hasUpdate != reply.refusal.has_value(), "a reply is either read or refused"));
    return expect(hasUpdate || !reply.refusal->correctionRequest().isEmpty(),
                  "a refusal can be sent back to the chat");
}

} // namespace cairn::fuzz
