#include "projectsession.h"

#include <QDir>

namespace cairn {

Result<Project> Project::locate(const QString &folder)
{
    const QFileInfo found(folder);
    const QString shown = QDir::toNativeSeparators(folder);
    if (!found.exists())
        return Error{ErrorCode::NotFound, Tr::tr("the folder %1 does not exist").arg(shown)};
    if (!found.isDir())
        return Error{ErrorCode::Invalid, Tr::tr("%1 is not a folder").arg(shown)};
    if (!found.isReadable())
        return Error{ErrorCode::Io, Tr::tr("the folder %1 cannot be read").arg(shown)};

    Project project{.root = Store::projectRootFor(found.canonicalFilePath())};
    if (const Result<Store> opened = Store::open(project.root))
        project.store = *opened;
    else if (opened.error().code != ErrorCode::NotFound)
        project.storeError = opened.error();
    return project;
}

ProjectSession::ProjectSession(Project project, QObject *parent)
    : QObject(parent), m_project(std::move(project))
{}

QString ProjectSession::name() const
{
    const QString last = root().section('/', -1);
    return last.isEmpty() ? root() : last;
}

void ProjectSession::setStore(const Store &store)
{
    if (m_project.store)
        return;
    m_project.store = store;
    emit storeChanged();
}

void ProjectSession::lookForStore()
{
    if (m_project.store)
        return;
    m_lookup.start([folder = root()] { return Store::open(folder); },
                   [this](const Result<Store> &opened) {
                       if (opened)
                           setStore(*opened);
                   });
}

} // namespace cairn
