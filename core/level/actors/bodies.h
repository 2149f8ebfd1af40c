#pragma once

#include "common.h"

namespace kekkai {

struct RectActor : Flying, Harming, Turning {
    Vec2 size{10, 10};

    static Description describe();
    Parts parts(Vec2 at) const;
    std::optional<QString> fault() const;
    friend bool operator==(const RectActor&, const RectActor&) = default;
};

struct CircleActor : Flying, Harming {
    double radius = 5;

    static Description describe();
    Parts parts(Vec2 at) const { return blockParts(at, Hull::disc(radius), harmful); }
    friend bool operator==(const CircleActor&, const CircleActor&) = default;
};

struct EnemyActor : Flying {
    static Description describe();
    Parts parts(Vec2 at) const;
    friend bool operator==(const EnemyActor&, const EnemyActor&) = default;
};

} // namespace kekkai
