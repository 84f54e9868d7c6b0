#pragma once

#include "anchors.h"
#include "folder.h"

namespace cairn::memory {

/// An anchor that an agent recorded. It stays in `anchors.jsonl` until it is applied or dismissed.
struct RecordedAnchor
{
    QString id; ///< "ANC-" and 8 hex digits, which follow from its type and payload.
    QDateTime time;
    Anchor anchor;
};

/// Oldest first, each once. Lines that are no anchors are passed over.
Result<QList<RecordedAnchor>> recordedAnchors(const Folder &folder);

/// Adds it, unless it is waiting already. Fails with Invalid if it says nothing, and with TooLarge.
Result<RecordedAnchor> recordAnchor(const Folder &folder, Anchor::Type type,
                                    const QJsonValue &payload);

/// Leaves every other line as it is.
Result<void> removeAnchors(const Folder &folder, const QStringList &ids);

} // namespace cairn::memory
