#pragma once

#include "source.h"

#include "engine/git/gitobjects.h"

#include <chrono>

namespace cairn::library {

/// What is published of a git repository.
struct GitChoice
{
    static constexpr auto kind = "git";
    static constexpr std::chrono::seconds shortestInterval{60};

    QString address; ///< A URL, "user@host:path", or a repository on this machine.
    QString ref;     ///< A branch, a tag, or a commit's full id. If empty, the default branch.
    QString path;    ///< The folder within it. If empty, all of it.
    std::chrono::seconds interval{300};

    static GitChoice of(const TrackedFolder &folder);
    bool isPinned() const;
    /// With the name and prefix that it gets by default. Fails with Invalid or Unsafe.
    Result<TrackedFolder> toFolder(const QString &name = {}) const;
    /// "docs of https://host/repo, at main", translated.
    QString description() const;
};

/// One commit of a repository, which the `git` program fetches into the library's own folder.
/// Nothing is checked out, so links and submodules count as absent.
class GitSource final : public Source
{
public:
    GitSource(const TrackedFolder &folder, const QString &root);

    Result<SourceScan> scan(const Progress &progress) override;
    Result<QByteArray> read(const SourceFile &file) override;
    /// Deletes what was fetched.
    void discard() override;

private:
    Result<GitId> fetch(const Progress &progress);

    GitChoice m_choice;
    QStringList m_excludes;
    QString m_mirror;
    std::unique_ptr<GitObjects> m_objects;
    QHash<QString, GitId> m_blobs;
};

} // namespace cairn::library
