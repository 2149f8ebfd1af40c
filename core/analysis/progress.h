#pragma once

#include <atomic>

namespace kekkai {

/// Shared between an analysis and the thread that waits for it.
struct Progress {
    std::atomic<bool> cancelled = false;
    std::atomic<int> percent = 0;
    std::atomic<int> level = 0; ///< Of a pack, the one in hand.
};

} // namespace kekkai
