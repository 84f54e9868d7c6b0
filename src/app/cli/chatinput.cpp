#include "chatinput.h"

#include "packaccess.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/memory/extract/extractlimits.h"
#include "engine/transcripts/readruns.h"

namespace cairn::cli {
namespace {

/// The conversations of an export that --conversation matches, or all; none for another file.
Result<QList<ConversationSummary>> conversationsWanted(const Call &call,
                                                       const TranscriptInput &input)
{
    CAIRN_ASSIGN(const QList<ConversationSummary> listed, listConversations(input));
    const QString wanted = call.value("conversation");
    if (wanted.isEmpty() || listed.isEmpty())
        return listed;
    for (const ConversationPick &pick :
         {ConversationPick{.wholeIds = {wanted}}, ConversationPick{.ids = {wanted}},
          ConversationPick{.words = wanted.split(' ', Qt::SkipEmptyParts)}}) {
        QList<ConversationSummary> matches = listed;
        matches.removeIf([&pick](const ConversationSummary &at) { return !pick.takes(at); });
        if (!matches.isEmpty())
            return matches;
    }
    return Error{ErrorCode::NotFound, Tr::tr("no conversation matches")};
}

Result<OpenRun> onlyRunOf(const Call &call, const TranscriptInput &input)
{
    CAIRN_ASSIGN(QList<ConversationSummary> choices, conversationsWanted(call, input));
    if (choices.size() <= 1) {
        ConversationPick pick;
        if (!choices.isEmpty())
            pick.wholeIds += choices.takeFirst().id;
        CAIRN_ASSIGN(const QList<OpenRun> runs, input.bytes ? readRunsOfBytes(*input.bytes, pick)
                                                            : readRunsOfFile(input.path, pick));
        // A file of traces is not listed beforehand.
        for (const OpenRun &open : runs) {
            const RunDetails details = open.run->details.value_or(RunDetails());
            if (runs.size() == 1 || details.session == call.value("conversation"))
                return open;
            choices += ConversationSummary{.id = details.session, .title = details.title};
        }
    }
    for (const ConversationSummary &choice : std::as_const(choices))
        call.console.notice(singleLine(choice.id) + "  " + singleLine(choice.title));
    return Error{
        ErrorCode::Ambiguous,
        Tr::tr("the transcript holds several conversations; choose one with --conversation")};
}

/// Damaged JSON is not to be read as prose.
bool mayBeProse(const Result<OpenRun> &read, const QByteArray &bytes)
{
    return !read && read.error().code == ErrorCode::Invalid && !bytes.contains('\0')
           && !bytes.left(100).trimmed().startsWith('{');
}

} // namespace

QList<QCommandLineOption> transcriptOptions()
{
    return {{"pack", Tr::tr("Read this stored pack or run"), "ID"},
            {"conversation",
             Tr::tr("Of several in an export, the one with this id or these words in its title"),
             "TEXT"}};
}

Result<OpenRun> runInPackOrFile(const Call &call, const QString &path)
{
    if (call.has("pack")) {
        CAIRN_ASSIGN(const Store store, currentStore(call));
        return openNamedPack(store, call.value("pack"));
    }
    Result<OpenRun> open = onlyRunOf(call, {.path = path});
    if (open || open.error().code != ErrorCode::Invalid)
        return open;
    CAIRN_ASSIGN(const QByteArray bytes, readFile(path, limits::pastedTranscriptBytes));
    return mayBeProse(open, bytes) ? runInBytes(call, bytes) : open;
}

Result<OpenRun> runInBytes(const Call &call, const QByteArray &bytes)
{
    if (QString::fromUtf8(bytes).trimmed().isEmpty())
        return Error{ErrorCode::Invalid, Tr::tr("the transcript is empty")};
    const Result<OpenRun> open = onlyRunOf(call, {.bytes = bytes});
    return mayBeProse(open, bytes) ? readTextAsRun(bytes) : open;
}

} // namespace cairn::cli
