#include "memorycommands.h"

#include "chatinput.h"
#include "clipboard.h"
#include "memoryreview.h"
#include "memoryupdate.h"

#include "engine/base/text.h"
#include "engine/memory/extract/extract.h"
#include "engine/memory/extract/extractlimits.h"
#include "engine/tokens/tokens.h"

namespace cairn::cli {
namespace {

Result<OpenRun> runToExtract(const Call &call)
{
    if (call.arguments.size() + int(call.has("stdin")) + int(call.has("pack")) > 1)
        return Error{ErrorCode::Invalid, Tr::tr("give only one of a file, --stdin and --pack")};
    if (call.has("pack") || !call.arguments.isEmpty())
        return runInPackOrFile(call, call.arguments.value(0));
    if (call.has("stdin")) {
        CAIRN_ASSIGN(const QByteArray bytes, readStandardInput(limits::pastedTranscriptBytes));
        return runInBytes(call, bytes);
    }
    CAIRN_ASSIGN(const QString text, readClipboard(limits::pastedTranscriptBytes));
    return runInBytes(call, toValidUtf8(text));
}

Result<memory::Inquiry> announcedInquiry(const Call &call, const OpenRun &open,
                                         const memory::Folder &folder)
{
    CAIRN_ASSIGN(const llm::Target target, llm::targetNamed(call.value("model")));
    if (!call.has("api-key") && !call.has("show-request"))
        CAIRN_TRY(llm::checkReady(target));
    CAIRN_ASSIGN(const memory::Inquiry inquiry, memory::prepareInquiry(open, folder, target));
    const QList<secrets::Finding> findings = findingsIn(inquiry.requests);
    call.console.notice(
        Tr::tr("About %1 tokens for %2, in %n request(s).", nullptr, int(inquiry.requests.size()))
            .arg(QLocale().toString(tokens::count(textOf(inquiry.requests))), target.description())
        + ' ' + llm::summaryOf(findings));
    return inquiry;
}

Result<int> showRequests(const Call &call, const memory::Inquiry &inquiry)
{
    if (!call.has("json")) {
        call.console.bytes(toValidUtf8(textOf(inquiry.requests) + '\n'));
        return 0;
    }
    QJsonArray requests;
    for (const llm::Outgoing &request : inquiry.requests)
        requests += request.text();
    QJsonArray findings;
    for (const secrets::Finding &finding : findingsIn(inquiry.requests))
        findings += finding.toJson();
    call.console.json(QJsonObject{{"provider", nameOf(inquiry.target.provider)},
                                  {"model", inquiry.target.model},
                                  {"address", inquiry.target.address.toDisplayString()},
                                  {"requests", requests},
                                  {"secrets", findings}});
    return 0;
}

void printExtractionJson(const Call &call, const memory::Extraction &extraction,
                         const memory::Plan &plan, const QString &status, const ObjectId &pack = {})
{
    QJsonObject json = memoryPlanJson(plan);
    json.insert("status", status);
    json.insert("known", extraction.known);
    json.insert("complete", !extraction.shortfall);
    json.insert("block", memory::writtenBlock(plan.update));
    json.insert("pack", pack.isNull() ? QJsonValue() : pack.hex());
    call.console.json(json);
}

QString whyNothingIsNew(const Call &call, const memory::Extraction &extraction)
{
    if (extraction.known > 0)
        return Tr::tr("Nothing new: the memory already has the %n item(s) found.", nullptr,
                      extraction.known);
    return call.has("model")
               ? Tr::tr("Nothing was found to remember.")
               : Tr::tr(
                     "This run marks nothing for the memory. With --model, a model can read it.");
}

Result<int> applyExtracted(const Call &call, const OpenRun &open, const memory::Folder &folder,
                           const memory::Extraction &extraction, const memory::Plan &plan)
{
    CAIRN_ASSIGN(const bool confirmed, isConfirmed(call, Tr::tr("Apply these changes?")));
    if (!confirmed)
        return 0;
    const Result<memory::Extracted> applied =
        memory::applyExtraction(open, folder, plan,
                                {.force = call.has("force"),
                                 .wasReviewed = !call.has("yes"),
                                 .progress = cancelledByInterrupt()});
    if (!applied)
        return failedWrite(call, applied.error());
    for (const QString &warning : applied->warnings)
        call.console.notice(warning);
    if (call.has("json"))
        printExtractionJson(call, extraction, applied->plan, "applied", applied->pack);
    else
        printApplied(call, plan, applied->plan, {});
    return 0;
}

Result<int> reviewExtraction(const Call &call, const OpenRun &open, const memory::Folder &folder,
                             memory::Extraction extraction)
{
    CAIRN_TRY(selectItems(call, extraction.update));
    CAIRN_ASSIGN(const memory::Memory present, folder.load());
    CAIRN_ASSIGN(const memory::Plan plan, memory::planUpdate(present, extraction.update));
    const bool isEmpty = plan.update.items.isEmpty();
    if (call.has("json")) {
        if (plan.files.isEmpty() || call.has("dry-run"))
            printExtractionJson(call, extraction, plan, isEmpty ? "nothing_new" : "planned");
    } else if (isEmpty || call.has("dry-run")) {
        for (const memory::Notice &notice : plan.update.notices)
            call.console.notice(singleLine(notice.message, 500));
        call.console.line(isEmpty ? whyNothingIsNew(call, extraction)
                                  : memory::writtenBlock(plan.update));
    } else {
        printPlan(call.console, plan);
    }
    if (plan.files.isEmpty() || call.has("dry-run"))
        return 0;
    return applyExtracted(call, open, folder, extraction, plan);
}

Result<int> runMemoryExtract(const Call &call)
{
    if (!call.has("model") && (call.has("api-key") || call.has("show-request")))
        return Error{ErrorCode::Invalid, Tr::tr("--api-key and --show-request need --model")};
    const bool writes = !call.has("dry-run") && !call.has("show-request");
    // Found out before a model is paid for.
    if (writes && call.has("json") && !call.has("yes"))
        return Error{ErrorCode::Invalid, Tr::tr("--json needs --yes or --dry-run")};
    CAIRN_ASSIGN(const memory::Folder folder, writes ? recoveredMemory(call) : currentMemory(call));
    CAIRN_ASSIGN(const OpenRun open, runToExtract(call));
    if (!call.has("model")) {
        CAIRN_ASSIGN(const memory::Extraction extraction, memory::extractOffline(open, folder));
        return reviewExtraction(call, open, folder, extraction);
    }

    CAIRN_ASSIGN(const memory::Inquiry inquiry, announcedInquiry(call, open, folder));
    if (call.has("show-request"))
        return showRequests(call, inquiry);
    CAIRN_ASSIGN(const memory::Extraction extraction,
                 memory::extractWithModel(open, folder, inquiry, {.key = call.value("api-key")},
                                          call.console.progress(Tr::tr("Asking the model"))));
    CAIRN_ASSIGN(const int exitCode, reviewExtraction(call, open, folder, extraction));
    if (extraction.shortfall)
        return Error{
            extraction.shortfall->code,
            Tr::tr("only part of the run was read: %1").arg(extraction.shortfall->message)};
    return exitCode;
}

} // namespace

Command memoryExtractCommand()
{
    return {
        .name = "extract",
        .usage = "[file]",
        .summary = Tr::tr("Find what a chat or run has to teach, review it, and apply it"),
        .description = Tr::tr("Reads a transcript from the file, or else the clipboard. Without "
                              "--model it takes only what is marked for the memory, and nothing "
                              "leaves this machine."),
        .maxArguments = 1,
        .completes = Command::Completes::Files,
        .options =
            transcriptOptions() + itemOptions()
            + QList<
                QCommandLineOption>{{"stdin", Tr::tr("Read the transcript from standard input")},
                                    {"model",
                                     Tr::tr(
                                         "Also ask this provider or model: claude, gpt-4o, ollama:qwen3"),
                                     "NAME"},
                                    {"api-key",
                                     Tr::tr("Use this key; other programs can see a command line"),
                                     "KEY"},
                                    {"show-request",
                                     Tr::tr(
                                         "Print what would be sent to the model, and send nothing")},
                                    {"force",
                                     Tr::tr("Apply it even if the memory changes meanwhile")},
                                    yesOption(),
                                    dryRunOption(),
                                    jsonOption()},
        .run = runMemoryExtract};
}

} // namespace cairn::cli
