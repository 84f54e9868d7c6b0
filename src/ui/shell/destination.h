#pragma once

#include "model/common/link.h"
#include "model/common/projectsession.h"

namespace cairn {

/// A project, and the place in it to show; a null link leaves that to the window.
struct Destination
{
    Project project;
    Link link;
};

/// By its scheme alone.
bool isPackUrl(const QString &text);

/// Where to go for what a desktop hands over: a ctx:// link, or the path or file: URL of a folder,
/// a bundle, a sidecar or any other file. A pack is looked for in `projects`, in their order.
/// It reads the disk, so call it in a Job.
Result<Destination> destinationOf(const QString &argument, const QStringList &projects);

} // namespace cairn
