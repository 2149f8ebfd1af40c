#include "motion.h"

namespace kekkai {

namespace {

double degreesPerSecondAtMost(const Script& script) {
    return std::abs(script.spin) + script.path.topTurnRate();
}

double farthestFrom(Vec2 point, const Motion::Envelope& envelope) {
    double corner = 0;
    for (const Vec2 at : envelope.box.corners())
        corner = std::max(corner, distance(at, point));
    return std::min(corner,
                    std::max(distance(envelope.spine.a, point), distance(envelope.spine.b, point)) + envelope.radius);
}

void sweepAlong(Motion::Envelope& envelope, const Path& path) {
    const Box stops = path.bounds();
    envelope.box = {envelope.box.low + stops.low, envelope.box.high + stops.high};
    if (envelope.spine.a == envelope.spine.b && path.itinerary().via.empty()) {
        envelope.spine.b += path.itinerary().end;
    } else {
        envelope.spine = {envelope.spine.a + stops.centre(), envelope.spine.b + stops.centre()};
        envelope.radius += length(stops.size()) / 2;
    }
}

} // namespace

double Script::timeOnPath(const Moment& moment) const {
    if (!hasClock)
        return moment.time;
    const Clock::Reading reading = moment.clockOf(owner).at(moment.time);
    return path.holds() ? reading.held : reading.run;
}

double Script::facingAt(const Moment& moment) const {
    const double about = hasClock && path.holds() ? moment.clockOf(owner).at(moment.time).about : 0;
    return path.headingAt(timeOnPath(moment)) + 180 * about / ticksToFace - front;
}

double Script::degreesAt(const Moment& moment) const {
    const double spun = spin * (hasClock ? moment.clockOf(owner).at(moment.time).run : moment.time) / ticksPerSecond;
    return path.faces() ? spun + facingAt(moment) : spun;
}

double Script::degreesBetween(const Moment& from, double until) const {
    const bool runs = !hasClock || from.clockOf(owner).state == Clock::State::Running;
    const double spun = runs ? spin * (until - from.time) / ticksPerSecond : 0;
    return path.faces() ? spun + facingAt(from.at(until)) - facingAt(from) : spun;
}

double Script::nextCorner(const Moment& moment) const {
    if (!hasClock)
        return path.nextCorner(moment.time);
    const Clock::State state = moment.clockOf(owner).state;
    const double now = timeOnPath(moment);
    if (state == Clock::State::Running)
        return moment.time + (path.nextCorner(now) - now);
    return state == Clock::State::Stopped && path.holds() ? moment.time + (now - path.lastCorner(now)) : infinity;
}

Motion Motion::of(Script script) {
    return {script.spin != 0 || script.path.travels() ? std::make_shared<const Script>(std::move(script)) : nullptr};
}

Motion Motion::within(const Motion& group) const {
    if (!moves())
        return group;
    Script own = *first;
    own.outer = group.first;
    return of(std::move(own));
}

bool Motion::travels() const {
    return moves() && (first->path.travels() || Motion{first->outer}.travels());
}

bool Motion::turns() const {
    return moves() && (first->turns() || Motion{first->outer}.turns());
}

Pose Motion::poseAt(const Moment& moment) const {
    const auto poseOf = [&](const Script& script) {
        return Pose{script.pivot, script.offsetAt(moment),
                    script.turns() ? Rotation::degrees(script.degreesAt(moment)) : Rotation{}};
    };
    if (!moves())
        return {};
    if (moment.last && moment.last->script == first.get() && moment.last->time == moment.time)
        return moment.last->pose;
    Pose pose = poseOf(*first);
    for (const Script* script = first->outer.get(); script; script = script->outer.get()) {
        const Pose outer = poseOf(*script);
        const Vec2 axis = outer.turn({pose.turn.cos, pose.turn.sin});
        pose = {pose.pivot, outer.place(pose.pivot + pose.offset) - pose.pivot, {axis.x, axis.y}};
    }
    if (moment.last)
        *moment.last = {first.get(), moment.time, pose};
    return pose;
}

double Motion::degreesAt(const Moment& moment) const {
    double degrees = 0;
    for (const Script* script = first.get(); script; script = script->outer.get())
        degrees += script->degreesAt(moment);
    return degrees;
}

double Motion::degreesBetween(const Moment& from, double until) const {
    double degrees = 0;
    for (const Script* script = first.get(); script; script = script->outer.get())
        degrees += script->degreesBetween(from, until);
    return degrees;
}

Motion::Carry Motion::carry(Vec2 point, const Moment& from, double until, double share) const {
    Carry carry;
    for (Motion rest = *this; rest.moves(); rest.first = rest.first->outer) {
        if (!rest.first->turns())
            continue;
        const double degrees = rest.first->degreesBetween(from, until) * share;
        const Vec2 arm = point - rest.pivotAt(from.at(until));
        carry.by += Rotation::degrees(degrees)(arm) - arm;
        carry.degrees += degrees;
    }
    return carry;
}

double Motion::nextCorner(const Moment& moment) const {
    double time = infinity;
    for (const Script* script = first.get(); script; script = script->outer.get())
        time = std::min(time, script->nextCorner(moment));
    return time;
}

double Motion::turnRate() const {
    double degrees = 0;
    for (const Script* script = first.get(); script; script = script->outer.get())
        degrees += degreesPerSecondAtMost(*script);
    return degrees * radiansPerDegree / ticksPerSecond;
}

/// Each script adds its own speed at the farthest from its pivot that those within it can take the shape.
Motion::Envelope Motion::envelopeOf(const Box& bounds, double radius) const {
    Envelope envelope{bounds, {first->pivot, first->pivot}, radius};
    for (const Script* script = first.get(); script; script = script->outer.get()) {
        if (script->turns()) {
            const double arm = script == first.get() ? radius : farthestFrom(script->pivot, envelope);
            const double rate = degreesPerSecondAtMost(*script) * radiansPerDegree / ticksPerSecond;
            envelope = {
                Box::around(script->pivot, arm), {script->pivot, script->pivot}, arm, envelope.topSpeed + rate * arm};
        }
        envelope.topSpeed += script->path.topSpeed() / ticksPerSecond;
        sweepAlong(envelope, script->path);
    }
    return envelope;
}

} // namespace kekkai
