#pragma once

#include "engine/memory/plan.h"

namespace cairn {

/// One entry of a review. Its texts are whole, with hidden characters made visible.
struct ReviewRow
{
    struct Line
    {
        enum class Kind { Content, Note, Warning, Link };

        Kind kind = Kind::Content;
        QString label; ///< Often empty.
        QString text;
    };

    QString heading;
    QString outcome; ///< Beside the heading: "new", "left out".
    QList<Line> lines;
    int item = -1; ///< Its place in Update::items; -1 for what cannot be unticked or corrected.
    QString file;  ///< The memory file that it changes, if any.
    std::optional<Place> evidence; ///< Where its Link line leads.
    bool isInert = false;          ///< Nothing of it will be written.

    QString plainText() const;
};

/// What was repaired or ignored, then each item, then the links that follow from them. Without a
/// plan, the items are shown as they came.
QList<ReviewRow> reviewRowsOf(const memory::Update &update, const memory::Plan *plan);

} // namespace cairn

Q_DECLARE_METATYPE(cairn::ReviewRow)
