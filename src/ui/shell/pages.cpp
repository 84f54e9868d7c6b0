#include "pages.h"

namespace cairn {

QList<Page *> makePages([[maybe_unused]] ProjectSession &session)
{
    // A page that is added here has its library added to CMakeLists.txt.
    return {};
}

} // namespace cairn
