#pragma once

#include "shapes.h"

#include <vector>

namespace kekkai {

using Pair = std::pair<int, int>;

/// Replaces `pairs` by the places of the boxes that meet, the lower first. Empty boxes meet nothing.
/// In a heap, each box is compared with only a few hundred, so that the work stays in step with their number.
/// Gives whether it found them all.
bool findPairs(std::span<const Box> boxes, std::vector<Pair>& pairs);

} // namespace kekkai
