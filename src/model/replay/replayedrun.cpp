#include "replayedrun.h"

#include "engine/runs/catalog.h"
#include "engine/runs/pack.h"
#include "engine/runs/runtext.h"

namespace cairn {

Result<SharedReplay> ReplayedRun::make(const Store &store, const ReplayRequest &request,
                                       const Progress &progress)
{
    ObjectId pack = request.pack;
    if (pack.isNull()) {
        CAIRN_ASSIGN(Catalog catalog, Catalog::open(store));
        CAIRN_ASSIGN(pack, catalog.newestPackOf(request.run));
    }
    CAIRN_ASSIGN(const OpenRun opened, openPack(store, pack));
    Reconstructor project(store);
    CAIRN_ASSIGN(const Replay done, replayRun(project, opened, request.options, progress));
    return std::make_shared<const ReplayedRun>(ReplayedRun{done, Timeline(*opened.run, done.steps),
                                                           titleOf(*opened.run, *opened.content),
                                                           previewsOf(opened)});
}

PlaceLine ReplayedRun::lineOf(int event) const
{
    return lineOfPlace(run(), timeline.at(event).place, previews);
}

QString ReplayedRun::positionOf(int event) const
{
    const Place place = timeline.at(event).place;
    if (place.part == Place::Part::Prompt)
        return Tr::tr("Prompt %1").arg(place.position);
    return Tr::tr("Step %1").arg(place.position);
}

QString ReplayedRun::descriptionOf(int event) const
{
    const Place place = timeline.at(event).place;
    if (place.part == Place::Part::Prompt)
        return positionOf(event) + ": " + lineOf(event).subject;
    return QString("%1, %2: %3")
        .arg(positionOf(event), describe(replay.steps.at(place.position).verdict()),
             lineOf(event).toText());
}

QString ReplayedRun::explanation() const
{
    const int diverged = timeline.count(MarkKind::Diverged);
    const int failed = timeline.count(MarkKind::Failed);
    const int recorded = timeline.count(MarkKind::Recorded);
    QStringList sentences;
    if (replay.against == ReplayOptions::worktree)
        sentences += Tr::tr("Replayed on the files as they are now.");
    else if (!replay.against.isEmpty())
        sentences += Tr::tr("Replayed on commit %1.").arg(replay.against.left(8));
    if (diverged > 0)
        sentences += Tr::tr("%Ln step(s) gave another result.", nullptr, diverged);
    if (failed > 0)
        sentences +=
            Tr::tr("The record of %Ln step(s) is damaged or cannot be true.", nullptr, failed);
    if (replay.reExecuted() == 0)
        sentences += Tr::tr("No step could be re-executed, so nothing was confirmed.");
    else if (diverged + failed == 0)
        sentences += Tr::tr("Every step that was re-executed gave its recorded result.");
    if (recorded > 0 && replay.reExecuted() > 0)
        sentences += Tr::tr("%Ln step(s) taken as recorded, unchecked.", nullptr, recorded);
    for (const ReplayDrift &drift : replay.drift) {
        if (drift.kind == ReplayDrift::Kind::Environment)
            sentences += describe(drift);
    }
    return sentences.join(' ');
}

} // namespace cairn
