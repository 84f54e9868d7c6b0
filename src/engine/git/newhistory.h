#pragma once

#include "engine/base/result.h"
#include "engine/base/timestamp.h"

#include <QStringList>

namespace cairn {

struct NewCommit
{
    QStringList files; ///< Relative to the working tree; they are committed as they stand there.
    QString name;
    QString email;
    Timestamp time;
    QString message;
};

/// Makes `folder` a git repository on the branch "main", without the user's templates and hooks.
Result<void> createRepository(const QString &folder);

/// Stages the files and commits on the current branch.
Result<void> addCommit(const QString &folder, const NewCommit &commit);

} // namespace cairn
