#include "servecommands.h"

#include "memorycommands.h"
#include "memoryreview.h"

#include "engine/serve/inbox.h"

namespace cairn::cli {
namespace {

QJsonValue inboxTime(const QDateTime &time)
{
    return time.isValid() ? time.toUTC().toString(Qt::ISODateWithMs) : QJsonValue();
}

/// What the agent may apply, if a person has approved it; otherwise all that it proposed.
QList<memory::Item> itemsAtStake(const memory::Proposal &proposal,
                                 const std::optional<memory::Update> &approved)
{
    QList<memory::Item> items = approved.value_or(proposal.update).items;
    items.removeIf([&approved](const memory::Item &item) { return approved && !item.included; });
    return items;
}

QJsonObject inboxJson(const memory::Folder &folder, const memory::Memory &present,
                      const serve::Inbox &inbox)
{
    QJsonArray proposals;
    for (const memory::Proposal &proposal : inbox.proposals) {
        const auto approved = memory::approvedUpdate(folder, proposal, present);
        QJsonArray items;
        for (const memory::Item &item : itemsAtStake(proposal, approved))
            items += memoryItemJson(item);
        proposals += QJsonObject{{"id", proposal.id},
                                 {"time", inboxTime(proposal.time)},
                                 {"approved", approved.has_value()},
                                 {"items", items}};
    }
    QJsonArray anchors;
    for (const memory::RecordedAnchor &recorded : inbox.anchors) {
        anchors += QJsonObject{{"id", recorded.id},
                               {"time", inboxTime(recorded.time)},
                               {"type", nameOf(recorded.anchor.type)},
                               {"payload", recorded.anchor.payload}};
    }
    return {{"proposals", proposals}, {"anchors", anchors}};
}

void printInbox(const Call &call, const memory::Folder &folder, const memory::Memory &present,
                const serve::Inbox &inbox)
{
    const auto heading = [](const QString &id, const QDateTime &time) {
        return id + "  " + QLocale().toString(time.toLocalTime(), QLocale::ShortFormat);
    };
    for (const memory::Proposal &proposal : inbox.proposals) {
        const auto approved = memory::approvedUpdate(folder, proposal, present);
        call.console.line(heading(proposal.id, proposal.time)
                          + (approved ? "  " + Tr::tr("approved, for the agent to apply") : ""));
        for (const memory::Item &item : itemsAtStake(proposal, approved))
            printItem(call.console, "     ", item);
    }
    for (const memory::RecordedAnchor &recorded : inbox.anchors) {
        call.console.line(heading(recorded.id, recorded.time));
        printItem(call.console, "     ", recorded.anchor.toItem().value_or(memory::Item()));
    }
    call.console.line(inbox.count() == 0 ? Tr::tr("Nothing is waiting for review.") : QString());
    if (!inbox.proposals.isEmpty())
        call.console.line(Tr::tr("“%1” reviews a proposal.")
                              .arg(memoryCommandLine(call, "update --proposal ID")));
    if (!inbox.anchors.isEmpty())
        call.console.line(
            Tr::tr("“%1” reviews the anchors.").arg(memoryCommandLine(call, "update --anchors")));
}

Result<int> runInbox(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    for (const QString &id : call.parser.values("dismiss").join(',').split(',', Qt::SkipEmptyParts))
        CAIRN_TRY(serve::dismiss(folder, id));
    CAIRN_ASSIGN(const memory::Memory present, folder.load());
    CAIRN_ASSIGN(const serve::Inbox inbox, serve::Inbox::load(folder, present));
    for (const Error &problem : inbox.problems)
        call.console.notice(problem.message);
    if (call.has("json"))
        call.console.json(inboxJson(folder, present, inbox));
    else
        printInbox(call, folder, present, inbox);
    return 0;
}

} // namespace

Command memoryInboxCommand()
{
    return {.name = "inbox",
            .summary = Tr::tr("List the proposals and anchors that agents have left for review"),
            .options = {{"dismiss", Tr::tr("Delete these first, without applying them"), "ID,ID"},
                        jsonOption()},
            .run = runInbox};
}

} // namespace cairn::cli
