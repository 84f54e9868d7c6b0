#pragma once

#include "inquiry.h"

#include "engine/llm/client.h"
#include "engine/memory/apply.h"

/// From a run to an update of the memory (docs/extract.md).
namespace cairn::memory {

struct Extraction
{
    /// Only what the memory lacks, each item with its evidence. Doubtful items are not included.
    Update update;
    int known = 0; ///< How many more were found that the memory has, or once had.
    /// Set if the model answered only some of the requests; the update's notices say which.
    std::optional<Error> shortfall;
};

/// Takes what the run marks for the memory. It uses no network and writes nothing.
Result<Extraction> extractOffline(const OpenRun &open, const Folder &folder,
                                  const Progress &progress = {});

/// The same, and what the model finds. Fails if the model answers none of the requests.
Result<Extraction> extractWithModel(const OpenRun &open, const Folder &folder,
                                    const Inquiry &inquiry, const llm::AskOptions &options = {},
                                    const Progress &progress = {});

struct Extracted
{
    Plan plan;
    ObjectId pack; ///< The run's, to which each new item leads back. Null if it was not stored.
    QStringList warnings;
};

/// Like applyPlan(). A run that is not in the project's store yet is stored first.
Result<Extracted> applyExtraction(const OpenRun &open, const Folder &folder, const Plan &plan,
                                  ApplyOptions options = {});

/// The update as a `pactx-update` block, with evidence and what is left out as comments.
QString writtenBlock(const Update &update);

} // namespace cairn::memory
