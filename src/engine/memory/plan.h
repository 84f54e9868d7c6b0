#pragma once

#include "memory.h"
#include "update.h"

namespace cairn::memory {

/// What becomes of one item.
struct Change
{
    enum class Outcome {
        Added,
        Replaced,
        Skipped, ///< It would change nothing; `note` says why.
        LeftOut, ///< The item is not included.
    };

    Item item; ///< As it will be written: ids given out, text made safe, inherited links added.
    Outcome outcome = Outcome::Added;
    QString previous; ///< The text that it replaces, or the title of the decision it supersedes.
    QString note;     ///< Translated; often empty.
    QStringList suspicions;

    bool isWritten() const { return outcome == Outcome::Added || outcome == Outcome::Replaced; }
};

/// A change to the decisions that satisfy one requirement.
struct LinkChange
{
    QString requirement;
    QStringList added;
    QStringList removed;
};

/// No bytes means no file.
struct FileChange
{
    QString path;
    std::optional<QByteArray> before;
    std::optional<QByteArray> after;

    bool operator==(const FileChange &) const = default;
};

/// Everything that an update would do to one state of the memory.
struct Plan
{
    Update update;
    QString revision;              ///< Of the memory that it was made for.
    bool isAlreadyApplied = false; ///< Then it has no changes, links or files.
    bool isStale = false;          ///< The update was written for another revision.
    QList<Change> changes;         ///< One for each of update.items, in the same order.
    QList<LinkChange> links;
    QList<FileChange> files; ///< In the order of writing.
    /// If it is already applied, its list items that the memory lacks. The hash does not cover the
    /// items that pactx drops, so they may never have been written.
    QList<Item> absent;
    Memory basis; ///< What it was made for.
};

/// Reads and writes no file, so a review can call it again after each correction. Fails if an item
/// breaks a rule, or needs a file that is unreadable or malformed; the message names which.
Result<Plan> planUpdate(const Memory &memory, const Update &update);

/// Why a stale plan is not applied.
Error staleError(const Plan &plan);

} // namespace cairn::memory
