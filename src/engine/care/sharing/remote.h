#pragma once

#include "engine/git/gitprogram.h"

namespace cairn {

/// Where packs are pushed to or pulled from.
///
/// A project's git configuration can name programs, and may come from anyone. So git never
/// transfers anything from inside the project, and only the address and `settings` are taken over.
struct Remote
{
    enum class Use : quint8 { Pull, Push };

    QString name; ///< Empty for an address that was typed.
    QString address;
    QList<GitSetting>
        settings; ///< The user's own for this project, and the project's harmless ones.
    Prompts prompts = Prompts::Never;

    /// "origin (https://host/team/app.git)", without any password. Safe to show.
    QString description() const;
};

/// The names of the project's git remotes, `origin` first.
QStringList remoteNames(const QString &projectRoot);

/// `typed` is a remote's name, a URL or a repository's path; empty stands for the first of
/// remoteNames(). Fails with NotFound, or with Unsafe for a remote that could run the project's
/// code.
Result<Remote> findRemote(const QString &projectRoot, const QString &typed, Remote::Use use,
                          Prompts prompts = Prompts::Never);

} // namespace cairn
