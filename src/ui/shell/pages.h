#pragma once

#include "ui/widgets/page.h"

namespace cairn {

using PageFactory = std::function<QList<Page *>(ProjectSession &)>;

/// Makes every page, in the order of the sidebar. The caller owns them.
QList<Page *> makePages(ProjectSession &session);

} // namespace cairn
