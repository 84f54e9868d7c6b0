#include "version.h"

#include <buildinfo.h>

namespace cairn::cli {

QString versionLine(const QString &program)
{
    const QString commit = CAIRN_COMMIT;
    return QString("%1 version %2 (commit: %3, built: %4)")
        .arg(program, versionNumber(), commit.isEmpty() ? "unknown" : commit, CAIRN_BUILT);
}

QString versionNumber()
{
    return CAIRN_VERSION;
}

} // namespace cairn::cli
