#include "tools.h"

#include "engine/base/text.h"
#include "engine/handoff/chatpack.h"
#include "engine/memory/health/health.h"
#include "engine/memory/status.h"
#include "engine/serve/inbox.h"
#include "engine/serve/mcp/schema.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace cairn::serve {
namespace {

struct OpenMemory
{
    memory::Folder folder;
    memory::Memory present;
};

Result<OpenMemory> openMemory(const QString &projectRoot)
{
    Result<memory::Folder> folder = memory::Folder::find(projectRoot);
    if (!folder && folder.error().code == ErrorCode::NotFound) {
        return Error{
            ErrorCode::NotFound,
            "This project has no memory yet. The user can create one with `cairn memory init`."};
    }
    CAIRN_TRY(folder);
    CAIRN_ASSIGN(const memory::Memory present, folder->load());
    return OpenMemory{*folder, present};
}

QString indented(const QJsonObject &json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson());
}

QString howToApprove(const QString &id)
{
    return QString(
               "Ask the user to review it on the Server page of Cairn's window, or by running "
               "`cairn memory update --proposal %1` (the same as `pactx update --proposal %1`). "
               "Do not run that command yourself.")
        .arg(id);
}

/// The start of an item. It is masked before it is cut, since the scan would not know part of a
/// key.
QString glimpseOf(const memory::Item &item)
{
    return singleLine(
        secrets::screen(item.id + ' ' + (item.title.isEmpty() ? item.text : item.title)).text, 100);
}

QString changesOf(const memory::Plan &plan)
{
    QStringList lines;
    for (const memory::Change &change : plan.changes) {
        const memory::Item &item = change.item;
        lines += "- " + nameOf(item.kind) + ": " + glimpseOf(item)
                 + (change.isWritten() ? "" : " (not written) " + change.note);
    }
    for (const memory::Notice &notice : plan.update.notices)
        lines += "Warning: " + singleLine(secrets::screen(notice.message).text);
    return lines.join('\n');
}

Error staleProposal(const memory::Plan &plan)
{
    return {
        ErrorCode::Conflict,
        QString("The update is stale: it was written for revision %1, and the memory is now at %2. "
                "Read pactx://context and propose it again.")
            .arg(singleLine(plan.update.baseRevision), plan.revision)};
}

Result<ToolReply> noteAnchor(const OpenMemory &open, const QJsonObject &arguments)
{
    const auto type = memory::anchorTypeNamed(arguments["type"].toString());
    CAIRN_ASSIGN(const memory::RecordedAnchor recorded,
                 memory::recordAnchor(open.folder, type.value(), arguments["payload"]));
    const memory::Item item = recorded.anchor.toItem().value();
    return ToolReply{
        QString("Recorded the anchor [%1] (ID: %2): %3\nIt reaches the memory once a person "
                "has reviewed it.")
            .arg(nameOf(*type), recorded.id, glimpseOf(item))};
}

Result<ToolReply> reportHealth(const QJsonObject &arguments, const Progress &)
{
    constexpr double mostTokens = 1e15;
    CAIRN_ASSIGN(const memory::ModelWindows windows, memory::ModelWindows::load());
    const double used = arguments["estimatedTokensUsed"].toDouble();
    if (used < 0 || used > mostTokens)
        return Error{ErrorCode::Invalid, "\"estimatedTokensUsed\" must be a count of tokens"};
    return ToolReply{
        .structured =
            memory::healthAt(qRound64(used), arguments["modelName"].toString(), windows).toJson()};
}

Result<ToolReply> proposeUpdate(const OpenMemory &open, const QString &text, bool autoApprove)
{
    CAIRN_ASSIGN(const memory::Update update, memory::readUpdate(text));
    CAIRN_ASSIGN(const memory::Plan plan, memory::planUpdate(open.present, update));
    if (plan.isAlreadyApplied)
        return ToolReply{"This update is already applied, so there is nothing to propose."};
    if (update.items.isEmpty())
        return Error{ErrorCode::Invalid, "The update asks for nothing.\n" + changesOf(plan)};
    if (plan.isStale)
        return staleProposal(plan);
    CAIRN_TRY(memory::removeAppliedProposals(open.folder, open.present));
    CAIRN_ASSIGN(const memory::Proposal proposal, memory::saveProposal(open.folder, text));
    const QString next =
        autoApprove
            ? "Call pactx_apply_mutation to apply it, or leave it to the user: `pactx update --proposal "
                  + proposal.id + "`."
            : howToApprove(proposal.id);
    return ToolReply{"Saved the proposal (ID: " + proposal.id + "). Nothing is applied yet.\n"
                     + changesOf(plan) + '\n' + next};
}

Result<ToolReply> applyProposal(const OpenMemory &open, const QString &typedId, bool autoApprove,
                                const Progress &progress)
{
    CAIRN_ASSIGN(const QString id, memory::proposalId(typedId));
    if (memory::isProposalApplied(open.present, id)) {
        return ToolReply{
            id
            + " is already applied. A person may have corrected or left out some of its "
              "items; pactx://context shows the memory as it is now."};
    }
    const Result<memory::Proposal> proposal = memory::loadProposal(open.folder, id);
    if (!proposal && proposal.error().code == ErrorCode::NotFound)
        return Error{ErrorCode::NotFound,
                     id + " is not waiting: it was dismissed, or never proposed."};
    CAIRN_TRY(proposal);

    const std::optional<memory::Update> approved =
        memory::approvedUpdate(open.folder, *proposal, open.present);
    CAIRN_ASSIGN(const memory::Plan plan,
                 memory::planUpdate(open.present, approved.value_or(proposal->update)));
    if (!approved && plan.isStale)
        return staleProposal(plan);
    if (!approved && !autoApprove) {
        return Error{
            ErrorCode::Conflict,
            id + " was not applied, because no person has approved it for the memory as it is now. "
                + howToApprove(id)};
    }
    // An approval is for this very revision, so it covers an update that was stale when reviewed.
    CAIRN_ASSIGN(const handoff::Applied applied,
                 applyPending(open.folder, Pending::of(*proposal), plan,
                              {.force = plan.isStale, .progress = progress}));
    return ToolReply{"Applied " + id + ".\n" + changesOf(applied.plan)};
}

Result<QString> contextResource(const QString &projectRoot)
{
    CAIRN_ASSIGN(const OpenMemory open, openMemory(projectRoot));
    return handoff::chatPackFor(open.folder, open.present).text();
}

Result<QString> healthResource(const QString &projectRoot)
{
    CAIRN_ASSIGN(const memory::ModelWindows windows, memory::ModelWindows::load());
    const Result<memory::Folder> folder = memory::Folder::find(projectRoot);
    const std::optional<QJsonObject> session =
        folder ? memory::currentSession(*folder) : std::nullopt;
    return indented(
        (session ? memory::healthOf(*session, windows) : memory::healthAt(0, {}, windows))
            .toJson());
}

Result<QString> statusResource(const QString &projectRoot)
{
    CAIRN_ASSIGN(const OpenMemory open, openMemory(projectRoot));
    return indented(memory::statusReport(open.folder, open.present));
}

} // namespace

Offer memoryTools(const QString &projectRoot, bool autoApprove,
                  const std::function<void()> &onInboxChanged)
{
    const auto changingInbox = [=](auto change) {
        return [=](const QJsonObject &arguments, const Progress &progress) -> Result<ToolReply> {
            CAIRN_ASSIGN(const OpenMemory open, openMemory(projectRoot));
            const Result<ToolReply> reply = change(open, arguments, progress);
            if (reply && onInboxChanged)
                onInboxChanged();
            return reply;
        };
    };
    const QJsonObject anchorPayload{
        {"anyOf", QJsonArray{schema::of("string"), schema::of("object")}},
        {"description",
         "One sentence. Or an object: title, decision, reason and satisfies for dec; "
         "title, statement and type for req."}};

    Offer offer;
    offer.instructions +=
        "The resource pactx://context holds this project's goals, decisions and rejected "
        "approaches: read it before you work. Note what you learn with pactx_record_anchor, "
        "or with pactx_propose_mutation for several changes at once.";
    offer.tools = {
        {.name = "pactx_record_anchor",
         .title = "Record an anchor",
         .description =
             "Note one decision (dec), fact, rejected approach (rej), requirement (req) or the "
             "current task. It waits for a person's review before it enters the project's memory.",
         .inputSchema =
             schema::arguments({{"type", schema::choice({"dec", "fact", "rej", "req", "task"})},
                                {"payload", anchorPayload}},
                               {"type", "payload"}),
         .effect = Tool::Effect::Adds,
         .run = changingInbox([](const OpenMemory &open, const QJsonObject &arguments,
                                 const Progress &) { return noteAnchor(open, arguments); })},
        {.name = "pactx_get_context_health",
         .title = "Check the context's health",
         .description =
             "Grade how full your context window is, and say whether to go on or hand off.",
         .inputSchema = schema::arguments(
             {{"estimatedTokensUsed",
               schema::of("number", "The tokens in this conversation so far")},
              {"modelName",
               schema::of("string", "Your model's name, which gives the size of its window")}},
             {"estimatedTokensUsed"}),
         .run = reportHealth},
        {.name = "pactx_propose_mutation",
         .title = "Propose a memory update",
         .description =
             "Check an update to the project's memory, and save it as a proposal for review. The "
             "end of pactx://context shows its format and the base_revision to use.",
         .inputSchema = schema::arguments(
             {{"payload", schema::of("string", "A fenced pactx-update block, or its bare YAML")}},
             {"payload"}),
         .effect = Tool::Effect::Adds,
         .run = changingInbox(
             [=](const OpenMemory &open, const QJsonObject &arguments, const Progress &) {
                 return proposeUpdate(open, arguments["payload"].toString(), autoApprove);
             })},
        {.name = "pactx_apply_mutation",
         .title = "Apply a proposal",
         .description =
             autoApprove ? "Apply a proposal to the project's memory."
                         : "Apply a proposal that a person has approved, or learn where it stands.",
         .inputSchema = schema::arguments(
             {{"proposalId", schema::of("string", "Such as PROP-1A2B3C4D")}}, {"proposalId"}),
         .effect = Tool::Effect::Changes,
         .run = changingInbox([=](const OpenMemory &open, const QJsonObject &arguments,
                                  const Progress &progress) {
             return applyProposal(open, arguments["proposalId"].toString(), autoApprove, progress);
         })}};
    offer.resources = {{"pactx://context", "context",
                        "The project's memory and git state, as a chat pack", "text/markdown",
                        [projectRoot] { return contextResource(projectRoot); }},
                       {"pactx://health", "health",
                        "An estimate of how full the chat that got the last chat pack is",
                        "application/json", [projectRoot] { return healthResource(projectRoot); }},
                       {"pactx://status", "status", "The project's memory in figures",
                        "application/json", [projectRoot] { return statusResource(projectRoot); }}};
    return offer;
}

} // namespace cairn::serve
