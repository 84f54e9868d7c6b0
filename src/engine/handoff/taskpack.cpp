#include "taskpack.h"

#include "codesections.h"
#include "followup.h"
#include "memoryfit.h"
#include "packlimits.h"
#include "parts.h"
#include "sent.h"
#include "userrecords.h"

#include "engine/select/index.h"
#include "engine/tokens/tokens.h"

#include <QElapsedTimer>

namespace cairn::handoff {
namespace {

const QString requestRecord = QStringLiteral("request.json");

Result<void> checkRequest(const PackRequest &request)
{
    if (request.task.size() > limits::packTaskCharacters)
        return Error{
            ErrorCode::TooLarge,
            Tr::tr("a task can have at most %L1 characters").arg(limits::packTaskCharacters)};
    if (request.tokenCap < 0 || request.tokenCap > limits::largestPackCap)
        return Error{
            request.tokenCap < 0 ? ErrorCode::Invalid : ErrorCode::TooLarge,
            Tr::tr("a budget must be between 1 and %L1 tokens").arg(limits::largestPackCap)};
    if (request.partTokens != 0 && request.partTokens < limits::smallestPackPart)
        return Error{
            ErrorCode::Invalid,
            Tr::tr("a part must have room for at least %L1 tokens").arg(limits::smallestPackPart)};
    return {};
}

/// A project that cannot be indexed still gets its memory.
Result<void> addIndex(ChatPack &pack, const QString &root, const PackRequest &request,
                      const Progress &progress)
{
    const auto index = select::Index::ofWorkingTree(root, request.earlierIndex, progress);
    if (!index) {
        CAIRN_TRY(progress.check());
        pack.warnings += Tr::tr("the code is left out: %1").arg(index.error().message);
        return {};
    }
    pack.index = *index;
    for (const select::IndexedFile &file : pack.index->files())
        pack.projectFiles.insert(file.path, file.tokens);
    return {};
}

void weighAgainstProject(ChatPack &pack, const PackRequest &request)
{
    pack.baseline = {Baseline::wholeProject, pack.baseline.tokens + pack.index->baselineTokens()};
    const int parsed = pack.index == request.earlierIndex ? 0 : pack.index->parsedFiles();
    if (const qsizetype files = pack.index->files().size() + pack.index->omitted().size();
        files > 0)
        pack.cacheHitRate = std::max(0.0, 1 - double(parsed) / double(files));
}

} // namespace

PackRequest PackRequest::remembered(const QString &projectRoot)
{
    const QJsonObject record = readRecord(projectRoot, requestRecord).valueOr({});
    return {.task = record["task"].toString(),
            .tokenCap = record["token_cap"].toInteger(defaultCap),
            .partTokens = record["part_tokens"].toInteger(),
            .isShort = record["short"].toBool(),
            .hasOutline = record["outline"].toBool(true),
            .includesTests = record["include_tests"].toBool()};
}

Result<void> PackRequest::remember(const QString &projectRoot) const
{
    return writeRecord(projectRoot, requestRecord,
                       {{"task", task},
                        {"token_cap", tokenCap},
                        {"part_tokens", partTokens},
                        {"short", isShort},
                        {"outline", hasOutline},
                        {"include_tests", includesTests}});
}

Result<ChatPack> makeChatPack(const memory::Folder &folder, const memory::Memory &memory,
                              const PackRequest &request, const Progress &progress)
{
    CAIRN_TRY(checkRequest(request));
    QElapsedTimer clock;
    clock.start();
    const secrets::Allowed allowed = allowedSecrets(folder);

    ChatPack whole = chatPackFor(folder, memory);
    whole.task = request.task.trimmed();
    if (!whole.task.isEmpty())
        whole.sections.insert(
            whole.sections.size() - 1,
            Section::of("task", Tr::tr("Task"), {{"### THE TASK\n" + whole.task}}, allowed));
    whole.baseline.tokens = whole.tokens();
    if (request.isShort)
        whole.sections.removeIf(
            [](const Section &section) { return isLeftOutWhenShort(section.key); });
    CAIRN_ASSIGN(whole.choices, Choices::load(folder.projectRoot()));

    std::optional<LastPack> last;
    if (request.sinceLast) {
        CAIRN_ASSIGN(last, findLastPack(folder));
        if (!last)
            whole.warnings += Tr::tr("there is no earlier chat pack, so this one is whole");
    }
    const bool wantsCode = !whole.task.isEmpty() || !whole.choices.paths(Choice::Pinned).isEmpty()
                           || (last && !last->files.isEmpty());
    if (wantsCode || request.listsFiles)
        CAIRN_TRY(addIndex(whole, folder.projectRoot(), request, progress));
    if (wantsCode && whole.index)
        weighAgainstProject(whole, request);
    whole.tokenCap = request.tokenCap > 0 ? request.tokenCap
                     : wantsCode          ? PackRequest::defaultCap
                                          : 0;
    const memory::Memory shown =
        last ? makeFollowUp(whole, memory, *last, request.isShort, allowed) : memory;
    // Room that unchanged memory no longer takes is no reason to send more for the same task.
    const bool isRepeat = last && !whole.task.isEmpty() && last->task == whole.task
                          && last->tokenCap == whole.tokenCap;

    // The headings of the parts count too, and their number is known only at the end.
    for (qint64 room = whole.tokenCap;;) {
        ChatPack pack = whole;
        if (whole.tokenCap > 0)
            CAIRN_TRY(fitMemory(pack, shown, room, allowed));
        pack.codeRoom = std::min(room - pack.tokens(), isRepeat ? last->codeRoom : room);
        if (wantsCode && pack.index)
            CAIRN_TRY(addCode(pack, request, isRepeat, allowed, progress));
        if (request.partTokens > 0)
            pack.parts = splitIntoParts(pack.sections, request.partTokens);
        for (const QString &part : std::as_const(pack.parts))
            pack.tokensOfParts += tokens::count(part);
        if (const qint64 excess = pack.tokensInParts() - whole.tokenCap;
            whole.tokenCap > 0 && excess > 0) {
            room = std::min(room, pack.tokens()) - excess;
            continue;
        }
        pack.milliseconds = clock.elapsed();
        return pack;
    }
}

} // namespace cairn::handoff
