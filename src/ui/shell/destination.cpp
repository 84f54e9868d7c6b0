#include "destination.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"
#include "engine/provenance/projectpath.h"
#include "engine/provenance/sidecar.h"
#include "ui/sharing/sharing.h"

#include <QDir>
#include <QUrl>

namespace cairn {
namespace {

/// `id` is a hash or the start of one.
Result<Destination> destinationOfPack(const QString &id, const QStringList &projects)
{
    for (const QString &folder : projects) {
        const Result<Project> project = Project::locate(folder);
        if (!project || !project->store)
            continue;
        const Result<ObjectId> pack = project->store->resolve(id);
        if (pack && project->store->hasPack(*pack))
            return Destination{*project, Link::toPack(*pack)};
        if (!pack && pack.error().code != ErrorCode::NotFound)
            return pack.error();
    }
    return Error{ErrorCode::NotFound,
                 Tr::tr("none of your recent projects has the pack %1").arg(singleLine(id, 19))};
}

Result<Destination> destinationOfFile(const QFileInfo &file, const QStringList &projects)
{
    const QString path = file.absoluteFilePath();
    CAIRN_ASSIGN(Project project, Project::locate(file.absolutePath()));
    const bool isLoose = !project.store && !QFileInfo::exists(project.root + "/.git");
    // A file that came by mail can only be checked where its pack is.
    if (const auto sidecar = readSidecar(sidecarPathOf(artifactPathOf(path))); isLoose && sidecar) {
        if (const Result<Destination> home = destinationOfPack(sidecar->pack, projects))
            project = home->project;
    }
    const QString shown = artifactPathOf(pathInProject(project.root, path).value_or(path));
    return Destination{project, {.page = pageid::provenance, .path = shown}};
}

} // namespace

bool isPackUrl(const QString &text)
{
    return text.trimmed().startsWith("ctx://", Qt::CaseInsensitive);
}

Result<Destination> destinationOf(const QString &argument, const QStringList &projects)
{
    if (isPackUrl(argument)) {
        const QString url = argument.trimmed();
        // Desktops add the slash when they pass a link on.
        return destinationOfPack(url.endsWith('/') ? url.chopped(1) : url, projects);
    }
    const QString path =
        argument.startsWith("file:", Qt::CaseInsensitive) ? QUrl(argument).toLocalFile() : argument;
    const QFileInfo found(path);
    if (!found.exists()) {
        return Error{ErrorCode::NotFound,
                     Tr::tr("%1 does not exist")
                         .arg(path.isEmpty() ? argument : QDir::toNativeSeparators(path))};
    }
    if (!found.isDir() && !areBundles({path}))
        return destinationOfFile(found, projects);
    CAIRN_ASSIGN(const Project project,
                 found.isDir() ? Project::locate(path) : projectOfBundle(path));
    return Destination{project};
}

} // namespace cairn
