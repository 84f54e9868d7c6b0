#pragma once

#include "engine/memory/apply.h"
#include "engine/memory/reply.h"

namespace cairn::handoff {

/// RunDetails::format of a stored round trip.
inline const QString roundTripFormat = QStringLiteral("handoff");

/// The text of a reply that was saved or piped. Fails with Invalid if it is not Unicode.
Result<QString> decodeReply(const QByteArray &bytes);

/// memory::readReply() with the reply's anchors, except that a chat pack is refused as such: it is
/// what the clipboard still holds when copying the reply was forgotten.
memory::Reply readChatReply(const QString &text);

/// Whether text that nobody handed over on purpose is meant as an update, readable or not.
bool looksLikeReply(const QString &text);

struct Applied
{
    memory::Plan plan;    ///< As it was carried out.
    ObjectId roundTrip;   ///< Null if nothing was applied, or storing failed.
    QStringList warnings; ///< For the user: why it was not stored, or that a store was made.
};

/// The one way to apply an update that came as text. Like memory::applyPlan(), and it also stores
/// the round trip as a pack, to which each new item then leads back: the chat pack sent, if known,
/// the whole `reply`, and the files written. An update that is refused, fails or is already applied
/// stores nothing; one whose round trip cannot be stored is still applied.
Result<Applied> applyReply(const memory::Folder &folder, const QString &reply,
                           const memory::Plan &plan, memory::ApplyOptions options = {});

} // namespace cairn::handoff
