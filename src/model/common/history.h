#pragma once

#include "link.h"

namespace cairn {

/// What Back and Forward return to. It does not hold the present, which only the page knows.
class History
{
public:
    bool canGoBack() const { return !m_back.isEmpty(); }
    bool canGoForward() const { return !m_forward.isEmpty(); }

    /// The user goes somewhere new from `present`.
    void leave(const Link &present)
    {
        if (!canGoBack() || m_back.last() != present)
            m_back += present;
        m_forward.clear();
    }

    Link goBack(const Link &present)
    {
        m_forward += present;
        return m_back.takeLast();
    }

    Link goForward(const Link &present)
    {
        m_back += present;
        return m_forward.takeLast();
    }

private:
    QList<Link> m_back;
    QList<Link> m_forward;
};

} // namespace cairn
