#pragma once

namespace kekkai {

enum class BaseStyle { Fusion, Current };

/// Gives the widgets Kekkai's own dark look, which matches the canvas whatever the system's theme is.
void applyWidgetStyle(BaseStyle base = BaseStyle::Fusion);

} // namespace kekkai
