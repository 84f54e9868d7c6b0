#pragma once

#include "engine/library/samplelibrary.h"

namespace cairn::testing {

/// A library at revision 2, with a public part and a private one.
struct OrchardLibrary : SampleLibrary
{
    static inline const QString question = QStringLiteral("When should a quince be pruned?");
    static inline const QString cited =
        QStringLiteral("In late winter [docs/pruning.md:L103-L104].");

    OrchardLibrary()
    {
        const QByteArray filler = QByteArray("Trees need light and room.\n").repeated(100);
        const bool isFilled =
            submit({putOf("docs/pruning.md", filler
                                                 + "## Quince\n\nPrune a quince in late winter,\n"
                                                   "before the buds swell.\n"
                                                 + filler),
                    putOf("docs/jam.md", "# Jam\nA quince sets well.\n"),
                    putOf("docs/rega.md", "# Irrigação\nRegue as mudas ao amanhecer.\n")})
            && submit({putOf("staff/wages.md", "Pruning a quince pays nine crowns.\n")});
        if (!isFilled)
            qFatal("cannot fill the library");
    }
};

} // namespace cairn::testing
