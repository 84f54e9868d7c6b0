#pragma once

#include "engine/runs/filechange.h"

namespace cairn {

/// What a step's tool name and parameters alone ask for. A pack made from a log has nothing else,
/// and neither has a step that was edited in a draft.
struct ToolRequest
{
    Action action = Action::Other; ///< Other if the tool is not one of the usual ones.
    QString path;
    std::optional<QString> content; ///< A whole file to write.
    std::optional<FileChange> change;
    bool deletes = false;
    bool readsPart = false;
    QString command;
};

ToolRequest requestOf(const Step &step);

/// Whether requestOf() is all that is known of what a step did.
bool standsOnRequest(const Run &run, const Step &step);

/// Step::action, or else what the tool's name says.
Action actionOf(const Run &run, const Step &step);

} // namespace cairn
