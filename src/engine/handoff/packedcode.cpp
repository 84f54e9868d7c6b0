#include "packedcode.h"

#include "engine/base/tr.h"

#include <QStringList>

namespace cairn::handoff {

QString PackedFile::extentText() const
{
    QStringList spans;
    for (const auto &[first, last] : ranges)
        spans += QString("%1–%2").arg(first).arg(last);
    switch (extent) {
    case Extent::Whole:
        return Tr::tr("Whole file");
    case Extent::Part:
        return Tr::tr("Lines %1").arg(spans.join(", "));
    case Extent::Outline:
        return Tr::tr("Signatures only");
    case Extent::Known:
        break;
    }
    return {};
}

} // namespace cairn::handoff
