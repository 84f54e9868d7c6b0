#pragma once

#include "timeline.h"

#include "model/compare/placeline.h"

namespace cairn {

struct ReplayRequest
{
    ObjectId pack;
    QString run; ///< Its newest pack is taken, if `pack` is null.
    ReplayOptions options;
};

/// A replay with all that the Replay page shows about it without reading the disk.
struct ReplayedRun
{
    /// It reads the disk, so call it in a Job.
    static Result<std::shared_ptr<const ReplayedRun>>
    make(const Store &store, const ReplayRequest &request, const Progress &progress = {});

    const OpenRun &open() const { return replay.states->run(); }
    const Run &run() const { return *open().run; }

    PlaceLine lineOf(int event) const;
    /// "Step 12 of 87", or "Prompt 2 of 5".
    QString positionOf(int event) const;
    /// Its position, tool, subject and verdict in one line.
    QString descriptionOf(int event) const;
    /// What the verdict means for this run, in plain words.
    QString explanation() const;

    Replay replay;
    Timeline timeline;
    QString title;
    Previews previews;
};

using SharedReplay = std::shared_ptr<const ReplayedRun>;

} // namespace cairn
