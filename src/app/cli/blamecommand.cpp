#include "replaycommands.h"

#include "packaccess.h"
#include "packjson.h"

#include "engine/base/text.h"
#include "engine/provenance/blame.h"
#include "engine/provenance/projectpath.h"
#include "engine/replay/lines.h"

#include <QDir>

namespace cairn::cli {
namespace {

QByteArray promptNumber(const Credit &credit)
{
    return credit.prompt < 0 ? QByteArray() : QByteArray::number(credit.prompt);
}

QByteArray blameJson(const FileBlame &blamed)
{
    JsonWriter json;
    json.beginObject()
        .member("path", blamed.path)
        .member("credited", blamed.creditedLines())
        .key("lines")
        .beginArray();
    for (int line = 0; const int position : blamed.lines) {
        const Credit credit = blamed.credits.value(position);
        json.beginObject().member("line", ++line);
        writeOrNull(json, "pack", credit.pack.hex());
        json.key("step").raw(position < 0 ? QByteArray() : QByteArray::number(credit.step));
        json.key("prompt").raw(promptNumber(credit));
        json.member("reformatted", blamed.reformatted.contains(line - 1)).endObject();
    }
    json.endArray().key("credits").beginArray();
    for (const Credit &credit : blamed.credits) {
        json.beginObject()
            .member("pack", credit.pack.hex())
            .member("step", credit.step)
            .member("tool", credit.tool);
        json.key("prompt").raw(promptNumber(credit));
        writeOrNull(json, "prompt_text", credit.promptText);
        writeOrNull(json, "time",
                    credit.time.isNull() ? QString() : QString::fromLatin1(credit.time.toText()));
        writeOrNull(json, "run", credit.run);
        writeOrNull(json, "title", credit.title);
        writeOrNull(json, "agent", credit.agent);
        writeOrNull(json, "model", credit.model);
        json.endObject();
    }
    return json.endArray().endObject().take();
}

QString creditedShare(int credited, int lines)
{
    return Tr::tr("%L1 of %Ln line(s) credited to runs; the rest are of unknown origin.", nullptr,
                  lines)
        .arg(credited);
}

/// The steps that the gutter names, under their prompts.
QStringList promptLegend(const FileBlame &blamed)
{
    QList<Credit> credits = blamed.credits;
    std::ranges::sort(credits, {},
                      [](const Credit &credit) { return std::pair(credit.time, credit.step); });
    QList<std::pair<Credit, QStringList>> prompts;
    QHash<std::pair<ObjectId, int>, qsizetype> positions;
    for (const Credit &credit : std::as_const(credits)) {
        const std::pair key(credit.pack, credit.prompt);
        if (!positions.contains(key)) {
            positions.insert(key, prompts.size());
            prompts.emplaceBack(credit, QStringList());
        }
        prompts[positions.value(key)].second += QString::number(credit.step);
    }
    QStringList lines;
    for (const auto &[credit, steps] : std::as_const(prompts)) {
        QStringList facts = {credit.pack.shortHex(), ctxTime(credit.time), singleLine(credit.agent),
                             singleLine(credit.model), Tr::tr("step %1").arg(steps.join(", "))};
        facts.removeAll(QString());
        lines << facts.join("  ")
              << "    " + (credit.prompt < 0 ? Tr::tr("(no prompt recorded)") : credit.promptText);
    }
    return lines;
}

void printBlame(Console &console, const FileBlame &blamed)
{
    int lastStep = 0;
    for (const Credit &credit : blamed.credits)
        lastStep = qMax(lastStep, credit.step);
    const qsizetype stepWidth = QString::number(lastStep).size();
    const qsizetype lineWidth = QString::number(blamed.lines.size()).size();
    const QString unknown = Tr::tr("unknown", "origin of a line");

    QStringList rows;
    for (const QByteArrayView text : splitLines(blamed.text)) {
        const int position = blamed.lines[rows.size()];
        const Credit credit = blamed.credits.value(position);
        rows +=
            (position < 0 ? unknown : credit.pack.shortHex()).leftJustified(13)
            + (position < 0 ? QString() : QString::number(credit.step)).rightJustified(stepWidth)
            + (blamed.reformatted.contains(int(rows.size())) ? "~ " : "  ")
            + QString::number(rows.size() + 1).rightJustified(lineWidth) + ") "
            + QString::fromUtf8(text);
    }
    if (!blamed.credits.isEmpty())
        rows << QString() << promptLegend(blamed);
    if (!blamed.reformatted.isEmpty())
        rows << QString() << Tr::tr("~ marks a line that was reformatted after the step wrote it.");
    console.line(
        (rows << QString() << creditedShare(blamed.creditedLines(), int(blamed.lines.size())))
            .join('\n'));
}

Result<void> printShares(const Call &call, Blamer &blamer, const QString &folder,
                         const Progress &progress)
{
    CAIRN_ASSIGN(QList<FileShare> shares, blamer.shares(progress));
    shares.removeIf([&folder](const FileShare &file) {
        return file.lines == 0 || (!folder.isEmpty() && !file.path.startsWith(folder + '/'));
    });
    FileShare total;
    JsonWriter json;
    json.beginObject().key("files").beginArray();
    for (const FileShare &file : std::as_const(shares)) {
        total.lines += file.lines;
        total.creditedLines += file.creditedLines;
        json.beginObject()
            .member("path", file.path)
            .member("lines", file.lines)
            .member("credited", file.creditedLines)
            .endObject();
        if (!call.has("json")) {
            call.console.line(QString("%1%  %2 / %3  ")
                                  .arg(100LL * file.creditedLines / file.lines, 3)
                                  .arg(file.creditedLines, 6)
                                  .arg(file.lines, -6)
                              + singleLine(file.path, 4096));
        }
    }
    if (call.has("json"))
        call.console.json(json.endArray()
                              .member("lines", total.lines)
                              .member("credited", total.creditedLines)
                              .endObject()
                              .take());
    else
        call.console.line('\n' + creditedShare(total.creditedLines, total.lines));
    return {};
}

Result<int> runBlame(const Call &call)
{
    CAIRN_ASSIGN(const Store store, currentStore(call));
    const QString path = QDir::current().absoluteFilePath(call.arguments[0]);
    const Progress progress = call.console.progress(Tr::tr("Reading runs"));
    Blamer blamer(store);
    if (QFileInfo(path).isDir()) {
        const std::optional<QString> folder = pathInProject(store.projectRoot(), path);
        if (!folder)
            return Error{ErrorCode::Unsafe,
                         Tr::tr("%1 is outside the project").arg(call.arguments[0])};
        CAIRN_TRY(printShares(call, blamer, *folder, progress));
        return 0;
    }

    CAIRN_ASSIGN(const FileBlame blamed, blamer.blame(path, progress));
    if (blamed.unreadablePacks > 0)
        call.console.notice(Tr::tr("%n damaged pack(s) left out", nullptr, blamed.unreadablePacks));
    if (!blamed.gitProblem.isEmpty())
        call.console.notice(Tr::tr("the history cannot be read, so older lines may be credited: %1")
                                .arg(blamed.gitProblem));
    if (call.has("json"))
        call.console.json(blameJson(blamed));
    else
        printBlame(call.console, blamed);
    return 0;
}

} // namespace

Command blameCommand()
{
    return {.name = "blame",
            .usage = "<file|folder>",
            .summary = Tr::tr("Show which run, step and prompt wrote each line"),
            .description = Tr::tr("For a folder, shows how much of each file is credited to runs."),
            .minArguments = 1,
            .maxArguments = 1,
            .completes = Command::Completes::Files,
            .options = {jsonOption()},
            .run = runBlame};
}

} // namespace cairn::cli
