#include "rewrite.h"

#include "format/records.h"
#include "format/statefile.h"

#include "engine/base/files.h"
#include "engine/base/limits.h"
#include "engine/base/tr.h"

namespace cairn::memory {
namespace {

class Rewriter
{
public:
    explicit Rewriter(const Memory &memory) : m_memory(memory) {}

    QList<FileChange> files;

    /// `blank` stands in for a file that is missing or empty.
    Result<void> edit(const QString &path, const QByteArray &blank,
                      const std::function<void(Document &)> &makeEdits)
    {
        CAIRN_TRY(requireEditable(m_memory, path));
        const std::optional<QByteArray> before = bytesAt(m_memory.files, path);
        Document document(path, m_memory.text(path).isEmpty() ? blank : *before);
        if (path != glossaryFile)
            document = document.withFrontmatter();
        makeEdits(document);

        const QByteArray after = document.edited();
        if (after.size() > limits::memoryFileBytes)
            return tooLargeError(path, limits::memoryFileBytes);
        if (Document(path, after).error()) {
            return Error{ErrorCode::Unsupported,
                         Tr::tr("%1 is written in a form that cannot be edited safely").arg(path)};
        }
        if (after != before)
            files.append({path, before, after});
        return {};
    }

private:
    const Memory &m_memory;
};

} // namespace

Result<void> requireEditable(const Memory &memory, const QString &path)
{
    for (const Problem &problem : memory.problems) {
        if (problem.path == path && problem.kind != Problem::Kind::Irregular)
            return problem.error;
    }
    return {};
}

QList<Item> writtenItems(const Plan &plan, std::optional<Item::Kind> kind)
{
    QList<Item> items;
    for (const Change &change : plan.changes) {
        if (change.isWritten() && change.item.kind == kind.value_or(change.item.kind))
            items += change.item;
    }
    return items;
}

Result<QList<FileChange>> rewrittenFiles(const Memory &memory, const Plan &plan)
{
    Rewriter rewriter(memory);
    const QString date = today();
    for (const Item &decision : writtenItems(plan, Item::Kind::Decision)) {
        CAIRN_TRY(requireEditable(memory, decisionsFolder));
        rewriter.files.append({decisionPath(decision.id), {}, newDecisionFile(decision, date)});
    }
    for (const Item &supersession : writtenItems(plan, Item::Kind::Supersession)) {
        const QString path = memory.decision(supersession.id)->path;
        CAIRN_TRY(requireEditable(memory, path));
        if (!Document(path, memory.files.value(path)).hasFrontmatter())
            return Error{ErrorCode::Invalid, Tr::tr("%1 has no frontmatter").arg(path)};
        CAIRN_TRY(rewriter.edit(path, {},
                                [&](Document &file) { markSuperseded(file, supersession, date); }));
    }

    const QList<Item> requirements = writtenItems(plan, Item::Kind::Requirement);
    if (!requirements.isEmpty() || !plan.links.isEmpty()) {
        CAIRN_TRY(rewriter.edit(requirementsFile, newRequirementsFile(), [&](Document &file) {
            editRequirements(file, requirements, plan.links);
        }));
    }
    QList<Item> state = writtenItems(plan);
    state.removeIf([](const Item &item) { return !item.belongsToState(); });
    if (!state.isEmpty()) {
        CAIRN_TRY(rewriter.edit(stateFile, newStateFile({.sprint = "SPRINT_CURRENT"}),
                                [&](Document &file) { editState(file, state); }));
    }
    if (const QList<Item> terms = writtenItems(plan, Item::Kind::Term); !terms.isEmpty()) {
        CAIRN_TRY(rewriter.edit(glossaryFile, newGlossaryFile(),
                                [&](Document &file) { addTerms(file, terms); }));
    }
    return rewriter.files;
}

std::optional<QByteArray> bytesAt(const Files &files, const QString &path)
{
    const auto found = files.find(path);
    return found == files.end() ? std::nullopt : std::optional(*found);
}

} // namespace cairn::memory
