#pragma once

namespace cairn {

class CommandPalette;
class MainWindow;

/// Offers the window's pages, commands and recent projects to a palette, and keeps them current
/// for as long as that lives.
void offerCommands(MainWindow &window, CommandPalette &palette);

} // namespace cairn
