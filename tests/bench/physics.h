#pragma once

#include "building.h"

namespace kekkai {

constexpr double roomSide = 256;
constexpr int ballsPerRoom = 10;

/// One engine, set up with the walls and balls of a level.
class Engine {
public:
    virtual ~Engine() = default;
    virtual void step() = 0;
    /// In the level's order.
    virtual std::vector<Vec2> balls() const = 0;
};

std::unique_ptr<Engine> chipmunkOn(const Level& level);
std::unique_ptr<Engine> box2dOn(const Level& level);

} // namespace kekkai
