#include "importpicks.h"

#include "packjson.h"

#include "engine/base/text.h"

#include <QDir>

namespace cairn::cli {

QList<QCommandLineOption> pickOptions()
{
    return {
        {"list", Tr::tr("List the conversations of an export, and import nothing")},
        {"conversation", Tr::tr("Pick the conversation whose id starts so; can be repeated"), "id"},
        {"title", Tr::tr("Pick the conversations whose title has all these words"), "words"},
        {"all", Tr::tr("Pick every conversation of an export")}};
}

ConversationPick pickOf(const Call &call)
{
    // A few chats that were saved together are meant to go together; an account's history is not.
    constexpr int fewConversations = 5;
    return {.all = call.has("all"),
            .ids = call.parser.values("conversation"),
            .words = call.parser.values("title").join(' ').split(' ', Qt::SkipEmptyParts),
            .takenUnasked = fewConversations};
}

Result<void> printConversations(const Call &call, const QStringList &files,
                                const std::function<QString(const QString &)> &shownAs)
{
    const ConversationPick pick = pickOf(call);
    QList<std::pair<ConversationSummary, QString>> listed;
    for (const QString &file : files) {
        const QString source = QDir::toNativeSeparators(shownAs(file));
        const Result<QList<ConversationSummary>> found =
            listConversations({.path = file}, call.console.progress(Tr::tr("Reading")));
        if (!found)
            return Error{found.error().code, source + ": " + found.error().message};
        for (const ConversationSummary &conversation : *found) {
            if (pick.isEmpty() || pick.takes(conversation))
                listed += {conversation, source};
        }
    }
    std::ranges::stable_sort(listed, std::greater(),
                             [](const auto &entry) { return entry.first.updated; });

    JsonWriter json;
    json.beginObject().key("conversations").beginArray();
    for (const auto &[conversation, source] : std::as_const(listed)) {
        const QString updated =
            conversation.updated.isNull() ? QString() : conversation.updated.toText();
        if (call.has("json")) {
            json.beginObject().member("id", conversation.id).member("title", conversation.title);
            json.member("format", conversation.format).member("messages", conversation.messages);
            writeOrNull(json, "updated", updated);
            json.member("source", source).endObject();
        } else {
            call.console.line(singleLine(conversation.id, 64) + "  "
                              + updated.leftJustified(10, ' ', true)
                              + QString::number(conversation.messages).rightJustified(6) + "  "
                              + singleLine(conversation.title, 70));
        }
    }
    if (call.has("json"))
        call.console.json(json.endArray().endObject().take());
    else if (listed.isEmpty())
        call.console.notice(pick.isEmpty() ? Tr::tr("found no ChatGPT or Claude.ai conversation")
                                           : Tr::tr("no conversation matches"));
    return {};
}

void noteMissedPicks(const Call &call, ImportReport &report)
{
    if (report.stopped || report.runs.isEmpty())
        return;
    for (const QString &id : call.parser.values("conversation")) {
        const auto matches = [&id](const ImportedRun &run) {
            return run.run.startsWith(RunDetails::idFor(run.format, id), Qt::CaseInsensitive);
        };
        if (std::ranges::none_of(report.runs, matches))
            report.skipped += {id, {ErrorCode::NotFound, Tr::tr("no conversation matches")}};
    }
}

} // namespace cairn::cli
