#include "reply.h"

#include "format/prose.h"
#include "intake/canonical.h"
#include "intake/items.h"
#include "intake/mending.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace cairn::memory {
namespace {

bool holdsTemplate(const Block &block)
{
    static const QRegularExpression choices(
        R"(\bstatus\W{1,6}IN_PROGRESS\h*\|\h*BLOCKED\h*\|\h*COMPLETED)");
    return block.lines.join('\n').contains(choices);
}

Refusal refusalAt(const Block &block, qsizetype index, ErrorCode code, const QString &cause)
{
    index = qBound(0, index, qMax(0, block.lines.size() - 1));
    while (index > 0 && trim(block.lines[index]).isEmpty())
        --index;
    return {code, cause, block.firstLine + int(index), trim(block.lines.value(index)).toString()};
}

std::optional<Refusal> faultIn(const Block &block, const yaml::Parsed &parsed)
{
    if (parsed.error)
        return refusalAt(block, parsed.errorLine, parsed.error->code, parsed.error->message);
    if (const std::optional<Refusal> fault = firstFault(parsed.root))
        return refusalAt(block, fault->line, fault->code, fault->cause);
    return std::nullopt;
}

Candidate candidateFrom(const Block &block)
{
    Candidate candidate{.line = block.firstLine, .yaml = block.lines.join('\n')};
    const yaml::Parsed strict = yaml::parse(candidate.yaml);
    const bool pactxAccepts = !faultIn(block, strict);

    const Block repaired = mended(block);
    const yaml::Parsed lenient = yaml::parse(repaired.lines.join('\n'));
    const std::optional<Refusal> fault = faultIn(block, lenient);
    if (fault && !(lenient.error && pactxAccepts)) {
        candidate.refusal = fault;
        return candidate;
    }

    Update update = updateFrom(fault ? strict.root : lenient.root, block.firstLine);
    if (update.items.size() > limits::updateItems) {
        candidate.refusal =
            Refusal{ErrorCode::TooLarge,
                    Tr::tr("the block has more than %L1 items").arg(limits::updateItems)};
        return candidate;
    }
    // Both tools must know a block by the same hash, even where we take more from it.
    candidate.canonical = canonicalForm(pactxAccepts ? strict.root : lenient.root);
    update.hash = ObjectId::of(candidate.canonical);
    update.notices = (fault ? block.notices : repaired.notices) + update.notices;
    std::ranges::stable_sort(update.notices, {}, &Notice::line);
    candidate.update = update;
    return candidate;
}

/// Equal for blocks that ask for the same. The hash alone overlooks the items that pactx drops.
QString candidateIdentity(const Candidate &candidate)
{
    if (!candidate.update)
        return candidate.yaml;
    QString identity = candidate.update->hash.hex();
    for (const Item &item : candidate.update->items)
        identity += '\n' + comparableText(item.text);
    return identity;
}

Reply refused(const Refusal &refusal)
{
    return {.refusal = refusal};
}

} // namespace

Error Refusal::toError() const
{
    if (line == 0)
        return {code, cause};
    return {code, Tr::tr("line %1 of the reply: %2").arg(QString::number(line), cause)};
}

QString Refusal::correctionRequest() const
{
    QString request =
        Tr::tr("I could not apply your last message: %1.").arg(singleLine(cause, 400));
    if (!excerpt.isEmpty())
        request += ' ' + Tr::tr("This is the line:") + "\n\n    " + singleLine(excerpt);
    return request + "\n\n"
           + Tr::tr("Please send the whole update again, corrected, as exactly one code block "
                    "tagged pactx-update. Keep the same base_revision, fill in real values, put "
                    "every text in straight double quotes, and do not invent anything.");
}

Reply readReply(const QString &text)
{
    if (text.size() > limits::replyBytes || text.toUtf8().size() > limits::replyBytes)
        return refused(
            {ErrorCode::TooLarge, tooLargeError(Tr::tr("the reply"), limits::replyBytes).message});

    const QString content = text.startsWith(QChar::ByteOrderMark) ? text.sliced(1) : text;
    const QList<Block> blocks = findBlocks(withLineFeeds(content).split('\n'));
    if (blocks.isEmpty())
        return refused({ErrorCode::NotFound, Tr::tr("the text holds no pactx-update block")});

    if (blocks.size() > limits::replyBlocks) {
        return refused({ErrorCode::TooLarge,
                        Tr::tr("the reply holds more than %L1 blocks").arg(limits::replyBlocks)});
    }

    Reply reply;
    QSet<QString> seen;
    for (const Block &block : blocks) {
        if (block.isCutOff) {
            return refused(
                refusalAt(block, block.lines.size(), ErrorCode::Invalid,
                          Tr::tr("the reply is cut off, as its code block never closes")));
        }
        if (holdsTemplate(block))
            continue;
        const Candidate candidate = candidateFrom(block);
        if (const QString identity = candidateIdentity(candidate); !seen.contains(identity)) {
            seen += identity;
            reply.candidates += candidate;
        }
    }
    if (reply.candidates.isEmpty()) {
        return refused({ErrorCode::Invalid, Tr::tr("the block is still the unfilled template"),
                        blocks.first().firstLine});
    }
    if (std::ranges::none_of(reply.candidates,
                             [](const Candidate &at) { return at.update.has_value(); }))
        reply.refusal = reply.candidates.last().refusal;
    return reply;
}

Result<Update> readUpdate(const QString &text)
{
    const Reply reply = readReply(text);
    if (reply.refusal)
        return reply.refusal->toError();
    if (reply.candidates.size() > 1) {
        return Error{ErrorCode::Ambiguous,
                     Tr::tr("the reply holds %1 different blocks").arg(reply.candidates.size())};
    }
    return *reply.candidates.first().update;
}

} // namespace cairn::memory
