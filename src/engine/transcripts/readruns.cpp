#include "readruns.h"

#include "runbuilder.h"
#include "transcriptstream.h"

#include "engine/base/files.h"

#include <QTemporaryFile>

namespace cairn {

Result<QList<OpenRun>> readRunsOfFile(const QString &path, const ConversationPick &,
                                      const Progress &progress)
{
    const auto content = std::make_shared<MemoryContent>();
    CAIRN_ASSIGN(const auto stream, TranscriptStream::open(path, *content));
    for (bool hasMore = true; hasMore;) {
        CAIRN_TRY(progress.check());
        CAIRN_ASSIGN(hasMore, stream->readSome());
    }
    CAIRN_ASSIGN(Run run, stream->finish());
    return QList<OpenRun>{{{}, std::make_shared<const Run>(std::move(run)), content}};
}

Result<QList<OpenRun>> readRunsOfBytes(const QByteArray &bytes, const ConversationPick &pick,
                                       const Progress &progress)
{
    QTemporaryFile file;
    if (!file.open() || !writeAll(file, bytes) || !file.flush())
        return writeError(file.fileName(), file.errorString());
    return readRunsOfFile(file.fileName(), pick, progress);
}

Result<OpenRun> readTextAsRun(const QByteArray &text)
{
    struct NoRecords final : TranscriptReader
    {
        void read(const QJsonObject &) override {}
    };
    const auto content = std::make_shared<MemoryContent>();
    RunBuilder builder({.name = "chat-text", .readerVersion = 1}, *content);
    builder.details().session = ObjectId::of(text).shortHex();
    builder.addMessage(steptype::reply, QString::fromUtf8(text));
    return OpenRun{{}, std::make_shared<const Run>(builder.take(NoRecords())), content};
}

} // namespace cairn
