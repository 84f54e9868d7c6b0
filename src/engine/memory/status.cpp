#include "status.h"

#include "log/ledger.h"
#include "log/lock.h"

#include "engine/git/status.h"

#include <QDir>
#include <QJsonArray>

#include <algorithm>

namespace cairn::memory {
namespace {

QString orDefault(const QString &value, const QString &fallback)
{
    return value.isEmpty() ? fallback : value;
}

qint64 requirementsThatAre(const Memory &memory, const QString &status)
{
    return std::ranges::count(memory.requirements, status, &Requirement::status);
}

QJsonObject stateFigures(const State &state)
{
    return {{"activeTask", orDefault(state.activeTask, "(No active task)")},
            {"status", orDefault(state.status, "UNKNOWN")},
            {"recommendedModel", orDefault(state.recommendedModel, modelLevels.first())},
            {"nextAction", state.nextAction},
            {"factsCount", state.facts.size()},
            {"discardedHypothesesCount", state.rejected.size()},
            {"completedItemsCount", state.completed.size()}};
}

QJsonObject requirementFigures(const Memory &memory)
{
    const qint64 satisfied = std::ranges::count_if(
        memory.requirements, [](const Requirement &at) { return !at.satisfiedBy.isEmpty(); });
    return {{"total", memory.requirements.size()},
            {"active", requirementsThatAre(memory, "active")},
            {"draft", requirementsThatAre(memory, "draft")},
            {"deprecated", requirementsThatAre(memory, "deprecated")},
            {"satisfiedCount", satisfied},
            {"satisfactionPercentage", satisfactionPercentage(memory)}};
}

QJsonObject gitFigures(const Folder &folder)
{
    const Result<GitStatus> git = gitStatus(folder.projectRoot());
    const GitStatus status = git.valueOr({});
    return {{"isGit", git || git.error().code != ErrorCode::NotFound},
            {"branch", orDefault(status.branch, "detached")},
            {"recentCommitsCount", status.commits.size()},
            {"modifiedFilesCount", status.changes.size()}};
}

QJsonValue lastMutationOf(const Memory &memory)
{
    if (memory.ledger.isEmpty())
        return QJsonValue::Null;
    const LedgerEntry &last = memory.ledger.last();
    QJsonObject json{
        {"hash", last.hash}, {"appliedAt", timeText(last.appliedAt)}, {"forced", last.forced}};
    if (!last.task.isEmpty())
        json.insert("task", last.task);
    return json;
}

} // namespace

int satisfactionPercentage(const Memory &memory)
{
    const qint64 active = requirementsThatAre(memory, "active");
    const qint64 satisfied = std::ranges::count_if(memory.requirements, [](const Requirement &at) {
        return at.status == u"active" && !at.satisfiedBy.isEmpty();
    });
    return active == 0 ? 0 : qRound(100.0 * double(satisfied) / double(active));
}

QJsonObject statusReport(const Folder &folder, const Memory &memory)
{
    const std::optional<LockState> holder = lockState(folder);
    QJsonObject lock{{"isLocked", holder.has_value()}};
    if (holder && holder->pid != 0)
        lock.insert("pid", holder->pid);
    const auto decisionsThatAre = [&memory](const QString &status) {
        return qint64(std::ranges::count(memory.decisions, status, &Decision::status));
    };
    return {{"project", QJsonObject{{"name", orDefault(memory.project.name,
                                                       QDir(folder.projectRoot()).dirName())},
                                    {"version", orDefault(memory.project.version, "0.1.0")},
                                    {"stack", QJsonArray::fromStringList(memory.project.stack)}}},
            {"state", stateFigures(memory.state)},
            {"requirements", requirementFigures(memory)},
            {"decisions", QJsonObject{{"total", memory.decisions.size()},
                                      {"active", decisionsThatAre("active")},
                                      {"superseded", decisionsThatAre("superseded")}}},
            {"glossary", QJsonObject{{"termsCount", memory.glossary.size()}}},
            {"git", gitFigures(folder)},
            {"contextRevision", memory.revision},
            {"lastMutation", lastMutationOf(memory)},
            {"lock", lock},
            {"isBlocked", memory.blocked.has_value()}};
}

} // namespace cairn::memory
