#pragma once

#include "common.h"

namespace kekkai {

struct MagicCircle : Stopping, Turning, Harming {
    double radius = 50;

    static Fields fieldsAround(const Fields& own);
    /// The figure {tips/step}, first tip straight up.
    Parts figure(Vec2 at, int tips, int step) const;
    friend bool operator==(const MagicCircle&, const MagicCircle&) = default;
};

struct StarActor : MagicCircle {
    int tips = 5;
    int step = 2;

    static Description describe();
    Parts parts(Vec2 at) const { return figure(at, tips, step); }
    std::int64_t edgeCount() const { return tips; }
    std::optional<QString> fault() const;
    friend bool operator==(const StarActor&, const StarActor&) = default;
};

struct HexagramActor : MagicCircle {
    static Description describe();
    Parts parts(Vec2 at) const { return figure(at, 6, 2); }
    static std::int64_t edgeCount() { return 6; }
    friend bool operator==(const HexagramActor&, const HexagramActor&) = default;
};

} // namespace kekkai
