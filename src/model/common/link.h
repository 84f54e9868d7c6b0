#pragma once

#include "engine/runs/run.h"

namespace cairn {

namespace pageid {
inline const QString packs = QStringLiteral("packs");
inline const QString replay = QStringLiteral("replay");
inline const QString provenance = QStringLiteral("provenance");
inline const QString handoff = QStringLiteral("handoff");
inline const QString memory = QStringLiteral("memory");
inline const QString library = QStringLiteral("library");
inline const QString server = QStringLiteral("server");
} // namespace pageid

/// Somewhere in the window: a page, and what it shows. A page reads the members that it knows.
struct Link
{
    QString page;
    QString view; ///< A tab or mode, in the page's own words.
    ObjectId pack;
    ObjectId otherPack; ///< The second of two that are compared.
    QString run;        ///< A run's id, where its pack is not known.
    std::optional<Place> place;
    QString path;
    int line = 0; ///< From 1.
    QString item; ///< A decision, a requirement, or anything else that has an id.

    static Link toPack(const ObjectId &id, std::optional<Place> at = {});
    /// "ctx://" and a whole hash, in either case.
    static std::optional<Link> fromUrl(QStringView url);

    bool isNull() const { return page.isEmpty(); }
    bool operator==(const Link &) const = default;
};

} // namespace cairn
