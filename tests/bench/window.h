#pragma once

#include "designer.h"
#include "level.h"

namespace kekkai {

/// Runs the event loop until all that the last input caused, repaints included, is done.
void settleWindow();
/// The CPU time of the UI thread for `input` and all that follows from it.
double timeInWindow(int runs, const std::function<void()>& input, const std::function<void()>& prepare = {});

/// Of the game at 1920 x 1080, as the player walks to the right.
double scrollingFrame(const Level& level);

} // namespace kekkai
