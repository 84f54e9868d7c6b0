#include "tools.h"

#include "engine/base/text.h"
#include "engine/handoff/splitkeys.h"
#include "engine/serve/mcp/schema.h"
#include "engine/tokens/tokens.h"

#include <QMutex>

namespace cairn::serve {
namespace {

constexpr int usualCodeTokens = 8'000;
constexpr int mostCodeTokens = 200'000;

/// Kept between calls, so that each reads only the files that have changed.
class WarmIndex
{
public:
    Result<select::Index::Shared> refreshed(const QString &projectRoot, const Progress &progress)
    {
        const QMutexLocker locked(&m_mutex);
        CAIRN_ASSIGN(m_index, select::Index::ofWorkingTree(projectRoot, m_index, progress));
        return m_index;
    }

private:
    QMutex m_mutex;
    select::Index::Shared m_index;
};

Result<ToolReply> selectCode(const select::Index &index, const QJsonObject &arguments,
                             const Progress &progress)
{
    const secrets::Allowed allowed = secrets::Allowed::load(index.projectRoot());
    const select::Request request{.task = arguments["task"].toString(),
                                  .tokenCap = arguments["max_tokens"].toInt(usualCodeTokens),
                                  .includesTests = arguments["include_tests"].toBool(),
                                  .pinned = arguments["pin"].toVariant().toStringList(),
                                  .excluded = arguments["exclude"].toVariant().toStringList(),
                                  .costOf = [&allowed](const QString &markdown) {
                                      return tokens::count(secrets::screen(markdown, allowed).text
                                                           + "\n\n");
                                  }};
    CAIRN_ASSIGN(select::Selection selection, select::choose(index, request, progress));
    if (!selection.unknownPins.isEmpty()) {
        return Error{ErrorCode::NotFound, "These are not among the project's indexed files: "
                                              + singleLine(selection.unknownPins.join(", "))};
    }
    handoff::dropSplitKeys(selection.items, index, allowed);
    if (selection.items.isEmpty())
        return ToolReply{
            "No code fits this task within the budget. Try other words, or pin a file."};
    return ToolReply{selection.markdown()};
}

} // namespace

Offer selectionTools(const QString &projectRoot)
{
    const auto paths = [](const QString &description) {
        QJsonObject list = schema::listOf(schema::of("string"));
        list.insert("description", description);
        return list;
    };
    const auto run = [projectRoot, warm = std::make_shared<WarmIndex>()](
                         const QJsonObject &arguments,
                         const Progress &progress) -> Result<ToolReply> {
        CAIRN_ASSIGN(const select::Index::Shared index, warm->refreshed(projectRoot, progress));
        return selectCode(*index, arguments, progress);
    };
    return {
        .tools =
            {{.name = "select_context",
              .title = "Select code for a task",
              .description =
                  "Get the parts of this project's code, as it is on disk now, that matter "
                  "most for a task: Markdown with paths and line numbers, within a token budget.",
              .inputSchema = schema::arguments(
                  {{"task",
                    schema::of("string", "What you are about to do, with any names that you know")},
                   {"max_tokens",
                    schema::integer("The budget; 8000 unless given", 100, mostCodeTokens)},
                   {"include_tests", schema::of("boolean", "Whether test files may be chosen")},
                   {"pin", paths("Files or folders to include in any case")},
                   {"exclude", paths("Files or folders to leave out")}},
                  {"task"}),
              .run = run}},
        .instructions = {"select_context finds the code for a task in one call."}};
}

} // namespace cairn::serve
