#include "projectentries.h"

#include "palettemodel.h"

#include "engine/base/text.h"
#include "engine/git/workingfiles.h"
#include "model/common/dropkinds.h"
#include "model/common/formats.h"
#include "model/memory/memorydesk.h"
#include "model/memory/memoryrows.h"
#include "model/packs/packlisting.h"

namespace cairn {
namespace {

PaletteEntries fileEntries(const QString &root, const Progress &progress)
{
    PaletteEntries entries;
    for (const QString &path : listWorkingFiles(root, progress).valueOr({})) {
        if (!dropkinds::isSidecar(path)) {
            entries += {.kind = PaletteEntry::Kind::File,
                        .title = singleLine(path.section('/', -1)),
                        .detail = singleLine(path.section('/', 0, -2)),
                        .link = {.page = pageid::provenance, .path = path}};
        }
    }
    return entries;
}

void collectRuns(const PackListModel &runs, const QModelIndex &parent, QList<PackEntry> &all)
{
    for (int row = 0; row < runs.rowCount(parent); ++row) {
        const QModelIndex index = runs.index(row, 0, parent);
        if (!runs.entryAt(index).summary.superseded)
            all += runs.entryAt(index);
        collectRuns(runs, index, all);
    }
}

PaletteEntry runEntry(const PackEntry &run)
{
    QStringList details{run.mark(), singleLine(run.summary.agent),
                        formats::relativeTime(run.summary.created.toDateTime())};
    details.removeAll(QString());
    return {.kind = PaletteEntry::Kind::Run,
            .title = run.title(),
            .detail = details.join(" · "),
            .link = run.link()};
}

PaletteEntry memoryEntry(const MemoryRow &row)
{
    return {.kind = PaletteEntry::Kind::Memory,
            .title = singleLine(row.label + ' ' + row.title),
            .detail = singleLine(row.detail),
            .link = {.page = pageid::memory, .item = row.label}};
}

} // namespace

ProjectEntries::ProjectEntries(ProjectSession &session, PaletteModel &palette)
    : QObject(&palette), m_session(session), m_palette(palette)
{
    auto &desk = session.shared<MemoryDesk>();
    connect(&desk, &MemoryDesk::changed, this, &ProjectEntries::offerMemory);
    connect(&session.shared<PackListing>(), &PackListing::storedChanged, this,
            &ProjectEntries::offerRuns);
    desk.follow();
    offerMemory();
    offerRuns();
    m_listingFiles.start(
        [root = session.root()](const Progress &progress) { return fileEntries(root, progress); },
        [this](const PaletteEntries &files) { m_palette.offer("files", files); });
}

bool ProjectEntries::isReadingMemory() const
{
    const auto &desk = m_session.shared<MemoryDesk>();
    return !desk.snapshot() && !desk.error();
}

void ProjectEntries::offerRuns()
{
    QList<PackEntry> runs;
    collectRuns(m_session.shared<PackListing>().model(), {}, runs);
    std::ranges::stable_sort(runs, std::greater(), [](const PackEntry &run) {
        return run.summary.created.unixSeconds();
    });
    PaletteEntries entries;
    for (const PackEntry &run : std::as_const(runs))
        entries += runEntry(run);
    m_palette.offer("runs", entries);
}

void ProjectEntries::offerMemory()
{
    PaletteEntries entries;
    if (const SharedMemory snapshot = m_session.shared<MemoryDesk>().snapshot()) {
        for (const memory::Decision &decision : snapshot->memory.decisions)
            entries += memoryEntry(decisionRow(decision));
        for (const MemoryRow &row : requirementRows(snapshot->memory))
            entries += memoryEntry(row);
    }
    m_palette.offer("memory", entries);
}

} // namespace cairn
