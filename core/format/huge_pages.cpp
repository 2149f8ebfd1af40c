#include "huge_pages.h"

#include <memory>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace kekkai {

void adviseHugePages([[maybe_unused]] const void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    constexpr std::size_t hugePage = 2 << 20;
    void* aligned = const_cast<void*>(start);
    if (std::align(hugePage, hugePage, aligned, bytes))
        madvise(aligned, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
}

} // namespace kekkai
