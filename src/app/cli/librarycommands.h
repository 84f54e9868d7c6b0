#pragma once

#include "command.h"

#include "engine/library/endpoint.h"

namespace cairn::cli {

Command filesCommand();
Command foldersCommand();
Command trackerCommand();
Command keysCommand();
Command endpointCommand();
Command loginCommand();
Command logoutCommand();

// What these commands share.

QCommandLineOption libraryRootOption();
/// --root, --endpoint and --ca-file.
QList<QCommandLineOption> libraryOptions();
/// --root, or that of the working directory's project.
QString libraryRoot(const Call &call);
Result<library::Endpoint> libraryEndpoint(const Call &call);
Result<std::shared_ptr<const library::Library>> currentLibrary(const Call &call);
/// "never", or the local date and time.
QString libraryTime(const QDateTime &time);
/// Makes the command and those below it exit with 1 when they fail, and 2 when they are misused.
Command withLibraryExits(Command command);

} // namespace cairn::cli
