#include "digest.h"

#include <bit>
#include <map>

namespace kekkai {

namespace {

/// Mixes values rather than memory, so that layout and byte order make no difference.
class Digest {
public:
    template <class... Values>
    void add(const Values&... values) {
        (mix(values), ...);
    }
    std::uint64_t value() const { return m_state; }

private:
    template <class Whole>
        requires(std::is_integral_v<Whole> || std::is_enum_v<Whole>)
    void mix(Whole value) {
        m_state = (m_state ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15U;
        m_state ^= m_state >> 29;
    }
    void mix(double value) { mix(std::bit_cast<std::uint64_t>(value + 0.0)); }
    void mix(Vec2 point) { add(point.x, point.y); }
    void mix(const Wiring::Terms& terms) {
        add(terms.size());
        for (const auto& term : terms) {
            add(term.on, term.flag.size());
            for (const unsigned char byte : term.flag)
                add(byte);
        }
    }

    std::uint64_t m_state = 0x6b656b6b6169;
};

// What version 2 brought adds nothing where it is not used, so that the hashes of version 1 stand.

void addFlags(Digest& digest, const World& world) {
    const Scene& scene = *world.scene;
    const std::vector<int>& numbers = scene.circuit.playNumbers;
    for (size_t flag = 0; flag < numbers.size(); ++flag)
        if (numbers[flag] >= 0)
            digest.add(static_cast<bool>(world.flags.on[flag]));
    for (size_t condition = 0; condition < scene.circuit.playConditions; ++condition)
        digest.add(static_cast<bool>(world.flags.holding[condition]));
    for (const FlagState::Timer& timer : world.flags.timers)
        digest.add(numbers[timer.flag], timer.ticksLeft);
    for (const Body& body : world.absentBodies)
        digest.add(scene.placeInPlay(*body.actor), body.at, body.velocity);
    if (!world.field())
        return;
    for (const int actor : world.field()->inside)
        digest.add(scene.placeInPlay(actor));
    if (std::ranges::contains(numbers, 0))
        for (const int page : world.field()->pagesLeft)
            digest.add(page);
}

/// As a sum, since their order is that of the ids.
void addClocks(Digest& digest, const World& world) {
    std::uint64_t sum = 0;
    for (size_t i = 0; i < world.clocks.size(); ++i) {
        const int actor = world.scene->circuit.clocked[i].actor;
        if (world.scene->parts[actor].traits.scenery)
            continue;
        const Clock::Reading reading = world.clocks[i].at(world.time());
        Digest one;
        one.add(world.scene->placeInPlay(actor), world.clocks[i].state, reading.run, reading.held, reading.about);
        sum += one.value();
    }
    if (sum != 0)
        digest.add(sum);
}

void addPath(Digest& digest, const Script& script) {
    const Itinerary& way = script.path.itinerary();
    if (script.path.travels())
        digest.add(way.end, way.seconds, way.phase);
    if (!way.isPlain())
        digest.add(way.via.size(), way.wait, way.mode, way.eases, way.faces, way.faces ? script.front : 0);
    for (const Vec2 stop : way.via)
        digest.add(stop);
}

void addMotion(Digest& digest, const Parts& parts) {
    for (const Script* script = parts.motion.first.get(); script; script = script->outer.get()) {
        if (script != parts.ownScript())
            digest.add(script->pivot, script->spin);
        addPath(digest, *script);
    }
    if (parts.isTurnedBox())
        digest.add(parts.angle);
    if (parts.groupsWhen)
        digest.add(*parts.groupsWhen);
    if (!parts.wires().movesWhen.empty())
        digest.add(parts.wires().movesWhen, true);
}

/// Which groups' clocks each actor goes by.
void addGroupClocks(Digest& digest, std::span<const Parts> actors) {
    std::map<ActorId, size_t> places;
    for (size_t place = 0; const Parts& actor : actors) {
        if (actor.traits.group)
            places[actor.id] = place;
        place += actor.traits.scenery ? 0 : 1;
    }
    for (size_t place = 0; const Parts& actor : actors) {
        if (actor.traits.scenery)
            continue;
        for (const Script* script = actor.motion.first.get(); script; script = script->outer.get())
            if (script->hasClock && script != actor.ownScript())
                digest.add(place, places[script->owner]);
        ++place;
    }
}

void addWiring(Digest& digest, const Parts& parts) {
    const Traits t = parts.traits;
    if (t.optional || t.lever || t.zone || t.portal)
        digest.add(t.key, t.lever, t.zone, t.portal, parts.wires().destination);
    if (!parts.wiring)
        return;
    const Wiring& wiring = *parts.wiring;
    if (!wiring.when.empty() || wiring.output())
        digest.add(wiring.when, wiring.sets, wiring.toggles, wiring.holds, wiring.forSeconds);
    for (size_t page = 0; page < wiring.messages.size(); ++page)
        if (!wiring.messages[page].when.empty())
            digest.add(page, wiring.messages[page].when);
}

} // namespace

std::uint64_t digestOf(const World& world) {
    Digest digest;
    digest.add(world.clock, world.status, world.score, world.lives, world.stage, world.held.bits(), world.random.peek(),
               world.player, world.home().has_value(), world.home().value_or(Vec2{}), world.awayTicks, world.safeTicks);
    for (const bool collected : world.collected)
        digest.add(collected);
    for (const Body& body : world.bodySet.bodies())
        digest.add(world.scene->placeInPlay(body.actor.value_or(-1)), body.serial, body.at, body.velocity);
    if (const FieldState* field = world.field())
        digest.add(field->facing, world.scene->placeInPlay(field->speaker.value_or(-1)), field->page, field->spared);
    if (const EncloseState* enclose = world.enclose()) {
        const Ship& ship = enclose->ship;
        digest.add(ship.point.column, ship.point.row, ship.heading, ship.wanted, enclose->clearedTicks,
                   enclose->spawned);
        for (const std::uint8_t marks : enclose->lattice.bytes())
            digest.add(marks);
    }
    addFlags(digest, world);
    addClocks(digest, world);
    return digest.value();
}

std::uint64_t digestOf(const Parts& parts) {
    Digest digest;
    const Traits t = parts.traits;
    digest.add(parts.form, parts.centre, parts.hull.half, parts.hull.radius, parts.velocity,
               parts.ownScript() ? parts.ownScript()->spin : 0.0, parts.wiring ? parts.wiring->messages.size() : 0);
    digest.add(t.solid, t.oneWay, t.harmful, t.body, t.enemy, t.start, t.pickup, t.checkpoint, t.goal, t.talks, t.seal);
    addMotion(digest, parts);
    for (const Segment& edge : parts.edges())
        digest.add(edge.a, edge.b);
    addWiring(digest, parts);
    return digest.value();
}

std::uint64_t digestOf(const Rules& rules, std::span<const Parts> actors) {
    Digest digest;
    digest.add(rules.mode, rules.width, rules.height, rules.lives);
    if (describe(rules.mode).hasLattice)
        digest.add(rules.targetPercent, rules.enemies, rules.enemySpeed, rules.spawnSeconds);
    if (rules.figureScale() != 1)
        digest.add(rules.scale);
    const auto speaks = [](const Parts& parts) { return parts.wiring && !parts.wiring->messages.empty(); };
    if (rules.safeTalk && std::ranges::any_of(actors, speaks))
        digest.add(rules.safeTalk);
    for (const Parts& parts : actors)
        if (!parts.traits.scenery)
            digest.add(digestOf(parts));
    addGroupClocks(digest, actors);
    return digest.value();
}

} // namespace kekkai
