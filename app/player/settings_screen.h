#pragma once

#include <functional>

class QWidget;

namespace kekkai {

/// Sound, language, full screen and the score server. Each takes effect, and is remembered, at once.
QWidget* makeSettingsScreen(const std::function<void()>& toggleFullScreen, const std::function<void()>& back);

} // namespace kekkai
