#pragma once

#include "memory.h"

namespace cairn::memory {

/// Where a project's memory lives. It holds only the path.
class Folder
{
public:
    /// Walks up from `start`, as far as the top of its git working tree or ten folders outside git.
    /// Fails with NotFound, or with Unsafe if `.ai-context` is a link.
    static Result<Folder> find(const QString &start);

    /// Writes a first memory in the current language, with the name and stack that the project's
    /// files show. It appears whole or not at all. Fails with AlreadyExists.
    static Result<Folder> init(const QString &projectRoot);

    const QString &path() const { return m_path; }
    QString projectRoot() const;

    /// The absolute path of something inside, which need not exist. Fails with Unsafe if it would
    /// lead outside, or through a link.
    Result<QString> locate(const QString &relativePath) const;

    /// Never writes or locks. A change that is under way, or was interrupted, is left out whole.
    /// If the files are still those of `earlier`, they are not parsed again.
    Result<Memory> load(const Memory &earlier = {}) const;

private:
    explicit Folder(QString path) : m_path(std::move(path)) {}

    QString m_path;
};

} // namespace cairn::memory
