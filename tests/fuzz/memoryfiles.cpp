#include "plannedupdate.h"
#include "targets.h"

#include "engine/memory/format/document.h"
#include "engine/memory/log/ledger.h"

namespace cairn::fuzz {
namespace {

const memory::Update &updateOfEveryFile()
{
    using Kind = memory::Item::Kind;
    static const memory::Update update{
        .hash = ObjectId::of("update"),
        .items = {{.kind = Kind::Task, .text = "Tide tables"},
                  {.kind = Kind::Status, .text = "BLOCKED"},
                  {.kind = Kind::Completed, .text = "Parsed the feed"},
                  {.kind = Kind::Fact, .text = "The feed is in local time"},
                  {.kind = Kind::NextAction, .text = "Ask the harbour"},
                  {.kind = Kind::Requirement, .title = "Offline", .text = "It opens offline."},
                  {.kind = Kind::Decision, .title = "UTC", .text = "Times are UTC."},
                  {.kind = Kind::Supersession, .id = "DEC-001", .reason = "Clocks change."},
                  {.kind = Kind::Term, .title = "Neap", .text = "The smallest tide."}}};
    return update;
}

Result<void> checkLedger(const QByteArray &input)
{
    const memory::Ledger ledger =
        memory::Ledger::parse(memory::ledgerFile, input).valueOr(memory::Ledger::salvage(input));
    memory::Files stored;
    ledger.storeIn(stored);
    const Result<memory::Ledger> again = memory::Ledger::of(stored);
    return expect(again && again->entries().size() == ledger.entries().size(),
                  "a ledger that was read or salvaged can be stored and read again");
}

} // namespace

Result<void> checkMemoryFile(const QByteArray &input)
{
    const memory::Document document(memory::stateFile, input);
    CAIRN_TRY(expect(document.error() || document.edited() == input,
                     "a file without edits keeps its bytes"));
    for (const QString &path : soundMemory().keys()) {
        memory::Files files = soundMemory();
        files.insert(path, input);
        if (path == memory::glossaryFile) // No update edits the project file, so once is enough.
            files.insert(memory::projectFile, input);
        CAIRN_TRY(checkPlannedUpdate(memory::Memory::parse(files), updateOfEveryFile()));
    }
    return checkLedger(input);
}

} // namespace cairn::fuzz
