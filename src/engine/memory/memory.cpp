#include "memory.h"

#include "format/markdown.h"
#include "format/prose.h"
#include "format/records.h"
#include "format/statefile.h"
#include "log/ledger.h"

#include "engine/base/objectid.h"
#include "engine/base/tr.h"

#include <algorithm>

namespace cairn::memory {
namespace {

void checkChoice(Memory &memory, const QString &path, const Document &document, const QString &key,
                 const QString &value, const QStringList &choices)
{
    if (value.isEmpty() || choices.contains(value))
        return;
    const QString cause =
        Tr::tr("%1 is “%2”, but must be one of: %3").arg(key, value, choices.join(", "));
    memory.problems.append(
        {Problem::Kind::Irregular, path, document.errorAt(document.fields()[key], cause)});
}

void readProjectInto(Memory &memory, const yaml::Node &fields)
{
    memory.project = {fields[u"project"].toText(), fields[u"version"].toText(), {}};
    const yaml::Node &stack = fields[u"stack"];
    for (const yaml::Node &part : stack.isList() ? stack.values : std::vector{stack})
        memory.project.stack += part.toText();
    memory.project.stack.removeAll(QString());
}

void readRequirementsInto(Memory &memory, const Document &document)
{
    memory.requirements = readRequirements(document);
    if (const yaml::Node &list = document.fields()[u"requirements"];
        !list.isList() && !list.isNull()) {
        memory.problems.append(
            {Problem::Kind::Malformed, requirementsFile,
             document.errorAt(list, Tr::tr("%1 must be a list").arg("requirements"))});
    }
}

void readDecisionInto(Memory &memory, const QString &path, const Document &document)
{
    memory.decisions += readDecision(path, document);
    if (document.error() || !document.hasFrontmatter())
        return;
    checkChoice(memory, path, document, "status", memory.decisions.last().status,
                {"active", "superseded"});
    if (document.fields()[u"id"].toText().isEmpty()) {
        memory.problems.append({Problem::Kind::Irregular,
                                path,
                                {ErrorCode::Invalid, Tr::tr("%1 has no id").arg(path)}});
    }
}

void checkMerged(Memory &memory, const QString &path, const Document &document)
{
    const QString &text = document.text();
    const qsizetype start = text.indexOf("\n<<<<<<< ");
    if (start < 0 || text.indexOf("\n>>>>>>> ", start) < 0)
        return;
    const std::vector<Line> lines = bodyLines(document);
    if (std::ranges::any_of(lines, [](const Line &line) {
            return line.kind == Line::Kind::Text && line.text.startsWith(u"<<<<<<< ");
        })) {
        memory.problems.append(
            {Problem::Kind::Irregular,
             path,
             {ErrorCode::Invalid, Tr::tr("%1 holds an unresolved merge conflict").arg(path)}});
    }
}

void readFileInto(Memory &memory, const QString &path, const Document &document)
{
    if (document.error()) {
        memory.problems.append({Problem::Kind::Malformed, path, *document.error()});
    } else if (!document.hasFrontmatter() && path != glossaryFile) {
        memory.problems.append({Problem::Kind::Irregular,
                                path,
                                {ErrorCode::Invalid, Tr::tr("%1 has no frontmatter").arg(path)}});
    }

    checkMerged(memory, path, document);

    if (path == projectFile) {
        readProjectInto(memory, document.fields());
    } else if (path == requirementsFile) {
        readRequirementsInto(memory, document);
    } else if (path == glossaryFile) {
        memory.glossary = readGlossary(document);
    } else if (path == stateFile) {
        memory.state = readState(document);
        checkChoice(memory, path, document, "status", memory.state.status, stateStatuses);
        checkChoice(memory, path, document, "recommended_model", memory.state.recommendedModel,
                    modelLevels);
    } else {
        readDecisionInto(memory, path, document);
    }
}

void followLinks(Memory &memory)
{
    QHash<QString, Decision *> decisions;
    QHash<QString, QStringList> claims;
    for (Decision &decision : memory.decisions) {
        decisions.insert(decision.id, &decision);
        for (const QString &id : std::as_const(decision.satisfies))
            claims[id] += decision.id;
    }
    for (const Decision &decision : std::as_const(memory.decisions)) {
        if (Decision *successor = decisions.value(decision.supersededBy))
            successor->supersedes += decision.id;
    }
    for (Requirement &requirement : memory.requirements) {
        for (const QString &id : requirement.satisfiedBy + claims.value(requirement.id)) {
            if (const Decision *decision = decisions.value(id); decision && decision->isActive())
                requirement.coveredBy += id;
        }
        requirement.coveredBy.removeDuplicates();
    }
}

template <typename Record>
const Record *withId(const QList<Record> &records, const QString &id)
{
    const auto found = std::ranges::find(records, id.toUpper(), &Record::id);
    return found == records.end() ? nullptr : &*found;
}

} // namespace

Memory Memory::parse(const Files &files)
{
    Memory memory{.files = files};
    Sha256 revision;
    for (const QString &path : memory.paths()) {
        const Document document(path, files.value(path));
        revision.add(withLineFeeds(trim(document.text()).toString()).toUtf8());
        readFileInto(memory, path, document);
    }
    memory.revision = revision.result().hex().first(16);
    followLinks(memory);

    if (const Result<Ledger> ledger = Ledger::of(files))
        memory.ledger = ledger->entries();
    else
        memory.problems.append({Problem::Kind::Malformed, ledgerFile, ledger.error()});
    return memory;
}

QString Memory::text(const QString &path) const
{
    return withLineFeeds(trim(QString::fromUtf8(files.value(path))).toString());
}

QString Memory::body(const QString &path) const
{
    const Document document(path, files.value(path));
    return withLineFeeds(
        trim(QStringView(document.text()).sliced(document.bodyStart())).toString());
}

QStringList Memory::paths() const
{
    QStringList found;
    for (const QString &path : {projectFile, requirementsFile, stateFile, glossaryFile}) {
        if (files.contains(path))
            found += path;
    }
    const QString prefix = decisionsFolder + '/';
    for (auto file = files.lowerBound(prefix); file != files.end() && file.key().startsWith(prefix);
         ++file)
        found += file.key();
    return found;
}

const Decision *Memory::decision(const QString &id) const
{
    return withId(decisions, id);
}

const Requirement *Memory::requirement(const QString &id) const
{
    return withId(requirements, id);
}

} // namespace cairn::memory
