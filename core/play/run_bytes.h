#pragma once

#include "replay.h"

#include <string_view>

namespace kekkai {

// A scene and a run through it, as bytes for a runtime that has no JSON reader. They are the same from any compiler.
// They are no stored format: only the build that wrote them can read them.

struct Run {
    ScenePtr scene;
    Replay replay; ///< Without its stamp.
};

std::string bytesOf(const Run& run);
/// Nothing if the bytes are cut short, or have more after them.
std::optional<Run> runFrom(std::string_view bytes);

} // namespace kekkai
