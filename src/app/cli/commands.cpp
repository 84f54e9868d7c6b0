#include "commands.h"

#include "askcommands.h"
#include "librarycommands.h"
#include "memorycommands.h"
#include "packcommands.h"
#include "provenancecommands.h"
#include "providercommands.h"
#include "reference.h"
#include "replaycommands.h"
#include "selectcommands.h"
#include "servecommands.h"
#include "sharingcommands.h"
#include "upkeepcommands.h"

namespace cairn::cli {

Command rootCommand()
{
    return {
        .name = "cairn",
        .summary = Tr::tr("Cairn records what AI agents did in a project."),
        .subcommands =
            {
                // Packs
                initCommand(),
                importCommand(),
                packCommand(),
                logCommand(),
                showCommand(),
                catCommand(),
                searchCommand(),
                diffCommand(),
                forkCommand(),
                draftsCommand(),
                finalizeCommand(),
                // Audit
                replayCommand(),
                stateCommand(),
                blameCommand(),
                pathsCommand(),
                attestCommand(),
                verifyCommand(),
                reportCommand(),
                identityCommand(),
                trustCommand(),
                // Selection
                indexCommand(),
                deltaCommand(),
                optimizeCommand(),
                metricsCommand(),
                benchmarkCommand(),
                // Sharing
                pushCommand(),
                pullCommand(),
                bundleCommand(),
                redactCommand(),
                // Memory
                memoryCommand(),
                providersCommand(),
                // Library
                foldersCommand(),
                trackerCommand(),
                filesCommand(),
                askCommand(),
                keysCommand(),
                endpointCommand(),
                loginCommand(),
                logoutCommand(),
                // Agents
                serveCommand(),
                connectCommand(),
                // Care
                fsckCommand(),
                forgetCommand(),
                gcCommand(),
                // The program itself
                demoCommand(),
                completionCommand(),
                completeCommand(),
                referenceCommand(),
            },
    };
}

} // namespace cairn::cli
