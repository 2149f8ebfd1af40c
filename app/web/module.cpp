// What the runtime exports as a WebAssembly module.

#include "digest.h"
#include "run_bytes.h"

#ifdef __wasm__
#define KEKKAI_EXPORT(name) [[clang::export_name(name)]]
#else
#define KEKKAI_EXPORT(name)
#endif

namespace kekkai {

namespace {

std::string input;

} // namespace

/// Makes room for the bytes of a run, and gives where the host is to put them.
KEKKAI_EXPORT("reserve") char* reserveInput(size_t size) {
    input.resize(size);
    return input.data();
}

/// Plays the run, and gives the hash of its last state, or 0 if the bytes are not a run.
KEKKAI_EXPORT("simulate") std::uint64_t simulateInput() {
    const std::optional<Run> run = runFrom(input);
    return run ? digestOf(playedOut(run->scene, run->replay)) : 0;
}

} // namespace kekkai
