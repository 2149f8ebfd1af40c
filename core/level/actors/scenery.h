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
    Vec2 cropCorner;
    Vec2 cropSize; ///< With a side of 0, the whole picture is shown.

    static Description describe();
    Parts parts(Vec2 at) const;
    void addTo(Style& style) const;
    friend bool operator==(const ImageActor&, const ImageActor&) = default;
};

struct TextActor : Scenic, Turning {
    Text text;
    double size = 16;
    Vec2 box; ///< Times the size. A side of 0 fits the words.
    Align across = Align::Middle;
    Align down = Align::Middle;
    bool wraps = false;
    bool bold = true;
    bool italic = false;

    static Description describe();
    Parts parts(Vec2 at) const;
    void addTo(Style& style) const;
    friend bool operator==(const TextActor&, const TextActor&) = default;
};

struct TilesActor : Scenic, Turning {
    Tiles tiles;
    Vec2 size{64, 64};
    bool flipped = false;

    static Description describe();
    Parts parts(Vec2 at) const;
    std::int64_t edgeCount() const { return tiles.grid ? std::ssize(tiles.grid->cells) / limits::cellsPerEdge : 0; }
    void addTo(Style& style) const;
    friend bool operator==(const TilesActor&, const TilesActor&) = default;
};

} // namespace kekkai
