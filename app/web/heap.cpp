// The module's heap: a free list for each of four sizes in every doubling. The library's would add 3 kB to a page.

#ifdef __wasm__

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <utility>

extern "C" char __heap_base;

namespace {

/// It comes before each block.
struct alignas(16) Header {
    Header* nextFree;
    unsigned list;
};

std::array<Header*, 128> freeLists;
std::uint64_t used = 0;

} // namespace

void* operator new(size_t wanted) {
    constexpr std::uint64_t pageSize = 1 << 16;
    const std::uint64_t last = (std::uint64_t{wanted} + sizeof(Header) - 1) | 63;
    const int shift = std::max(4, static_cast<int>(std::bit_width(last)) - 3);
    const auto list = static_cast<unsigned>(4 * shift + (last >> shift) - 19);
    Header* header = freeLists[list];
    if (header) {
        freeLists[list] = header->nextFree;
        return header + 1;
    }
    header = reinterpret_cast<Header*>(&__heap_base + used);
    used += ((last >> shift) + 1) << shift;
    const std::uint64_t pages = (reinterpret_cast<std::uintptr_t>(&__heap_base) + used) / pageSize + 1;
    if (pages > __builtin_wasm_memory_size(0) &&
        __builtin_wasm_memory_grow(0, pages + 15 - __builtin_wasm_memory_size(0)) == SIZE_MAX)
        std::abort();
    header->list = list;
    return header + 1;
}

void operator delete(void* block) noexcept {
    if (Header* header = block ? static_cast<Header*>(block) - 1 : nullptr)
        header->nextFree = std::exchange(freeLists[header->list], header);
}

#endif
