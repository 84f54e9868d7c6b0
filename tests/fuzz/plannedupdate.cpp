#include "plannedupdate.h"

#include "targets.h"

#include <algorithm>

namespace cairn::fuzz {
namespace {

qsizetype malformedFiles(const memory::Memory &read)
{
    return std::ranges::count(read.problems, memory::Problem::Kind::Malformed,
                              &memory::Problem::kind);
}

qsizetype writtenItems(const memory::Plan &plan, memory::Item::Kind kind)
{
    return std::ranges::count_if(plan.changes, [kind](const memory::Change &change) {
        return change.isWritten() && change.item.kind == kind;
    });
}

} // namespace

const memory::Files &soundMemory()
{
    static const memory::Files files = {
        {memory::stateFile, "---\nactive_task: Tides\nstatus: IN_PROGRESS\n---\n"
                            "# Facts\n- Tides turn\n\n# Next Action\nWait\n"},
        {memory::requirementsFile,
         "---\nrequirements:\n  - id: REQ-001\n    title: Tables\n    satisfied_by: [DEC-001]\n"
         "---\n### [REQ-001] Tables\nThere are tables.\n"},
        {memory::glossaryFile, "# Glossary\n- **Ebb**: The falling tide.\n"},
        {"decisions/DEC-001.md",
         "---\nid: DEC-001\ntitle: Local time\nstatus: active\n---\nSo.\n"}};
    return files;
}

Result<void> checkPlannedUpdate(const memory::Memory &before, const memory::Update &update)
{
    using Kind = memory::Item::Kind;
    const Result<memory::Plan> plan = memory::planUpdate(before, update);
    if (!plan)
        return expect(!plan.error().message.isEmpty(), "a refusal says why");

    memory::Files files = before.files;
    for (const memory::FileChange &file : plan->files)
        files.insert(file.path, file.after.value_or(QByteArray()));
    const memory::Memory after = memory::Memory::parse(files);

    CAIRN_TRY(expect(malformedFiles(after) <= malformedFiles(before), "edited files still parse"));
    CAIRN_TRY(expect(after.requirements.size()
                         == before.requirements.size() + writtenItems(*plan, Kind::Requirement),
                     "exactly the planned requirements are added"));
    CAIRN_TRY(expect(after.decisions.size()
                         == before.decisions.size() + writtenItems(*plan, Kind::Decision),
                     "exactly the planned decisions are added"));
    CAIRN_TRY(expect(after.state.facts.size()
                         <= before.state.facts.size() + writtenItems(*plan, Kind::Fact),
                     "no fact is forged"));
    return expect(after.state.facts.size() >= before.state.facts.size(), "no fact is lost");
}

} // namespace cairn::fuzz
