#pragma once

#include <QString>

namespace cairn::handoff {

/// The code block that is still open where some Markdown ends.
struct OpenFence
{
    static OpenFence after(QStringView markdown);

    /// Whole lines; both are empty if none is open.
    QString opening;
    QString closing;
};

} // namespace cairn::handoff
