#include "page.h"

#include "controls.h"

namespace cairn {

void Page::focusSearch()
{
    for (SearchField *field : findChildren<SearchField *>()) {
        if (field->isVisible() && field->isEnabled()) {
            field->setFocus(Qt::ShortcutFocusReason);
            field->selectAll();
            return;
        }
    }
}

void Page::setBadge(int count)
{
    if (std::exchange(m_badge, count) != count)
        emit badgeChanged();
}

} // namespace cairn
