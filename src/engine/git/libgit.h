#pragma once

#include "engine/base/result.h"

#include <git2.h>

#include <memory>

/// What the files of this room share. Other rooms never see libgit2.
namespace cairn::libgit {

/// Call before any libgit2 function. Starting it costs milliseconds, so it waits until needed.
void start();

/// libgit2's account of the call that just failed on this thread.
Error lastError();

template <auto release>
struct Releaser
{
    template <typename T>
    void operator()(T *object) const
    {
        release(object);
    }
};

template <typename T, auto release>
using Handle = std::unique_ptr<T, Releaser<release>>;

using Repository = Handle<git_repository, git_repository_free>;

/// The repository that holds `folder`. Fails with NotFound outside git.
Result<Repository> openRepository(const QString &folder);

} // namespace cairn::libgit
