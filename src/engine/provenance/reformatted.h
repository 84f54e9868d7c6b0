#pragma once

#include "linematcher.h"

namespace cairn {

/// Credits the lines of `text` that `matches` leaves unknown and that a formatter made from what
/// one step added: split, joined, or with other quotes, commas or semicolons. The rules of
/// matchLines() on copies and on time hold here too.
void matchReformatted(QList<LineMatch> &matches, QByteArrayView text,
                      const QList<LineTimes> &commitTimes, const QList<Addition> &additions);

} // namespace cairn
