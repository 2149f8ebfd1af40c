#pragma once

#include <cstdint>
#include <vector>

namespace kekkai {

/// A sound that a host has decoded.
struct Recording {
    std::vector<std::int16_t> samples; ///< Left and right in turn.
    int rate = 0;                      ///< Frames a second.
};

} // namespace kekkai
