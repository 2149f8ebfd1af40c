#pragma once

#include <atomic>

namespace kekkai {

/// Shared between an analysis and the thread that waits for it.
struct Progress {
    std::atomic<bool> cancelled = false;
    std::atomic<int> percent = 0;
};

} // namespace kekkai
