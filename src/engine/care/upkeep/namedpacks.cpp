#include "namedpacks.h"

#include "engine/git/gitobjects.h"
#include "engine/memory/origins.h"
#include "engine/provenance/sidecar.h"
#include "engine/replay/projectfiles.h"

#include <QSet>

namespace cairn {
namespace {

Result<void> addPacksOnBranches(const GitObjects &git, QSet<QString> &names,
                                const Progress &progress)
{
    // Branches differ little, so each is compared with the one before.
    GitId seen;
    for (const GitId &tip : git.branchTips()) {
        CAIRN_TRY(progress.check());
        const GitId tree = git.commit(tip).value_or(GitCommit()).tree;
        CAIRN_ASSIGN(const QList<GitChange> changes, git.changes(std::exchange(seen, tree), tree));
        for (const GitChange &change : changes) {
            if (!isSidecarPath(change.path))
                continue;
            if (const Result<SidecarFile> sidecar =
                    parseSidecar(git.blob(change.after).value_or(QByteArray())))
                names += sidecar->pack;
        }
    }
    return {};
}

} // namespace

Result<QHash<ObjectId, Hold>> packsNamedInProject(const Store &store, const Progress &progress)
{
    const QString &root = store.projectRoot();
    QHash<ObjectId, Hold> packs;
    if (const Result<memory::Folder> folder = memory::Folder::find(root)) {
        const memory::Origins origins = memory::Origins::load(*folder);
        for (const memory::Origin &origin : origins.all())
            packs.insert(origin.pack, Hold::Cited);
    }

    QSet<QString> names;
    CAIRN_ASSIGN(const QStringList files, ProjectFiles::list(root, progress));
    for (const QString &file : files) {
        if (!isSidecarPath(file))
            continue;
        if (const Result<SidecarFile> sidecar = readSidecar(root + '/' + file))
            names += sidecar->pack;
    }
    if (const auto git = GitObjects::open(root))
        CAIRN_TRY(addPacksOnBranches(**git, names, progress));
    for (const QString &name : std::as_const(names)) {
        if (const Result<ObjectId> pack = store.resolve(name))
            packs.insert(*pack, Hold::Attested);
    }
    return packs;
}

} // namespace cairn
