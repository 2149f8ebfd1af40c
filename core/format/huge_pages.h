#pragma once

#include <cstddef>

namespace kekkai {

/// Says that this fresh memory is about to be filled. Taking it in small pages is a third of the time to open a large
/// level.
void adviseHugePages(const void* start, std::size_t bytes);

} // namespace kekkai
