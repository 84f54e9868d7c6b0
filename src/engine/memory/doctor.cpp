#include "doctor.h"

#include "log/disk.h"
#include "log/ledger.h"
#include "log/lock.h"
#include "log/recovery.h"

#include "engine/base/files.h"
#include "engine/base/platform.h"

#include <QDirIterator>
#include <QSet>

#include <algorithm>
#include <filesystem>

namespace cairn::memory {
namespace {

using Findings = QList<Finding>;

bool concernsLedger(const Problem &problem)
{
    return problem.path == ledgerFile || problem.path == oldLedgerFile;
}

Findings frontmatterFindings(const Memory &memory)
{
    Findings findings;
    for (const Problem &problem : memory.problems) {
        if (!concernsLedger(problem) && problem.error.code != ErrorCode::Unsafe)
            findings.append({Severity::Failure, problem.path, problem.error.message});
    }
    return findings;
}

Findings jailFindings(const Folder &folder)
{
    Findings findings;
    QDirIterator entries(folder.path(),
                         QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        const QString place = entries.next();
        const QString path = place.sliced(folder.path().size() + 1);
        std::error_code failure;
        const platform::FileKind kind = platform::statusOf(place).kind;
        if (kind == platform::FileKind::Link) {
            findings.append({Severity::Failure, path, Tr::tr("%1 is a symbolic link").arg(path)});
        } else if (kind == platform::FileKind::Regular
                   && std::filesystem::hard_link_count(entries.fileInfo().filesystemFilePath(),
                                                       failure)
                          > 1
                   && !failure) {
            findings.append(
                {Severity::Failure, path, Tr::tr("%1 has more than one hard link").arg(path)});
        }
    }
    std::ranges::sort(findings, std::less(), &Finding::path);
    return findings;
}

Findings lineageFindings(const Memory &memory)
{
    Findings findings;
    QHash<QString, const Decision *> decisions;
    for (const Decision &decision : memory.decisions) {
        if (const Decision *twin = decisions.value(decision.id)) {
            findings.append({Severity::Failure, decision.path,
                             Tr::tr("%1 and %2 have the same id").arg(twin->path, decision.path)});
        }
        decisions.insert(decision.id, &decision);
    }
    QHash<const Decision *, const Decision *> reachedFrom;
    for (const Decision &decision : memory.decisions) {
        if (!decision.supersededBy.isEmpty() && !decisions.contains(decision.supersededBy)) {
            findings.append({Severity::Failure, decision.path,
                             Tr::tr("%1 is superseded by %2, which does not exist")
                                 .arg(decision.id, decision.supersededBy)});
        }
        const Decision *at = &decision;
        for (; at && !reachedFrom.contains(at); at = decisions.value(at->supersededBy))
            reachedFrom.insert(at, &decision);
        if (at && reachedFrom.value(at) == &decision) {
            findings.append(
                {Severity::Failure, at->path,
                 Tr::tr("the decisions that supersede %1 lead back to it").arg(at->id)});
        }
    }
    return findings;
}

struct LinkFindings
{
    Findings unknown;
    Findings oneSided;
    Findings deprecated;
};

LinkFindings linkFindings(const Memory &memory)
{
    QHash<QString, const Requirement *> requirements;
    for (const Requirement &requirement : memory.requirements)
        requirements.insert(requirement.id, &requirement);
    LinkFindings findings;
    QSet<std::pair<QString, QString>> claimed;
    for (const Decision &decision : memory.decisions) {
        for (const QString &id : decision.isSuperseded() ? QStringList() : decision.satisfies) {
            const auto warning = [&](const QString &message) {
                return Finding{Severity::Warning, decision.path, message.arg(decision.id, id)};
            };
            claimed.insert({decision.id, id});
            const Requirement *requirement = requirements.value(id);
            if (!requirement)
                findings.unknown += warning(Tr::tr("%1 satisfies %2, which does not exist"));
            if (requirement && !requirement->satisfiedBy.contains(decision.id))
                findings.oneSided +=
                    warning(Tr::tr("%1 satisfies %2, which does not list it under satisfied_by"));
            if (requirement && requirement->status == u"deprecated")
                findings.deprecated += warning(Tr::tr("%1 satisfies %2, which is deprecated"));
        }
    }
    for (const Requirement &requirement : memory.requirements) {
        for (const QString &id : requirement.satisfiedBy) {
            if (claimed.contains({id, requirement.id}))
                continue;
            const Decision *decision = memory.decision(id);
            const QString message =
                !decision ? Tr::tr("%1 is satisfied by %2, which does not exist")
                : decision->isSuperseded()
                    ? Tr::tr("%1 is satisfied by %2, which is superseded")
                    : Tr::tr("%1 is satisfied by %2, which does not list it under satisfies");
            findings.oneSided.append(
                {Severity::Warning, requirementsFile, message.arg(requirement.id, id)});
        }
    }
    return findings;
}

Findings ledgerFindings(const Memory &memory)
{
    const QString rebuild = Tr::tr("Rebuild the ledger from its sound entries, and keep a copy");
    Findings findings;
    for (const Problem &problem : memory.problems) {
        if (concernsLedger(problem) && problem.error.code != ErrorCode::Unsafe) {
            findings.append({Severity::Failure, problem.path, problem.error.message,
                             problem.kind == Problem::Kind::Malformed ? rebuild : QString()});
        }
    }
    QDateTime latest;
    for (qsizetype i = 0; i < memory.ledger.size(); ++i) {
        const LedgerEntry &entry = memory.ledger[i];
        if (!ObjectId::fromHex(entry.hash.toUtf8()))
            findings.append({Severity::Failure, ledgerFile,
                             Tr::tr("entry %1 of the ledger has no valid hash").arg(i + 1),
                             rebuild});
        if (entry.appliedAt.isValid() && entry.appliedAt < std::exchange(latest, entry.appliedAt))
            findings.append(
                {Severity::Failure, ledgerFile,
                 Tr::tr("entry %1 of the ledger is older than the one before it").arg(i + 1),
                 rebuild});
    }
    return findings;
}

Findings transactionFindings(const Folder &folder)
{
    const QString setAside = Tr::tr("Set it aside in the quarantine, where it blocks nothing");
    Findings findings;
    for (const LogEntry &entry : readLog(folder)) {
        if (const Result<Manifest> manifest = readManifest(folder, entry.path); !manifest) {
            findings.append({Severity::Warning, entry.path, manifest.error().message, setAside});
        } else if (!entry.isSettled()) {
            const QString message = entry.isPending()
                                        ? Tr::tr("the change %1 has not finished")
                                        : Tr::tr("the interrupted change %1 blocks the memory");
            findings.append({Severity::Warning, entry.path, message.arg(manifest->hash.left(8)),
                             Tr::tr("Undo it, keeping whatever was edited since")});
        }
    }
    for (const QString &path : listIn(folder, quarantineFolder, ".corrupt"))
        findings.append({Severity::Warning, path,
                         Tr::tr("the damaged log %1 blocks the memory").arg(path), setAside});
    return findings;
}

Findings lockFindings(const Folder &folder)
{
    const std::optional<LockState> lock = lockState(folder);
    if (!lock || !lock->isStale)
        return {};
    return {{Severity::Failure, lockFile,
             Tr::tr("the lock was left behind by a process that no longer uses it"),
             Tr::tr("Delete it")}};
}

Result<QStringList> repairLedger(const Folder &folder)
{
    CAIRN_ASSIGN(const Memory memory, folder.load());
    const Findings findings = ledgerFindings(memory);
    const bool isDamaged = !findings.isEmpty() && !findings.first().repair.isEmpty();
    if (!isDamaged && !memory.files.contains(oldLedgerFile))
        return QStringList();

    QStringList done;
    Ledger ledger = isDamaged ? Ledger() : Ledger::of(memory.files).valueOr({});
    for (const QString &path : {ledgerFile, oldLedgerFile}) {
        if (!isDamaged || !memory.files.contains(path))
            continue;
        CAIRN_ASSIGN(const QString kept, keepAside(folder, path, memory.files.value(path)));
        done += Tr::tr("Kept a copy of %1 as %2").arg(path, kept);
        ledger.merge(Ledger::salvage(memory.files.value(path)));
    }
    Files repaired = memory.files;
    ledger.storeIn(repaired);
    // The new ledger first, so that an interruption loses no entry.
    CAIRN_TRY(
        writeIn(folder, {{ledgerFile, {}, repaired.value(ledgerFile)}, {.path = oldLedgerFile}}));
    return done << Tr::tr("Wrote %1 with %n entry(ies)", nullptr, int(ledger.entries().size()))
                       .arg(ledgerFile);
}

bool removeOldLock(const Folder &folder)
{
    constexpr qint64 staleAfterSeconds = 30;
    const QString path = folder.path() + "/.pactx.lock";
    const qint64 age =
        QDateTime::currentSecsSinceEpoch() - platform::statusOf(path).modifiedNs / 1'000'000'000;
    return age > staleAfterSeconds && QFile::remove(path);
}

} // namespace

Severity Check::severity() const
{
    return findings.isEmpty() ? Severity::Pass
                              : std::ranges::max(findings, {}, &Finding::severity).severity;
}

Severity Diagnosis::severity() const
{
    return checks.isEmpty() ? Severity::Pass
                            : std::ranges::max(checks, {}, &Check::severity).severity();
}

bool Diagnosis::canRepair() const
{
    return std::ranges::any_of(checks, [](const Check &check) {
        return std::ranges::any_of(check.findings,
                                   [](const Finding &at) { return !at.repair.isEmpty(); });
    });
}

Result<Diagnosis> diagnose(const Folder &folder)
{
    CAIRN_ASSIGN(const Memory memory, folder.load());
    const LinkFindings links = linkFindings(memory);
    return Diagnosis{{
        {"frontmatter", Tr::tr("YAML Frontmatters"), frontmatterFindings(memory)},
        {"jail", Tr::tr("Security Jail"), jailFindings(folder)},
        {"lineage", Tr::tr("ADR Lineage"), lineageFindings(memory)},
        {"mapping", Tr::tr("Requirement Mapping"), links.unknown},
        {"parity", Tr::tr("Bidirectional Parity"), links.oneSided},
        {"ledger", Tr::tr("Ledger Health"), ledgerFindings(memory)},
        {"transactions", Tr::tr("Transaction Integrity"), transactionFindings(folder)},
        {"lock", Tr::tr("Lockfile Health"), lockFindings(folder)},
        {"deprecated", Tr::tr("Deprecated Requirement Links"), links.deprecated},
    }};
}

Result<QStringList> repair(const Folder &folder)
{
    QStringList done;
    const bool hadStaleLock = !lockFindings(folder).isEmpty();
    CAIRN_ASSIGN(const std::unique_ptr<Lock> lock, Lock::acquire(folder));
    if (removeOldLock(folder) || hadStaleLock)
        done += Tr::tr("Deleted a lock that was left behind");
    CAIRN_ASSIGN(const QStringList unblocked, unblock(folder));
    CAIRN_ASSIGN(const QStringList rebuilt, repairLedger(folder));
    done += unblocked + rebuilt;
    if (const int count = removeLeftovers(folder); count > 0)
        done += Tr::tr("Deleted %n temporary file(s)", nullptr, count);
    if (const int count = pruneLog(folder, readLog(folder)); count > 0)
        done += Tr::tr("Deleted %n old transaction log(s)", nullptr, count);
    return done;
}

} // namespace cairn::memory
