#include "readruns.h"

#include "pasted.h"
#include "transcriptstream.h"

namespace cairn {
namespace {

Result<OpenRun> readOneRun(const TranscriptInput &input, const Progress &progress)
{
    const auto content = std::make_shared<MemoryContent>();
    CAIRN_ASSIGN(const auto stream, TranscriptStream::open(input, *content));
    for (bool hasMore = true; hasMore;) {
        CAIRN_TRY(progress.check());
        CAIRN_ASSIGN(hasMore, stream->readSome());
    }
    CAIRN_ASSIGN(Run run, stream->finish());
    return OpenRun{{}, std::make_shared<const Run>(std::move(run)), content};
}

Result<QList<OpenRun>> readAllRuns(const TranscriptInput &input, const ConversationPick &pick,
                                   const Progress &progress)
{
    QList<OpenRun> runs;
    if (!isCollection(input)) {
        CAIRN_ASSIGN(runs.emplaceBack(), readOneRun(input, progress));
        return runs;
    }
    Error whyNone{ErrorCode::NotFound, Tr::tr("no conversation matches")};
    const auto take = [&](const QByteArray &bytes) {
        if (const Result<OpenRun> run = readOneRun({input.path, bytes}, progress))
            runs += *run;
        else
            whyNone = run.error();
        return progress.check();
    };
    CAIRN_TRY(splitCollection(input, pick, take, progress));
    if (runs.isEmpty())
        return whyNone;
    return runs;
}

} // namespace

Result<QList<OpenRun>> readRunsOfFile(const QString &path, const ConversationPick &pick,
                                      const Progress &progress)
{
    return readAllRuns({.path = path}, pick, progress);
}

Result<QList<OpenRun>> readRunsOfBytes(const QByteArray &bytes, const ConversationPick &pick,
                                       const Progress &progress)
{
    return readAllRuns({.bytes = bytes}, pick, progress);
}

Result<OpenRun> readTextAsRun(const QByteArray &text)
{
    return readOneRun({.bytes = asChatText(text)}, {});
}

} // namespace cairn
