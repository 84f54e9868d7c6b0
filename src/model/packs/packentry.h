#pragma once

#include "conversation.h"

#include "model/common/link.h"

namespace cairn {

/// The values of Link::view on the Packs page. Without one, a link leads to the conversation, and
/// its `item` may name the sub-agent whose step is wanted.
namespace packsview {
inline const QString files = QStringLiteral("files"); ///< `path` is a recorded one.
inline const QString manifest = QStringLiteral("manifest");
inline const QString draft = QStringLiteral("draft"); ///< `path` is the draft's.
inline const QString extract = QStringLiteral("extract");
} // namespace packsview

/// One line of the list of runs: a pack, a draft, or a run that is followed from memory.
struct PackEntry
{
    PackSummary summary; ///< For a draft, that of the pack it was forked from.
    QString draftPath;
    SharedConversation live; ///< If set, it may be ahead of `summary.pack`, which may be null.

    bool isDraft() const { return !draftPath.isEmpty(); }
    bool isDamaged() const { return !summary.damage.isEmpty(); }
    /// Whether it stands for its run as that is now, rather than for one fixed pack.
    bool isCurrent() const;
    /// Stays the same while a run grows, so that a selection can outlive a pack.
    QString key() const;
    Link link() const;
    /// The local date of the time that the list shows; null if there is none.
    QDate day() const { return summary.created.toDateTime().toLocalTime().date(); }
    /// The local date on which the run began; day() for what is no record of one.
    QDate firstDay() const;
    /// Safe to show, and never empty.
    QString title() const;
    /// "Claude Code · opus".
    QString origin() const;
    /// "120 steps · 4 files · 1.2M tokens", without what is not recorded.
    QString extent() const;
    /// What sets it apart, in a word: "Live", "Draft", "Forked", "Damaged" or "Older".
    QString mark() const;
    /// A sentence on each thing that would otherwise surprise, such as copied history.
    QStringList explanations() const;
};

} // namespace cairn
