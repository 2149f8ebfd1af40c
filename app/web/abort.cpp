// Where libc++ would throw, the module traps. The library's own versions of these print first, which needs WASI.

#ifdef __wasm__

#include <__verbose_abort>
#include <cstdlib>

void std::__libcpp_verbose_abort(const char* /*format*/, ...) noexcept {
    std::abort();
}

void* operator new(size_t size) {
    if (void* block = std::malloc(size))
        return block;
    std::abort();
}

void operator delete(void* block) noexcept {
    std::free(block);
}

#endif
