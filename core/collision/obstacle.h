#pragma once

#include "spatial_index.h"
#include "sweep.h"

namespace kekkai {

/// Whose an obstacle is.
class Owner {
public:
    constexpr Owner() = default;
    static constexpr Owner border() { return {Kind::Border, 0}; }
    static constexpr Owner player() { return {Kind::Player, 0}; }
    /// By its place in the level.
    static constexpr Owner ofActor(int place) { return {Kind::Actor, place}; }
    /// By its place among the bodies.
    static constexpr Owner ofBody(int place) { return {Kind::Body, place}; }

    constexpr std::optional<int> actor() const { return m_kind == Kind::Actor ? std::optional(m_place) : std::nullopt; }
    constexpr std::optional<int> body() const { return m_kind == Kind::Body ? std::optional(m_place) : std::nullopt; }
    friend constexpr bool operator==(Owner, Owner) = default;

private:
    enum class Kind : std::uint8_t { Border, Actor, Body, Player };
    constexpr Owner(Kind kind, int place) : m_place(place), m_kind(kind) {}

    int m_place = 0;
    Kind m_kind = Kind::Border;
};
/// One convex thing that a mover can meet, as it stands at one moment.
struct Obstacle {
    enum class Kind : std::uint8_t { Wall, Ledge, Block, Mover };
    Segment line; ///< Both ends are the centre, for a block or a mover.
    Vec2 arrow;   ///< For a block, its own x axis, or nothing if it stays upright.
    Hull hull;
    [[no_unique_address]] Owner owner; ///< `kind` fits in its padding.
    Kind kind = Kind::Wall;

    static Obstacle wall(const Segment& line, bool oneWay, Owner owner) {
        return {line, line.arrow(), {}, owner, oneWay && line.a != line.b ? Kind::Ledge : Kind::Wall};
    }
    static Obstacle block(Vec2 centre, const Hull& hull, Owner owner) {
        return {{centre, centre}, {}, hull, owner, Kind::Block};
    }
    static Obstacle block(Vec2 centre, const TurnedBox& box, Owner owner) {
        return {{centre, centre}, box.turn({1, 0}), Hull::box(box.half), owner, Kind::Block};
    }
    static Obstacle mover(Vec2 centre, const Hull& hull, Owner owner) {
        return {{centre, centre}, {}, hull, owner, Kind::Mover};
    }

    bool isLine() const { return kind == Kind::Wall || kind == Kind::Ledge; }
    /// Of one that is no line.
    bool isTurned() const { return arrow != Vec2{}; }
    TurnedBox turnedBox() const { return {hull.half, {arrow.x, arrow.y}}; }
    /// How far it reaches beyond `line` on each axis.
    Vec2 extent() const { return kind == Kind::Block && isTurned() ? turnedBox().extent() : hull.extent(); }
    /// A line of the level, about a block's centre and along its sides.
    Segment inOwnFrame(const Segment& other) const {
        const Rotation back = isTurned() ? turnedBox().turn.inverse() : Rotation{};
        return {back(other.a - line.a), back(other.b - line.a)};
    }
    Footprint footprint() const { return isLine() ? Footprint{line} : Footprint::of(Box::around(line.a, extent())); }
    /// How far `point` is in front of the line.
    double sideOf(Vec2 point) const { return dot(point - line.a, arrow); }
    Separation separationOf(const Hull& mover, Vec2 centre) const {
        if (isLine())
            return separation(mover, centre, line, arrow);
        return isTurned() ? separation(mover, centre - line.a, turnedBox()) : separation(centre - line.a, mover + hull);
    }
    /// Whether the mover is in it, and not merely grazing it.
    bool holds(const Hull& mover, Vec2 centre) const { return separationOf(mover, centre).gap < -skin - safetyMargin; }
    /// The sweep against its shape alone, whatever its kind allows.
    std::optional<Hit> hitBy(const Sweep& sweep) const {
        if (isLine())
            return sweep.against(line, arrow);
        return isTurned() ? sweep.against(turnedBox(), line.a) : sweep.against(hull, line.a);
    }
};

struct Stop : Hit {
    const Obstacle* obstacle = nullptr;
    bool withinLedge = false; ///< The mover is let in, and only loses the part of its step against the arrow.
};

/// How the obstacle stops the sweep, if it does. Movers that already overlap pass through each other until clear.
std::optional<Stop> stopBy(const Obstacle& obstacle, const Sweep& sweep);
std::optional<Stop> firstStop(std::span<const Obstacle> obstacles, const Sweep& sweep);

/// `step`, less its part against any ledge that the mover is in, plus one carry of `speed` along those ledges.
Vec2 withCarry(std::span<const Obstacle> obstacles, const Hull& hull, Vec2 centre, Vec2 step, double speed);

} // namespace kekkai
