#include "memorychanges.h"

#include "sent.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QSet>

namespace cairn::handoff {
namespace {

int countNewIn(const QStringList &now, const QStringList &then)
{
    return int((QSet(now.begin(), now.end()) - QSet(then.begin(), then.end())).size());
}

QStringList stateChanges(const memory::State &then, const memory::State &now)
{
    constexpr qsizetype quoted = 60;
    QStringList phrases;
    if (now.activeTask != then.activeTask)
        phrases += Tr::tr("the task is now “%1”").arg(singleLine(now.activeTask, quoted));
    if (now.nextAction != then.nextAction)
        phrases += Tr::tr("the next action is now “%1”").arg(singleLine(now.nextAction, quoted));
    if (const int count = countNewIn(now.rejected, then.rejected))
        phrases += Tr::tr("%n more thing(s) not to retry", nullptr, count);
    if (const int count = countNewIn(now.facts, then.facts))
        phrases += Tr::tr("%n new fact(s)", nullptr, count);
    if (const int count = countNewIn(now.completed, then.completed))
        phrases += Tr::tr("%n more completed item(s)", nullptr, count);
    return phrases;
}

QStringList fileChanges(const QString &path, const memory::Memory &then, const memory::Memory &now)
{
    const auto decision = std::ranges::find(now.decisions, path, &memory::Decision::path);
    const bool isDecision = decision != now.decisions.end();
    const QString name = singleLine(isDecision && !decision->id.isEmpty() ? decision->id : path);
    if (!then.files.contains(path))
        return {Tr::tr("%1 was added").arg(name)};
    if (!now.files.contains(path))
        return {Tr::tr("%1 was removed").arg(name)};

    QStringList phrases;
    if (path == memory::stateFile) {
        phrases = stateChanges(then.state, now.state);
    } else if (path == memory::requirementsFile) {
        for (const memory::Requirement &requirement : now.requirements) {
            if (!then.requirement(requirement.id))
                phrases += Tr::tr("%1 was added").arg(singleLine(requirement.id));
        }
    } else if (isDecision && !decision->supersededBy.isEmpty()) {
        const memory::Decision *earlier = then.decision(decision->id);
        if (earlier && earlier->supersededBy != decision->supersededBy)
            phrases +=
                Tr::tr("%1 was superseded by %2").arg(name, singleLine(decision->supersededBy));
    }
    return phrases.isEmpty() ? QStringList(Tr::tr("%1 was edited").arg(name)) : phrases;
}

} // namespace

QStringList changesBetween(const memory::Memory &then, const memory::Memory &now)
{
    QStringList paths = now.paths() + then.paths();
    paths.removeDuplicates();
    QStringList phrases;
    for (const QString &path : std::as_const(paths)) {
        if (then.text(path) != now.text(path))
            phrases += fileChanges(path, then, now);
    }
    return phrases;
}

QString whatTheChatMissed(const memory::Folder &folder, const QString &revision,
                          const memory::Memory &now)
{
    constexpr qsizetype named = 8;
    const std::optional<memory::Memory> then = findSentMemory(folder, revision.toLower());
    QStringList phrases = then ? changesBetween(*then, now) : QStringList();
    if (phrases.isEmpty())
        return Tr::tr("What changed is not known: no chat pack of that revision is kept here.");
    if (const int more = int(phrases.size() - named); more > 0)
        phrases = phrases.first(named) << Tr::tr("and %n more change(s)", nullptr, more);
    return Tr::tr("Since then: %1.").arg(phrases.join("; "));
}

} // namespace cairn::handoff
