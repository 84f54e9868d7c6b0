#include "pages.h"

#include "ui/handoff/handoffpage.h"
#include "ui/library/librarypage.h"
#include "ui/memory/memorypage.h"
#include "ui/packs/packspage.h"
#include "ui/provenance/provenancepage.h"
#include "ui/replay/replaypage.h"
#include "ui/server/serverpage.h"

namespace cairn {

QList<Page *> makePages(ProjectSession &session)
{
    auto *packs = new PacksPage(session);
    auto *replay = new ReplayPage(session);
    packs->addRunLink(replay->icon(), Tr::tr("Open in Replay"), replay->id());
    // A page that is added here has its library added to CMakeLists.txt.
    return {
        packs,
        replay,
        new ProvenancePage(session),
        new HandoffPage(session),
        new MemoryPage(session),
        new LibraryPage(session),
        new ServerPage(session),
    };
}

} // namespace cairn
