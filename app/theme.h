#pragma once

namespace kekkai {

/// Gives the widgets Kekkai's own dark look, which matches the canvas whatever the system's theme is.
void applyTheme();

} // namespace kekkai
