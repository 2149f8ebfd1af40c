#include "dungeons.h"

#include "terms.h"

namespace kekkai {

namespace {

using Doorway = Dungeon::Doorway;
using Thing = Dungeon::Thing;

class Architect {
public:
    Architect(Dungeon& dungeon, std::uint64_t seed, const Dungeon::Recipe& recipe)
        : m_dungeon(dungeon), m_recipe(recipe), m_random(seed), m_load(dungeon.rooms) {}

    void plan() {
        dig();
        for (int flag = 0; flag < m_recipe.flags; ++flag)
            lock(flag, 1 + (flag + 1) * (m_dungeon.rooms - 2) / m_recipe.flags);
        put({Thing::Kind::Goal}, m_dungeon.rooms - 2);
        for (int gem = 0; gem < m_recipe.gems; ++gem)
            put({Thing::Kind::Gem});
        for (int mistake = 0; mistake < m_recipe.mistakes; ++mistake)
            m_random.chance(0.55) ? changeDoorway() : changeThings();
        // The safe time after a miss would take the player through thorns that are near.
        for (Doorway& doorway : m_dungeon.doorways)
            if (doorway.kind == Doorway::Kind::Thorns && (isNearHome(doorway.rooms[0]) || isNearHome(doorway.rooms[1])))
                doorway.kind = Doorway::Kind::Wall;
    }

private:
    void dig() {
        std::vector<Doorway>& doorways = m_dungeon.doorways;
        for (int room = 0; room < m_dungeon.rooms; ++room)
            for (const int next : {room + 1, room + m_dungeon.columns})
                if (next < m_dungeon.rooms && stepsBetween(room, next) == 1)
                    doorways.push_back({{room, next}, Doorway::Kind::Wall});
        std::vector<bool> isDug(m_dungeon.rooms);
        for (isDug[0] = true; std::ssize(m_order) < m_dungeon.rooms;) {
            const int place = m_random.below(static_cast<int>(doorways.size()));
            Doorway& doorway = doorways[place];
            if (isDug[doorway.rooms[0]] == isDug[doorway.rooms[1]])
                continue;
            if (isDug[doorway.rooms[1]])
                std::swap(doorway.rooms[0], doorway.rooms[1]);
            doorway.kind = Doorway::Kind::Open;
            isDug[m_order.emplace_back(doorway.rooms[1])] = true;
            m_entrances.push_back(place);
        }
    }

    int stepsBetween(int a, int b) const {
        const int columns = m_dungeon.columns;
        return std::abs(a % columns - b % columns) + std::abs(a / columns - b / columns);
    }

    bool isNearHome(int room) const {
        return stepsBetween(room, 0) <= 1 || std::ranges::any_of(m_dungeon.things, [&](const Thing& thing) {
                   return (thing.kind == Thing::Kind::Checkpoint && stepsBetween(room, thing.room) <= 1) ||
                          (thing.kind == Thing::Kind::Portal && stepsBetween(room, thing.leadsTo) <= 1);
               });
    }

    /// In a room that has space, among those dug from the `first` and before the `end`. Gives whether there was one.
    bool put(Thing thing, int first = 0, std::optional<int> end = {}) {
        const int count = end.value_or(m_dungeon.rooms) - first;
        for (int i = 0, from = m_random.below(count); i < count; ++i)
            if (thing.room = m_order[first + (from + i) % count]; m_load[thing.room] < 2) {
                ++m_load[thing.room];
                m_dungeon.things.push_back(thing);
                return true;
            }
        return false;
    }

    void lock(int flag, int rank) {
        constexpr std::array kinds{Thing::Kind::Key,  Thing::Kind::Key,    Thing::Kind::Lever,
                                   Thing::Kind::Zone, Thing::Kind::Talker, Thing::Kind::Gem};
        Thing opener{kinds[m_random.below(kinds.size())]};
        if (opener.kind == Thing::Kind::Lever)
            opener.toggles = flag;
        else
            opener.sets = {flag, true};
        if (!put(opener, 0, rank))
            return;
        Doorway& door = m_dungeon.doorways[m_entrances[rank]];
        door.kind = Doorway::Kind::Wall;
        door.when = {flag, false};
    }

    Dungeon::Term someTerm() { return {m_random.below(m_recipe.flags), m_random.chance(0.5)}; }

    void changeDoorway() {
        Doorway& doorway = m_dungeon.doorways[m_random.below(static_cast<int>(m_dungeon.doorways.size()))];
        constexpr std::array kinds{Doorway::Kind::Ledge, Doorway::Kind::Ledge,  Doorway::Kind::Ledge,
                                   Doorway::Kind::Wall,  Doorway::Kind::Thorns, Doorway::Kind::Open};
        doorway.kind = kinds[m_random.below(kinds.size())];
        doorway.when.reset();
        if (doorway.kind == Doorway::Kind::Wall || m_random.chance(0.25))
            doorway.when = someTerm();
    }

    void changeThings() {
        Thing thing{static_cast<Thing::Kind>(m_random.below(8))};
        if (m_random.chance(0.3))
            thing.kind = m_random.chance(0.6) ? Thing::Kind::Checkpoint : Thing::Kind::Portal;
        thing.leadsTo = m_random.below(m_dungeon.rooms);
        if (m_random.chance(0.3))
            thing.when = someTerm();
        if (thing.kind <= Thing::Kind::Talker && m_random.chance(0.3))
            thing.toggles = someTerm().flag;
        else if (thing.kind <= Thing::Kind::Talker)
            thing.sets = someTerm();
        put(thing);
    }

    Dungeon& m_dungeon;
    const Dungeon::Recipe& m_recipe;
    Random m_random;
    std::vector<int> m_order{0};      ///< The rooms, as they were dug,
    std::vector<int> m_entrances{-1}; ///< and the doorway by which each was.
    std::vector<int> m_load;
};

Terms termsOf(std::optional<Dungeon::Term> term) {
    return term ? terms((term->on ? "" : "!") + Dungeon::nameOf(term->flag)) : Terms();
}

void build(Dungeon& dungeon, const Doorway& doorway) {
    Level& level = dungeon.level;
    const Vec2 first = dungeon.middleOf(doorway.rooms[0]);
    const Vec2 second = dungeon.middleOf(doorway.rooms[1]);
    const Vec2 middle = (first + second) / 2;
    const Vec2 along = -leftOf(unit(second - first));
    for (const double side : {-1, 1})
        addWall(level, middle + along * (24 * side), middle + along * (Dungeon::roomSize / 2 * side));
    if (doorway.kind == Doorway::Kind::Open)
        return;
    if (doorway.kind == Doorway::Kind::Thorns) {
        auto& thorns = add<PolygonActor>(level, middle);
        thorns.points = {along * -24, along * 24};
        thorns.solid = false;
        thorns.harmful = true;
    } else {
        addWall(level, middle - along * 24, middle + along * 24).isFall = doorway.kind == Doorway::Kind::Ledge;
    }
    notesOfLast(level).when = termsOf(doorway.when);
}

void build(Dungeon& dungeon, Thing& thing, Vec2 at) {
    Level& level = dungeon.level;
    thing.actor = static_cast<int>(level.actors.size());
    switch (thing.kind) {
    case Thing::Kind::Gem:
        add<GemActor>(level, at);
        break;
    case Thing::Kind::Key:
        add<KeyActor>(level, at);
        break;
    case Thing::Kind::Lever:
        add<LeverActor>(level, at);
        break;
    case Thing::Kind::Zone:
        add<ZoneActor>(level, at).size = {16, 16};
        break;
    case Thing::Kind::Talker:
        add<NpcActor>(level, at).messages = {{{"Hello", {}, {}}, termsOf(thing.when)}};
        break;
    case Thing::Kind::Portal:
        add<PortalActor>(level, at).destination = dungeon.middleOf(thing.leadsTo);
        break;
    case Thing::Kind::Checkpoint:
        add<CheckpointActor>(level, at);
        break;
    case Thing::Kind::Goal:
        add<GoalActor>(level, at);
        break;
    }
    Notes& notes = notesOfLast(level);
    notes.when = thing.kind == Thing::Kind::Talker ? Terms() : termsOf(thing.when);
    notes.sets = termsOf(thing.sets);
    notes.toggles = thing.toggles ? termsOf({{*thing.toggles, true}}) : Terms();
}

} // namespace

Dungeon::Dungeon(std::uint64_t seed, const Recipe& recipe)
    : columns(recipe.columns), rooms(columns * recipe.rows),
      level(fieldWithPlayer(middleOf(0), Vec2{1.0 * columns, 1.0 * recipe.rows} * roomSize)) {
    Architect(*this, seed, recipe).plan();
    for (const Doorway& doorway : doorways)
        build(*this, doorway);
    std::vector<int> load(rooms);
    for (Thing& thing : things)
        build(*this, thing, middleOf(thing.room) + Vec2{32, 32} * (load[thing.room]++ == 0 ? -1 : 1));
}

} // namespace kekkai
