#pragma once

#include "clock.h"
#include "rotation.h"

#include <memory>

namespace kekkai {

/// Where an actor is, relative to where it was drawn.
struct Pose {
    Vec2 pivot;
    Vec2 offset;
    Rotation turn;

    Vec2 place(Vec2 point) const { return pivot + offset + turn(point - pivot); }
    Segment place(const Segment& line) const { return {place(line.a), place(line.b)}; }
    Vec2 unplace(Vec2 point) const { return pivot + turn.inverse()(point - pivot - offset); }
};

/// The travel and the spin that one actor or group has of its own.
struct Script {
    std::int64_t owner = 0; ///< Its id.
    Vec2 pivot;
    Path path;
    double spin = 0;                          ///< Degrees a second.
    double front = 0;                         ///< The heading, as drawn, of the side that leads if the path faces.
    bool hasClock = false;                    ///< If not, it goes by the stage's.
    std::shared_ptr<const Script> outer = {}; ///< Of the next group that moves it.

    bool turns() const { return spin != 0 || path.faces(); }
    Vec2 offsetAt(const Moment& moment) const { return path.offsetAt(hasClock ? timeOnPath(moment) : moment.time); }
    double degreesAt(const Moment& moment) const;
    double degreesBetween(const Moment& from, double until) const;
    double nextCorner(const Moment& moment) const;

private:
    double timeOnPath(const Moment& moment) const;
    double facingAt(const Moment& moment) const;
};

/// The walls of a group are asked for the same pose one after another, so the last is kept.
struct LastPose {
    const Script* script = nullptr;
    double time = 0;
    Pose pose;
};

/// All that moves an actor: its own script, if it has one, and then those of its groups, outwards.
struct Motion {
    /// All that a shape ever covers lies in the box, and within `radius` of `spine`.
    struct Envelope {
        Box box;
        Segment spine;
        double radius = 0;
        double topSpeed = 0; ///< A bound for any of its points, in pixels a tick.
    };
    struct Carry {
        Vec2 by;
        double degrees = 0;
    };

    std::shared_ptr<const Script> first; ///< Null for what stands still.

    /// Still, for a script that neither travels nor spins.
    static Motion of(Script script);
    /// Of an actor with only its own script, once it is in a group that moves so.
    Motion within(const Motion& group) const;

    bool moves() const { return first != nullptr; }
    bool travels() const;
    bool turns() const;
    /// Of two that move: whether they do so as one rigid thing.
    bool isRigidWith(const Motion& other) const { return first->owner == other.first->owner; }

    Pose poseAt(const Moment& moment) const;
    /// Where the first script's pivot is.
    Vec2 pivotAt(const Moment& moment) const {
        return first->pivot + (first->outer ? poseAt(moment).offset : first->offsetAt(moment));
    }
    /// Its whole turn, which may be past 360.
    double degreesAt(const Moment& moment) const;
    double degreesBetween(const Moment& from, double until) const;
    /// How `share` of its turning between those times carries a point round.
    Carry carry(Vec2 point, const Moment& from, double until, double share) const;
    /// The first time after this at which any path in it has a corner.
    double nextCorner(const Moment& moment) const;
    /// A bound, in radians a tick.
    double turnRate() const;
    /// Of a shape with these bounds, and within `radius` of the first pivot.
    Envelope envelopeOf(const Box& bounds, double radius) const;
};

} // namespace kekkai
