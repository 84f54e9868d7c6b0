#pragma once

#include "engine/provenance/blame.h"
#include "engine/provenance/evidence.h"
#include "engine/provenance/verification.h"

namespace cairn {

// What the page shows of one file. Both functions read the disk, so call them in a Job.

/// The run behind a file.
struct Origin
{
    ObjectId pack;
    int step = -1;
    QString title;
    QString agent;
    Timestamp created;
    int prompt = -1; ///< The last one before `step`.
    QString promptText;
    QList<RunInput> inputs;
};

struct Inspection
{
    Verification verification;
    bool isInProject = false;
    bool isFolder = false;
    std::optional<Origin> origin; ///< Of the pack that the sidecar names, if that is whole.
    Result<QString> source = QString();
};

/// `path` names a file or its sidecar, absolutely or in the project.
Inspection inspect(const QString &projectRoot, const QString &path, const Progress &progress = {});

/// What takes blame's cache, and may therefore take longer.
struct Authorship
{
    Result<FileBlame> blame = FileBlame();
    QList<Origin> producers; ///< The runs that left exactly this content, earliest first.
};

Authorship authorshipOf(const Store &store, const QString &path, const Progress &progress = {});

} // namespace cairn
