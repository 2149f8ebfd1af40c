#pragma once

#include "hull.h"
#include "motion.h"
#include "style.h"
#include "wiring.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace kekkai {

using ActorId = std::int64_t;

enum class Form : std::uint8_t { Line, Polygon, Hull };
enum class Look : std::uint8_t {
    Wall,
    MagicCircle,
    Block,
    Player,
    Npc,
    Enemy,
    Gem,
    Checkpoint,
    Goal,
    Key,
    Lever,
    Zone,
    Plate,
    Portal,
    Group,
    Floor,
    Image,
    Text,
    Tiles
};

struct Traits {
    bool solid : 1 = false;
    bool oneWay : 1 = false;
    bool harmful : 1 = false;
    bool body : 1 = false;  ///< Flies and bounces.
    bool enemy : 1 = false; ///< Counts among Enclose's enemies.
    bool start : 1 = false;
    bool pickup : 1 = false;
    bool checkpoint : 1 = false;
    bool goal : 1 = false;
    bool talks : 1 = false;
    bool hasEnds : 1 = false;  ///< Its edges are drawn point by point, so their ends may be meant to meet others.
    bool seal : 1 = false;     ///< Claiming its centre bursts every enemy.
    bool optional : 1 = false; ///< A pickup that the goal does not need.
    bool key : 1 = false;      ///< A pickup that is worth nothing, and is carried.
    bool lever : 1 = false;
    bool zone : 1 = false;
    bool portal : 1 = false;
    bool turns : 1 = false; ///< With what carries it. Any other actor rides upright.
    bool group : 1 = false;
    bool member : 1 = false;  ///< Of a group.
    bool scenery : 1 = false; ///< It is only to be seen, or is a group of nothing else.

    friend bool operator==(const Traits&, const Traits&) = default;
};

/// What an actor is made of. Play, paint and analysis read this, and never the actor's type.
struct Parts {
    Box bounds;   ///< Of all that it draws or covers, wherever its motion takes it.
    Segment line; ///< For Form::Line.
    Form form = Form::Hull;
    Look look = Look::Wall;
    Traits traits;
    std::optional<Color> tint;
    int layer = 0;
    Motion motion;
    std::shared_ptr<const Style> style;              ///< Null for most.
    std::shared_ptr<const Wiring> wiring;            ///< Null for most.
    std::shared_ptr<const Wiring::Terms> groupsWhen; ///< The `when` of all its groups. Null for none.
    // Drawing a crowd of walls reads none of what follows, so it is kept out of their cache lines.
    ActorId id = 0;
    Vec2 centre;
    Hull hull;        ///< For Form::Hull. A magic circle has its range circle here.
    double angle = 0; ///< As drawn. The edges are turned by it already, and the hull is not.
    Vec2 velocity;    ///< Pixels a second.
    std::shared_ptr<const std::vector<Segment>> outline; ///< For Form::Polygon.

    /// The edges as drawn, before any motion.
    std::span<const Segment> edges() const {
        if (form == Form::Line)
            return {&line, 1};
        return outline ? std::span<const Segment>(*outline) : std::span<const Segment>();
    }
    /// Whether it comes and goes.
    bool isConditional() const { return groupsWhen || (wiring && !wiring->when.empty()); }
    /// Its own `when`, and then its groups'.
    Wiring::Terms conditions() const;
    bool isDoor() const { return traits.solid && !traits.talks && isConditional(); }

    /// Empty where it has none.
    const Wiring& wires() const;
    const Style& styled() const;
    /// Of the shape as drawn, before any motion.
    Box restBounds() const;
    /// The distance from a point to its farthest one.
    double reachFrom(Vec2 point) const;
    /// Whether its hull is a box that does not stay upright.
    bool isTurnedBox() const {
        return form == Form::Hull && traits.turns && !traits.group && (angle != 0 || motion.turns());
    }
    TurnedBox turnedBox() const { return {hull.half, Rotation::degrees(angle)}; }
    /// Whether it is a grid with a tile under this point, as drawn.
    bool hasTileAt(Vec2 point) const;
    /// Null unless it travels or spins of itself.
    const Script* ownScript() const {
        return motion.moves() && motion.first->owner == id ? motion.first.get() : nullptr;
    }
    Vec2 centreAt(const Moment& moment) const { return motion.moves() ? motion.poseAt(moment).place(centre) : centre; }
    /// Where its path is shown from: a point that the path's offsets move just as they say.
    Vec2 pathOrigin(bool faces) const { return form == Form::Line && !faces ? line.middle() : centre; }
    /// Of one that moves.
    Motion::Envelope envelope() const;

    /// Also sets the bounds. An enemy that is moved is no body, and an NPC that is moved stops nothing.
    void setMotion(Motion newMotion);
    /// `group` has joined its own groups. A body with a velocity flies free of their motion.
    void join(const Parts& group);
    static Parts ofHull(Vec2 centre, const Hull& hull, Look look, Traits traits);
    /// `local` edges are about the centre, and not yet turned by `angle`.
    static Parts ofPolygon(Vec2 centre, std::vector<Segment> local, double angle, Traits traits);
};

constexpr Hull personHull = Hull::box({10, 14});
constexpr Hull enemyHull = Hull::disc(8);
constexpr Hull pickupHull = Hull::disc(8);
constexpr Hull leverHull = Hull::disc(12);
constexpr Hull checkpointHull = Hull::disc(16);

} // namespace kekkai
