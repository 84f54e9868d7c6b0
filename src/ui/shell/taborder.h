#pragma once

class QWidget;

namespace cairn {

/// Gives the focus to the next or previous control within `area`, as they are laid out. Qt's own
/// order is that of their making, which puts banners and whatever is built on demand at the end.
/// False if no control takes it.
bool focusNextAsLaidOut(QWidget &area, bool forwards);

} // namespace cairn
