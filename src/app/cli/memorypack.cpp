#include "clipboard.h"
#include "memorycommands.h"

#include "engine/base/text.h"
#include "engine/handoff/sent.h"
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

void printPackSize(Console &console, const handoff::ChatPack &pack)
{
    const QLocale locale;
    console.line(Tr::tr("Copied the chat pack: %1, %2 tokens (%3), revision %4")
                     .arg(locale.formattedDataSize(pack.text().toUtf8().size(), 1),
                          locale.toString(pack.tokens()), tokens::encodingName, pack.revision));
    for (const handoff::Section &section : pack.sections)
        console.line(locale.toString(section.tokens).rightJustified(9) + "  " + section.title);
    console.line(Tr::tr("Paste it into any chat, and type /handoff there when you are done."));
}

void deliverPack(const Call &call, const handoff::ChatPack &pack)
{
    if (call.has("json")) {
        call.console.json(pack.toJson());
    } else if (call.has("stdout")) {
        call.console.bytes(pack.text().toUtf8());
    } else if (const Result<void> copied = writeClipboard(pack.text())) {
        printPackSize(call.console, pack);
    } else {
        call.console.notice(Tr::tr("%1, so the chat pack is printed").arg(copied.error().message));
        call.console.bytes(pack.text().toUtf8());
    }
}

Result<int> runChatPack(const Call &call)
{
    CAIRN_ASSIGN(const memory::Folder folder, currentMemory(call));
    for (const QString flag : {"allow", "disallow"}) {
        for (const QString &fingerprint : call.parser.values(flag))
            CAIRN_TRY(handoff::allowSecret(folder, fingerprint, flag == u"allow"));
    }
    // Loading leaves out a half-made change by itself, so a folder that cannot be written still
    // packs.
    const Result<QStringList> recovered = memory::recover(folder);
    CAIRN_ASSIGN(const memory::Memory memory, folder.load());
    const handoff::ChatPack pack =
        handoff::chatPackFor(folder, memory, {.isShort = call.has("short")});

    for (const QString &note :
         (recovered ? *recovered : QStringList(recovered.error().message)) + pack.warnings)
        call.console.notice(note);
    listSecrets(call.console, pack);
    if (const Result<void> recorded = handoff::recordSent(folder, pack); !recorded)
        call.console.notice(recorded.error().message);
    deliverPack(call, pack);
    return 0;
}

} // namespace

Command memoryPackCommand()
{
    return {
        .name = "pack",
        .summary = Tr::tr("Copy the project's memory, for pasting into any chat"),
        .description = Tr::tr("Known kinds of keys are masked first. Where there is no clipboard, "
                              "the chat pack is printed."),
        .options =
            {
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
