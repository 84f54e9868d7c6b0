#include "commands.h"

#include "memorycommands.h"
#include "packcommands.h"
#include "provenancecommands.h"
#include "replaycommands.h"

namespace cairn::cli {

Command rootCommand()
{
    return {
        .name = "cairn",
        .summary = Tr::tr("Cairn records what AI agents did in a project."),
        .subcommands =
            {
                initCommand(),   importCommand(),     packCommand(),     logCommand(),
                showCommand(),   catCommand(),        searchCommand(),   diffCommand(),
                forkCommand(),   draftsCommand(),     finalizeCommand(), replayCommand(),
                stateCommand(),  blameCommand(),      pathsCommand(),    attestCommand(),
                verifyCommand(), identityCommand(),   trustCommand(),    demoCommand(),
                memoryCommand(), completionCommand(), completeCommand(),
            },
    };
}

} // namespace cairn::cli
