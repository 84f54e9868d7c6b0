#pragma once

/// The one scale of distances, in device-independent pixels.
namespace cairn::spacing {

constexpr int tight = 4;    ///< Inside a control.
constexpr int normal = 8;   ///< Between controls.
constexpr int pane = 12;    ///< Around a pane.
constexpr int wide = 16;    ///< Around text that is read at length.
constexpr int section = 24; ///< Between sections.

constexpr int icon = 16;
constexpr int radius = 5;

} // namespace cairn::spacing
