#include "commands.h"

namespace cairn::cli {

Command rootCommand()
{
    return {
        .name = "cairn",
        .summary = Tr::tr("Cairn records what AI agents did in a project."),
        .subcommands = {},
    };
}

} // namespace cairn::cli
