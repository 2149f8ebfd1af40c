#pragma once

#include "obstacle.h"

namespace kekkai {

/// What happened to one mover during a tick.
struct Trace {
    struct Point {
        Vec2 at;
        double time = 0; ///< The walls' clock. It stands still while the mover takes its own step.
    };
    struct Contact {
        Vec2 at; ///< The mover's centre.
        Vec2 normal;
        Owner owner;
    };

    std::vector<Point> path; ///< The centre went in straight lines through these.
    std::vector<Contact> contacts;

    void restart(Vec2 at, double time) {
        path.assign(1, {at, time});
        contacts.clear();
    }
    void stepTo(Vec2 at) { path.push_back({at, path.back().time}); }
    void meet(const Obstacle& obstacle, Vec2 at, Vec2 normal) { contacts.push_back({at, normal, obstacle.owner}); }
};

} // namespace kekkai
