#include "relations.h"

#include "engine/base/text.h"

namespace cairn {

QList<Relation> relationsOf(const PackEntry &entry, const PackListModel &list)
{
    constexpr qsizetype titleLength = 48;
    constexpr qsizetype forksNamed = 3;
    const PackSummary &summary = entry.summary;
    QList<Relation> relations;
    const auto addRun = [&](const QString &icon, const QString &runId, const QString &known,
                            const QString &unknown) {
        const QModelIndex index = list.indexOfRun(runId);
        const PackEntry &other = list.entryAt(index);
        relations << (index.isValid()
                          ? Relation{icon, known.arg(singleLine(other.title(), titleLength)),
                                     other.link()}
                          : Relation{icon, unknown});
    };

    if (!summary.parentRun.isEmpty()) {
        addRun("arrow-left", summary.parentRun, Tr::tr("Sub-agent of “%1”"),
               Tr::tr("Sub-agent of a run that is not imported"));
        relations.last().link.item = summary.run;
    }
    if (!summary.forkedFrom.isEmpty() && summary.forkedFrom != summary.parentRun) {
        addRun("signpost-split", summary.forkedFrom, Tr::tr("Continues “%1”"),
               Tr::tr("Continues a run that is not imported"));
    }
    if (!summary.parent.isNull()) {
        const bool isStored = list.indexOfPack(summary.parent).isValid();
        relations << Relation{"git", Tr::tr("Forked from %1").arg(summary.parent.shortHex()),
                              isStored ? Link::toPack(summary.parent) : Link()};
    }
    if (const QModelIndex newest = list.indexOfRun(summary.run);
        summary.superseded && newest.isValid()) {
        relations << Relation{"clock-history", Tr::tr("Newest pack of this run"),
                              list.entryAt(newest).link()};
    }
    for (const PackEntry &fork : list.forksOf(summary.pack).mid(0, forksNamed)) {
        relations << (fork.isDraft()
                          ? Relation{"pencil-square", Tr::tr("Open draft"), fork.link()}
                          : Relation{"git",
                                     Tr::tr("Forked into %1").arg(fork.summary.pack.shortHex()),
                                     fork.link()});
    }
    return relations;
}

} // namespace cairn
