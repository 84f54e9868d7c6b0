#pragma once

#include "engine/runs/content.h"
#include "model/compare/placeline.h"

namespace cairn {

/// One thing in a draft that can be edited.
struct DraftItem
{
    enum class Change : quint8 { None, Edited, Added };

    std::optional<Place::Part> part; ///< Absent for the model, which is always the first item.
    int origin = -1;                 ///< Its position in the draft as it was opened; -1 if new.
    QString name;                    ///< The model, role, tool or file name.
    QByteArray parameters;           ///< Canonical JSON.
    std::optional<QByteArray> invalidParameters; ///< What was typed, while it cannot be saved.
    std::optional<QByteArray> text;              ///< Once it has been edited.
    Change change = Change::None;                ///< From the parent, as of the last save.

    std::optional<Place> originalPlace() const;
};

struct Ancestor
{
    ObjectId pack;
    QString title;
};

/// A draft as a list in reading order: the model, the system prompt, then every place. It is cheap
/// to copy, so a job can save one copy while another is edited.
struct Draft
{
    OpenRun opened;
    ObjectId fingerprint;          ///< Of the file that `opened` was read from.
    std::optional<OpenRun> parent; ///< Absent if the store lacks it.
    QList<Ancestor> lineage;       ///< The parent first.
    Previews previews;
    QList<DraftItem> items;

    /// Reads the disk.
    static Result<Draft> load(const Store &store, const QString &path);
    OpenRun toRun() const;
};

/// How a draft differs from its parent.
struct DraftChanges
{
    OpenRun run;
    int count = 0;
    QList<DraftItem::Change> ofItems;

    static Result<DraftChanges> of(const Draft &draft);
};

/// The hash of a draft's file; null if it cannot be read.
ObjectId fingerprintOfDraft(const QString &path);

/// The step that an item stands for, but for its output.
Step stepOf(const DraftItem &item, const Run &opened);

/// The canonical form of a JSON object; empty for blank text or null.
Result<QByteArray> parseParameters(const QByteArray &json);

} // namespace cairn
