#pragma once

#include "common.h"

namespace kekkai {

struct LineActor : Harming {
    Vec2 end;
    double front = 0;
    bool isFall = false;

    static Description describe();
    Parts parts(Vec2 at) const;
    static std::int64_t edgeCount() { return 1; }
    friend bool operator==(const LineActor&, const LineActor&) = default;
};

struct PolygonActor : Stopping, Turning, Harming {
    Points points;
    bool closed = true;
    bool smooth = false;
    bool isFall = false;

    PolygonActor() : Stopping{true} {}
    static Description describe();
    Parts parts(Vec2 at) const;
    std::int64_t edgeCount() const;
    friend bool operator==(const PolygonActor&, const PolygonActor&) = default;
};

} // namespace kekkai
