#include "conversations.h"

#include "chatexports.h"
#include "exportzip.h"
#include "formats.h"
#include "jsonobjects.h"
#include "otlpspans.h"
#include "transcriptfile.h"

#include "engine/base/jsonwriter.h"
#include "engine/base/limits.h"
#include "engine/base/objectid.h"

namespace cairn {
namespace {

using Runs = TranscriptFormat::Runs;

constexpr qint64 collectionLookBytes = 64 * limits::KiB;

/// It counts no messages if the record is of neither export.
ConversationSummary summaryOfConversation(const QJsonObject &record)
{
    ConversationSummary summary =
        record.contains(u"chat_messages") ? summaryOfClaudeAi(record) : summaryOfChatGpt(record);
    // As RunAssembly names a session that has no id.
    if (summary.id.isEmpty())
        summary.id = ObjectId::of(canonicalJson(record)).shortHex();
    return summary;
}

bool isZip(const TranscriptInput &input)
{
    return startsLikeZip(TranscriptFile(input).read(4).valueOr({}));
}

Result<void> readParts(const TranscriptInput &input, const TakePart &take)
{
    if (isZip(input))
        return readZippedExport(input, take);
    TranscriptFile file(input);
    while (true) {
        CAIRN_ASSIGN(const QByteArray part, file.read(limits::MiB));
        if (part.isEmpty())
            return {};
        CAIRN_TRY(take(part, double(file.position()) / double(qMax<qint64>(1, file.size()))));
    }
}

/// Returns how many were broken.
Result<qint64> readObjects(const TranscriptInput &input, const JsonObjects::Handler &handler,
                           const Progress &progress)
{
    constexpr qint64 whole = 1000;
    JsonObjects objects(handler);
    const auto add = [&](QByteArrayView part, double share) -> Result<void> {
        CAIRN_TRY(progress.check());
        progress.advance(qint64(share * whole), whole);
        return objects.add(part);
    };
    CAIRN_TRY(readParts(input, add));
    return objects.broken();
}

Result<qint64> splitTraces(const TranscriptInput &input,
                           const std::function<Result<void>(const QByteArray &)> &take,
                           const Progress &progress)
{
    SpanGroups groups;
    const auto add = [&groups](const QJsonObject &record, const QByteArray &) {
        return groups.add(record);
    };
    CAIRN_ASSIGN(const qint64 broken, readObjects(input, add, progress));
    CAIRN_TRY(groups.forEachConversation(take));
    return broken;
}

} // namespace

bool ConversationPick::takes(const ConversationSummary &conversation) const
{
    const auto beginsId = [&](const QString &start) {
        return !start.isEmpty() && conversation.id.startsWith(start, Qt::CaseInsensitive);
    };
    const auto isInTitle = [&](const QString &word) {
        return conversation.title.contains(word, Qt::CaseInsensitive);
    };
    return all || wholeIds.contains(conversation.id) || std::ranges::any_of(ids, beginsId)
           || (!words.isEmpty() && std::ranges::all_of(words, isInTitle));
}

const TranscriptFormat *formatOfCollection(const TranscriptInput &input)
{
    if (!isZip(input)) {
        const QByteArray start = TranscriptFile(input).read(collectionLookBytes).valueOr({});
        if (!start.contains('{') || formatOfText(start))
            return nullptr;
    }
    const TranscriptFormat *format = nullptr;
    const auto look = [&format](const QJsonObject &record, const QByteArray &) -> Result<void> {
        format = formatOfRecord(record);
        return Error{ErrorCode::Cancelled, {}};
    };
    std::ignore = readObjects(input, look, {});
    return format && format->runs != Runs::One ? format : nullptr;
}

bool isCollection(const TranscriptInput &input)
{
    return isZip(input) || formatOfCollection(input);
}

Result<QList<ConversationSummary>> listConversations(const TranscriptInput &input,
                                                     const Progress &progress)
{
    QList<ConversationSummary> listed;
    if (!input.bytes)
        CAIRN_TRY(TranscriptFile::check(input.path));
    const TranscriptFormat *format = formatOfCollection(input);
    if (format ? format->runs != Runs::ByRecord : !isZip(input))
        return listed;
    const auto add = [&listed](const QJsonObject &record, const QByteArray &) -> Result<void> {
        if (const ConversationSummary summary = summaryOfConversation(record); summary.messages > 0)
            listed += summary;
        return {};
    };
    CAIRN_TRY(readObjects(input, add, progress));
    return listed;
}

Result<qint64> splitCollection(const TranscriptInput &input, const ConversationPick &pick,
                               const std::function<Result<void>(const QByteArray &)> &take,
                               const Progress &progress)
{
    if (const TranscriptFormat *format = formatOfCollection(input);
        format && format->runs == Runs::ByTrace)
        return splitTraces(input, take, progress);

    QByteArrayList unasked;
    bool hasAny = false;
    const auto sort = [&](const QJsonObject &record, const QByteArray &bytes) -> Result<void> {
        const ConversationSummary summary = summaryOfConversation(record);
        if (summary.messages == 0)
            return {};
        hasAny = true;
        if (!pick.isEmpty())
            return pick.takes(summary) ? take(bytes) : Result<void>();
        if (unasked.size() >= pick.takenUnasked)
            return Error{ErrorCode::Ambiguous,
                         Tr::tr("it is an export of several conversations, and none was picked")};
        unasked += bytes;
        return {};
    };
    CAIRN_ASSIGN(const qint64 broken, readObjects(input, sort, progress));
    if (!hasAny && broken == 0)
        return Error{ErrorCode::Invalid, Tr::tr("the export has no conversation with messages")};
    for (const QByteArray &bytes : std::as_const(unasked))
        CAIRN_TRY(take(bytes));
    return broken;
}

} // namespace cairn
