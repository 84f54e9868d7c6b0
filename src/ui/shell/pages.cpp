#include "pages.h"

#include "ui/handoff/handoffpage.h"
#include "ui/memory/memorypage.h"
#include "ui/packs/packspage.h"
#include "ui/provenance/provenancepage.h"

namespace cairn {

QList<Page *> makePages(ProjectSession &session)
{
    // A page that is added here has its library added to CMakeLists.txt.
    return {
        new PacksPage(session),
        new ProvenancePage(session),
        new HandoffPage(session),
        new MemoryPage(session),
    };
}

} // namespace cairn
