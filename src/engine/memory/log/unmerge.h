#pragma once

#include <QByteArray>

#include <optional>

namespace cairn::memory {

/// Takes the change from `before` to `after` back out of `current`, which a person has edited
/// since. Every line of theirs stays, also where they rewrote what the change had added.
/// Nothing if their edit is entangled with the change.
///
/// A three-way merge would give up on the commonest edit of all, one more item right below the
/// added ones, because it takes changes on neighbouring lines for a conflict.
std::optional<QByteArray> withChangeUndone(const QByteArray &before, const QByteArray &after,
                                           const QByteArray &current);

/// Whether two texts differ by no more than line endings and a byte order mark.
bool hasSameLines(const QByteArray &left, const QByteArray &right);

} // namespace cairn::memory
