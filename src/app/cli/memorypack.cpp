#include "clipboard.h"
#include "memorycommands.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/handoff/sent.h"
#include "engine/handoff/taskpack.h"
#include "engine/memory/apply.h"
#include "engine/tokens/tokens.h"

namespace cairn::cli {
namespace {

void listSecrets(Console &console, const handoff::ChatPack &pack)
{
    QSet<QString> listed;
    for (const auto &[finding, path, place] : pack.secrets()) {
        if (finding.isAllowed || listed.contains(finding.fingerprint))
            continue;
        listed += finding.fingerprint;
        const QString sentence =
            finding.isGuess
                ? Tr::tr("not masked, so check it: %1, in %2 (--allow %3 ends this warning)")
                : Tr::tr("masked: %1, in %2 (--allow %3 lets it through)");
        console.notice(sentence.arg(finding.description(), singleLine(place), finding.fingerprint));
    }
}

void printPackContents(Console &console, const handoff::ChatPack &pack)
{
    const QLocale locale;
    const auto row = [&](qint64 count, const QString &text) {
        console.line(locale.toString(count).rightJustified(9) + "  " + text);
    };
    console.line(Tr::tr("%1, %2 tokens (%3), revision %4")
                     .arg(locale.formattedDataSize(pack.text().toUtf8().size(), 1),
                          locale.toString(pack.tokensInParts()), tokens::encodingName,
                          pack.revision));
    for (const handoff::Section &section : pack.sectionSizes())
        row(section.tokens, section.title);
    if (!pack.files.isEmpty())
        console.line();
    for (const handoff::PackedFile &file : pack.files) {
        if (file.tokens > 0)
            row(file.tokens, singleLine(file.path) + " · " + file.extentText() + " · "
                                 + singleLine(file.reason));
    }
}

/// True if it went to the clipboard, and the output is free for people.
bool copyOrPrint(const Call &call, const QString &text)
{
    if (!call.has("stdout")) {
        const Result<void> copied = writeClipboard(text);
        if (copied)
            return true;
        call.console.notice(Tr::tr("%1, so the chat pack is printed").arg(copied.error().message));
    }
    call.console.bytes(text.toUtf8());
    return false;
}

void nameNextPart(const Call &call, qsizetype number, qsizetype count)
{
    if (number < count) {
        call.console.notice(
            Tr::tr("that was part %1 of %2; \"%3\" gives the next")
                .arg(QString::number(number), QString::number(count),
                     memoryCommandLine(call, QString("pack --part %1").arg(number + 1))));
    }
}

Result<void> deliverPack(const Call &call, const handoff::ChatPack &pack)
{
    if (call.has("output"))
        CAIRN_TRY(writeFile(call.value("output"), pack.text().toUtf8()));
    if (call.has("json")) {
        call.console.json(pack.toJson());
    } else if (call.has("output")) {
        call.console.line(Tr::tr("Saved as %1").arg(singleLine(call.value("output"))));
        printPackContents(call.console, pack);
    } else {
        if (copyOrPrint(call, pack.parts.value(0, pack.text()))) {
            call.console.line(
                pack.parts.isEmpty()
                    ? Tr::tr(
                          "Copied. Paste it into any chat, and type /handoff there when you are done.")
                    : Tr::tr("Copied part %1 of %2.").arg(1).arg(pack.parts.size()));
            printPackContents(call.console, pack);
        }
        nameNextPart(call, 1, pack.parts.size());
    }
    return {};
}

/// From the pack as it was made, whatever has changed since.
Result<int> deliverPart(const Call &call, const memory::Folder &folder)
{
    CAIRN_ASSIGN(const int number, call.number("part"));
    CAIRN_ASSIGN(const std::optional<handoff::LastPack> last, handoff::findLastPack(folder));
    const QStringList parts = last ? last->parts : QStringList();
    if (parts.isEmpty())
        return Error{ErrorCode::NotFound,
                     Tr::tr("your last chat pack has no parts; make one with --part-tokens")};
    if (number < 1 || number > parts.size())
        return Error{ErrorCode::NotFound,
                     Tr::tr("your last chat pack has parts 1 to %1").arg(parts.size())};
    if (call.has("json"))
        call.console.json(
            QJsonObject{{"part", number}, {"of", parts.size()}, {"text", parts.at(number - 1)}});
    else if (copyOrPrint(call, parts.at(number - 1)))
        call.console.line(Tr::tr("Copied part %1 of %2.").arg(number).arg(parts.size()));
    nameNextPart(call, number, parts.size());
    return 0;
}

Result<void> refuseClashingPackFlags(const Call &call)
{
    const QMap<QString, QStringList> clashes = {
        {"part",
         {"task", "token-cap", "part-tokens", "since-last", "short", "no-outline", "include-tests",
          "output", "allow", "disallow"}},
        {"output", {"part-tokens", "stdout"}}};
    for (const auto &[flag, others] : clashes.asKeyValueRange()) {
        for (const QString &other : others) {
            if (call.has(flag) && call.has(other))
                return Error{ErrorCode::Invalid,
                             Tr::tr("--%1 cannot be used with --%2").arg(flag, other)};
        }
    }
    return {};
}

Result<handoff::PackRequest> packRequestOf(const Call &call)
{
    handoff::PackRequest request{.task = call.value("task"),
                                 .isShort = call.has("short"),
                                 .hasOutline = !call.has("no-outline"),
                                 .includesTests = call.has("include-tests"),
                                 .sinceLast = call.has("since-last")};
    if (call.has("token-cap")) {
        CAIRN_ASSIGN(request.tokenCap, call.number("token-cap"));
    }
    if (call.has("part-tokens")) {
        CAIRN_ASSIGN(request.partTokens, call.number("part-tokens"));
    }
    return request;
}

Result<int> runChatPack(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    CAIRN_TRY(refuseClashingPackFlags(call));
    if (call.has("part"))
        return deliverPart(call, folder);
    CAIRN_ASSIGN(const handoff::PackRequest request, packRequestOf(call));
    for (const QString flag : {"allow", "disallow"}) {
        for (const QString &fingerprint : call.parser.values(flag))
            CAIRN_TRY(handoff::allowSecret(folder, fingerprint, flag == u"allow"));
    }
    // Loading leaves out a half-made change by itself, so a folder that cannot be written still
    // packs.
    const Result<QStringList> recovered = memory::recover(folder);
    CAIRN_ASSIGN(const memory::Memory memory, folder.load());
    CAIRN_ASSIGN(const handoff::ChatPack pack,
                 handoff::makeChatPack(folder, memory, request,
                                       call.console.progress(Tr::tr("Reading the project"))));

    for (const QString &note :
         (recovered ? *recovered : QStringList(recovered.error().message)) + pack.warnings)
        call.console.notice(note);
    listSecrets(call.console, pack);
    CAIRN_TRY(deliverPack(call, pack));
    if (const Result<void> recorded = handoff::recordSent(folder, pack); !recorded)
        call.console.notice(recorded.error().message);
    return 0;
}

} // namespace

Command memoryPackCommand()
{
    return {
        .name = "pack",
        .summary =
            Tr::tr("Copy the project's memory and the code for a task, for pasting into any chat"),
        .description = Tr::tr("Known kinds of keys are masked first. Where there is no clipboard, "
                              "the chat pack is printed."),
        .options =
            {
                {"task", Tr::tr("Add the code that this task needs"), "TEXT"},
                {"token-cap", Tr::tr("The most tokens of the whole text (32000 if there is code)"),
                 "N"},
                {"no-outline", Tr::tr("Leave out the signatures of nearby code")},
                {"include-tests", Tr::tr("Let tests be chosen too")},
                {"since-last", Tr::tr("Only what changed since your last chat pack")},
                {"part-tokens",
                 Tr::tr("Split it into numbered parts of this size, and give the first"), "N"},
                {"part", Tr::tr("Give this part of your last chat pack"), "N"},
                {{"o", "output"}, Tr::tr("Write it to a file instead of copying it"), "FILE"},
                {{"s", "short"}, Tr::tr("Leave out the glossary and superseded decisions")},
                {"stdout", Tr::tr("Print the chat pack instead of copying it")},
                {"allow", Tr::tr("Let this secret through from now on"), "FINGERPRINT"},
                {"disallow", Tr::tr("Take back an earlier --allow"), "FINGERPRINT"},
                jsonOption(),
            },
        .run = runChatPack,
    };
}

} // namespace cairn::cli
