#pragma once

#include "engine/base/objectid.h"
#include "engine/runs/run.h"

#include <QStringList>

namespace cairn::memory {

/// What an item rests on, if it was found in a chat and not handed over in a block.
struct Evidence
{
    enum class Doubt { None, NoEvidence, TooShort, NotFound };

    std::optional<Place> place; ///< In the run that it was extracted from.
    QString quote;
    Doubt doubt = Doubt::None;
    QString likeness; ///< Something already said that it may repeat in other words.

    bool isUnproven() const { return doubt != Doubt::None; }
    /// The place and the quote, for people. May be empty.
    QString citation() const;
    /// Why the item starts left out, for people; empty if it does not.
    QString warning() const;
    bool operator==(const Evidence &) const = default;
};

/// "Step 4", "Prompt 0".
QString labelOf(Place place);

/// One thing that an update asks for. A review may correct any field, or leave the item out.
struct Item
{
    enum class Kind {
        Task,         ///< text
        Status,       ///< text: one of stateStatuses
        Model,        ///< text: one of modelLevels
        Completed,    ///< text
        Fact,         ///< text
        Rejected,     ///< text
        NextAction,   ///< text
        Requirement,  ///< id, title, text (the statement), type
        Decision,     ///< id, title, text (what was decided), reason, satisfies
        Supersession, ///< id (the old decision), by, reason
        Term,         ///< title (the term), text (its definition)
    };

    Kind kind = Kind::Fact;
    QString id; ///< Empty to get the next free one.
    QString title;
    QString text;
    QString reason;
    QString type;
    QStringList satisfies;
    QString by; ///< Empty for the one decision that the same update creates.
    bool included = true;
    Evidence evidence;

    bool belongsToState() const { return kind <= Kind::NextAction; }
    bool operator==(const Item &) const = default;
};

/// Whether a new item of this kind replaces the one that the memory has.
bool holdsOneValue(Item::Kind kind);

/// The stable name of a kind in JSON: "fact", "next_action".
QString nameOf(Item::Kind kind);
std::optional<Item::Kind> kindNamed(const QString &name);
/// Its name for people: "Fact", "Next action".
QString labelOf(Item::Kind kind);

/// Why a person should look twice at this item: orders aimed at a model, destructive commands,
/// hidden characters, a placeholder left unfilled. Translated; never a reason to refuse.
QStringList suspicionsAbout(const Item &item);

/// Something about the reading of a block that its review must show.
struct Notice
{
    enum class Kind {
        Repaired, ///< The block was read although it broke a rule.
        Ignored,  ///< This part of it will not be written; the message quotes it.
        Suspicious,
    };

    Kind kind = Kind::Repaired;
    int line = 0; ///< In the reply, from 1; 0 if it has no one place.
    QString message;
};

struct Source
{
    QString type; ///< "conversation", "agent", "manual", "document", or empty.
    QString model;
    QString topic;
};

/// A request to change the memory, whoever makes it. plan() says what it would do.
struct Update
{
    /// An update made in the app. Its hash is new each time, so it is never taken for a repeat.
    static Update manual(QList<Item> items);

    /// What the ledger knows it by. Corrections keep it, so that the same reply stays a no-op.
    ObjectId hash;
    QString version = QStringLiteral("1.1");
    QString baseRevision; ///< Empty if it can never be stale.
    Source source;
    QList<Item> items;
    QList<Notice> notices;
};

} // namespace cairn::memory
