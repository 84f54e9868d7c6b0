#pragma once

#include <QByteArrayView>

namespace cairn {

/// Where the line that holds `position` starts.
inline qsizetype lineStartAt(QByteArrayView text, qsizetype position)
{
    // In Qt 6.8, lastIndexOf() of an empty view reads the byte after it.
    return position <= 0 ? 0 : text.first(position).lastIndexOf('\n') + 1;
}

} // namespace cairn
