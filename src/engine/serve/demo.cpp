#include "demo.h"

#include "engine/library/locallibrary.h"
#include "engine/library/tracker/tracker.h"
#include "engine/memory/proposals.h"
#include "engine/provenance/demosidecars.h"

#include <QFileInfo>

namespace cairn::serve {
namespace {

constexpr auto demoProposal = R"yaml(version: "1.1"
source: {type: conversation, session_topic: "Settling up"}
state:
  new_facts: ["A trip of n people never needs more than n - 1 payments."]
  rejected_hypotheses: ["Searching for the fewest payments: it is too slow past twenty people."]
new_decisions:
  - id: auto
    title: "The largest debtor pays the largest creditor"
    decision: "settle() pairs the largest debt with the largest credit until nothing is owed."
    reason: "It is easy to check by hand, and the same balances always give the same payments."
    satisfies: [REQ-004]
)yaml";

} // namespace

Result<QString> prepareWholeDemo()
{
    CAIRN_ASSIGN(const QString project, prepareAttestedDemo());
    const QString root = library::rootOf(project);
    if (QFileInfo::exists(root))
        return project;
    CAIRN_ASSIGN(const library::TrackedFolder folder, library::TrackedFolder::ofDirectory(project));
    CAIRN_TRY(library::FolderList(root).add(folder));
    CAIRN_TRY(library::Tracker(root).sync(library::LocalLibrary(root)));
    CAIRN_ASSIGN(const memory::Folder memory, memory::Folder::find(project));
    CAIRN_TRY(memory::saveProposal(memory, demoProposal));
    return project;
}

} // namespace cairn::serve
