#include "librarycommands.h"

#include "engine/store/store.h"

#include <QDir>

namespace cairn::cli {

QCommandLineOption libraryRootOption()
{
    return {"root", Tr::tr("Use the library, keys and folders kept here, not the project's"),
            "FOLDER"};
}

QList<QCommandLineOption> libraryOptions()
{
    return {libraryRootOption(),
            {"endpoint", Tr::tr("Use the library of this server, or \"local\""), "URL"},
            {"ca-file", Tr::tr("Trust only the authority in this PEM file"), "FILE"}};
}

QString libraryRoot(const Call &call)
{
    return call.has("root") ? QDir(call.value("root")).absolutePath()
                            : library::rootOf(Store::projectRootFor(QDir::currentPath()));
}

Result<library::Endpoint> libraryEndpoint(const Call &call)
{
    return library::findEndpoint(libraryRoot(call), call.value("endpoint"), call.value("ca-file"));
}

Result<std::shared_ptr<const library::Library>> currentLibrary(const Call &call)
{
    CAIRN_ASSIGN(const library::Endpoint endpoint, libraryEndpoint(call));
    const QString root = libraryRoot(call);
    call.console.detail(
        Tr::tr("using the library at %1")
            .arg(endpoint.isLocal() ? QDir::toNativeSeparators(root) : endpoint.url.toString()));
    return library::openLibrary(root, endpoint);
}

QString libraryTime(const QDateTime &time)
{
    return time.isValid() ? time.toLocalTime().toString("yyyy-MM-dd HH:mm:ss") : Tr::tr("never");
}

Command withLibraryExits(Command command)
{
    for (Command &below : command.subcommands)
        below = withLibraryExits(std::move(below));
    command.errorExit = 2;
    if (command.run) {
        command.run = [run = command.run](const Call &call) -> Result<int> {
            Result<int> exitCode = run(call);
            if (exitCode || exitCode.error().code == ErrorCode::Invalid)
                return exitCode;
            call.console.notice(exitCode.error().message);
            return 1;
        };
    }
    return command;
}

} // namespace cairn::cli
