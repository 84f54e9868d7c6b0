#pragma once

#include "folder.h"

namespace cairn::memory {

enum class Severity { Pass, Warning, Failure };

struct Finding
{
    Severity severity = Severity::Failure;
    QString path;
    QString message;
    QString repair; ///< What repair() would do about it; empty if it takes a person.
};

/// One of pactx's nine rules.
struct Check
{
    QString key; ///< Stable: "frontmatter", "lineage".
    QString name;
    QList<Finding> findings;

    Severity severity() const;
};

struct Diagnosis
{
    QList<Check> checks; ///< Always all nine, in pactx's order.

    Severity severity() const;
    bool canRepair() const;
};

/// Writes nothing.
Result<Diagnosis> diagnose(const Folder &folder);

/// Makes every repair that diagnose() offers, clears away temporary files and old logs, and returns
/// a sentence for each thing done. Whatever it cannot use it keeps, in `.pactx/quarantine/`.
Result<QStringList> repair(const Folder &folder);

} // namespace cairn::memory
