#pragma once

#include "engine/base/result.h"

#include <QDateTime>
#include <QMap>
#include <QStringList>

/// A project's `.ai-context/` folder, in pactx's format (docs/memory-format.md).
///
/// Functions of this room are safe on any thread, and those that take a Folder wait on the disk.
/// A path is relative to that folder and uses "/". Stored text is untrusted.
namespace cairn::memory {

inline const QString projectFile = QStringLiteral("project.md");
inline const QString requirementsFile = QStringLiteral("requirements.md");
inline const QString stateFile = QStringLiteral("state.md");
inline const QString glossaryFile = QStringLiteral("glossary.md");
inline const QString decisionsFolder = QStringLiteral("decisions");

/// The values that the format allows, each list with its default first.
inline const QStringList stateStatuses = {"IN_PROGRESS", "BLOCKED", "COMPLETED"};
inline const QStringList modelLevels = {"Medium", "High"};
inline const QStringList requirementTypes = {"functional", "security", "performance", "compliance"};

using Files = QMap<QString, QByteArray>;

struct Project
{
    QString name;
    QString version;
    QStringList stack;
};

/// What is absent, or only a placeholder in parentheses, is empty.
struct State
{
    QString sprint;
    QString activeTask; ///< From the frontmatter, else the goal.
    QString status;
    QString recommendedModel;
    QString goal;
    QStringList completed;
    QStringList facts;
    QStringList rejected;
    QString nextAction;
};

/// Ids are in upper case, here and in Decision; status and type are in lower case.
struct Requirement
{
    QString id;
    QString status; ///< "active", "draft" or "deprecated".
    QString type;
    QString title;
    QString statement;
    QStringList satisfiedBy; ///< As the file has it.
    QStringList coveredBy;   ///< Decisions in force that are linked to it, from either side.
};

struct Decision
{
    QString path;
    QString id;
    QString title;
    QString status; ///< "active", "superseded", or whatever else was typed.
    QString date;
    QString body; ///< Everything after the frontmatter.
    QStringList satisfies;
    QString supersededBy;
    QString supersededDate;
    QString supersededReason;
    QStringList supersedes; ///< The decisions that name this one as their successor.

    bool isActive() const { return status == u"active"; }
    bool isSuperseded() const { return status == u"superseded"; }
};

struct Term
{
    QString term;
    QString definition;
};

struct LedgerEntry
{
    QString hash;
    QDateTime appliedAt;
    bool forced = false;
    QString task;
    QStringList createdDecisions;
    QStringList supersededDecisions;
};

/// Something wrong with one file. The rest of the memory is still read.
struct Problem
{
    enum class Kind {
        Unreadable, ///< It is a link, too large, or cannot be opened, and counts as missing.
        Malformed,  ///< It is not UTF-8 or does not parse, so no update will edit it.
        Irregular,  ///< It lacks frontmatter, or holds a value that the format does not know.
    };

    Kind kind = Kind::Irregular;
    QString path;
    Error error; ///< Its message names the file, and the line if there is one.
};

/// The whole memory at one moment. A plain value that is cheap to copy.
struct Memory
{
    /// The one parser. `files` holds memory files and, if there is one, the ledger.
    static Memory parse(const Files &files);

    Files files;      ///< Exactly as they are on disk.
    QString revision; ///< 16 hex digits.
    Project project;
    State state;
    QList<Requirement> requirements;
    QList<Decision> decisions; ///< By file name.
    QList<Term> glossary;
    QList<LedgerEntry> ledger; ///< Oldest first.
    QList<Problem> problems;
    /// Why updates and rollbacks are refused until repair() has run.
    std::optional<Error> blocked;

    /// A file's text, trimmed and with LF endings; empty if it is missing.
    QString text(const QString &path) const;
    /// The same without its frontmatter.
    QString body(const QString &path) const;
    /// The project, requirements, state and glossary files that exist, then the decisions.
    QStringList paths() const;

    /// Null if there is none. Ids match in any case.
    const Decision *decision(const QString &id) const;
    const Requirement *requirement(const QString &id) const;
};

} // namespace cairn::memory
