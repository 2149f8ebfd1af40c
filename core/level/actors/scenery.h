#pragma once

#include "common.h"

namespace kekkai {

// The actors that are only there to be seen.

struct Scenic {
    bool front = false;
    bool locked = false;

    static Fields fields();
    friend bool operator==(const Scenic&, const Scenic&) = default;
};

struct FloorActor : Scenic, Turning {
    Points points;

    static Description describe();
    Parts parts(Vec2 at) const;
    std::int64_t edgeCount() const { return points.size(); }
    void addTo(Style& style) const;
    friend bool operator==(const FloorActor&, const FloorActor&) = default;
};

struct ImageActor : Scenic, Turning {
    FileRef file;
    Vec2 size; ///< A side of 0 is to come from the file.
    bool flipped = false;

    static Description describe();
    Parts parts(Vec2 at) const;
    void addTo(Style& style) const;
    friend bool operator==(const ImageActor&, const ImageActor&) = default;
};

struct TextActor : Scenic, Turning {
    Text text;
    double size = 16;

    static Description describe();
    Parts parts(Vec2 at) const;
    void addTo(Style& style) const;
    friend bool operator==(const TextActor&, const TextActor&) = default;
};

} // namespace kekkai
