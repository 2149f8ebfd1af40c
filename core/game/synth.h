#pragma once

#include <string_view>
#include <vector>

namespace kekkai {

constexpr int sampleRate = 44'100;
/// Mono, within -1 to 1.
using Clip = std::vector<float>;

/// Renders a score, whose notation resources/sounds/README.md gives. In a loop, notes that ring past the end
/// wrap round to the start, so that the join cannot be heard.
Clip synthesize(std::string_view score, bool loops);

} // namespace kekkai
