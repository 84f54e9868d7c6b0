#pragma once

#include "content.h"

namespace cairn {

// A draft is an editable copy of a manifest, in `.ctx/drafts`. Finalizing makes it a pack whose
// parent is the one that it was forked from.

struct DraftEntry
{
    QString path;
    ObjectId parent; ///< Null if the file cannot be read.
    QDateTime modified;
};

/// Writes a new draft of `pack`, never over an earlier one, and returns its path.
Result<QString> forkPack(const Store &store, const ObjectId &pack);

/// Newest first.
Result<QList<DraftEntry>> listDrafts(const Store &store);

/// The run that a draft describes as it stands; its `pack` is null. Fails with Invalid, naming the
/// line, if the file was edited into something else.
Result<OpenRun> openDraft(const Store &store, const QString &path);

/// Replaces a draft with `run`. Texts that the store lacks are taken from `content` and written
/// into the file. Steps may be added, removed or reordered; Prompt::beforeStep counts positions in
/// `run` as it is given.
Result<void> saveDraft(const Store &store, const QString &path, const Run &run,
                       const ContentSource &content);

/// Stores the draft as a pack created at `created`. The file stays; discardDraft() removes it.
Result<ObjectId> finalizeDraft(const Store &store, const QString &path, const Timestamp &created);

/// Fails with Unsafe for a file outside the store's drafts.
Result<void> discardDraft(const Store &store, const QString &path);

} // namespace cairn
