#include "memoryupdate.h"

#include "clipboard.h"
#include "memorycommands.h"
#include "memoryreview.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/platform.h"
#include "engine/base/text.h"
#include "engine/handoff/memorychanges.h"
#include "engine/handoff/roundtrip.h"
#include "engine/serve/inbox.h"

#include <QFile>

namespace cairn::cli {
namespace {

/// The bytes of --file, or else of standard input.
Result<QByteArray> givenBytes(const Call &call, qint64 maxBytes)
{
    if (call.has("file"))
        return readFile(call.value("file"), maxBytes);
    return readStandardInput(maxBytes);
}

Result<QString> replyText(const Call &call)
{
    if (!call.has("file") && !call.has("stdin"))
        return readClipboard(limits::replyBytes);
    CAIRN_ASSIGN(const QByteArray bytes, givenBytes(call, limits::replyBytes));
    return handoff::decodeReply(bytes);
}

/// Shows what to tell the chat, and returns the error to end with.
Error reportRefusal(const Call &call, const memory::Refusal &refusal)
{
    if (call.has("json")) {
        call.console.json(QJsonObject{{"status", "refused"},
                                      {"code", nameOf(refusal.code)},
                                      {"cause", refusal.cause},
                                      {"line", refusal.line},
                                      {"correction_request", refusal.correctionRequest()}});
    } else if (refusal.code != ErrorCode::NotFound) {
        call.console.line(Tr::tr("To have the block corrected, paste this into the chat:"));
        call.console.line('\n' + refusal.correctionRequest() + '\n');
    }
    return refusal.toError();
}

void printCandidates(const Call &call, const QList<memory::Candidate> &candidates)
{
    QJsonArray json;
    for (const memory::Candidate &candidate : candidates) {
        json += QJsonObject{
            {"number", json.size() + 1}, {"line", candidate.line}, {"yaml", candidate.yaml}};
        if (call.has("json"))
            continue;
        call.console.line(Tr::tr("Block %1, at line %2:").arg(json.size()).arg(candidate.line));
        if (candidate.refusal)
            call.console.line("     " + singleLine(candidate.refusal->toError().message));
        for (const memory::Item &item : candidate.update.value_or(memory::Update()).items)
            printItem(call.console, "     ", item);
    }
    if (call.has("json"))
        call.console.json(QJsonObject{{"status", "ambiguous"}, {"blocks", json}});
}

Result<memory::Update> chosenUpdate(const Call &call, const QString &text, bool mayAsk)
{
    const memory::Reply reply = handoff::readChatReply(text);
    if (reply.refusal)
        return reportRefusal(call, *reply.refusal);

    int number = 1;
    if (call.has("block")) {
        CAIRN_ASSIGN(number, call.number("block"));
    } else if (reply.candidates.size() > 1) {
        printCandidates(call, reply.candidates);
        number =
            mayAsk
                ? call.console.ask(Tr::tr("Which block do you want?")).value_or(QString()).toInt()
                : 0;
    }
    if (number < 1 || number > reply.candidates.size()) {
        return Error{ErrorCode::Ambiguous,
                     Tr::tr("the reply holds %n different block(s); choose with --block", nullptr,
                            int(reply.candidates.size()))};
    }
    const memory::Candidate &chosen = reply.candidates.at(number - 1);
    if (chosen.refusal)
        return reportRefusal(call, *chosen.refusal);
    return *chosen.update;
}

/// From the inbox, or else from a reply.
Result<serve::Pending> givenUpdate(const Call &call, const memory::Folder &folder, bool mayAsk)
{
    if (call.has("proposal")) {
        CAIRN_ASSIGN(const memory::Proposal proposal,
                     memory::loadProposal(folder, call.value("proposal")));
        return serve::Pending::of(proposal);
    }
    if (call.has("anchors")) {
        CAIRN_ASSIGN(const QList<memory::RecordedAnchor> anchors, memory::recordedAnchors(folder));
        if (anchors.isEmpty())
            return Error{ErrorCode::NotFound, Tr::tr("no anchors are waiting")};
        CAIRN_ASSIGN(const memory::Memory present, folder.load());
        return serve::Pending::of(anchors, present);
    }
    CAIRN_ASSIGN(const QString text, replyText(call));
    CAIRN_ASSIGN(const memory::Update update, chosenUpdate(call, text, mayAsk));
    return serve::Pending{text, update};
}

Result<memory::Plan> plannedUpdate(const Call &call, const memory::Memory &present,
                                   memory::Update update)
{
    CAIRN_TRY(selectItems(call, update));
    return memory::planUpdate(present, update);
}

Result<void> showPlan(const Call &call, const memory::Plan &plan, const QString &status,
                      const ObjectId &roundTrip = {})
{
    if (call.has("json")) {
        QJsonObject json = memoryPlanJson(plan);
        json.insert("status", plan.isAlreadyApplied ? "already_applied" : status);
        json.insert("pack", roundTrip.isNull() ? QJsonValue() : roundTrip.hex());
        call.console.json(json);
        return {};
    }
    printPlan(call.console, plan);
    return call.has("patch") ? printFileDiffs(call.console, plan.files) : Result<void>();
}

Result<int> runMemoryDiff(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    CAIRN_ASSIGN(const serve::Pending given, givenUpdate(call, folder, false));
    CAIRN_ASSIGN(const memory::Memory present, folder.load());
    CAIRN_ASSIGN(const memory::Plan plan, plannedUpdate(call, present, given.update));
    CAIRN_TRY(showPlan(call, plan, "planned"));
    return 0;
}

Result<int> approveForAgent(const Call &call, const memory::Folder &folder,
                            const serve::Pending &given, const memory::Plan &plan)
{
    CAIRN_ASSIGN(const bool confirmed,
                 isConfirmed(call, Tr::tr("Let the agent apply these changes?")));
    if (!confirmed)
        return 0;
    CAIRN_TRY(serve::approvePending(folder, given, plan));
    if (call.has("json"))
        CAIRN_TRY(showPlan(call, plan, "approved"));
    else
        call.console.line(Tr::tr("Approved. The agent can apply it until the memory changes."));
    return 0;
}

Result<int> runMemoryUpdate(const Call &call)
{
    if (call.has("approve") && !call.has("proposal"))
        return Error{ErrorCode::Invalid, Tr::tr("--approve needs --proposal")};
    if (call.has("dry-run"))
        return runMemoryDiff(call);
    CAIRN_ASSIGN(const memory::Folder folder, recoveredMemory(call));
    const bool asks = !call.has("yes") && !call.has("json");
    CAIRN_ASSIGN(const serve::Pending given, givenUpdate(call, folder, asks));
    CAIRN_ASSIGN(const memory::Memory present, folder.load());
    CAIRN_ASSIGN(const memory::Plan plan, plannedUpdate(call, present, given.update));

    const bool isRefused = plan.isStale && !call.has("force");
    if (!call.has("json") || isRefused || plan.isAlreadyApplied)
        CAIRN_TRY(showPlan(call, plan, "stale"));
    if (plan.isAlreadyApplied)
        return 0;
    if (plan.isStale)
        call.console.notice(handoff::whatTheChatMissed(folder, plan.update.baseRevision, present));
    if (isRefused)
        return Error{ErrorCode::Conflict,
                     Tr::tr("%1; --force applies it anyway").arg(memory::staleError(plan).message)};
    if (present.blocked)
        return *present.blocked;
    if (call.has("approve"))
        return approveForAgent(call, folder, given, plan);
    CAIRN_ASSIGN(const bool confirmed, isConfirmed(call, Tr::tr("Apply these changes?")));
    if (!confirmed)
        return 0;

    const Result<handoff::Applied> applied = serve::applyPending(
        folder, given, plan,
        {.force = call.has("force"), .wasReviewed = asks, .progress = cancelledByInterrupt()});
    if (!applied)
        return failedWrite(call, applied.error());
    for (const QString &warning : applied->warnings)
        call.console.notice(warning);
    if (call.has("json"))
        CAIRN_TRY(showPlan(call, applied->plan, "applied", applied->roundTrip));
    else
        printApplied(call, plan, applied->plan, applied->roundTrip);
    return 0;
}

Result<int> runMemorySave(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, recoveredMemory(call));
    CAIRN_ASSIGN(const memory::Memory present, folder.load());
    memory::FileChange edit{.path = call.arguments.first()};
    if (present.files.contains(edit.path))
        edit.before = present.files.value(edit.path);
    CAIRN_ASSIGN(edit.after, givenBytes(call, limits::memoryFileBytes));
    CAIRN_TRY(memory::saveFile(folder, edit));
    call.console.line(
        edit.before == edit.after
            ? Tr::tr("Nothing was changed.")
            : Tr::tr("Applied. “%1” undoes it.").arg(memoryCommandLine(call, "rollback")));
    return 0;
}

QList<QCommandLineOption> replyOptions()
{
    return itemOptions()
           + QList<QCommandLineOption>{
               {"proposal", Tr::tr("Take this proposal from the inbox instead of a reply"), "ID"},
               {"anchors", Tr::tr("Take the anchors in the inbox instead of a reply")},
               {"file", Tr::tr("Read the reply from this file instead of the clipboard"), "PATH"},
               {"stdin", Tr::tr("Read the reply from standard input")},
               {"block", Tr::tr("Take this one of several different blocks"), "N"},
               {{"p", "patch"}, Tr::tr("Also show the diff of each file")},
               jsonOption()};
}

} // namespace

Result<QByteArray> readStandardInput(qint64 maxBytes)
{
    if (platform::isTerminal(stdin))
        return Error{ErrorCode::Invalid,
                     Tr::tr("standard input is a terminal; pipe the text in, or name a file")};
    QByteArray bytes(maxBytes + 1, Qt::Uninitialized);
    bytes.resize(qsizetype(std::fread(bytes.data(), 1, size_t(bytes.size()), stdin)));
    if (std::ferror(stdin))
        return readError("stdin", qt_error_string());
    if (bytes.size() > maxBytes)
        return tooLargeError("stdin", maxBytes);
    return bytes;
}

QList<QCommandLineOption> itemOptions()
{
    return {{"skip", Tr::tr("Leave out these items, by their numbers in the review"), "N,N"},
            {"only", Tr::tr("Take only these items"), "N,N"},
            {"also", Tr::tr("Also take these items, which start left out"), "N,N"}};
}

Result<void> selectItems(const Call &call, memory::Update &update)
{
    for (memory::Item &item : update.items)
        item.included &= !call.has("only");
    for (const QString &flag : QStringList{"only", "also", "skip"}) {
        for (const QString &word :
             call.parser.values(flag).join(',').split(',', Qt::SkipEmptyParts)) {
            const int number = word.toInt();
            if (number < 1 || number > update.items.size())
                return Error{ErrorCode::Invalid, Tr::tr("the update has no item “%1”").arg(word)};
            update.items[number - 1].included = flag != u"skip";
        }
    }
    return {};
}

void printApplied(const Call &call, const memory::Plan &reviewed, const memory::Plan &applied,
                  const ObjectId &roundTrip)
{
    if (applied.isAlreadyApplied)
        return call.console.line(
            Tr::tr("This update is already applied, so there is nothing to do."));
    for (qsizetype i = 0; i < applied.changes.size(); ++i) {
        const QString &before = reviewed.changes[i].item.id;
        if (const QString &id = applied.changes[i].item.id; id != before)
            call.console.line(
                Tr::tr("%1 was taken in the meantime, so it became %2.").arg(before, id));
    }
    if (!roundTrip.isNull())
        call.console.line(
            Tr::tr("The round trip is stored as %1").arg("ctx://" + roundTrip.shortHex()));
    if (!applied.files.isEmpty())
        call.console.line(
            Tr::tr("Applied. “%1” undoes it.").arg(memoryCommandLine(call, "rollback")));
}

Command memoryUpdateCommand()
{
    return {
        .name = "update",
        .summary = Tr::tr("Review the update in a chat's reply, and apply it"),
        .options =
            replyOptions()
            << yesOption() << dryRunOption()
            << QCommandLineOption(
                   "approve",
                   Tr::tr("Only approve the proposal, and leave applying it to the agent"))
            << QCommandLineOption(
                   "force",
                   Tr::tr("Apply it even if the memory has changed since the chat pack was made")),
        .run = runMemoryUpdate};
}

Command memoryDiffCommand()
{
    return {.name = "diff",
            .summary = Tr::tr("Show what the update in a chat's reply would change"),
            .options = replyOptions(),
            .run = runMemoryDiff};
}

Command memorySaveCommand()
{
    return {
        .name = "save",
        .usage = "<path>",
        .summary = Tr::tr("Replace one memory file, as a change that can be undone"),
        .description = Tr::tr(
            "The path is inside .ai-context, such as state.md. Text that does not parse is refused."),
        .minArguments = 1,
        .maxArguments = 1,
        .options = {{"file", Tr::tr("Read the new text from this file instead of standard input"),
                     "PATH"}},
        .run = runMemorySave};
}

} // namespace cairn::cli
