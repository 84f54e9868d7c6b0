#pragma once

#include "comparison.h"

namespace cairn {

/// One entry of `ctx diff`. Scripts read these, so the description is never translated.
struct PositionalDrift
{
    DriftKind kind;
    QString description;
    qsizetype position = 0;
    QByteArray a; ///< JSON; empty if that side has nothing to show.
    QByteArray b;
};

/// Compares position by position, exactly as ctx does, but in a stable order.
QList<PositionalDrift> positionalDiff(const Run &a, const Run &b);

/// Whether two canonical JSON texts have the same value. Only 0 and -0 are spelt in two ways.
bool isSameJson(const QByteArray &a, const QByteArray &b);

} // namespace cairn
