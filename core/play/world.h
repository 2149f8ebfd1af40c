#pragma once

#include "body_set.h"
#include "enclose/ship.h"
#include "keys.h"
#include "random.h"
#include "scene.h"

#include <variant>

namespace kekkai {

/// With the level and the keys, this decides a run.
struct Start {
    std::uint64_t seed = 1;
    int stage = 1;            ///< Enclose's difficulty goes by it.
    std::optional<int> lives; ///< The level's own, where absent.
    std::int64_t score = 0;
    std::optional<Vec2> position;
    std::vector<std::string> flags = {}; ///< On as a stage begins.
    std::optional<int> level = {};       ///< Its number in a run through a pack, if that is not the stage's.

    friend bool operator==(const Start&, const Start&) = default;
};

enum class Status { Playing, Cleared, Over };

struct FieldState {
    Vec2 facing{0, -1};
    std::optional<int> speaker; ///< The NPC whose message is on show.
    int page = 0;
    bool spared = false;             ///< It was crushed while safe, and lost no life.
    std::vector<int> pagesLeft = {}; ///< Those that held as the talk began, last first.
    std::vector<int> inside = {};    ///< The zones and portals that the player overlaps, rising.
};

struct FlagState {
    struct Timer {
        int flag = 0;
        int ticksLeft = 0;
        int ticks = 0; ///< In all.
    };

    std::vector<bool> on;      ///< By the circuit's numbers.
    std::vector<bool> holding; ///< By condition, as they were read when the last tick began.
    bool unread = false;       ///< Whether a flag has changed since.
    std::vector<Timer> timers;
    std::shared_ptr<const std::vector<std::string>> atStart; ///< Null for none.
};

struct EncloseState {
    Lattice lattice;
    Ship ship;
    int clearedTicks = 0;
    int spawned = 0;
};

/// What the last ticks leave to be seen. No tick reads what an earlier one put here, so it is not in the hash.
struct Effects {
    struct Flash {
        enum class Kind { Burst, Gem, Seal, Probe, Teleport };
        Kind kind = Kind::Burst;
        Vec2 at;
        std::int64_t tick = 0;
        double radius = 0;
    };
    /// A condition that has lately come to hold, or ceased to.
    struct Flip {
        int condition = 0;
        std::int64_t tick = 0;
    };
    static constexpr int flipTicks = 10;
    static constexpr int flashTicks = 40;
    static constexpr int litTicks = 20;

    std::vector<Flash> flashes;
    std::vector<Flip> flips;
    std::vector<int> touched; ///< Actors that the player touched in this tick, rising.
    std::vector<int> lit;     ///< Walls that the last action reached, rising.
    std::int64_t litUntil = 0;
    std::vector<Trace::Contact> contacts;
    Vec2 playerBefore;
    int strideTicks = 0; ///< How long the player has been walking.
};

/// One moment of a run. It is a value: copy it to keep a snapshot.
struct World {
    ScenePtr scene;
    std::int64_t tick = 0;  ///< Since the run began.
    std::int64_t clock = 0; ///< Ticks of the stage, which pose the walls. It stops when play freezes.
    Status status = Status::Playing;
    std::int64_t score = 0;
    int lives = 0;
    int stage = 1;
    Keys held;
    Random random;

    Vec2 player;
    std::optional<Vec2> startPosition; ///< If not the level's own.
    std::optional<int> checkpoint;     ///< The last one touched.
    int awayTicks = 0;                 ///< Until the player returns from a miss.
    int safeTicks = 0;                 ///< Until anything can harm it.
    std::vector<bool> collected;       ///< For each of the scene's collectibles.
    int gemsLeft = 0;
    FlagState flags;
    std::vector<Clock> clocks; ///< For each that the circuit lists.
    BodySet bodySet;
    std::vector<Body> absentBodies;
    std::variant<FieldState, EncloseState> state;
    Effects effects;

    const FieldState* field() const { return std::get_if<FieldState>(&state); }
    const EncloseState* enclose() const { return std::get_if<EncloseState>(&state); }
    /// Where a miss returns to, if not the level's start.
    std::optional<Vec2> home() const { return checkpoint ? centreOf(*checkpoint) : startPosition; }
    double time() const { return static_cast<double>(clock); }
    Moment moment() const { return {time(), clocks}; }
    /// Of an actor that is no mover.
    Vec2 centreOf(int actor) const { return scene->parts[actor].centreAt(moment()); }
    bool isAway() const { return awayTicks > 0; }
    /// Whether no key can change it any more.
    bool hasEnded() const { return status == Status::Over || (status == Status::Cleared && field()); }
    Presence presence() const { return {scene->circuit.conditionOf, &flags.holding}; }
    TerrainView solids() const { return {scene->solids, presence(), clocks}; }
    TerrainView sensors() const { return {scene->sensors, presence(), clocks}; }
    bool isTaken(int actor) const {
        return scene->parts[actor].traits.pickup && collected[scene->collectibleOf(actor)];
    }
    const Words* message() const;
    /// Of a zone that the player is in.
    const Words* caption() const;
    ActorId idOf(const Body& body) const {
        return body.isSpawned() ? scene->highestId + body.serial : scene->parts[*body.actor].id;
    }
};

World startWorld(ScenePtr scene, const Start& start = {});

/// Advances by 1/60 s, with these keys held. It knows no clock, widget or sound.
Events tick(World& world, Keys keys);

} // namespace kekkai
