#include "libgit.h"

#include "engine/base/tr.h"

namespace cairn::libgit {

void start()
{
    [[maybe_unused]] static const int started = git_libgit2_init();
}

Error lastError()
{
    const git_error *error = git_error_last();
    return {ErrorCode::Io, Tr::tr("git: %1").arg(QString::fromUtf8(error ? error->message : ""))};
}

Result<Repository> openRepository(const QString &folder)
{
    start();
    git_repository *repository = nullptr;
    const int status =
        git_repository_open_ext(&repository, folder.toUtf8().constData(), 0, nullptr);
    if (status == GIT_ENOTFOUND)
        return Error{ErrorCode::NotFound, Tr::tr("not a git repository: %1").arg(folder)};
    if (status != 0)
        return lastError();
    return Repository(repository);
}

} // namespace cairn::libgit
