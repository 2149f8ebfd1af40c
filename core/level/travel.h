#pragma once

#include "actors/common.h"
#include "path.h"

namespace kekkai {

constexpr Range travelSeconds{0.01, 1e6, 0.1};

/// An actor's path, and when its motion runs.
struct Travelling {
    Vec2 travel = {};
    Points via = {};
    double moveSeconds = 2;
    double movePhase = 0;
    double moveWait = 0;
    MoveMode moveMode = MoveMode::Shuttle;
    bool moveEase = false;
    bool moveFace = false;
    Terms movesWhen = {};

    /// `since` is the version of the format from which the type has had a plain path.
    static Fields fields(int since);
    bool travels() const { return travel != Vec2{} || !via.empty(); }
    Itinerary itinerary() const;
    friend bool operator==(const Travelling&, const Travelling&) = default;
};

bool facesItsWay(const Actor& actor);
/// The field with Role::Front.
template <class Rows>
Rows asFront(Rows rows) {
    return rows.in(Unit::Degrees, {.step = 15}).as(Role::Front).since(2).mattersIf(facesItsWay);
}

} // namespace kekkai
