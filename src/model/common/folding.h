#pragma once

#include <QString>

namespace cairn {

/// Text without case or accents, so that "decisao" finds "Decisão".
inline QString foldedForSearch(const QString &text)
{
    return text.normalized(QString::NormalizationForm_D)
        .removeIf([](QChar each) { return each.isMark(); })
        .toCaseFolded();
}

} // namespace cairn
