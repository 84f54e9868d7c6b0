#include "demopacks.h"

#include "metrics.h"
#include "taskpack.h"

namespace cairn::handoff {

Result<void> addDemoChatPacks(const QString &project)
{
    CAIRN_ASSIGN(const Metrics metrics, Metrics::load(project));
    if (!metrics.runs.isEmpty())
        return {};
    CAIRN_ASSIGN(const memory::Folder folder, memory::Folder::find(project));
    CAIRN_ASSIGN(const memory::Memory memory, folder.load());
    const QList<PackRequest> earlier = {
        {.task = "Print each person's balance", .tokenCap = 4'000},
        {.task = "Stop losing leftover cents", .tokenCap = 2'500, .isShort = true},
        {.task = "Test that the shares add up",
         .tokenCap = 2'500,
         .isShort = true,
         .includesTests = true},
        {.task = "Read the expenses from a CSV file", .tokenCap = 1'500},
        {.task = "Split leftover cents in the browser", .tokenCap = 2'000, .isShort = true},
    };
    for (const PackRequest &request : earlier) {
        CAIRN_ASSIGN(const ChatPack pack, makeChatPack(folder, memory, request));
        CAIRN_TRY(recordMeasurement(project, pack));
    }
    CAIRN_TRY(Choices::set(project, "examples/trip.csv", Choice::Pinned));
    return PackRequest{.task = "Turn the balances into payments that settle the trip",
                       .tokenCap = 3'500}
        .remember(project);
}

} // namespace cairn::handoff
